//! What a stroke leaves behind: cells on the board, or under Predict, guesses beside it.

use super::document::Document;
use super::history::Batch;
use crate::base::{Point, Rect, Result, fail};
use crate::run::{AllowedTools, Run};
use crate::view::Camera;
use crate::world::Spec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Brush {
    State(u8),
    /// Places and moves zones of this kind.
    Zone(u8),
}

impl Default for Brush {
    fn default() -> Self {
        Self::State(1)
    }
}

impl Brush {
    /// Those that a student may take up, with the eraser after the other states.
    pub fn allowed_by(tools: &AllowedTools) -> Vec<Self> {
        let (erasers, states): (Vec<u8>, Vec<u8>) = tools.states.iter().partition(|&&it| it == 0);
        let states = states.into_iter().chain(erasers).map(Self::State);
        states.chain(tools.zones.iter().map(|&kind| Self::Zone(kind))).collect()
    }

    pub fn check(self, spec: &Spec) -> Result<()> {
        match self {
            Self::State(state) => spec.check_state(state),
            Self::Zone(kind) if usize::from(kind) < spec.zone_kinds.len() => Ok(()),
            Self::Zone(_) => fail!("the {} world has no such zones", spec.name),
        }
    }
}

/// The cells that a student expects to be alive in the next generation.
#[derive(Default)]
pub struct Guesses {
    pub cells: Vec<Point>,
    /// Once they have been checked, they stay as they are.
    pub are_final: bool,
}

impl Guesses {
    pub(super) fn mark(&mut self, cell: Point, is_alive: bool) {
        if !self.are_final {
            self.cells.retain(|&other| other != cell);
            self.cells.extend(is_alive.then_some(cell));
        }
    }
}

pub fn paint(document: &mut Document, cell: Point, state: u8) -> Result<()> {
    let inked = |cell| (cell, document.posed().map_or(state, |posed| posed.ink(cell, state)));
    let cells: Vec<_> = document.run().world.reflections(cell).into_iter().map(inked).collect();
    let world = &mut document.edit(Batch::Stroke).world;
    cells.into_iter().try_for_each(|(cell, state)| world.set(cell, state))
}

/// Says why a student's stroke from this cell would do nothing.
pub fn check_stroke(document: &Document, cell: Point) -> Result<()> {
    match document.posed().filter(|_| document.run().world.limits().contains(cell)) {
        Some(posed) if posed.tools().states.is_empty() && posed.tools().stamps.is_empty() => {
            fail!("this goal does not let you draw")
        }
        Some(posed) if posed.tools().states.is_empty() => fail!("take a stamp first"),
        Some(posed) => posed.check_place(Rect::of_cell(cell)),
        None => Ok(()),
    }
}

/// A stroke across a distant view of the plane would cross billions of cells.
pub fn check_cells_are_visible(run: &Run, camera: &Camera) -> Result<()> {
    if run.world.is_infinite() && camera.scale() < 0.25 {
        fail!("zoom in to draw, or switch Draw off to pan");
    }
    Ok(())
}
