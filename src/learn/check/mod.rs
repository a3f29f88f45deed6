//! Checks what a student's own Life program printed, and names the mistake behind a wrong answer.
//!
//! Each way to read the `start` gives a `task`. Each `layout` and `live_mark` gives a `reading` of
//! the output, whose boards get their generations from `numbering`. Every reading goes into a
//! `comparison` with the right answer. `judge` picks the one without a rival, or asks for a
//! `clarification`. `diagnosis` runs a `program` with each `mistake`, to find those that print the
//! same.

mod answers;
mod boards;
mod clarification;
mod comparison;
mod diagnosis;
mod function;
mod heading;
mod judge;
mod layout;
mod live_mark;
mod mistake;
mod numbering;
mod picture;
mod program;
mod reading;
mod start;
mod task;
mod test_file;
mod test_suite;
mod unclear_reason;
mod verdict;

pub use answers::Answers;
pub use boards::test_set;
pub use function::{FunctionGrade, FunctionSuite, WrongStep};
pub use mistake::{Mistake, Sharing};
pub use test_file::{TestFile, TestFramework, test_file};
pub use test_suite::{Grade, InputForm, TestRun, TestSuite};
pub use verdict::{Checked, Judgement, Verdict};

use crate::base::{Decimal, Edges, Error, Job, Result, fail, require_number};
use crate::format;
use crate::format::printout::MAX_PRINTOUT_BYTES;
use judge::{Finding, OutputJudge};
use serde::Deserialize;
use serde_bytes::ByteBuf;
use task::{Assignment, MAX_STEPS, counts_of};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
pub struct CheckRequest {
    #[ts(type = "Uint8Array")]
    pub start: ByteBuf,
    #[ts(type = "Uint8Array")]
    pub output: ByteBuf,
    pub steps: f64,
    pub rule: String,
    /// The board's edges, or `None` for the infinite plane.
    pub edges: Option<Edges>,
    pub answers: Answers,
}

/// Starts a check. An unreadable start is an error, while an unreadable output gives an unclear
/// verdict.
pub fn check(request: CheckRequest) -> Result<Job<Verdict>> {
    let CheckRequest { start, output, steps, rule, edges, answers } = request;
    if require_number(steps, "the steps")?.fract() != 0.0
        || !(0.0..=MAX_STEPS as f64).contains(&steps)
    {
        fail!("the steps must be a whole number from 0 to 1,000, not {}", Decimal(steps));
    }
    let assignment = Assignment { counts: counts_of(&rule)?, edges, steps: steps as u64 };
    let answers = answers.validated()?;
    for (text, what) in [(&start, "the starting board"), (&output, "the output")] {
        if text.len() > MAX_PRINTOUT_BYTES {
            fail!("{what} is longer than 1 MiB");
        }
    }
    Ok(Job::new(async move |context| {
        let figure = format::first_figure(start.to_vec(), &context).await;
        let figure = figure.map_err(|error| Error::new(format!("the starting board: {error}")))?;
        let output = format::printout(output.into_vec(), &context).await;
        let printed = output.as_ref().map_or(&[][..], |it| &it.figures);
        let tasks = start::tasks(assignment, &figure, printed, &answers)?;
        let judge =
            OutputJudge { alive: answers.alive.as_deref(), is_strict: false, context: &context };
        let mut finding = judge.finding(&tasks, &output).await?;
        if let Some(wrong) = finding.wrong()
            && let Some(stated) = heading::stated_steps(&start, wrong.task)
            && stated != assignment.steps
        {
            let reason =
                format!("The steps are {steps}, but the starting board seems to ask for {stated}.");
            finding = Finding::unclear(wrong, reason);
        }
        let explanations = match &finding {
            Finding::Wrong(wrong, singles) => {
                diagnosis::singles_or_pairs(singles.clone(), &[wrong], &context).await?
            }
            _ => Vec::new(),
        };
        let mut verdict = Verdict::of(&finding, explanations);
        if verdict.explanations.len() > 1 {
            verdict.distinguishing_board = Some(
                boards::distinguishing_board(assignment, &verdict.explanations, &context).await?,
            );
        }
        Ok(verdict)
    }))
}
