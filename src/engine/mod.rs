//! The engines, which store a board's cells and step them by a rule.

mod bits;
mod board;
mod byte_rule;
mod bytes;
mod grid;
mod hashlife;
mod interface;
mod isolated;
mod plane;
mod sliced;
mod tiles;

pub use bytes::ByteBoard;
pub use interface::{Engine, EngineSetup, Method};
pub use isolated::advance_in_isolation;
pub use sliced::{BitTile, Circuit};
pub use tiles::Tiles;

use crate::base::{CellSet, Cells, JobContext, Point, Result, Tree, ensure_memory};
use board::BoardEngine;
use grid::GridEngine;
use interface::{EngineKind, WORK_PER_CELL};
use plane::PlaneEngine;

const STRIPS_AT_ONCE: usize = 1024;

/// Creates an empty engine of the kind that suits the setup's rule and topology.
pub fn start(setup: &EngineSetup) -> Result<Box<dyn Engine>> {
    let size = setup.automaton.topology.size();
    Ok(match (setup.kind(), size) {
        (EngineKind::Plane, _) => {
            Box::new(PlaneEngine::new(setup, Tree::empty(setup.automaton.rule.leaf_kind())))
        }
        (EngineKind::Board, Some(size)) => {
            // A board takes a bit a cell. Eight times that is enough to step, edit and save it.
            ensure_memory(size.area())?;
            Box::new(BoardEngine::new(setup, size))
        }
        _ => Box::new(GridEngine::new(setup)?),
    })
}

/// Creates an engine that holds `cells`.
pub async fn create_with_cells(
    setup: &EngineSetup,
    cells: Cells,
    context: &JobContext,
) -> Result<Box<dyn Engine>> {
    if setup.kind() == EngineKind::Plane {
        let tree = cells.into_tree(setup.automaton.rule.leaf_kind(), context).await?;
        return Ok(Box::new(PlaneEngine::new(setup, tree)));
    }
    let (mut engine, mut cells) = (start(setup)?, cells.into_list()?);
    if let Some(bounds) = cells.bounds().filter(|_| setup.kind() == EngineKind::Grid) {
        // Erasing two opposite corners makes an unbounded grid allocate once, not for each batch.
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
