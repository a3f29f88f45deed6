//! Reads the number of steps that a program's input may state above its board.

use super::task::CheckTask;
use crate::base::parse_json;
use crate::format::printout::FigureForm;
use serde::Deserialize;

#[derive(Deserialize)]
struct JsonSteps {
    steps: u64,
}

/// The steps in `{"steps": 2, …}`, or in a first line such as `5 7 2` that begins with the board's
/// size.
pub fn stated_steps(start: &[u8], task: &CheckTask) -> Option<u64> {
    if let Some(JsonSteps { steps }) = parse_json(start) {
        return Some(steps);
    }
    let text = String::from_utf8_lossy(start);
    let words = text.trim_start().lines().next()?.split_whitespace();
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (&[rows, columns, steps], size) = (&numbers[..], task.start.size?) else { return None };
    let is_count = task.form == FigureForm::Listed && steps as u64 == task.start.cells.population();
    ((rows, columns) == (size.height, size.width) && !is_count).then_some(steps as u64)
}
