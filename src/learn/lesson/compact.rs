//! Lesson progress with its cells written as distances, which compress far better than coordinates.

use super::progress::LessonProgress;
use serde::{Deserialize, Serialize};
use std::mem::take;

/// The progress without its cells and guesses, and then the cells and the guesses of each answer.
#[derive(Serialize, Deserialize)]
pub struct CompactProgress(LessonProgress, Vec<[CompactCells; 2]>);

/// Cells in reading order: the x and y to start from, the steps, and each cell's state. A positive
/// step goes right to the next cell. A negative one goes down, and back to the starting x.
#[derive(Serialize, Deserialize)]
struct CompactCells(i64, i64, Vec<i64>, Vec<u8>);

type Cell = (i64, i64, u8);

impl From<LessonProgress> for CompactProgress {
    fn from(mut progress: LessonProgress) -> Self {
        let answers = progress.work.iter_mut().map(|work| {
            let guesses = take(&mut work.moves.guesses).into_iter().map(|(x, y)| (x, y, 1));
            [take(&mut work.moves.cells), guesses.collect()].map(CompactCells::of)
        });
        let answers = answers.collect();
        Self(progress, answers)
    }
}

impl From<CompactProgress> for LessonProgress {
    fn from(CompactProgress(mut progress, answers): CompactProgress) -> Self {
        for (work, [cells, guesses]) in progress.work.iter_mut().zip(answers) {
            work.moves.cells = cells.into_cells().collect();
            work.moves.guesses = guesses.into_cells().map(|(x, y, _)| (x, y)).collect();
        }
        progress
    }
}

impl CompactCells {
    fn of(mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable_by_key(|&(x, y, _)| (y, x));
        let left = cells.iter().map(|cell| cell.0.wrapping_sub(1)).min().unwrap_or(0);
        let top = cells.first().map_or(0, |cell| cell.1);
        let (mut steps, mut column, mut row) = (Vec::new(), left, top);
        for &(x, y, _) in &cells {
            if y != row {
                steps.push(row.wrapping_sub(y));
                (column, row) = (left, y);
            }
            steps.push(x.wrapping_sub(column));
            column = x;
        }
        Self(left, top, steps, cells.iter().map(|cell| cell.2).collect())
    }

    fn into_cells(self) -> impl Iterator<Item = Cell> {
        let Self(left, mut y, steps, states) = self;
        let mut x = left;
        let positions = steps.into_iter().filter_map(move |step| {
            (x, y) =
                if step < 0 { (left, y.wrapping_sub(step)) } else { (x.wrapping_add(step), y) };
            (step >= 0).then_some((x, y))
        });
        positions.zip(states).map(|((x, y), state)| (x, y, state))
    }
}
