//! Checks what a student's own Life program printed, and names the mistake behind a wrong answer.

mod boards;
mod mistake;

pub use mistake::Mistake;

use crate::base::{
    CellSet, Decimal, Edges, Error, Job, Pacer, Point, Rect, Result, Size, fail, grouped,
};
use crate::format;
use crate::rule::{Counts, Rule};
use crate::view::MarkKind;
use mistake::Task;
use serde::Serialize;
use ts_rs::TS;

const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_CELLS: i64 = 65_536;
const MAX_STEPS: f64 = 1000.0;
/// Cells times steps. Some fifty faulty programs each run that much.
const MAX_WORK: u64 = 4_000_000;

#[derive(Debug, Default, Serialize, TS)]
pub struct Verdict {
    pub is_right: bool,
    pub summary: String,
    /// What had to be guessed in reading the boards.
    pub notes: Vec<String>,
    /// Each of these gives exactly the student's output.
    #[serde(skip)]
    pub mistakes: Vec<Mistake>,
    pub diagnosis: String,
    pub advice: Vec<String>,
    pub telling_board: Option<String>,
    /// The picture's cells that are alive or should be.
    pub cells: Vec<CheckedCell>,
    pub columns: usize,
    pub rows: usize,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct CheckedCell {
    /// From the picture's top left.
    pub at: Point,
    /// Whether the student has it alive.
    pub is_alive: bool,
    pub fault: Option<MarkKind>,
}

/// A pasted board, and the rectangle that its text spans, if it shows one.
struct Sheet {
    cells: CellSet,
    frame: Option<Rect>,
}

/// Without `edges`, the board is the infinite plane.
pub fn check(
    start: &str,
    output: &str,
    steps: f64,
    rule: &str,
    edges: Option<Edges>,
) -> Result<Job<Verdict>> {
    if steps.fract() != 0.0 || !(0.0..=MAX_STEPS).contains(&steps) {
        fail!("the steps must be a whole number from 0 to 1,000, not {}", Decimal(steps));
    }
    let (steps, counts, mut notes) = (steps as u64, counts_of(rule)?, Vec::new());
    let start = Sheet::read(start, "the starting board", &mut notes)?;
    let output = Sheet::read(output, "your output", &mut notes)?;
    let frame = start.frame.filter(|_| edges.is_some());
    if frame.is_none() && edges.is_some() {
        notes.push("the starting board does not show its size, so it was run with no edges".into());
    }
    let area = frame.unwrap_or(start.cells.bounds().unwrap_or_default().grown(steps as i64 + 2));
    let cells = area.width.saturating_mul(area.height);
    if cells > MAX_CELLS || cells as u64 * steps > MAX_WORK {
        fail!("a check takes at most 65,536 cells, and 4,000,000 cells × steps");
    }
    let size = Size::new(area.width as usize, area.height as usize);
    let task = Task {
        start: boards::board_of(&start.cells.moved(-area.left, -area.top)?, size),
        counts,
        wraps: frame.is_some() && edges == Some(Edges::Wrap),
        steps,
    };

    let sides = |rect: Rect| (rect.width.min(rect.height), rect.width.max(rect.height));
    let placed = output.frame.filter(|&own| frame.map(sides) == Some(sides(own)));
    if placed.is_none() {
        notes.push(
            "the two boards do not show the same size, so only their shapes were compared".into(),
        );
    }
    let corner = placed.unwrap_or(area);
    let printed = output.cells.moved(-corner.left, -corner.top)?;
    let has_edges = frame.is_some();
    Ok(Job::new(move |pacer| async move {
        let verdict = judge(&task, printed, placed.is_some(), has_edges, &pacer).await?;
        Ok(Verdict { notes, ..verdict })
    }))
}

/// A file of boards and expected outputs that catches every mistake that [`check`] knows.
pub fn test_set(rule: &str, edges: Option<Edges>) -> Result<String> {
    if edges.is_none() {
        fail!("test boards have edges: choose walls or wrap around");
    }
    let counts = counts_of(rule)?;
    Job::new(|pacer| boards::test_set(counts, edges == Some(Edges::Wrap), pacer)).finish()
}

async fn judge(
    task: &Task,
    printed: CellSet,
    is_placed: bool,
    has_edges: bool,
    pacer: &Pacer,
) -> Result<Verdict> {
    let shape = printed.at_origin()?;
    let fits = |cells: &CellSet| {
        *cells == printed || (!is_placed && cells.at_origin().as_ref() == Ok(&shape))
    };
    let expected = task.output(Mistake::None, pacer).await?;
    let is_right = fits(&expected);
    let printed = if is_right { &expected } else { &printed };
    let mut verdict = compared(task, &expected, printed, has_edges);
    if is_right {
        return Ok(Verdict { is_right, ..verdict });
    }
    let suspects = Mistake::all(task.counts);
    for (index, &mistake) in suspects.iter().enumerate() {
        pacer.report(index as f64 / suspects.len() as f64);
        if fits(&task.output(mistake, pacer).await?) {
            verdict.mistakes.push(mistake);
            verdict.advice.push(mistake.advice(task.wraps));
        }
    }
    verdict.diagnosis = match verdict.mistakes.len() {
        0 => {
            "None of the classic mistakes gives exactly this output. Try one step on a small board."
        }
        1 => "One classic mistake gives exactly this output:",
        _ => {
            verdict.telling_board =
                Some(boards::telling_board(task, &verdict.mistakes, pacer).await?);
            "Several mistakes give exactly this output:"
        }
    }
    .into();
    Ok(verdict)
}

fn compared(task: &Task, expected: &CellSet, printed: &CellSet, has_edges: bool) -> Verdict {
    let board = task.start.size().rect();
    let shown = expected.bounds().filter(|_| !has_edges).map_or(board, |bounds| bounds.grown(1));
    let with_strays = printed.bounds().map_or(shown, |bounds| bounds.union(shown));
    let shown = with_strays.intersection(board.grown(64));
    let checked = |at: Point| {
        let fault = match (expected.contains(at), printed.contains(at)) {
            (false, false) => return None,
            (true, true) => None,
            (true, false) => Some(MarkKind::Missed),
            (false, true) => Some(MarkKind::Wrong),
        };
        Some(CheckedCell {
            at: at.offset(-shown.left, -shown.top),
            is_alive: printed.contains(at),
            fault,
        })
    };
    let cells: Vec<_> = shown.points().filter_map(checked).collect();
    let shared = cells.iter().filter(|cell| cell.fault.is_none()).count() as u64;
    let (missing, extra) = (expected.population() - shared, printed.population() - shared);

    let edges = if task.wraps { "wraps around" } else { "has walls" };
    let place = if has_edges {
        format!("a {}×{} board that {edges}", board.width, board.height)
    } else {
        "the infinite plane".into()
    };
    let question = format!("generation {} on {place}", grouped(task.steps));
    let summary = match missing + extra {
        0 => format!("Right! That is {question}."),
        _ => format!("That is not {question}. Cells missing: {missing}. Cells too many: {extra}."),
    };
    Verdict {
        summary,
        cells,
        columns: shown.width as usize,
        rows: shown.height as usize,
        ..Verdict::default()
    }
}

fn counts_of(rule: &str) -> Result<Counts> {
    let counts = Rule::parse(rule)?.counts();
    counts.ok_or_else(|| {
        Error::new("a check needs a rule that counts all eight neighbours, such as B3/S23")
    })
}

impl Sheet {
    fn read(text: &str, what: &str, notes: &mut Vec<String>) -> Result<Self> {
        if text.len() > MAX_TEXT_BYTES {
            fail!("{what} is longer than 1 MiB");
        }
        let pattern = format::read(text.as_bytes())
            .map_err(|error| Error::new(format!("{what}: {error}")))?;
        pattern.warnings.iter().for_each(|warning| notes.push(format!("{what}: {warning}")));
        if pattern.cells.population() > MAX_CELLS as u128 {
            fail!("{what} has more than 65,536 live cells");
        }
        let cells = pattern.cells.into_list()?;
        let holds_cells = |frame: &Rect| !frame.is_empty() && cells.clipped(*frame) == cells;
        let frame = pattern.topology.size().map(Size::rect).or(pattern.frame).filter(holds_cells);
        Ok(Self { cells, frame })
    }
}
