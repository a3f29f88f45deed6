//! The [`Engine`] trait, and the setup from which an engine is chosen.

use crate::base::{
    Budget, CellSet, Cells, JobContext, Point, Rect, Result, Topology, Tree, Window, fail,
};
use crate::rule::{Automaton, Rule};
use dyn_clone::DynClone;

pub(super) const WORK_PER_CELL: u64 = 4;

/// Everything that is needed to create an engine.
#[derive(Debug, Clone)]
pub struct EngineSetup {
    pub automaton: Automaton,
    /// The memory limit in bytes, for an engine whose needs depend on the pattern.
    pub memory_cap: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Every row, from the top to the bottom.
    Sweep,
    Tiles,
    HashLife,
}

pub trait Engine: DynClone {
    /// Switches to a setup for which [`EngineSetup::can_reuse_engine_of`] the current one holds.
    fn reconfigure(&mut self, setup: &EngineSetup);

    /// Works toward `generations` steps until the budget is spent, and returns how many are done.
    /// It may return sooner, but always makes progress, if only on part of a step.
    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64>;

    /// The stepping method in use, for tests. The method makes no difference to the cells.
    fn method(&self) -> Method {
        Method::Sweep
    }

    /// The most budget units that one step costs, if that does not depend on the cells.
    fn step_work(&self) -> Option<u64>;

    /// A cell's state; 0 off the board.
    fn get(&self, point: Point) -> u8;

    /// Gives `cells` their states, which the rule must have. Cells off the board are ignored.
    fn put(&mut self, cells: &CellSet) -> Result<()>;

    fn cells_in(&self, area: Rect) -> Result<CellSet>;

    /// All the cells. An engine that keeps a quadtree returns them at once, however many there are.
    fn cells(&self) -> Result<Cells>;

    /// The quadtree that holds the cells, if the engine has one.
    fn tree(&self) -> Option<&Tree> {
        None
    }

    /// The smallest rectangle around the cells, if there are any.
    fn bounds(&self) -> Option<Rect> {
        self.cells().ok()?.bounds()
    }

    /// The number of non-empty cells.
    fn population(&self) -> u128;

    /// The number of non-empty cells in each state, indexed by state.
    fn tally(&self) -> Vec<u128> {
        vec![0, self.population()]
    }

    /// A hash that is equal for equal boards, for as long as both boards are kept.
    fn fingerprint(&self) -> u64;

    /// Writes a state into `buffer` for each entry of `window`, which must lie on the board.
    fn draw(&self, window: &Window, buffer: &mut [u8]);

    /// The memory that a clone takes.
    fn bytes(&self) -> usize;
}

dyn_clone::clone_trait_object!(Engine);

impl dyn Engine {
    /// Puts the cells that `cells_in` returns for each band of `area`, from the top down.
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
pub(super) enum EngineKind {
    Board,
    Plane,
    Grid,
}

impl EngineSetup {
    pub fn new(automaton: Automaton, memory_cap: usize) -> Result<Self> {
        let Automaton { rule, topology } = &automaton;
        if topology.size().is_none() && rule.fills_empty_space() {
            let kind = rule.space_filling_kind();
            fail!("{kind} would fill the infinite plane at once; it runs on a bounded board");
        }
        Ok(Self { automaton, memory_cap })
    }

    /// Whether the engine made for `earlier` can run this setup without converting its cells.
    pub fn can_reuse_engine_of(&self, earlier: &Self) -> bool {
        let (new, old) = (&self.automaton, &earlier.automaton);
        self.kind() == earlier.kind()
            && new.topology.limits() == old.topology.limits()
            && new.rule.can_reuse_cells_of(&old.rule)
    }

    pub(super) fn kind(&self) -> EngineKind {
        match &self.automaton {
            Automaton { rule, topology: Topology::Plane } if !matches!(rule, Rule::Larger(_)) => {
                EngineKind::Plane
            }
            Automaton { rule, topology } if topology.is_plain() && rule.as_block().is_some() => {
                EngineKind::Board
            }
            _ => EngineKind::Grid,
        }
    }
}
