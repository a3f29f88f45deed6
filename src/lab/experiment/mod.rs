//! Many seeded runs, over a range of one setting.

mod design;
mod sample;
mod trial;

pub use design::{ExperimentDesign, ExperimentVariable};
pub use sample::{OutcomeSample, RunResult};
pub use trial::Trial;

use crate::base::{Budget, Decimal, Job, Result, fail, grouped};
use crate::format::table;
use serde::Serialize;
use std::ops::Range;
use ts_rs::TS;

/// Runs are lent in batches, which are long enough to be worth a message, and short enough to end together.
const BATCHES: usize = 128;

pub struct Experiment {
    pub design: ExperimentDesign,
    /// Every value with seed 1, then every value with seed 2, and so on.
    results: Vec<Option<RunResult>>,
    /// How many runs have been begun or lent.
    dealt: usize,
    /// The run in hand, with its place among the results.
    trial: Option<(usize, Job<RunResult>)>,
}

#[derive(Debug, Serialize, TS)]
pub struct UnendedRuns {
    pub step_limit: f64,
    pub sentence: String,
}

impl Experiment {
    pub fn new(design: ExperimentDesign) -> Self {
        Self { results: vec![None; design.runs()], design, dealt: 0, trial: None }
    }

    /// Returns the share of the runs that are done.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<f64> {
        while !budget.is_spent() {
            let unfinished = self.trial.take().filter(|(index, _)| self.results[*index].is_none());
            let (index, mut job) = match unfinished {
                Some(trial) => trial,
                None => match self.take_run() {
                    Some(index) => (index, self.run(index)?),
                    None => break,
                },
            };
            self.results[index] = job.advance(budget)?;
            self.trial = Some((index, job));
        }
        Ok(self.results.iter().flatten().count() as f64 / self.results.len() as f64)
    }

    /// The next few runs that nobody has taken.
    pub fn next_batch(&self) -> Range<usize> {
        let runs = self.results.len();
        self.dealt..runs.min(self.dealt + runs.div_ceil(BATCHES))
    }

    /// Leaves those to someone else, for as long as there are others to do.
    pub fn delegate_next_batch(&mut self) {
        self.dealt = self.next_batch().end;
    }

    /// The work of one run, by its place among the results.
    pub fn run(&self, index: usize) -> Result<Job<RunResult>> {
        let values = &self.design.values;
        let trial =
            self.design.trial(values[index % values.len()], (index / values.len()) as u32 + 1)?;
        Ok(Job::new(|context| trial.result(context)))
    }

    /// Takes in results that were worked out elsewhere, from the run at `first` on.
    pub fn add_results(&mut self, first: usize, results: Vec<RunResult>) -> Result<()> {
        let Some(places) = self.results.get_mut(first..first.saturating_add(results.len())) else {
            fail!("the experiment has only {} runs", self.design.runs());
        };
        places.iter_mut().zip(results).for_each(|(place, result)| *place = Some(result));
        Ok(())
    }

    /// The runs before the first that is not done.
    pub fn samples(&self) -> Vec<OutcomeSample> {
        let (values, step_limit) = (&self.design.values, grouped(self.design.steps));
        let sample = |(index, &value)| {
            let runs = self.leading_results().skip(index).step_by(values.len());
            OutcomeSample::new(value, runs.collect(), &step_limit)
        };
        values.iter().enumerate().map(sample).collect()
    }

    /// How many of the samples' runs had not ended, if any had not.
    pub fn unended_runs(&self) -> Option<UnendedRuns> {
        let unended = self.leading_results().filter(Option::is_none).count() as u64;
        let (runs, steps) = (self.leading_results().count() as u64, self.design.steps);
        (unended > 0).then(|| UnendedRuns {
            step_limit: steps as f64,
            sentence: format!(
                "{} of {} runs had not ended by step {}.",
                grouped(unended),
                grouped(runs),
                grouped(steps)
            ),
        })
    }

    /// One row for each run. That of a run with no result ends in an empty field.
    pub fn to_csv(&self) -> String {
        let ExperimentDesign { spec, varied, steps, outcome, .. } = &self.design;
        let mut headings =
            ["world", &varied.name, "seed", "step_limit", &outcome.name].map(String::from);
        // A written world may give a state any name.
        if headings[..4].contains(&outcome.name) {
            headings[4].insert_str(0, "final_");
        }
        let mut rows = vec![headings];
        for OutcomeSample { value, runs, .. } in self.samples() {
            for (seed, result) in (1..).zip(runs) {
                let result = result.map(|it| Decimal(it).to_string()).unwrap_or_default();
                let row: [&dyn ToString; 5] = [&spec.name, &Decimal(value), &seed, steps, &result];
                rows.push(row.map(ToString::to_string));
            }
        }
        table::csv(rows.into_iter().map(Vec::from))
    }

    fn leading_results(&self) -> impl Iterator<Item = RunResult> {
        self.results.iter().map_while(|&result| result)
    }

    /// Once all are taken, it does those that were lent, and so never waits for anyone.
    fn take_run(&mut self) -> Option<usize> {
        if self.dealt == self.results.len() {
            return self.results.iter().rposition(Option::is_none);
        }
        self.dealt += 1;
        Some(self.dealt - 1)
    }
}
