//! The one question for the user that would decide how to read an output.

use super::answers::Answers;
use super::comparison::OutputComparison;
use super::picture::ReadBoard;
use super::task::SizeSource;
use crate::base::quoted;
use crate::format::printout::CellMarks;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Clarification {
    pub question: &'static str,
    /// The possible answers. If there are none, the user types the rows and the columns.
    pub options: Vec<AnswerOption>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct AnswerOption {
    pub answers: Answers,
    /// The board as it is read under this answer. Its caption gives the answer in words.
    pub board: ReadBoard,
}

impl AnswerOption {
    fn new(answers: Answers, caption: String, board: ReadBoard) -> Self {
        Self { answers, board: ReadBoard { caption, legend: String::new(), ..board } }
    }
}

impl Clarification {
    pub fn of_size() -> Self {
        let question = "The starting board does not show its size. How many rows and columns does the board have?";
        Self { question, options: Vec::new() }
    }

    /// The question on which these readings differ, if there is one that the user has not answered.
    pub fn among(readings: &[&OutputComparison], is_mark_answered: bool) -> Option<Self> {
        let first = readings[0].task;
        if readings.len() > 1 && first.size_source == SizeSource::Tried {
            return Some(Self::of_size());
        }
        let ask = |question, option: fn(&OutputComparison) -> Option<AnswerOption>| {
            let mut options: Vec<AnswerOption> = Vec::new();
            for option in readings.iter().filter_map(|reading| option(reading)) {
                if options.iter().all(|other| other.answers != option.answers) {
                    options.push(option);
                }
            }
            (options.len() > 1).then_some(Self { question, options })
        };
        let which_mark = "Which mark is a live cell?";
        let about_marks = || ask(which_mark, output_mark).or_else(|| ask(which_mark, start_mark));
        ask("How large is the board?", size).or_else(|| about_marks().filter(|_| !is_mark_answered))
    }
}

fn size(OutputComparison { task, .. }: &OutputComparison) -> Option<AnswerOption> {
    let size = task.printed_size()?;
    let (rows, columns) = (Some(size.height as f64), Some(size.width as f64));
    let caption = format!("{} rows of {}", size.height, size.width);
    let answers = Answers { alive: None, rows, columns };
    Some(AnswerOption::new(answers, caption, ReadBoard::of_start(task)))
}

fn output_mark(comparison: &OutputComparison) -> Option<AnswerOption> {
    mark_option(&comparison.reading.marks, ReadBoard::of_output(comparison, false))
}

fn start_mark(OutputComparison { task, .. }: &OutputComparison) -> Option<AnswerOption> {
    mark_option(&task.start.marks, ReadBoard::of_start(task))
}

fn mark_option(marks: &CellMarks, board: ReadBoard) -> Option<AnswerOption> {
    let (alive, caption) = match [&marks.alive, &marks.dead].map(|it| it.as_deref().map(str::trim))
    {
        [Some(alive), _] => (alive, format!("{} is alive", quoted(alive))),
        [None, None | Some("")] => return None,
        // Naming any other mark as alive says that this one is dead.
        [None, Some(dead)] => {
            (if dead == "1" { "*" } else { "1" }, format!("{} is dead", quoted(dead)))
        }
    };
    let answers = Answers { alive: Some(alive.into()), ..Answers::default() };
    Some(AnswerOption::new(answers, caption, board))
}
