//! An experiment: many seeded runs, at each value of up to two settings.
//!
//! A plan is checked and becomes a `design`, which calls for `trial`s. This file shares those out,
//! and collects their `results`. `plots`, `means_table`, `runs_csv` and `summary` present them.

mod design;
mod form;
mod means_table;
mod outcomes;
mod plot_kind;
mod plots;
mod recorder;
mod results;
mod runs_columns;
mod runs_csv;
mod saving;
mod statistics;
mod summary;
mod timing;
mod trial;
mod varied_setting;
mod wording;

pub use design::ExperimentDesign;
pub use form::ExperimentForm;
pub use plots::ExperimentPlot;
pub use results::{ExperimentResults, RunResult};
pub use runs_csv::link_in_runs_csv;
pub use statistics::{Estimate, t_quantile_975};
pub use summary::{ExperimentSummary, RunGroup};

use crate::base::{Budget, Job, Result, fail};
use std::ops::Range;

/// Runs are delegated to workers in about this many batches: large enough to be worth a message,
/// and small enough for the workers to finish together.
const BATCHES: usize = 128;

pub struct Experiment {
    pub results: ExperimentResults,
    /// How many runs have been started here or delegated.
    assigned: usize,
    /// Every run from this index on is finished.
    finished_from: usize,
    /// The run under way, with its index.
    trial: Option<(usize, Job<RunResult>)>,
}

impl Experiment {
    /// An experiment that goes on from the first run that `results` lacks.
    pub fn new(results: ExperimentResults) -> Self {
        let runs = results.design.runs();
        let assigned = (0..runs).find(|&index| results.get(index).is_none()).unwrap_or(runs);
        Self { results, assigned, finished_from: runs, trial: None }
    }

    /// Works until the budget is spent, and returns the share of the runs that are done.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<f64> {
        while !budget.is_spent() {
            let unfinished = self.trial.take().filter(|it| self.results.get(it.0).is_none());
            let (index, mut job) = match unfinished {
                Some(trial) => trial,
                None => match self.next_run() {
                    Some(index) => (index, self.run(index)?),
                    None => break,
                },
            };
            match job.advance(budget)? {
                Some(result) => self.results.add(index, result)?,
                None => self.trial = Some((index, job)),
            }
        }
        Ok(self.results.share_done())
    }

    /// The indices of the next few runs that are neither started nor delegated.
    pub fn next_batch(&self) -> Range<usize> {
        let runs = self.results.design.runs();
        self.assigned..runs.min(self.assigned + runs.div_ceil(BATCHES))
    }

    /// Leaves [`Self::next_batch`] to a worker. Its runs are done here only if no others are left.
    pub fn delegate_next_batch(&mut self) {
        self.assigned = self.next_batch().end;
    }

    /// The job for the run with this index.
    pub fn run(&self, index: usize) -> Result<Job<RunResult>> {
        let trial = self.results.design.trial(index)?;
        Ok(Job::new(|context| trial.result(context)))
    }

    /// Records results that a worker computed, for the runs from index `first` on.
    pub fn add_results(&mut self, first: usize, results: Vec<RunResult>) -> Result<()> {
        let runs = self.results.design.runs();
        if first.saturating_add(results.len()) > runs {
            fail!("the experiment has only {runs} runs");
        }
        (first..).zip(results).try_for_each(|(index, result)| self.results.add(index, result))
    }

    /// The next run to do here. Once all are assigned, it repeats delegated ones, so that it never
    /// waits for a worker.
    fn next_run(&mut self) -> Option<usize> {
        let (results, runs) = (&self.results, self.results.design.runs());
        let is_open = |&index: &usize| results.get(index).is_none();
        if let Some(index) = (self.assigned..runs).find(is_open) {
            self.assigned = index + 1;
            return Some(index);
        }
        let last_open = (0..self.finished_from).rfind(is_open);
        (self.assigned, self.finished_from) = (runs, last_open.map_or(0, |index| index + 1));
        last_open
    }
}
