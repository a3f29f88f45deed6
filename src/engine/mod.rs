//! Boards that hold cells and step them by a rule.

mod bits;
mod bytes;
mod dense;
mod hashlife;
mod sliced;

pub use bytes::ByteBoard;

use crate::base::{Budget, CellSet, Cells, Point, Random, Rect, Result, Topology, Window};
use crate::rule::Automaton;
use dense::Dense;
use dyn_clone::DynClone;
use hashlife::HashLife;

/// All that an engine must be told.
#[derive(Debug, Clone, Copy)]
pub struct Setup {
    pub automaton: Automaton,
    /// In bytes, for an engine whose needs depend on the pattern.
    pub memory_cap: usize,
}

pub trait Engine: DynClone {
    /// Takes up another setup with the same limits, or fails and stays as it was.
    fn follow(&mut self, setup: Setup) -> Result<()>;

    /// Works toward that many generations until the budget is spent, and returns how many are
    /// done. It may stop sooner, but always gets some way, though that may be part of a step.
    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64>;

    /// A cell's state; 0 off the board.
    fn get(&self, point: Point) -> u8;

    /// Gives `cells` a state. Those off the board are ignored.
    fn put(&mut self, cells: &CellSet, state: u8) -> Result<()>;

    /// Fills a board that is still empty, or that part of the plane, with [`Random::soup`].
    fn fill(&mut self, area: Rect, random: &mut Random, density: f64) -> Result<()>;

    fn cells_in(&self, area: Rect) -> Result<CellSet>;

    /// All of them. On the plane this is quick, however many there are.
    fn cells(&self) -> Result<Cells>;

    fn population(&self) -> u128;

    /// The same for equal boards, for as long as both are kept.
    fn fingerprint(&self) -> u64;

    /// Fills a buffer of the window's size, which lies on the board, with states.
    fn draw(&self, window: &Window, buffer: &mut [u8]);

    /// The memory that a copy takes.
    fn bytes(&self) -> usize;
}

dyn_clone::clone_trait_object!(Engine);

/// The engine that suits a rule and a topology, holding `cells`.
pub fn start(setup: Setup, cells: Cells) -> Result<Box<dyn Engine>> {
    Ok(match setup.automaton.topology {
        Topology::Plane => Box::new(HashLife::new(setup, cells.into_tree()?)?),
        Topology::Board(size, _) => Box::new(Dense::new(setup, size, &cells.into_list()?)),
    })
}
