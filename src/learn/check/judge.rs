//! Deciding among the readings of an output. Nothing is called right or wrong on a guess.

use super::attempt::{Attempt, History};
use super::fitting::{self, Doubt};
use super::mistake::Mistake;
use super::suspects;
use super::task::Task;
use crate::base::{CellSet, Pacer, Rect, Result};
use crate::format::printout::Printout;

/// Each is held against every known mistake.
const MOST_DIAGNOSED: usize = 6;

pub enum Finding<'a> {
    Right(Attempt<'a>),
    Wrong(Attempt<'a>),
    Unclear { task: &'a Task, attempt: Option<Attempt<'a>>, reason: String },
}

impl<'a> Finding<'a> {
    pub fn wrong_attempt(&self) -> Option<&Attempt<'a>> {
        if let Self::Wrong(attempt) = self { Some(attempt) } else { None }
    }

    pub fn unclear(attempt: &Attempt<'a>, reason: impl Into<String>) -> Self {
        Self::Unclear { task: attempt.task, attempt: Some(attempt.clone()), reason: reason.into() }
    }
}

/// If `is_strict`, an output that goes on past the steps is wrong.
pub async fn judge<'a>(
    tasks: &'a [Task],
    output: Result<Printout>,
    is_strict: bool,
    pacer: &Pacer,
) -> Result<Finding<'a>> {
    let output = match output {
        Ok(output) => output,
        Err(error) => {
            let reason = format!("No board was found in the output: {error}.");
            return Ok(Finding::Unclear { task: &tasks[0], attempt: None, reason });
        }
    };
    let (mut attempts, mut answers) = (Vec::new(), Vec::new());
    for task in tasks {
        let mut history = History::of(task);
        for reading in fitting::readings(task, &output.figures, pacer).await? {
            attempts.push(Attempt::best(task, reading, &mut history, is_strict, pacer).await?);
        }
        answers.push(history.at(task.demand.steps, pacer).await?);
    }
    let is_size_open = tasks[0].is_size_guessed
        && (tasks.iter().any(|task| task.demand.edges.is_none())
            || answers.iter().any(|it| *it != answers[0]));

    let is_sure =
        |attempt: &&Attempt| attempt.reading.doubt.is_none() && attempt.reading.misfit.is_none();
    let right = attempts.iter().filter(is_sure).find(|attempt| attempt.is_right());
    let doubtful = |is_wanted: fn(Doubt) -> bool| {
        attempts
            .iter()
            .find(|attempt| attempt.is_right() && attempt.reading.doubt.is_some_and(is_wanted))
    };
    let explained = first_explained(&attempts, &output, right.is_some(), pacer).await?;
    let closest = attempts.iter().min_by_key(|attempt| {
        let (missing, extra) = attempt.faults();
        let is_cropped = attempt.reading.doubt == Some(Doubt::Cropped);
        (!is_sure(attempt) && !is_cropped, std::cmp::Reverse(attempt.right), missing + extra)
    });
    let Some(closest) = closest else { unreachable!("a printout has a figure, and so a reading") };

    Ok(match (right, doubtful(|doubt| doubt == Doubt::Cropped), explained) {
        (Some(right), _, None) => Finding::Right(right.clone()),
        (Some(right), ..) => Finding::unclear(
            right,
            "The output can be read in two ways: one is right, and the other is a classic mistake.",
        ),
        (None, Some(cropped), _) => Finding::unclear(
            cropped,
            "The shape is right, but the output does not show where it lies.",
        ),
        (None, None, Some(explained)) => Finding::Wrong(explained.clone()),
        _ => {
            let attempt =
                doubtful(|doubt| !matches!(doubt, Doubt::OtherSize(_))).unwrap_or(closest);
            match hindrance(attempt, &output, is_size_open)? {
                Some(reason) => Finding::unclear(attempt, reason),
                None => Finding::Wrong(attempt.clone()),
            }
        }
    })
}

