//! Many seeded runs, over a range of one setting.

mod design;
mod trial;

pub use design::{Design, Variable};
pub use trial::Trial;

use crate::base::{Budget, Decimal, Job, Result, fail};
use crate::format::table;
use serde::Serialize;
use std::ops::Range;
use ts_rs::TS;

/// Runs are lent in batches, which are long enough to be worth a message, and short enough to end together.
const BATCHES: usize = 128;

pub struct Experiment {
    pub design: Design,
    /// Every value with seed 1, then every value with seed 2, and so on.
    results: Vec<Option<f64>>,
    /// How many runs have been begun or lent.
    dealt: usize,
    /// The run in hand, with its place among the results.
    trial: Option<(usize, Job<f64>)>,
}

/// The runs so far at one value.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Sample {
    pub value: f64,
    /// By seed, from 1.
    pub runs: Vec<f64>,
    pub mean: Option<f64>,
    /// The standard deviation.
    pub spread: f64,
}

impl Experiment {
    pub fn new(design: Design) -> Self {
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
    pub fn spare_runs(&self) -> Range<usize> {
        let runs = self.results.len();
        self.dealt..runs.min(self.dealt + runs.div_ceil(BATCHES))
    }

    /// Leaves those to someone else, for as long as there are others to do.
    pub fn lend_spare_runs(&mut self) {
        self.dealt = self.spare_runs().end;
    }

    /// The work of one run, by its place among the results.
    pub fn run(&self, index: usize) -> Result<Job<f64>> {
        let values = &self.design.values;
        let trial =
            self.design.trial(values[index % values.len()], (index / values.len()) as u32 + 1)?;
        Ok(Job::new(|pacer| trial.result(pacer)))
    }

    /// Takes in results that were worked out elsewhere, from the run at `first` on.
    pub fn take_results(&mut self, first: usize, results: Vec<f64>) -> Result<()> {
        let Some(places) = self.results.get_mut(first..first.saturating_add(results.len())) else {
            fail!("the experiment has only {} runs", self.design.runs());
        };
        places.iter_mut().zip(results).for_each(|(place, result)| *place = Some(result));
        Ok(())
    }

    /// The runs before the first that is not done.
    pub fn samples(&self) -> Vec<Sample> {
        let results: Vec<f64> = self.results.iter().map_while(|&result| result).collect();
        let values = &self.design.values;
        let sample = |(index, &value)| {
            let runs: Vec<f64> =
                results.iter().skip(index).step_by(values.len()).copied().collect();
            let count = runs.len() as f64;
            let mean = runs.iter().sum::<f64>() / count.max(1.0);
            let squares: f64 = runs.iter().map(|run| (run - mean) * (run - mean)).sum();
            let spread = (squares / (count - 1.0).max(1.0)).sqrt();
            Sample { value, mean: (count > 0.0).then_some(mean), spread, runs }
        };
        values.iter().enumerate().map(sample).collect()
    }

    /// One row for each run.
    pub fn to_csv(&self) -> String {
        let Design { spec, varied, steps, outcome, .. } = &self.design;
        let mut headings =
            ["world", &varied.name, "seed", "step_limit", &outcome.name].map(String::from);
        // A written world may give a state any name.
        if headings[..4].contains(&outcome.name) {
            headings[4].insert_str(0, "final_");
        }
        let mut rows = vec![headings];
        for Sample { value, runs, .. } in self.samples() {
            for (seed, result) in (1..).zip(runs) {
                let row: [&dyn ToString; 5] =
                    [&spec.name, &Decimal(value), &seed, steps, &Decimal(result)];
                rows.push(row.map(ToString::to_string));
            }
        }
        table::csv(rows.into_iter().map(Vec::from))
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
