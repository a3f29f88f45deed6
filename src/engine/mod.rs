//! Boards that hold cells and step them by a rule.

mod alone;
mod bits;
mod board;
mod bytes;
mod contract;
mod grid;
mod hashlife;
mod law;
mod plane;
mod sliced;
mod tiles;

pub use alone::advance_in_isolation;
pub use bytes::ByteBoard;
pub use contract::{Engine, Method, Setup};
pub use sliced::{Block, Logic};
pub use tiles::Tiles;

use crate::base::{CellSet, Cells, JobContext, Point, Result, Tree, ensure_memory};
use board::Board;
use contract::{Kind, WORK_PER_CELL};
use grid::Grid;
use plane::Plane;

const STRIPS_AT_ONCE: usize = 1024;

/// An empty engine that suits a rule and a topology.
pub fn start(setup: &Setup) -> Result<Box<dyn Engine>> {
    let size = setup.automaton.topology.size();
    Ok(match (setup.kind(), size) {
        (Kind::Plane, _) => {
            Box::new(Plane::new(setup, Tree::empty(setup.automaton.rule.leaf_kind())))
        }
        (Kind::Board, Some(size)) => {
            // A bit a cell, eight times over, leaves it room to be stepped, edited and saved.
            ensure_memory(size.area())?;
            Box::new(Board::new(setup, size))
        }
        _ => Box::new(Grid::new(setup)?),
    })
}

/// The same, with `cells` on it.
pub async fn create_with_cells(
    setup: &Setup,
    cells: Cells,
    context: &JobContext,
) -> Result<Box<dyn Engine>> {
    if setup.kind() == Kind::Plane {
        let tree = cells.into_tree(setup.automaton.rule.leaf_kind(), context).await?;
        return Ok(Box::new(Plane::new(setup, tree)));
    }
    let (mut engine, mut cells) = (start(setup)?, cells.into_list()?);
    if let Some(bounds) = cells.bounds().filter(|_| setup.kind() == Kind::Grid) {
        // A grid with no end then makes room once, and not for each batch.
        let last = Point::new(bounds.right() - 1, bounds.bottom() - 1);
        let corners =
            [bounds.corner(), last].map(|it| setup.automaton.topology.limits().nearest(it));
        engine.put(&CellSet::from_points(corners)?.eraser())?;
    }
    let strips = cells.strips().len();
    while !cells.is_empty() {
        let some = cells.take_last(STRIPS_AT_ONCE);
        engine.put(&some)?;
        context.report(1.0 - cells.strips().len() as f64 / strips as f64);
        context.spend(64 * WORK_PER_CELL * some.strips().len() as u64).await;
    }
    Ok(engine)
}
