//! Small boards on which mistakes show.

use super::mistake::{Mistake, Task};
use crate::base::{CellSet, Error, Pacer, Random, Result, Size};
use crate::engine::ByteBoard;
use crate::rule::{Counts, Rule};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

const TRIES: u32 = 300;

/// The file `life-tests.json`.
#[derive(Serialize)]
struct TestSet {
    rule: String,
    wrap: bool,
    tests: Vec<Test>,
}

/// Its rows are written beforehand, so that each keeps to one line and a board can be seen.
#[derive(Serialize)]
struct Test {
    steps: u64,
    start: Vec<Box<RawValue>>,
    expected: Vec<Box<RawValue>>,
}

/// A board that gives each of the mistakes an output of its own after one step, as rows of text.
pub async fn telling_board(task: &Task, mistakes: &[Mistake], pacer: &Pacer) -> Result<String> {
    let mut best = (0, String::new());
    for seed in 0..TRIES {
        let trial = trial(seed, task.counts, task.wraps)?;
        let mut outputs = vec![trial.output(Mistake::None, pacer).await?];
        for &mistake in mistakes {
            let output = trial.output(mistake, pacer).await?;
            if !outputs.contains(&output) {
                outputs.push(output);
            }
        }
        if outputs.len() > best.0 {
            best = (outputs.len(), as_text(&trial.start));
        }
        if outputs.len() > mistakes.len() {
            break;
        }
    }
    Ok(best.1)
}

/// Boards with their expected outputs, as JSON. Each catches a mistake that the earlier ones miss.
pub async fn test_set(counts: Counts, wraps: bool, pacer: Pacer) -> Result<String> {
    let (mut uncaught, mut tests) = (Mistake::all(counts), Vec::new());
    for seed in 0..TRIES {
        let trial = trial(seed, counts, wraps)?;
        let expected = trial.output(Mistake::None, &pacer).await?;
        let count = uncaught.len();
        for mistake in std::mem::take(&mut uncaught) {
            if trial.output(mistake, &pacer).await? == expected {
                uncaught.push(mistake);
            }
        }
        if uncaught.len() < count {
            let expected = as_json(&board_of(&expected, trial.start.size()))?;
            tests.push(Test { steps: trial.steps, start: as_json(&trial.start)?, expected });
        }
    }
    let set = TestSet { rule: Rule::from_counts(counts).to_string(), wrap: wraps, tests };
    Ok(serde_json::to_string_pretty(&set)? + "\n")
}

/// Boards grow with the seed, are never square, and take turns at being sparse and crowded.
fn trial(seed: u32, counts: Counts, wraps: bool) -> Result<Task> {
    let side = 5 + seed as usize / 30;
    let (size, density) = (Size::new(side + 2, side), [0.4, 0.2, 0.75][seed as usize % 3]);
    let cells = Random::for_start(seed).soup(size.rect(), density)?;
    Ok(Task { start: board_of(&cells, size), counts, wraps, steps: 1 })
}

pub fn board_of(cells: &CellSet, size: Size) -> ByteBoard {
    let mut board = ByteBoard::new(size);
    cells.points().for_each(|cell| board.set(cell, 1));
    board
}

fn as_json(board: &ByteBoard) -> serde_json::Result<Vec<Box<RawValue>>> {
    board.rows().map(to_raw_value).collect()
}

fn as_text(board: &ByteBoard) -> String {
    let line = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    board.rows().map(line).collect::<Vec<_>>().join("\n")
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error.to_string())
    }
}
