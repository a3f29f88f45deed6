//! Fills an empty board as the `start` lines say.

use super::compiled::CompiledProgram;
use super::grid::StateGrid;
use crate::base::{JobContext, Point, Random, Rect};
use crate::world::language::{Direction, StartLine, StartPlace, StateSet, TOLERANCE};

pub async fn fill(grid: &mut StateGrid, compiled: &CompiledProgram, context: &JobContext) {
    let (starts, board) = (&compiled.program.starts, grid.board.size().rect());
    let mut random = Random::for_start(compiled.seed);
    for (done, &StartLine { state, ref place, .. }) in starts.iter().enumerate() {
        context.report(done as f64 / starts.len() as f64);
        let cells = match place {
            StartPlace::Share(amount) | StartPlace::Cells(amount) => {
                let unit = if matches!(place, StartPlace::Share(_)) {
                    board.width * board.height
                } else {
                    1
                };
                let wanted = amount.constant(&compiled.sliders).unwrap_or(0.0) * unit as f64;
                scatter(grid, state, (wanted + TOLERANCE).round() as u32, &mut random, context)
                    .await;
                continue;
            }
            &StartPlace::Edge(side) => edge(board, side).points().collect(),
            StartPlace::Centre => vec![board.centre()],
            StartPlace::Path(corners) => {
                let lines = corners.windows(2).flat_map(|ends| ends[0].line_to(ends[1]));
                lines.chain([corners[0]]).collect::<Vec<Point>>()
            }
        };
        for &cell in cells.iter().filter(|&&cell| board.contains(cell)) {
            grid.put(grid.board.index_of(cell), state, 0);
        }
        context.spend(20 * cells.len() as u64).await;
    }
}

/// Puts `state` on exactly `wanted` background cells, or on all if there are fewer. Selection
/// sampling makes every choice of cells equally likely.
async fn scatter(
    grid: &mut StateGrid,
    state: u8,
    mut wanted: u32,
    random: &mut Random,
    context: &JobContext,
) {
    let (mut left, size) = (grid.total(StateSet::BACKGROUND), grid.board.size());
    for y in 0..size.height {
        for index in y * size.width..(y + 1) * size.width {
            if grid.state(index) == 0 {
                if random.below(left) < wanted {
                    grid.put(index, state, 0);
                    wanted -= 1;
                }
                left -= 1;
            }
        }
        context.spend(10 * size.width as u64).await;
    }
}

fn edge(board: Rect, side: Direction) -> Rect {
    let span = |component: i8, length: i64| match component {
        0 => (0, length),
        1 => (length - 1, 1),
        _ => (0, 1),
    };
    let ((left, width), (top, height)) =
        (span(side.right, board.width), span(side.down, board.height));
    Rect::new(left, top, width, height)
}
