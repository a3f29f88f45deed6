//! Many seeded runs, over a range of one setting.

mod design;
mod trial;

pub use design::{Design, Variable};
pub use trial::Trial;

use crate::base::{Budget, Decimal, Job, Result, fail};
use crate::format::table;
use serde::Serialize;
use ts_rs::TS;

pub struct Experiment {
    pub design: Design,
    /// Every value with seed 1, then every value with seed 2, and so on.
    results: Vec<f64>,
    trial: Option<Job<f64>>,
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
        Self { design, results: Vec::new(), trial: None }
    }

    /// Returns the share of the runs that are done.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<f64> {
        let runs = self.design.runs();
        while self.results.len() < runs && !budget.is_spent() {
            let mut job = match self.trial.take() {
                Some(job) => job,
                None => self.run(self.results.len())?,
            };
            match job.advance(budget)? {
                Some(result) => self.results.push(result),
                None => self.trial = Some(job),
            }
        }
        Ok(self.results.len() as f64 / runs as f64)
    }

    /// The work of one run, by its place among the results.
    pub fn run(&self, index: usize) -> Result<Job<f64>> {
        let values = &self.design.values;
        let trial =
            self.design.trial(values[index % values.len()], (index / values.len()) as u32 + 1)?;
        Ok(Job::new(|pacer| trial.result(pacer)))
    }

    pub fn finish_with(&mut self, results: Vec<f64>) -> Result<()> {
        if results.len() != self.design.runs() {
            fail!("the experiment has {} runs, not {}", self.design.runs(), results.len());
        }
        (self.results, self.trial) = (results, None);
        Ok(())
    }

    pub fn samples(&self) -> Vec<Sample> {
        let (results, values) = (&self.results, &self.design.values);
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
}
