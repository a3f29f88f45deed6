//! The reasons why a reading can give no verdict, where no answer from the user would help.

use super::comparison::OutputComparison;
use super::diagnosis::MistakeSet;
use super::mistake::Mistake;
use super::reading::{Ambiguity, VisiblePart};
use crate::base::{CellSet, Rect, Result, Size};
use crate::format::printout::{FigureForm, Printout};

/// The reason in a sentence, or `None` if a verdict can be given. `explanations` are the mistakes
/// that give exactly this output.
pub fn of(
    comparison: &OutputComparison,
    explanations: &[MistakeSet],
    output: &Printout,
) -> Result<Option<String>> {
    let OutputComparison { task, reading, .. } = comparison;
    let (Rect { width, height, .. }, (printed, generation)) = (task.area, comparison.judged());
    let is_one_state = printed.is_empty() || printed.population() == (width * height) as u64;
    // A board that was not read looks just like a step that was not taken.
    let is_explained =
        !explanations.is_empty() && !explanations.concat().iter().any(|it| it.is_wrong_steps());
    if let Some(line) = output.leftover_line.filter(|_| !comparison.is_right() && !is_explained) {
        let reason = "of the output looks like a row, but it is not like the others";
        return Ok(Some(format!("Line {line} {reason}.")));
    }
    let transposed = Size::new(height as usize, width as usize);
    let reason = match reading.ambiguity {
        Some(Ambiguity::OtherSize(size))
            if size == transposed && explanations.contains(&vec![Mistake::Transposed]) =>
        {
            return Ok(None);
        }
        Some(Ambiguity::OtherSize(_)) if task.assignment.edges.is_none() => {
            "The output is not as large as the starting board, so its cells cannot be placed."
        }
        Some(Ambiguity::OtherSize(size)) => &format!(
            "The output has {} rows of {} cells, but the board has {height} rows of {width}.",
            size.height, size.width
        ),
        Some(Ambiguity::OneMark) => "The output has only one mark, which may be alive or dead.",
        Some(Ambiguity::Inverted) => "It is right only with alive and dead exchanged.",
        Some(Ambiguity::Padded) => "The output has more rows or columns than the board.",
        Some(Ambiguity::LostBoards) => {
            "The board may have died out, and an empty board of blanks cannot be seen."
        }
        Some(Ambiguity::Numbering(reason) | Ambiguity::NumberingIfRight(reason)) => reason,
        None if comparison.is_right() && reading.visible == VisiblePart::Shape => {
            "The shape is right, but the output does not show where it lies."
        }
        None if comparison.is_right() => return Ok(None),
        None if is_one_state && output.has_colours => {
            "The cells seem to differ only in colour, which is not read."
        }
        None if reading.marks.is_sparse() && reading.marks.has("0") => {
            "The zeros of the output do not make a whole board."
        }
        None if reading.is_ragged && is_only_misplaced(printed, &comparison.expected)? => {
            "The shape is right, but with blanks for dead cells it is not clear where it lies."
        }
        None if !explanations.is_empty() => return Ok(None),
        None if generation == 0 && task.assignment.steps > 0 => {
            "The first board of the output is not the starting board."
        }
        None if task.form == FigureForm::Cropped && task.start.size != task.printed_size() => {
            "The starting board does not show where on the board it lies."
        }
        None => return Ok(None),
    };
    Ok(Some(reason.into()))
}

/// Whether only the position differs. Copying may drop the blanks above a board, before it, or
/// before its first row alone.
fn is_only_misplaced(printed: &CellSet, expected: &CellSet) -> Result<bool> {
    let parts = |cells: &CellSet| -> Result<[CellSet; 2]> {
        let bounds = cells.bounds().unwrap_or_default();
        let below = cells.clipped(Rect { top: bounds.top + 1, ..bounds }).at_origin()?;
        Ok([cells.clipped(Rect { height: 1, ..bounds }).at_origin()?, below])
    };
    Ok(parts(printed)? == parts(expected)?)
}
