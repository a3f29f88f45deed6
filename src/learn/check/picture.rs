//! Pictures of the boards as the checker read them, so that a user can spot a misreading.

use super::comparison::OutputComparison;
use super::reading::{Ambiguity, VisiblePart};
use super::task::CheckTask;
use crate::base::{CellSet, Point, Rect, grouped};
use crate::format::printout::CellMarks;
use crate::view::MarkKind;
use serde::Serialize;
use ts_rs::TS;

/// Cells further than this outside the board are counted, but not shown.
const WIDEST_MARGIN: i64 = 64;
const LONGEST_SIDE: i64 = 1024;

#[derive(Debug, Clone, Serialize, TS)]
pub struct ReadBoard {
    pub caption: String,
    /// Which mark was read as which state.
    pub legend: String,
    /// Where the picture's top left cell lies on the board.
    pub corner: Point,
    pub columns: usize,
    pub rows: usize,
    /// The cells that are alive or should be.
    pub cells: Vec<CheckedCell>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CheckedCell {
    /// The cell's position from the picture's top left.
    pub at: Point,
    /// Whether the cell is alive in the student's output.
    pub is_alive: bool,
    pub fault: Option<MarkKind>,
}

impl ReadBoard {
    pub fn of_start(task: &CheckTask) -> Self {
        let cells = &task.start.cells;
        Self::of(
            "The starting board".into(),
            &task.start.marks,
            usual_frame(task, cells),
            cells,
            cells,
        )
    }

    /// The picture of the output. With `is_judged`, its wrong cells are marked.
    pub fn of_output(comparison: &OutputComparison, is_judged: bool) -> Self {
        let (OutputComparison { task, reading, .. }, (printed, generation)) =
            (comparison, comparison.judged());
        let expected = if is_judged { &comparison.expected } else { printed };
        let frame = match (reading.visible, reading.ambiguity) {
            (_, Some(Ambiguity::OtherSize(size))) if size.area() > 0 => size.rect(),
            (VisiblePart::Shape, _) => printed.bounds().unwrap_or_default().grown(1),
            _ => usual_frame(task, expected),
        };
        let caption = match is_judged {
            true if comparison.ends_at.is_some() && !comparison.is_right() => {
                format!("Your last board, against generation {}", grouped(generation))
            }
            true => format!("Your generation {}", grouped(generation)),
            false => "Your output".into(),
        };
        Self::of(caption, &reading.marks, frame, printed, expected)
    }

    fn of(
        caption: String,
        marks: &CellMarks,
        frame: Rect,
        printed: &CellSet,
        expected: &CellSet,
    ) -> Self {
        let frame = Rect {
            width: frame.width.min(LONGEST_SIDE),
            height: frame.height.min(LONGEST_SIDE),
            ..frame
        };
        let all =
            [printed, expected].into_iter().filter_map(CellSet::bounds).fold(frame, Rect::union);
        let shown = all.intersection(frame.grown(WIDEST_MARGIN));
        let missing = expected.points().filter(|&cell| !printed.contains(cell));
        let checked = |at: Point| CheckedCell {
            at: at.offset(-shown.left, -shown.top),
            is_alive: printed.contains(at),
            fault: match (expected.contains(at), printed.contains(at)) {
                (true, false) => Some(MarkKind::Missed),
                (false, true) => Some(MarkKind::Wrong),
                _ => None,
            },
        };
        Self {
            caption,
            legend: marks.legend(),
            corner: shown.corner(),
            columns: shown.width as usize,
            rows: shown.height as usize,
            cells: printed
                .points()
                .chain(missing)
                .filter(|&at| shown.contains(at))
                .map(checked)
                .collect(),
        }
    }
}

fn usual_frame(task: &CheckTask, cells: &CellSet) -> Rect {
    match task.assignment.edges {
        Some(_) => task.area,
        None => task
            .start
            .cells
            .bounds()
            .into_iter()
            .chain(cells.bounds())
            .reduce(Rect::union)
            .unwrap_or_default()
            .grown(1),
    }
}
