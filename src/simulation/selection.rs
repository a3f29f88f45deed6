//! A rectangle of Life's cells, to move, copy, delete or fill.

use super::Simulation;
use super::pen::STROKE;
use super::tool::MAX_EDITED_CELLS;
use crate::base::{CellSet, Cells, Point, Random, Rect, Result, fail, grouped};
use crate::format::{self, Format, Pattern};
use crate::settings::common::DENSITY;

/// What a pointer holds.
#[derive(Clone, Copy)]
pub enum Grip {
    /// It draws a new selection from this cell.
    Corner(Point),
    Inside {
        to_corner: Point,
    },
    Stamp,
}

/// A selection on the move. It neither picks up nor wipes out the cells that it passes over.
pub struct Load {
    carried: CellSet,
    covered: CellSet,
    generation: u64,
}

impl Simulation {
    pub fn start_selecting(&mut self) -> Result<()> {
        self.state.world.engine()?;
        self.put_tools_away();
        self.pen.tools.is_selecting = true;
        Ok(())
    }

    pub fn selection(&self) -> Option<Rect> {
        let area = self.state.selection?.intersection(self.state.world.limits());
        let tools = &self.pen.tools;
        (tools.is_selecting && tools.stamp.is_none() && !area.is_empty()).then_some(area)
    }

    /// Selects the whole board, or on the plane the pattern and a margin.
    pub fn select_all(&mut self) -> Result<()> {
        self.start_selecting()?;
        self.state.selection = Some(self.state.world.extent());
        Ok(())
    }

    /// The selected cells as RLE. It names no board, so it can be pasted onto any.
    pub fn copy_selection(&self) -> Result<String> {
        let cells = self.cells_to_edit(self.selected_area()?)?;
        let rule = self.state.world.automaton()?.rule;
        format::write(
            &Pattern { cells: Cells::Listed(cells), rule, ..Pattern::default() },
            Format::Rle,
        )
    }

    pub fn delete_selection(&mut self) -> Result<()> {
        self.replace_selected(&CellSet::default())
    }

    /// Fills the selection anew, at the set density.
    pub fn fill_selection(&mut self, seed: u32) -> Result<()> {
        let area = self.selected_area()?;
        check_area(area)?;
        let soup = Random::for_start(seed).soup(area, self.settings().number(&DENSITY))?;
        self.replace_selected(&soup)
    }

    /// A press inside the selection takes hold of it; one outside starts another.
    pub(super) fn grip_at(&mut self, cell: Point) -> Grip {
        self.state.selection = self.selection().filter(|area| area.contains(cell));
        match self.state.selection {
            Some(area) => Grip::Inside { to_corner: area.corner().offset(-cell.x, -cell.y) },
            None => Grip::Corner(cell),
        }
    }

    /// A mere click selects nothing.
    pub(super) fn stretch_selection(&mut self, anchor: Point, cell: Point) {
        if cell != anchor || self.state.selection.is_some() {
            self.state.selection = Some(Rect::spanning(anchor, cell));
        }
    }

    /// Moves the corner that has the cursor, or else the bottom right one.
    pub(super) fn extend_selection(&mut self, dx: i64, dy: i64) {
        self.finish_edit();
        let area = self.selection().unwrap_or(Rect::spanning(self.cursor(), self.cursor()));
        let last = Point::new(area.right() - 1, area.bottom() - 1);
        let from = self.pen.cursor.filter(|&cursor| area.contains(cursor)).unwrap_or(last);
        let anchor = Point::new(area.left + last.x - from.x, area.top + last.y - from.y);
        let to = self.state.world.limits().nearest(from.offset(dx, dy));
        self.state.selection = Some(Rect::spanning(anchor, to));
        self.pen.cursor = Some(to);
        self.camera.reveal(to);
    }

    pub(super) fn move_selection_to(&mut self, corner: Point) -> Result<()> {
        let Some(from) = self.selection() else { return Ok(()) };
        let to = self.kept_on_board(Rect { left: corner.x, top: corner.y, ..from });
        if to == from {
            return Ok(());
        }
        let load = self.pen.tools.load.take();
        let is_under_way =
            |load: &Load| self.history.is_open(STROKE) && load.generation == self.generation();
        let (carried, uncovered) = match load.filter(is_under_way) {
            Some(load) => (load.carried, load.covered),
            None => (self.cells_to_edit(from)?, CellSet::default()),
        };
        let moved = carried.moved(to.left - from.left, to.top - from.top)?;
        self.swap_cells(STROKE, &carried, &uncovered)?;
        let covered = self.state.world.engine()?.cells_in(to)?;
        self.state.world.engine_mut()?.put(&moved, 1)?;
        self.state.selection = Some(to);
        self.pen.tools.load = Some(Load { carried: moved, covered, generation: self.generation() });
        Ok(())
    }

    fn selected_area(&self) -> Result<Rect> {
        let Some(area) = self.selection() else { fail!("select some cells first") };
        Ok(area)
    }

    fn replace_selected(&mut self, cells: &CellSet) -> Result<()> {
        let old = self.cells_to_edit(self.selected_area()?)?;
        self.as_one_edit(|simulation| simulation.swap_cells("selection", &old, cells))
    }

    /// On a sparse board a selection of any size is quick.
    fn cells_to_edit(&self, area: Rect) -> Result<CellSet> {
        if self.population() > MAX_EDITED_CELLS.into() {
            check_area(area)?;
        }
        self.state.world.engine()?.cells_in(area)
    }
}

fn check_area(area: Rect) -> Result<()> {
    if area.width.saturating_mul(area.height) > MAX_EDITED_CELLS as i64 {
        fail!(
            "the selection is too large for that: the limit is {} cells",
            grouped(MAX_EDITED_CELLS)
        );
    }
    Ok(())
}
