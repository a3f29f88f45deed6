//! A finding in words and pictures.

use super::attempt::Attempt;
use super::boards::TellingBoard;
use super::judge::Finding;
use super::picture::ReadBoard;
use super::suspects::{self, Suspect};
use super::task::Task;
use crate::base::grouped;
use serde::Serialize;
use ts_rs::TS;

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
    /// It leads in to the mistakes.
    pub diagnosis: &'static str,
    /// Each of these gives exactly the student's output.
    #[serde(skip)]
    pub suspects: Vec<Suspect>,
    pub telling_board: Option<TellingBoard>,
    /// The start, and then the output if a board was found in it.
    pub boards: Vec<ReadBoard>,
}

impl Verdict {
    pub(super) fn of(finding: &Finding, suspects: Vec<Suspect>) -> Self {
        let (verdict, task, attempt) = match finding {
            Finding::Right(attempt) => (Judgement::Right, attempt.task, Some(attempt)),
            Finding::Wrong(attempt) => (Judgement::Wrong, attempt.task, Some(attempt)),
            Finding::Unclear { task, attempt, .. } => (Judgement::Unclear, *task, attempt.as_ref()),
        };
        let (missing, extra) = finding.wrong_attempt().map_or((0, 0), Attempt::faults);
        let (diagnosis, mistakes) = suspects::in_words(&suspects, task.demand.wraps());
        let (summary, notes) = match finding {
            Finding::Right(attempt) => {
                (format!("Right! That is {}.", place(attempt)), notes(attempt))
            }
            Finding::Wrong(attempt) => {
                let place = place(attempt);
                (
                    format!(
                        "That is not {place}. Cells missing: {missing}. Cells too many: {extra}."
                    ),
                    notes(attempt),
                )
            }
            Finding::Unclear { reason, .. } => (
                "It is not clear whether that is right.".into(),
                vec![reason.clone(), WHAT_TO_PASTE.into()],
            ),
        };
        let output =
            attempt.map(|attempt| ReadBoard::of_output(attempt, verdict != Judgement::Unclear));
        Self {
            checked: Checked {
                verdict,
                missing: missing as u32,
                extra: extra as u32,
                mistakes,
                notes,
            },
            summary,
            diagnosis: if verdict == Judgement::Wrong { diagnosis } else { "" },
            suspects,
            telling_board: None,
            boards: std::iter::once(ReadBoard::of_start(task)).chain(output).collect(),
        }
    }
}

fn place(attempt: &Attempt) -> String {
    let Task { demand, area, .. } = attempt.task;
    let generation = grouped(attempt.judged().1);
    let edges = if demand.wraps() { "wraps around" } else { "has walls" };
    match demand.edges {
        Some(_) => format!(
            "generation {generation} on a board of {} rows of {} that {edges}",
            area.height, area.width
        ),
        None => format!("generation {generation} on the infinite plane"),
    }
}

fn notes(attempt: &Attempt) -> Vec<String> {
    let Attempt { task, generations, ends_at, .. } = attempt;
    let [first, judged, steps] =
        [generations[0], attempt.judged().1, task.demand.steps].map(grouped);
    let sequence = match (ends_at, attempt.is_right()) {
        (Some(last), _) => Some(format!(
            "The generations are right, but they end at {}, and {steps} was asked for.",
            grouped(*last)
        )),
        _ if generations.len() == 1 => None,
        (None, true) => Some(format!(
            "All the generations that were printed are right, from {first} to {judged}."
        )),
        (None, false) => Some(format!("Generation {judged} is the first that is wrong.")),
    };
    let size = task.is_size_guessed.then(|| match task.demand.edges {
        Some(_) => format!(
            "The starting board does not show its size, so that was taken to be {} rows of {}.",
            task.area.height, task.area.width
        ),
        None => {
            "The starting board does not show its size, so its edges were taken to be out of reach."
                .into()
        }
    });
    let is_blank = attempt.judged().0.is_empty() && !attempt.is_right();
    let blank = is_blank.then(|| "Every cell of the output is dead.".into());
    sequence.into_iter().chain(blank).chain(size).collect()
}
