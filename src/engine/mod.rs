//! Boards that hold cells and step them by a rule.

mod bits;
mod bytes;
mod dense;
mod hashlife;
mod sliced;

pub use bytes::ByteBoard;

use crate::base::quadtree::grow;
use crate::base::{
    Budget, CellSet, Cells, Pacer, Point, Rect, Result, Topology, Tree, Window, ensure_room,
};
use crate::rule::Automaton;
use dense::Dense;
use dyn_clone::DynClone;
use hashlife::HashLife;

const WORK_PER_CELL: u64 = 4;
const STRIPS_AT_ONCE: usize = 1024;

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

    /// What any one step takes of a budget, if that does not depend on the cells.
    fn step_work(&self) -> Option<u64>;

    /// A cell's state; 0 off the board.
    fn get(&self, point: Point) -> u8;

    /// Gives `cells` a state. Those off the board are ignored.
    fn put(&mut self, cells: &CellSet, state: u8) -> Result<()>;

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

/// An empty engine that suits a rule and a topology.
pub fn start(setup: Setup) -> Result<Box<dyn Engine>> {
    let Some(size) = setup.automaton.topology.size() else {
        return Ok(Box::new(HashLife::new(setup, Tree::default())?));
    };
    // A bit a cell, eight times over, leaves it room to be stepped, edited and saved.
    ensure_room(size.area())?;
    Ok(Box::new(Dense::new(setup, size)))
}

/// The same, with `cells` on it.
pub async fn holding(setup: Setup, cells: Cells, pacer: &Pacer) -> Result<Box<dyn Engine>> {
    if setup.automaton.topology == Topology::Plane {
        let tree = match cells {
            Cells::Listed(cells) => grow(cells, pacer).await?,
            Cells::Tree(tree) => tree,
        };
        return Ok(Box::new(HashLife::new(setup, tree)?));
    }
    let (mut engine, mut cells) = (start(setup)?, cells.into_list()?);
    let strips = cells.strips().len();
    while !cells.is_empty() {
        let some = cells.take_last(STRIPS_AT_ONCE);
        engine.put(&some, 1)?;
        pacer.report(1.0 - cells.strips().len() as f64 / strips as f64);
        pacer.spend(64 * WORK_PER_CELL * some.strips().len() as u64).await;
    }
    Ok(engine)
}

impl dyn Engine {
    /// Brings to life the cells that `cells_in` gives for each band of `area`, from the top down.
    pub async fn pour(
        &mut self,
        area: Rect,
        pacer: &Pacer,
        mut cells_in: impl FnMut(Rect) -> Result<CellSet>,
    ) -> Result<()> {
        for band in area.bands() {
            self.put(&cells_in(band)?, 1)?;
            pacer.report((band.bottom() - area.top) as f64 / area.height as f64);
            pacer.spend(WORK_PER_CELL * (band.width * band.height) as u64).await;
        }
        Ok(())
    }
}
