//! Steps a one-dimensional rule with an odd number. Such a rule would fill every empty row at once,
//! so each step draws only one row.

use crate::base::{Budget, CellSet, Point, Rect, Result, Topology};
use crate::engine::Engine;
use crate::rule::LineRule;

const WORK_PER_CELL: u64 = 100;

/// The row that the step from `generation` draws: the one below the lowest live cells. A row may
/// come out empty, so until the board is full the result is at least `generation + 1`.
pub fn next_row(engine: &dyn Engine, board: Rect, generation: u64) -> i64 {
    let min_row = if generation < board.height as u64 { generation as i64 } else { 0 };
    let has_cells = |&top: &i64| {
        engine.cells_in(Rect { top, height: 1, ..board }).is_ok_and(|it| !it.is_empty())
    };
    (min_row..board.height).rfind(has_cells).unwrap_or(min_row) + 1
}

/// Draws one row, and returns how many generations have passed: 1, or all that were asked for once
/// the board is full.
pub fn advance(
    engine: &mut dyn Engine,
    (rule, topology): (LineRule, Topology),
    generation: u64,
    generations: u64,
    budget: &mut Budget,
) -> Result<u64> {
    let board = topology.limits();
    let y = next_row(engine, board, generation);
    let is_alive =
        |x| topology.resolve(Point::new(x, y - 1)).is_some_and(|cell| engine.get(cell) != 0);
    let born = (0..board.width).filter(|&x| rule.next([x - 1, x, x + 1].map(is_alive)));
    let row = CellSet::from_points(born.map(|x| Point::new(x, y)))?.clipped(board);
    budget.spend((WORK_PER_CELL + board.height as u64 / 16) * board.width as u64);
    engine.put(&row)?;
    Ok(if row.is_empty() && generation >= board.height as u64 { generations } else { 1 })
}
