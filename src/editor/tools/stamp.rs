//! The stamp: a pattern that floats over the board and can be put down any number of times.

use super::cells::{MAX_EDITED_CELLS, replace_cells, rule_of};
use super::turn::Turn;
use crate::base::{CellSet, Error, Point, Rect, Result, Span, block_on, fail, grouped};
use crate::editor::document::Document;
use crate::engine::advance_in_isolation;
use crate::format::{self, AttachedTable, FileContents, Pattern, ReadOptions};
use crate::rule::Rule;
use crate::run::Run;

/// Pasted text is read in one go, so it must be short.
const MAX_PASTED_BYTES: usize = 16 << 20;
/// A stamp with more cells shows only its outline.
const MAX_PREVIEWED_CELLS: u64 = 20_000;

pub struct Stamp {
    pub name: String,
    pub warning: Option<String>,
    /// The top left of the cells is at (0, 0).
    cells: CellSet,
    /// The rule whose states the cells have.
    rule: Rule,
    /// Where the pointer holds the stamp, which may be off the board.
    area: Rect,
}

impl Stamp {
    /// Starts the stamp in the selection, or else around the cursor.
    pub fn new(
        pattern: Pattern,
        run: &Run,
        selection: Option<Rect>,
        cursor: Point,
    ) -> Result<Self> {
        let Pattern { cells, rule, about, .. } = pattern;
        let board_rule = rule_of(run)?;
        let is_for_other_rule = rule.without_history() != board_rule.without_history();
        check_size(cells.population())?;
        let cells =
            cells.into_list()?.map_states(&|state| board_rule.state_after_switch(&rule, state));
        let Some(bounds) = cells.bounds() else { fail!("that pattern has no live cells") };
        check_board_holds(run, bounds)?;
        Ok(Self {
            name: if about.name.is_empty() { "Pattern".into() } else { about.name },
            warning: is_for_other_rule
                .then(|| format!("this pattern is meant for another rule, {rule}")),
            cells: cells.at_origin()?,
            rule: board_rule,
            area: match selection {
                None => centred_on(cursor, bounds),
                // What was cut from there goes back where it was, within its empty margin.
                Some(area) if area.union(bounds) == area => bounds,
                Some(Rect { left, top, .. }) => Rect { left, top, ..bounds },
            },
        })
    }

    pub fn area(&self, run: &Run) -> Rect {
        self.area.kept_within(run.world.limits())
    }

    pub fn preview(&self) -> impl Iterator<Item = Span> {
        (self.cells.population() <= MAX_PREVIEWED_CELLS)
            .then(|| self.cells.spans())
            .into_iter()
            .flatten()
    }

    pub fn centre_on(&mut self, cell: Point) {
        self.area = centred_on(cell, self.area);
    }

    pub fn turn(&mut self, turn: Turn) -> Result<()> {
        let Rect { width, height, .. } = self.area;
        let (turned, _) = turn.apply(&self.cells, Rect::new(0, 0, width, height), &self.rule)?;
        self.set_cells(turned)
    }

    /// Advances the stamp by one generation.
    pub fn advance(&mut self, run: &Run) -> Result<()> {
        let next = advance_in_isolation(self.cells_for(run)?, rule_of(run)?, 1)?;
        if next.is_empty() {
            fail!("the stamp would have no cells left");
        }
        check_size(next.population().into())?;
        self.rule = rule_of(run)?;
        self.set_cells(next)
    }

    fn set_cells(&mut self, cells: CellSet) -> Result<()> {
        self.cells = cells.at_origin()?;
        self.area = centred_on(self.area.centre(), self.cells.bounds().unwrap_or_default());
        Ok(())
    }

    /// The cells in the states of the run's rule, which may have changed since the stamp was taken.
    fn cells_for(&self, run: &Run) -> Result<CellSet> {
        let rule = rule_of(run)?;
        Ok(self.cells.clone().map_states(&|state| rule.state_after_switch(&self.rule, state)))
    }

    pub fn put_down(&self, document: &mut Document) -> Result<()> {
        let area = self.area(document.run());
        check_board_holds(document.run(), area)?;
        let cells = self.cells_for(document.run())?.moved(area.left, area.top)?;
        let displaced = document.policy().admit_stamp(&cells, area, document.run())?;
        replace_cells(document, &displaced, &cells)
    }
}

/// The pattern in pasted text, or `None` if the text is a scene or only a rule table.
pub fn pasted_pattern(text: &str, run: &Run) -> Result<Option<Pattern>> {
    if text.len() > MAX_PASTED_BYTES {
        fail!("that text is too long to stamp: the limit is 16 MiB");
    }
    let tables = rule_of(run)?.table().cloned().map(AttachedTable::of).into_iter().collect();
    let options = ReadOptions { tables, ..ReadOptions::default() };
    let read = block_on(async |context| format::read_as(text.into(), options, context).await);
    let contents = read.map_err(|error| Error::new(format!("could not paste that: {error}")))?;
    Ok(if let FileContents::Pattern(pattern) = contents { Some(*pattern) } else { None })
}

fn check_size(population: u128) -> Result<()> {
    if population > MAX_EDITED_CELLS.into() {
        fail!("that is too large to stamp: the limit is {} live cells", grouped(MAX_EDITED_CELLS));
    }
    Ok(())
}

fn check_board_holds(run: &Run, Rect { width, height, .. }: Rect) -> Result<()> {
    let board = run.world.limits();
    if width > board.width || height > board.height {
        fail!(
            "the pattern is {width}×{height} and the board only {}×{}: enlarge the board, or \
             switch on Infinite plane",
            board.width,
            board.height
        );
    }
    Ok(())
}

fn centred_on(cell: Point, Rect { width, height, .. }: Rect) -> Rect {
    Rect::new(cell.x - width / 2, cell.y - height / 2, width, height)
}
