//! Decides which mark is a live cell: by the user's answer, by the start, or by convention.

use crate::base::Result;
use crate::format::printout::{CellMarks, FigureParse, MarkCertainty};

/// The start's parse under each live mark that it may have.
pub fn start_parses(parse: &FigureParse, answer: Option<&str>) -> Result<Vec<FigureParse>> {
    let is_answer = |mark: &Option<String>| answer.is_some_and(|answer| is_same(mark, answer));
    let is_certain = parse.marks.certainty == MarkCertainty::Certain;
    let (may_keep, may_swap) = match (is_answer(&parse.marks.alive), is_answer(&parse.marks.dead)) {
        (true, _) => (true, false),
        // A `0` may be dead in the start and alive in the output.
        (_, true) => (is_certain, true),
        _ => (true, !is_certain),
    };
    let swapped = if may_swap { parse.swapped()? } else { None };
    Ok(may_keep.then(|| parse.clone()).into_iter().chain(swapped).collect())
}

/// Assigns states to a board's marks, or returns `None` if that is ambiguous.
pub fn resolve(marks: &CellMarks, start: &CellMarks, answer: Option<&str>) -> Option<CellMarks> {
    let both_ways = [marks.clone(), marks.swapped()];
    let where_alive = |mark: &str| both_ways.iter().find(|it| is_same(&it.alive, mark)).cloned();
    let with_no_life = || both_ways.iter().find(|it| it.alive.is_none()).cloned();
    let is_as_in_start = marks.printed().all(|mark| start.has(mark));
    if marks.is_sparse() {
        return Some(marks.clone());
    }
    if let Some(answer) = answer {
        let is_plain_one = marks.certainty == MarkCertainty::Certain && marks.alive.is_some();
        let answered = where_alive(answer).or_else(|| with_no_life().filter(|_| !is_plain_one));
        if answered.is_some() {
            return answered;
        }
    }
    match is_as_in_start {
        true => start.alive.as_deref().and_then(where_alive).or_else(with_no_life),
        false => (marks.certainty == MarkCertainty::Certain).then(|| marks.clone()),
    }
}

/// Compares marks regardless of repeats, as between separators the reader shortens `██` to `█`.
fn is_same(mark: &Option<String>, other: &str) -> bool {
    let symbols = |mark: &str| {
        let mut symbols = Vec::from_iter(mark.trim().chars());
        symbols.dedup();
        symbols
    };
    mark.as_deref().is_some_and(|mark| symbols(mark) == symbols(other))
}
