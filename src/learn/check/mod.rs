//! Checks what a student's own Life program printed, and names the mistake behind a wrong answer.
//!
//! The starting board gives one `task` or several, and `fitting` reads the output in the light of
//! each. That makes the `attempt`s, among which `judge` decides. A `program` with some `mistake`
//! explains an attempt if it prints the same.

mod attempt;
mod boards;
mod exam;
mod fitting;
mod heading;
mod judge;
mod mistake;
mod picture;
mod program;
mod suspects;
mod task;
mod verdict;

pub use boards::test_set;
pub use exam::{Exam, Grade, InputForm, Sitting};
pub use mistake::{Mistake, Sharing};
pub use verdict::{Checked, Judgement, Verdict};

use crate::base::{Decimal, Edges, Error, Job, Result, fail, filled};
use crate::format;
use crate::format::printout::MAX_PRINTOUT_BYTES;
use judge::Finding;
use serde::Deserialize;
use serde_bytes::ByteBuf;
use task::{Demand, MAX_STEPS, counts_of};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
pub struct Question {
    #[ts(type = "Uint8Array")]
    pub start: ByteBuf,
    #[ts(type = "Uint8Array")]
    pub output: ByteBuf,
    pub steps: f64,
    pub rule: String,
    /// Without any, the board is the infinite plane.
    pub edges: Option<Edges>,
}

/// A start that cannot be read is an error. An output that cannot be read is an unclear verdict.
pub fn check(Question { start, output, steps, rule, edges }: Question) -> Result<Job<Verdict>> {
    if filled(steps, "the steps")?.fract() != 0.0 || !(0.0..=MAX_STEPS as f64).contains(&steps) {
        fail!("the steps must be a whole number from 0 to 1,000, not {}", Decimal(steps));
    }
    let demand = Demand { counts: counts_of(&rule)?, edges, steps: steps as u64 };
    for (text, what) in [(&start, "the starting board"), (&output, "the output")] {
        if text.len() > MAX_PRINTOUT_BYTES {
            fail!("{what} is longer than 1 MiB");
        }
    }
    Ok(Job::new(async move |pacer| {
        let figure = format::first_figure(start.to_vec(), &pacer).await;
        let figure = figure.map_err(|error| Error::new(format!("the starting board: {error}")))?;
        let output = format::printout(output.into_vec(), &pacer).await;
        let tasks = demand.tasks(&figure, output.as_ref().map_or(&[], |it| &it.figures))?;
        let mut finding = judge::judge(&tasks, output, false, &pacer).await?;
        if let Some(attempt) = finding.wrong_attempt()
            && let Some(stated) = heading::stated_steps(&start, attempt.task)
            && stated != demand.steps
        {
            let reason = format!(
                "The steps are {}, but the starting board seems to ask for {stated}.",
                demand.steps
            );
            finding = Finding::unclear(attempt, reason);
        }
        let suspects = suspects::of(&Vec::from_iter(finding.wrong_attempt()), &pacer).await?;
        let mut verdict = Verdict::of(&finding, suspects);
        if verdict.suspects.len() > 1 {
            verdict.telling_board =
                Some(boards::telling_board(demand, &verdict.suspects, &pacer).await?);
        }
        Ok(verdict)
    }))
}
