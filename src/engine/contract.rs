//! What every engine is told, and what it must do.

use crate::base::{
    Budget, CellSet, Cells, JobContext, Point, Rect, Result, Topology, Tree, Window, fail,
};
use crate::rule::{Automaton, Rule};
use dyn_clone::DynClone;

pub(super) const WORK_PER_CELL: u64 = 4;

/// All that an engine must be told.
#[derive(Debug, Clone)]
pub struct Setup {
    pub automaton: Automaton,
    /// In bytes, for an engine whose needs depend on the pattern.
    pub memory_cap: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// From the top row to the bottom one.
    Sweep,
    Tiles,
    HashLife,
}

pub trait Engine: DynClone {
    /// Takes up a setup that [`Setup::keeps_engine_of`] its own.
    fn follow(&mut self, setup: &Setup);

    /// Works toward that many generations until the budget is spent, and returns how many are
    /// done. It may stop sooner, but always gets some way, though that may be part of a step.
    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64>;

    /// How it is stepping just now, for tests. That makes no difference to the cells.
    fn method(&self) -> Method {
        Method::Sweep
    }

    /// The most that any one step takes of a budget, if that does not depend on the cells.
    fn step_work(&self) -> Option<u64>;

    /// A cell's state; 0 off the board.
    fn get(&self, point: Point) -> u8;

    /// Gives `cells` their states, which the rule must have. Those off the board are ignored.
    fn put(&mut self, cells: &CellSet) -> Result<()>;

    fn cells_in(&self, area: Rect) -> Result<CellSet>;

    /// All of them. From a tree this is quick, however many there are.
    fn cells(&self) -> Result<Cells>;

    /// The tree that it keeps its cells in, if it does.
    fn tree(&self) -> Option<&Tree> {
        None
    }

    /// The smallest rectangle around the cells, if there are any.
    fn bounds(&self) -> Option<Rect> {
        self.cells().ok()?.bounds()
    }

    /// The cells that are not empty.
    fn population(&self) -> u128;

    /// How many of those have each state.
    fn tally(&self) -> Vec<u128> {
        vec![0, self.population()]
    }

    /// The same for equal boards, for as long as both are kept.
    fn fingerprint(&self) -> u64;

    /// Fills a buffer of the window's size, which lies on the board, with states.
    fn draw(&self, window: &Window, buffer: &mut [u8]);

    /// The memory that a copy takes.
    fn bytes(&self) -> usize;
}

dyn_clone::clone_trait_object!(Engine);

impl dyn Engine {
    /// Puts down the cells that `cells_in` gives for each band of `area`, from the top down.
    pub async fn copy_from(
        &mut self,
        area: Rect,
        context: &JobContext,
        mut cells_in: impl FnMut(Rect) -> Result<CellSet>,
    ) -> Result<()> {
        for band in area.bands() {
            self.put(&cells_in(band)?)?;
            context.report((band.bottom() - area.top) as f64 / area.height as f64);
            context.spend(WORK_PER_CELL * (band.width * band.height) as u64).await;
        }
        Ok(())
    }
}

#[derive(PartialEq)]
pub(super) enum Kind {
    Board,
    Plane,
    Grid,
}

impl Setup {
    pub fn new(automaton: Automaton, memory_cap: usize) -> Result<Self> {
        let Automaton { rule, topology } = &automaton;
        if topology.size().is_none() && rule.fills_empty_space() {
            let kind = rule.space_filling_kind();
            fail!("{kind} would fill the infinite plane at once; it runs on a bounded board");
        }
        Ok(Self { automaton, memory_cap })
    }

    /// Whether the engine of an earlier setup can go on under this one, with its cells as they are.
    pub fn keeps_engine_of(&self, earlier: &Self) -> bool {
        let (new, old) = (&self.automaton, &earlier.automaton);
        self.kind() == earlier.kind()
            && new.topology.limits() == old.topology.limits()
            && new.rule.holds_cells_of(&old.rule)
    }

    pub(super) fn kind(&self) -> Kind {
        match &self.automaton {
            Automaton { rule, topology: Topology::Plane } if !matches!(rule, Rule::Larger(_)) => {
                Kind::Plane
            }
            Automaton { rule, topology } if topology.is_plain() && rule.as_block().is_some() => {
                Kind::Board
            }
            _ => Kind::Grid,
        }
    }
}
