//! A pattern that floats over the board and is put down as often as one likes.

use super::MAX_EDITED_CELLS;
use super::document::Document;
use crate::base::{CellSet, Error, Point, Rect, Result, Span, at_once, fail, grouped};
use crate::format::{self, Pattern};
use crate::run::Run;
use serde::Deserialize;
use ts_rs::TS;

/// Pasted text is read in one go, so it must be short.
const MAX_PASTED_BYTES: usize = 16 << 20;
/// A stamp with more cells shows only its outline.
const MAX_PREVIEWED_CELLS: u64 = 20_000;

pub struct Stamp {
    pub name: String,
    pub warning: Option<String>,
    /// From (0, 0) at the top left.
    cells: CellSet,
    /// Where the pointer would have it, which may be off the board.
    area: Rect,
}

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Clockwise,
    /// Left and right change places.
    Flip,
}

impl Stamp {
    /// Floats a pattern in the selection, or else around the cursor.
    pub fn new(
        pattern: Pattern,
        run: &Run,
        selection: Option<Rect>,
        cursor: Point,
    ) -> Result<Self> {
        let Pattern { cells, rule, about, .. } = pattern;
        let is_foreign = rule != run.world.automaton()?.rule;
        if cells.population() > MAX_EDITED_CELLS.into() {
            fail!(
                "that is too large to stamp: the limit is {} live cells",
                grouped(MAX_EDITED_CELLS)
            );
        }
        let Some(bounds) = cells.bounds() else { fail!("that pattern has no live cells") };
        check_board_holds(run, bounds)?;
        Ok(Self {
            name: if about.name.is_empty() { "Pattern".into() } else { about.name },
            warning: is_foreign.then(|| format!("this pattern is meant for another rule, {rule}")),
            cells: cells.into_list()?.at_origin()?,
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
        self.cells = CellSet::from_points(self.cells.points().map(|Point { x, y }| match turn {
            Turn::Clockwise => Point::new(height - 1 - y, x),
            Turn::Flip => Point::new(width - 1 - x, y),
        }))?;
        self.area = centred_on(self.area.centre(), self.cells.bounds().unwrap_or_default());
        Ok(())
    }

    pub fn put_down(&self, document: &mut Document) -> Result<()> {
        let area = self.area(document.run());
        check_board_holds(document.run(), area)?;
        let cells = self.cells.moved(area.left, area.top)?;
        document.as_one_edit(|document| document.swap_cells(&CellSet::default(), &cells))
    }
}

/// The pattern in pasted text, unless it is a whole scene.
pub fn pasted(text: &str) -> Result<Option<Pattern>> {
    if text.len() > MAX_PASTED_BYTES {
        fail!("that text is too long to stamp: the limit is 16 MiB");
    }
    let read = at_once(async |pacer| format::read_in_slices(text.into(), pacer).await);
    let contents = read.map_err(|error| Error::new(format!("could not paste that: {error}")))?;
    Ok(contents.into_pattern().ok())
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
