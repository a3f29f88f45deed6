//! Drawing, with a pointer or with the keyboard's cursor.

use super::Simulation;
use super::zoning::ZoneGrip;
use crate::base::{Point, Result, fail};
use crate::settings::Value;
use crate::view::Pixel;

pub(super) const STROKE: &str = "stroke";

pub struct Pen {
    brush: u8,
    /// While this is set, the pen places and moves zones in place of painting.
    pub zone_kind: Option<u8>,
    pub zone_grip: Option<ZoneGrip>,
    stroke: Option<Stroke>,
    /// The keyboard's cell, once the keyboard has been used.
    pub cursor: Option<Point>,
    pub tools: super::tool::Tools,
}

#[derive(Clone, Copy)]
struct Stroke {
    /// The brush, or 0 if the stroke began on a cell that already had that state.
    ink: u8,
    end: Point,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            brush: 1,
            zone_kind: None,
            zone_grip: None,
            stroke: None,
            cursor: None,
            tools: Default::default(),
        }
    }
}

impl Simulation {
    pub fn set_brush(&mut self, state: u8) -> Result<()> {
        self.check_state(state)?;
        self.pen.brush = state;
        self.pen.zone_kind = None;
        Ok(())
    }

    pub fn set_zone_brush(&mut self, kind: &str) -> Result<()> {
        self.pen.zone_kind = Some(self.spec().zone_kind(kind)?);
        Ok(())
    }

    /// The state that the pen paints, or the name of the zones that it places.
    pub fn brush(&self) -> Value {
        self.pen.zone_kind.map_or(u32::from(self.pen.brush).into(), |kind| {
            self.spec().zone_kinds[usize::from(kind)].name.as_str().into()
        })
    }

    pub fn press(&mut self, pixel: Pixel) -> Result<()> {
        if self.has_tool() {
            return self.press_tool(self.camera.cell_at(pixel));
        }
        self.check_cells_are_visible()?;
        self.pen.cursor = None;
        self.begin_stroke(self.camera.cell_at(pixel))
    }

    pub fn drag(&mut self, pixel: Pixel) -> Result<()> {
        self.drag_tool(self.camera.cell_at(pixel))?;
        self.extend_stroke(self.camera.cell_at(pixel))
    }

    pub fn release(&mut self) {
        self.pen.stroke = None;
        self.pen.zone_grip = None;
        self.pen.tools.let_go();
        self.finish_edit();
    }

    /// Takes back a stroke that turned out to be the start of a pinch.
    pub fn cancel_stroke(&mut self) {
        if self.history.is_open(STROKE) {
            self.undo();
            self.history.forget_future();
        }
        self.release();
    }

    /// Moves the keyboard's cursor. If `paints`, it leaves a line of the brush behind it.
    pub fn move_cursor(&mut self, dx: i64, dy: i64, paints: bool) -> Result<()> {
        if self.steer_tool(dx, dy, paints)? {
            return Ok(());
        }
        let (from, board) = (self.cursor(), self.state.world.limits());
        let to = board.nearest(from.offset(dx, dy));
        self.pen.cursor = Some(to);
        self.camera.reveal(to);
        if !paints {
            self.release();
            return Ok(());
        }
        if let Some(kind) = self.pen.zone_kind {
            self.grip_zone(kind, from)?;
            return self.extend_stroke(to);
        }
        self.paint(std::iter::once(from).chain(from.line_to(to)), self.pen.brush)
    }

    pub fn press_cursor(&mut self) -> Result<()> {
        if self.has_tool() {
            return self.press_tool_key();
        }
        self.pen.cursor = Some(self.cursor());
        let pressed = self.begin_stroke(self.cursor());
        self.release();
        pressed
    }

    pub fn hide_cursor(&mut self) {
        self.pen.cursor = None;
    }

    /// The cursor's cell in words, for screen readers.
    pub fn describe_cursor(&self) -> String {
        if let Some(summary) = self.describe_tool() {
            return summary;
        }
        let cursor = self.cursor();
        let state = &self.spec().states[usize::from(self.state.world.get(cursor))];
        let guess = if self.is_guessed(cursor) { ", marked" } else { "" };
        format!("Column {}, row {}: {state}{guess}", cursor.x, cursor.y)
    }

    /// A stroke across a distant view of the plane would cross billions of cells.
    fn check_cells_are_visible(&self) -> Result<()> {
        if self.state.world.is_infinite() && self.camera.scale() < 0.25 {
            fail!("zoom in to draw, or switch Draw off to pan");
        }
        Ok(())
    }

    pub(super) fn cursor(&self) -> Point {
        let middle = || self.camera.cell_at(self.camera.middle());
        self.state.world.limits().nearest(self.pen.cursor.unwrap_or_else(middle))
    }

    fn begin_stroke(&mut self, cell: Point) -> Result<()> {
        self.finish_edit();
        if let Some(kind) = self.pen.zone_kind {
            return self.grip_zone(kind, cell);
        }
        let ink = if self.is_predicting() {
            u8::from(!self.is_guessed(cell))
        } else if self.state.world.get(cell) == self.pen.brush {
            0
        } else {
            self.pen.brush
        };
        self.pen.stroke = Some(Stroke { ink, end: cell });
        self.paint([cell], ink)
    }

    fn extend_stroke(&mut self, cell: Point) -> Result<()> {
        if let Some(grip) = self.pen.zone_grip {
            return self.drag_zone(grip, cell);
        }
        let Some(Stroke { ink, end }) = self.pen.stroke else { return Ok(()) };
        self.check_cells_are_visible()?;
        self.pen.stroke = Some(Stroke { ink, end: cell });
        self.paint(end.line_to(cell), ink)
    }

    fn paint(&mut self, cells: impl IntoIterator<Item = Point>, ink: u8) -> Result<()> {
        let board = self.state.world.limits();
        for cell in cells.into_iter().filter(|&cell| board.contains(cell)) {
            if self.is_predicting() {
                self.guess(cell, ink != 0);
                continue;
            }
            let world = &mut self.edit(STROKE).world;
            world.reflections(cell).into_iter().try_for_each(|cell| world.set(cell, ink))?;
        }
        Ok(())
    }
}
