//! The tools that take the pen's place in Life: the selector, and a stamp.

use super::Simulation;
use super::selection::{Grip, Load};
use super::stamp::Stamp;
use crate::base::{CellSet, Point, Rect, Result, Span, grouped};
use crate::view::PixelRect;
use serde::Serialize;

/// The most cells that one edit handles, so that none keeps the page waiting.
pub const MAX_EDITED_CELLS: u64 = 1024 * 1024;

/// A stamp with more cells shows only its outline.
const MAX_PREVIEWED_CELLS: u64 = 20_000;

#[derive(Default)]
pub struct Tools {
    pub is_selecting: bool,
    /// While there is one, it has the pen, and the selector waits.
    pub stamp: Option<Stamp>,
    pub grip: Option<Grip>,
    pub load: Option<Load>,
}

impl Tools {
    pub fn let_go(&mut self) {
        (self.grip, self.load) = (None, None);
    }
}

/// What the page's controls show of the tools.
#[derive(Debug, PartialEq, Serialize)]
pub struct ToolStatus {
    pub is_selecting: bool,
    pub has_selection: bool,
    pub has_stamp: bool,
    pub summary: Option<String>,
}

/// The selection or the stamp on the screen.
#[derive(Debug, Serialize)]
pub struct Outline {
    pub bounds: PixelRect,
    /// A stamp's runs of cells.
    pub preview: Vec<PixelRect>,
}

impl Simulation {
    pub fn tool_status(&self) -> ToolStatus {
        ToolStatus {
            is_selecting: self.pen.tools.is_selecting,
            has_selection: self.selection().is_some(),
            has_stamp: self.pen.tools.stamp.is_some(),
            summary: self.describe_tool(),
        }
    }

    /// Drops the stamp, or else the selection, or else the selector itself.
    pub fn dismiss(&mut self) {
        self.release();
        if self.pen.tools.stamp.take().is_none() && self.selection().is_none() {
            self.put_tools_away();
        }
        self.state.selection = None;
    }

    pub fn put_tools_away(&mut self) {
        self.release();
        self.pen.tools = Tools::default();
        self.state.selection = None;
    }

    pub(super) fn has_tool(&self) -> bool {
        self.pen.tools.is_selecting || self.pen.tools.stamp.is_some()
    }

    pub(super) fn press_tool(&mut self, cell: Point) -> Result<()> {
        self.finish_edit();
        self.pen.cursor = None;
        let grip = if self.pen.tools.stamp.is_some() { Grip::Stamp } else { self.grip_at(cell) };
        self.pen.tools.grip = Some(grip);
        self.drag_tool(cell)
    }

    pub(super) fn drag_tool(&mut self, cell: Point) -> Result<()> {
        match self.pen.tools.grip {
            Some(Grip::Stamp) => self.centre_stamp_on(cell),
            Some(Grip::Corner(anchor)) => self.stretch_selection(anchor, cell),
            Some(Grip::Inside { to_corner }) => {
                self.move_selection_to(cell.offset(to_corner.x, to_corner.y))?;
            }
            None => {}
        }
        Ok(())
    }

    /// Takes an arrow key, and says whether it did. With `extends` the key sizes the selection.
    pub(super) fn steer_tool(&mut self, dx: i64, dy: i64, extends: bool) -> Result<bool> {
        if let Some(area) = self.stamp_area() {
            self.centre_stamp_on(area.centre().offset(dx, dy));
        } else if extends && self.pen.tools.is_selecting {
            self.extend_selection(dx, dy);
            return Ok(true);
        } else if let Some(area) = self.selection() {
            self.move_selection_to(area.corner().offset(dx, dy))?;
        }
        let Some(area) = self.tool_area() else { return Ok(false) };
        self.pen.cursor = None;
        self.camera.reveal(area.centre());
        Ok(true)
    }

    /// Enter puts the stamp down, or selects the cursor's cell, or lets go of the selection.
    pub(super) fn press_tool_key(&mut self) -> Result<()> {
        if self.pen.tools.stamp.is_some() {
            return self.place_stamp();
        }
        match self.selection() {
            Some(_) => self.dismiss(),
            None => self.extend_selection(0, 0),
        }
        Ok(())
    }

    pub(super) fn describe_tool(&self) -> Option<String> {
        let Rect { left, top, width, height } = self.tool_area()?;
        let name = self.pen.tools.stamp.as_ref().map_or("Selection", |stamp| &stamp.name);
        let (width, height) = (grouped(width.unsigned_abs()), grouped(height.unsigned_abs()));
        Some(format!("{name}, {width}×{height} at column {left}, row {top}"))
    }

    /// `view` is what the screen shows; a canvas cannot draw lines that reach far beyond it.
    pub(super) fn tool_outline(&self, view: Rect) -> Option<Outline> {
        let area = self.tool_area()?;
        let pixels_of = |area: Rect| self.camera.pixels_of(area.intersection(view));
        let bar = |Span { start, length }| {
            pixels_of(Rect::new(area.left + start.x, area.top + start.y, length, 1))
        };
        let cells = self.pen.tools.stamp.as_ref().map(|stamp| &stamp.cells);
        let previewed = cells.filter(|cells| cells.population() <= MAX_PREVIEWED_CELLS);
        let preview = previewed.map_or(Vec::new(), |cells| cells.spans().map(bar).collect());
        Some(Outline { bounds: pixels_of(area), preview })
    }

    /// `area`, pushed back from the board's edges.
    pub(super) fn kept_on_board(&self, area: Rect) -> Rect {
        let board = self.state.world.limits();
        let left = area.left.min(board.right() - area.width).max(board.left);
        let top = area.top.min(board.bottom() - area.height).max(board.top);
        Rect { left, top, ..area }
    }

    /// Kills `dead` and then adds `alive`. If either fails, the board stays as it was.
    pub(super) fn swap_cells(
        &mut self,
        batch: &'static str,
        dead: &CellSet,
        alive: &CellSet,
    ) -> Result<()> {
        let mut world = self.state.world.clone();
        world.engine_mut()?.put(dead, 0)?;
        world.engine_mut()?.put(alive, 1)?;
        self.edit(batch).world = world;
        Ok(())
    }

    fn tool_area(&self) -> Option<Rect> {
        self.stamp_area().or_else(|| self.selection())
    }
}
