//! Generates small test boards on which the classic mistakes show.

use super::diagnosis::MistakeSet;
use super::mistake::Mistake;
use super::program::SimulatedProgram;
use super::task::{Assignment, CheckTask, counts_of};
use crate::base::{CellSet, Edges, JobContext, Point, Random, Rect, Result, Size, block_on, fail};
use crate::format::printout::FigureParse;
use crate::rule::BlockRule;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use ts_rs::TS;

const TRIES: u32 = 300;
/// Enough steps for every mistake that shows only after the first.
pub const SEVERAL_STEPS: u64 = 3;
const MAX_TOLD_APART: usize = 20;

#[derive(Debug, Serialize, TS)]
pub struct DistinguishingBoard {
    pub caption: String,
    pub text: String,
    pub steps: u32,
}

/// The file `life-tests.json`.
#[derive(Serialize)]
struct TestSet {
    rule: String,
    wrap: bool,
    tests: Vec<TestCase>,
}

/// One test. Its rows are serialised beforehand, so that each stays on one line and the board can
/// be seen.
#[derive(Serialize)]
struct TestCase {
    steps: u64,
    start: Vec<Box<RawValue>>,
    expected: Vec<Box<RawValue>>,
}

/// Searches for a board on which each of the explanations gives a different output.
pub async fn distinguishing_board(
    assignment: Assignment,
    explanations: &[MistakeSet],
    context: &JobContext,
) -> Result<DistinguishingBoard> {
    let explanations = &explanations[..explanations.len().min(MAX_TOLD_APART)];
    let shows_at_once = |mistake| Mistake::all(assignment.counts, 1, true).contains(mistake);
    let steps = if explanations.iter().flatten().all(shows_at_once) { 1 } else { SEVERAL_STEPS };
    let assignment =
        Assignment { steps, edges: assignment.edges.or(Some(Edges::Walls)), ..assignment };
    let mut best = (0, String::new());
    for seed in 0..TRIES {
        let task = random_task(seed, assignment)?;
        let mut outputs = vec![output(&task, &[], context).await?];
        for explanation in explanations {
            let output = output(&task, explanation, context).await?;
            if !outputs.contains(&output) {
                outputs.push(output);
            }
        }
        if outputs.len() > best.0 {
            best = (outputs.len(), drawn(&task, ["0", "1"], " ").join("\n"));
        }
        if outputs.len() > explanations.len() {
            break;
        }
    }
    let caption = match steps {
        1 => "One step from this board tells them apart".into(),
        _ => format!("{steps} steps from this board tell them apart"),
    };
    Ok(DistinguishingBoard { caption, text: best.1, steps: steps as u32 })
}

/// Boards of one step, then some of `assignment.steps`. Each catches a mistake that the earlier
/// ones miss.
pub async fn test_boards(assignment: Assignment, context: &JobContext) -> Result<Vec<CheckTask>> {
    let (mut uncaught, mut tests) =
        (Mistake::all(assignment.counts, assignment.steps, true), Vec::new());
    for steps in [1, assignment.steps] {
        let catchable = Mistake::all(assignment.counts, steps, true);
        for seed in 0..TRIES {
            if !uncaught.iter().any(|mistake| catchable.contains(mistake)) {
                break;
            }
            let task = random_task(seed, Assignment { steps, ..assignment })?;
            let (expected, count) = (output(&task, &[], context).await?, uncaught.len());
            for mistake in std::mem::take(&mut uncaught) {
                if !catchable.contains(&mistake)
                    || output(&task, &[mistake], context).await? == expected
                {
                    uncaught.push(mistake);
                }
            }
            if uncaught.len() < count {
                tests.push(task);
            }
        }
    }
    Ok(tests)
}

/// The test boards with their expected outputs, as JSON.
pub fn test_set(rule: &str, edges: Option<Edges>) -> Result<String> {
    if edges.is_none() {
        fail!("test boards have edges: choose walls or wrap around");
    }
    let assignment = Assignment { counts: counts_of(rule)?, edges, steps: SEVERAL_STEPS };
    let mut tests = Vec::new();
    for task in block_on(async |context| test_boards(assignment, context).await)? {
        let expected = block_on(async |context| output(&task, &[], context).await)?;
        let as_json = |cells| {
            rows(cells, task.area).map(|row| to_raw_value(&row)).collect::<serde_json::Result<_>>()
        };
        tests.push(TestCase {
            steps: task.assignment.steps,
            start: as_json(&task.start.cells)?,
            expected: as_json(&expected)?,
        });
    }
    let rule = BlockRule::from_counts(assignment.counts).to_string();
    Ok(serde_json::to_string_pretty(&TestSet { rule, wrap: assignment.wraps(), tests })? + "\n")
}

/// A task on a random board. Boards grow with the seed, are never square, and vary in density.
pub fn random_task(seed: u32, assignment: Assignment) -> Result<CheckTask> {
    let side = 5 + seed as usize / 30;
    let (size, density) = (Size::new(side + 2, side), [0.4, 0.2, 0.75][seed as usize % 3]);
    let cells = Random::for_start(seed).soup(size.rect(), density)?;
    assignment.task(
        FigureParse { cells, size: Some(size), ..FigureParse::default() },
        Some(size),
        0,
    )
}

/// The lines of a task's starting board.
pub fn drawn(task: &CheckTask, marks: [&str; 2], separator: &str) -> Vec<String> {
    let line = |row: Vec<u8>| {
        Vec::from_iter(row.into_iter().map(|state| marks[usize::from(state)])).join(separator)
    };
    rows(&task.start.cells, task.area).map(line).collect()
}

pub async fn output(
    task: &CheckTask,
    mistakes: &[Mistake],
    context: &JobContext,
) -> Result<CellSet> {
    SimulatedProgram::new(task, mistakes).output(task.assignment.steps, context).await
}

pub fn rows(cells: &CellSet, board: Rect) -> impl Iterator<Item = Vec<u8>> {
    let row = move |y| (0..board.width).map(|x| cells.contains(Point::new(x, y)).into()).collect();
    (0..board.height).map(row)
}