/// A wrong reading that is just what some mistake gives, and so is no misreading.
async fn first_explained<'b, 'a>(
    attempts: &'b [Attempt<'a>],
    output: &Printout,
    has_rival: bool,
    pacer: &Pacer,
) -> Result<Option<&'b Attempt<'a>>> {
    let is_open = |attempt: &&Attempt| {
        let is_plausible = matches!(attempt.reading.doubt, None | Some(Doubt::Turned));
        // A board that is missing would look just like a step that is.
        let is_whole = attempt.reading.misfit.is_none() && !may_have_lost_board(attempt, output);
        !attempt.is_right() && is_plausible && is_whole && !has_live_zeros(output)
    };
    for attempt in attempts.iter().filter(is_open).take(MOST_DIAGNOSED) {
        let is_telling = |mistake: &Mistake| match attempt.reading.doubt {
            Some(_) => *mistake == Mistake::Transposed,
            // Of two readings of one list, each is the other's transpose.
            None => !has_rival || !mistake.is_in_counts() && *mistake != Mistake::Transposed,
        };
        if suspects::singles(&[attempt], pacer).await?.iter().flatten().any(is_telling) {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

fn may_have_lost_board(attempt: &Attempt, output: &Printout) -> bool {
    let (printed, _) = attempt.judged();
    let is_stale = *printed == attempt.task.start.cells || attempt.ends_at.is_some();
    let is_one_state = printed.is_empty()
        || printed.population() == (attempt.task.area.width * attempt.task.area.height) as u64;
    let may_end_blank = attempt.reading.marks.is_sparse() && attempt.expected.is_empty();
    is_stale && output.stray.is_some()
        || may_end_blank && (is_stale || output.figures.len() > 1)
        || is_one_state && output.has_colours
}

/// Few programs mean that, and loose numbers look just like it.
fn has_live_zeros(output: &Printout) -> bool {
    let mut marks = output.figures.iter().map(|figure| &figure.likeliest().marks);
    marks.any(|marks| marks.is_sparse() && marks.has("0"))
}

/// Why an attempt that is not plainly right cannot be called wrong either.
fn hindrance(attempt: &Attempt, output: &Printout, is_size_open: bool) -> Result<Option<String>> {
    let Attempt { task, reading, .. } = attempt;
    let Rect { width, height, .. } = task.area;
    let other_size = |rows, columns| match task.demand.edges {
        Some(_) => format!(
            "The output has {rows} rows of {columns} cells, but the board has {height} rows of {width}."
        ),
        None => "The output is not as large as the starting board, so its cells cannot be placed."
            .into(),
    };
    Ok(Some(match (reading.doubt, reading.misfit, output.stray) {
        (Some(Doubt::Inverted), ..) => "It is right only with alive and dead exchanged.".into(),
        (Some(Doubt::Padded), ..) => "The output has more rows or columns than the board.".into(),
        (Some(Doubt::OtherSize(_)), _, Some(line)) | (None, None, Some(line)) => {
            format!("Line {line} of the output looks like a row, but it is not like the others.")
        }
        (Some(Doubt::OtherSize(size)), ..) => other_size(size.height as i64, size.width as i64),
        (Some(Doubt::Turned), ..) => other_size(width, height),
        (_, Some(line), _) => format!("The board at line {line} of the output has another size."),
        _ if may_have_lost_board(attempt, output) && output.has_colours => {
            "The cells seem to differ only in colour, which is not read.".into()
        }
        _ if may_have_lost_board(attempt, output) => {
            "The board should have died out, and an empty board of blanks cannot be seen.".into()
        }
        _ if has_live_zeros(output) => "The zeros of the output do not make a whole board.".into(),
        _ if reading.is_ragged && is_only_misplaced(attempt)? => {
            "The shape is right, but with blanks for dead cells it is not clear where it lies."
                .into()
        }
        _ if is_size_open => {
            "The starting board does not show its size, so it is not known where the edges are."
                .into()
        }
        _ => return Ok(None),
    }))
}

/// Copying may drop the blanks above a board, before it, or before its first row alone.
fn is_only_misplaced(attempt: &Attempt) -> Result<bool> {
    let parts = |cells: &CellSet| -> Result<[CellSet; 2]> {
        let bounds = cells.bounds().unwrap_or_default();
        let below = cells.clipped(Rect { top: bounds.top + 1, ..bounds }).at_origin()?;
        Ok([cells.clipped(Rect { height: 1, ..bounds }).at_origin()?, below])
    };
    Ok(parts(attempt.judged().0)? == parts(&attempt.expected)?)
}
