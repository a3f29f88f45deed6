//! Small boards on which mistakes show.

use super::mistake::{Mistake, Task};
use crate::byteboard::ByteBoard;
use crate::cells::CellSet;
use crate::error::Result;
use crate::geometry::Size;
use crate::job::Pacer;
use crate::random::Random;
use crate::rule::{Counts, Rule};

const TRIES: u32 = 300;

/// A board that gives each of the mistakes an output of its own after one step, as rows of text.
pub async fn telling_board(task: &Task, mistakes: &[Mistake], pacer: &Pacer) -> Result<String> {
    let mut best = (0, String::new());
    for seed in 0..TRIES {
        let (trial, cells) = trial(seed, task.counts, task.wraps)?;
        let mut outputs = vec![trial.output(Mistake::None, pacer).await?];
        for &mistake in mistakes {
            let output = trial.output(mistake, pacer).await?;
            if !outputs.contains(&output) {
                outputs.push(output);
            }
        }
        if outputs.len() > best.0 {
            best = (outputs.len(), rows(&cells, trial.start.size(), ["", " ", "", "\n"]));
        }
        if outputs.len() > mistakes.len() {
            break;
        }
    }
    Ok(best.1)
}

/// Boards with their expected outputs, as JSON. Each catches a mistake that the earlier ones miss.
pub async fn test_set(counts: Counts, wraps: bool, pacer: Pacer) -> Result<String> {
    let (mut uncaught, mut tests) = (Mistake::all(counts), String::new());
    for seed in 0..TRIES {
        let (trial, cells) = trial(seed, counts, wraps)?;
        let expected = trial.output(Mistake::None, &pacer).await?;
        let count = uncaught.len();
        for mistake in std::mem::take(&mut uncaught) {
            if trial.output(mistake, &pacer).await? == expected {
                uncaught.push(mistake);
            }
        }
        if uncaught.len() < count {
            let array = |cells| rows(cells, trial.start.size(), ["    [", ", ", "]", ",\n"]);
            tests += &format!(
                "{}  {{\"steps\": 1, \"start\": [\n{}\n  ], \"expected\": [\n{}\n  ]}}",
                if tests.is_empty() { "" } else { ",\n" },
                array(&cells),
                array(&expected)
            );
        }
    }
    let rule = Rule::from_counts(counts);
    Ok(format!("{{\"rule\": \"{rule}\", \"wrap\": {wraps}, \"tests\": [\n{tests}\n]}}\n"))
}

/// Boards grow with the seed, are never square, and take turns at being sparse and crowded.
fn trial(seed: u32, counts: Counts, wraps: bool) -> Result<(Task, CellSet)> {
    let side = 5 + seed as usize / 30;
    let (size, density) = (Size::new(side + 2, side), [0.4, 0.2, 0.75][seed as usize % 3]);
    let cells = Random::for_start(seed).soup(size.rect(), density)?;
    Ok((Task { start: board_of(&cells, size), counts, wraps, steps: 1 }, cells))
}

pub fn board_of(cells: &CellSet, size: Size) -> ByteBoard {
    let mut board = ByteBoard::new(size);
    cells.points().for_each(|cell| board.set(cell, 1));
    board
}

fn rows(cells: &CellSet, size: Size, [open, comma, close, newline]: [&str; 4]) -> String {
    let mut text = String::new();
    for cell in size.rect().points() {
        let before = match (cell.x, cell.y) {
            (0, 0) => ["", "", open],
            (0, _) => [close, newline, open],
            _ => ["", "", comma],
        };
        text += &before.concat();
        text.push(if cells.contains(cell) { '1' } else { '0' });
    }
    text + close
}
