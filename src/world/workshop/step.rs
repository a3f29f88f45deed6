//! The input and the result of one step. A step writes to a copy of the grid, so it can be
//! cancelled halfway.

use super::compiled::CompiledProgram;
use super::evaluator::Evaluator;
use super::grid::StateGrid;
use crate::base::CellRandom;
use crate::world::Zone;
use std::rc::Rc;

pub struct WorkshopStep {
    pub compiled: Rc<CompiledProgram>,
    /// The grid as the step began.
    pub before: Rc<StateGrid>,
    pub zones: Vec<Zone>,
    pub generation: u64,
    random: CellRandom,
}

pub struct StepResult {
    pub grid: StateGrid,
    /// Whether any cell chose to change or to move.
    pub has_acted: bool,
    /// Whether the lookup table left any cell undecided, so that its rules had to be evaluated.
    pub has_undecided: bool,
}

impl WorkshopStep {
    pub fn new(
        compiled: &Rc<CompiledProgram>,
        before: &Rc<StateGrid>,
        zones: &[Zone],
        generation: u64,
    ) -> Self {
        let random = CellRandom::for_step(compiled.seed, generation);
        Self {
            compiled: compiled.clone(),
            before: before.clone(),
            zones: zones.into(),
            generation,
            random,
        }
    }

    /// An evaluator for cells that see their neighbours in `grid`.
    #[inline(always)]
    pub fn evaluator<'a>(&'a self, grid: &'a StateGrid) -> Evaluator<'a> {
        let Self { compiled, before, zones, .. } = self;
        Evaluator {
            compiled,
            grid,
            before,
            zones,
            random: self.random,
            generation: self.generation,
        }
    }

    /// The result before any cell has acted: a copy of the grid in which every age is one higher.
    pub fn initial_result(&self) -> StepResult {
        let mut grid = StateGrid::clone(&self.before);
        grid.clock = grid.clock.wrapping_add(1);
        StepResult { grid, has_acted: false, has_undecided: false }
    }
}
