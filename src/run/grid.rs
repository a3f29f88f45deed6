//! A board's states, or one of its numbers, with an entry for each cell, row by row.

use super::Run;
use crate::base::{Point, Rect, Result, Size, Window, ensure_memory, every_digit, fail, grouped};

const MAX_CSV_CELLS: usize = 4096 * 4096;
/// The most bytes that a field takes with its comma.
const STATE_BYTES: usize = 4;
const NUMBER_BYTES: usize = 25;

/// The whole board, or on the plane the smallest rectangle around the pattern.
pub fn grid_area(run: &Run) -> Rect {
    match run.world.as_pattern_model().filter(|_| run.world.is_infinite()) {
        Some(model) => model.engine().bounds().unwrap_or_default(),
        None => run.world.limits(),
    }
}

/// The grid's area, and the state of each of its cells.
pub fn grid_states(run: &Run) -> Result<(Rect, Vec<u8>)> {
    let area = grid_area(run);
    let cells = checked_cell_count(area, Size::MAX_SIDE.pow(2))?;
    ensure_memory(2 * cells)?;
    let Some(model) = run.world.as_pattern_model().filter(|_| cells > 0) else {
        return Ok((area, area.points().map(|cell| run.world.get(cell)).collect()));
    };
    let mut states = vec![0; cells];
    model.engine().draw(&Window::covering(area, 0), &mut states);
    Ok((area, states))
}

/// Without the name of a `number`, the fields are states.
pub fn grid_csv(run: &Run, number: Option<&str>) -> Result<String> {
    let (world, number) = (&run.world, number.map(|name| run.spec.number(name)).transpose()?);
    let area = grid_area(run);
    let cells = checked_cell_count(area, MAX_CSV_CELLS)?;
    // A growing text may take twice its length.
    ensure_memory(2 * cells * number.map_or(STATE_BYTES, |_| NUMBER_BYTES))?;
    let field = |cell: Point| match number {
        Some(number) => every_digit(world.value(number, cell)),
        None => world.get(cell).to_string(),
    };
    let mut csv = String::new();
    for cell in area.points() {
        csv += &field(cell);
        csv.push(if cell.x + 1 == area.right() { '\n' } else { ',' });
    }
    Ok(csv)
}

fn checked_cell_count(area: Rect, limit: usize) -> Result<usize> {
    let (cells, limit) = (area.width.saturating_mul(area.height) as u64, limit as u64);
    if cells > limit {
        fail!("a grid can have at most {} cells, not {}", grouped(limit), grouped(cells));
    }
    Ok(cells as usize)
}
