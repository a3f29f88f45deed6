//! One step. It works on a copy, so it can be given up halfway.

use super::choice::Chooser;
use super::compiled::Compiled;
use super::grid::Grid;
use crate::base::CellRandom;
use crate::world::Zone;
use std::rc::Rc;

pub struct Step {
    pub compiled: Rc<Compiled>,
    pub before: Rc<Grid>,
    pub zones: Vec<Zone>,
    pub generation: u64,
    lots: CellRandom,
}

/// The board that a step makes.
pub struct Outcome {
    pub grid: Grid,
    /// Whether any cell chose to change or to move.
    pub has_acted: bool,
    /// Whether any cell needed more than the table.
    pub has_asked: bool,
}

impl Step {
    pub fn new(
        compiled: &Rc<Compiled>,
        before: &Rc<Grid>,
        zones: &[Zone],
        generation: u64,
    ) -> Self {
        let lots = CellRandom::for_step(compiled.seed, generation);
        Self {
            compiled: compiled.clone(),
            before: before.clone(),
            zones: zones.into(),
            generation,
            lots,
        }
    }

    /// For cells that see `grid`.
    #[inline(always)]
    pub fn chooser<'a>(&'a self, grid: &'a Grid) -> Chooser<'a> {
        let Self { compiled, before, zones, .. } = self;
        Chooser { compiled, grid, before, zones, lots: self.lots, generation: self.generation }
    }

    /// Every occupant is a step older in it, and nothing else has happened yet.
    pub fn begin(&self) -> Outcome {
        let mut grid = Grid::clone(&self.before);
        grid.clock = grid.clock.wrapping_add(1);
        Outcome { grid, has_acted: false, has_asked: false }
    }
}
