//! The pen. It paints cells and places zones, and under Predict it marks guesses instead.

use super::zone_drag::ZoneDrag;
use crate::base::{Point, Result, fail};
use crate::editor::brush::Brush;
use crate::editor::document::Document;
use crate::editor::history::Batch;
use crate::run::Run;
use crate::settings::common::PREDICT;
use crate::view::Camera;

#[derive(Default)]
pub struct Pen {
    pub(super) brush: Brush,
    pub guesses: Guesses,
    drag: Option<PenDrag>,
    /// Kept in case the stroke is cancelled. Undo does not cover guesses.
    guesses_before_stroke: Option<Vec<Point>>,
}

/// The cells that a student expects to be alive in the next generation.
#[derive(Default)]
pub struct Guesses {
    pub cells: Vec<Point>,
    /// Guesses that have been checked cannot be changed.
    pub are_final: bool,
}

#[derive(Clone, Copy)]
enum PenDrag {
    /// `state` is 0 if the stroke began on a cell that already had the brush's state.
    Stroke {
        state: u8,
        end: Point,
    },
    Zone(ZoneDrag),
}

impl Pen {
    /// Falls back to another brush if the world or the policy does not have the present one.
    pub(super) fn sync(&mut self, document: &Document) {
        if let Some(allowed) = document.policy().brushes().filter(|it| !it.contains(&self.brush)) {
            self.brush = allowed.first().copied().unwrap_or_default();
        }
        if self.brush.check(&document.run().spec).is_err() {
            self.brush = Brush::default();
        }
    }

    pub(super) fn press(
        &mut self,
        cell: Point,
        document: &mut Document,
        camera: &Camera,
    ) -> Result<()> {
        let is_predicting = is_predicting(document);
        self.guesses_before_stroke = is_predicting.then(|| self.guesses.cells.clone());
        let state = match self.brush {
            _ if is_predicting => u8::from(!self.guesses.cells.contains(&cell)),
            Brush::State(state) => {
                let world = &document.run().world;
                if world.limits().contains(cell) {
                    document.policy().check_stroke(cell)?;
                }
                if world.get(cell) == state { 0 } else { state }
            }
            Brush::Zone(kind) => {
                self.drag = ZoneDrag::begin(document, kind, cell, camera)?.map(PenDrag::Zone);
                return Ok(());
            }
        };
        self.drag = Some(PenDrag::Stroke { state, end: cell });
        self.paint([cell], state, document)
    }

    pub(super) fn drag(
        &mut self,
        cell: Point,
        document: &mut Document,
        camera: &Camera,
    ) -> Result<()> {
        match self.drag {
            Some(PenDrag::Stroke { state, end }) => {
                check_cells_are_visible(document.run(), camera)?;
                self.drag = Some(PenDrag::Stroke { state, end: cell });
                self.paint(end.line_to(cell), state, document)
            }
            Some(PenDrag::Zone(drag)) => drag.move_to(document, cell),
            None => Ok(()),
        }
    }

    /// Draws as Shift and an arrow key do. Unlike a press, this never toggles a cell off.
    pub(super) fn draw_line(
        &mut self,
        from: Point,
        to: Point,
        document: &mut Document,
        camera: &Camera,
    ) -> Result<()> {
        match self.brush {
            Brush::State(state) => {
                self.paint(std::iter::once(from).chain(from.line_to(to)), state, document)
            }
            Brush::Zone(kind) => ZoneDrag::begin(document, kind, from, camera)?
                .map_or(Ok(()), |drag| drag.move_to(document, to)),
        }
    }

    pub(super) fn restore_guesses(&mut self) {
        if let Some(before) = self.guesses_before_stroke.take() {
            self.guesses.cells = before;
        }
    }

    pub(super) fn release(&mut self) {
        (self.drag, self.guesses_before_stroke) = (None, None);
    }

    fn paint(
        &mut self,
        cells: impl IntoIterator<Item = Point>,
        state: u8,
        document: &mut Document,
    ) -> Result<()> {
        let (board, is_predicting) = (document.run().world.limits(), is_predicting(document));
        for cell in cells.into_iter().filter(|&cell| board.contains(cell)) {
            match is_predicting {
                true => self.guesses.set(cell, state != 0),
                false => paint_with_reflections(document, cell, state)?,
            }
        }
        Ok(())
    }
}

impl Guesses {
    fn set(&mut self, cell: Point, is_alive: bool) {
        if !self.are_final {
            self.cells.retain(|&other| other != cell);
            self.cells.extend(is_alive.then_some(cell));
        }
    }
}

/// A stroke across a distant view of the plane would cross billions of cells.
pub fn check_cells_are_visible(run: &Run, camera: &Camera) -> Result<()> {
    if run.world.is_infinite() && camera.scale() < 0.25 {
        fail!("zoom in to draw, or switch Draw off to pan");
    }
    Ok(())
}

fn is_predicting(document: &Document) -> bool {
    document.run().settings.is_on(&PREDICT)
}

fn paint_with_reflections(document: &mut Document, cell: Point, state: u8) -> Result<()> {
    let painted = |cell| (cell, document.policy().painted_state(cell, state));
    let cells: Vec<_> = document.run().world.reflections(cell).into_iter().map(painted).collect();
    let world = &mut document.edit_board(Batch::Stroke).world;
    cells.into_iter().try_for_each(|(cell, state)| world.set(cell, state))
}
