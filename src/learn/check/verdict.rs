//! Puts a finding into words and pictures.

use super::boards::DistinguishingBoard;
use super::clarification::Clarification;
use super::comparison::OutputComparison;
use super::diagnosis::{self, MistakeSet};
use super::judge::Finding;
use super::picture::ReadBoard;
use super::task::{CheckTask, SizeSource};
use crate::base::grouped;
use serde::Serialize;
use ts_rs::TS;

const WRONG_EVERY_WAY: &str = "The output can be placed on the board in several ways, and each is wrong. The closest is shown.";
const WHAT_TO_PASTE: &str = "Give both boards whole, a row on each line, with a visible mark for live cells and another for dead ones, such as 1 and 0.";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Right,
    Wrong,
    Unclear,
}

/// What `Universe.check` returns.
#[derive(Debug, Serialize, TS)]
pub struct Checked {
    pub verdict: Judgement,
    pub missing: u32,
    pub extra: u32,
    pub mistakes: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct Verdict {
    pub checked: Checked,
    pub summary: String,
    /// The sentence that introduces the mistakes.
    pub diagnosis: &'static str,
    /// Each of these gives exactly the student's output.
    #[serde(skip)]
    pub explanations: Vec<MistakeSet>,
    pub distinguishing_board: Option<DistinguishingBoard>,
    /// The question whose answer would decide an unclear verdict.
    pub clarification: Option<Clarification>,
    /// The start, and then the output if a board was found in it.
    pub boards: Vec<ReadBoard>,
}

impl Verdict {
    pub(super) fn of(finding: &Finding, explanations: Vec<MistakeSet>) -> Self {
        use Judgement::*;
        let (verdict, task, comparison, mut notes) = match finding {
            Finding::Right(it) => (Right, it.task, Some(it), notes(it)),
            Finding::Wrong(it, _) => (Wrong, it.task, Some(it), notes(it)),
            Finding::WrongEveryWay(it) => (Wrong, it.task, Some(it), vec![WRONG_EVERY_WAY.into()]),
            Finding::Ask(task, asked) => (Unclear, *task, None, vec![asked.question.into()]),
            Finding::Unclear { task, comparison, reason } => {
                (Unclear, *task, comparison.as_ref(), vec![reason.clone(), WHAT_TO_PASTE.into()])
            }
        };
        let judged = comparison.filter(|_| verdict != Unclear);
        let (missing, extra) = judged.map_or((0, 0), OutputComparison::faults);
        let summary = judged.map_or("It is not clear whether that is right.".into(), summary);
        notes.extend(judged.and_then(|_| size_note(task)));
        let (diagnosis, mistakes) = diagnosis::in_words(&explanations, task.assignment.wraps());
        let output = comparison.map(|it| ReadBoard::of_output(it, judged.is_some()));
        let (missing, extra) = (missing as u32, extra as u32);
        Self {
            checked: Checked { verdict, missing, extra, mistakes, notes },
            summary,
            diagnosis: if finding.wrong().is_some() { diagnosis } else { "" },
            explanations,
            distinguishing_board: None,
            clarification: if let Finding::Ask(_, it) = finding { Some(it.clone()) } else { None },
            boards: std::iter::once(ReadBoard::of_start(task)).chain(output).collect(),
        }
    }
}

/// Says whether the judged board is right, and if not, how many of its cells are wrong.
pub fn summary(comparison: &OutputComparison) -> String {
    let (described, (missing, extra)) = (describe_generation(comparison), comparison.faults());
    match comparison.is_right() {
        true => format!("Right! That is {described}."),
        false => {
            format!("That is not {described}. Cells missing: {missing}. Cells too many: {extra}.")
        }
    }
}

fn describe_generation(comparison: &OutputComparison) -> String {
    let CheckTask { assignment, area, .. } = comparison.task;
    let generation = grouped(comparison.judged().1);
    let edges = if assignment.wraps() { "wraps around" } else { "has walls" };
    match assignment.edges {
        Some(_) => format!(
            "generation {generation} on a board of {} rows of {} that {edges}",
            area.height, area.width
        ),
        None => format!("generation {generation} on the infinite plane"),
    }
}

fn notes(comparison: &OutputComparison) -> Vec<String> {
    let OutputComparison { task, boards, ends_at, .. } = comparison;
    let [first, judged, steps] =
        [boards[0].0, comparison.judged().1, task.assignment.steps].map(grouped);
    let sequence = match (ends_at, comparison.is_right()) {
        (Some(last), _) => Some(format!(
            "The generations are right, but they end at {}, and {steps} was asked for.",
            grouped(*last)
        )),
        _ if boards.len() == 1 => None,
        (None, true) => Some(format!(
            "All the generations that were printed are right, from {first} to {judged}."
        )),
        (None, false) => Some(format!("Generation {judged} is the first that is wrong.")),
    };
    let is_blank = comparison.judged().0.is_empty() && !comparison.is_right();
    let blank = is_blank.then(|| "Every cell of the output is dead.".into());
    sequence.into_iter().chain(blank).collect()
}

fn size_note(task: &CheckTask) -> Option<String> {
    let (rows, columns) = (task.area.height, task.area.width);
    (task.size_source != SizeSource::Stated).then(|| {
        format!(
            "The starting board does not show its size. The output fits {rows} rows of {columns}."
        )
    })
}
