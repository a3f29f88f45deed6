//! The runs of an experiment at one value, and their statistics.

use crate::base::{Decimal, grouped};
use serde::Serialize;
use ts_rs::TS;

/// The decimal places of the figures that are shown.
const DECIMAL_PLACES: u32 = 4;

/// A run's outcome. It is `None` if the outcome is the run's length, and the run had not ended by
/// the step limit.
pub type RunResult = Option<f64>;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct OutcomeSample {
    pub value: f64,
    /// The results by seed, from seed 1.
    pub runs: Vec<RunResult>,
    /// `None` unless every run has a result, as leaving out the longest runs would make the mean
    /// too low.
    pub mean: Option<f64>,
    /// The sample standard deviation. It needs a mean and at least two runs.
    pub spread: Option<f64>,
}

impl OutcomeSample {
    pub fn new(value: f64, runs: Vec<RunResult>) -> Self {
        let results: Vec<f64> = runs.iter().flatten().copied().collect();
        let (count, have_all_ended) = (results.len() as f64, results.len() == runs.len());
        let mean = (count > 0.0 && have_all_ended).then(|| results.iter().sum::<f64>() / count);
        let spread = mean.filter(|_| count > 1.0).map(|mean| {
            let squares: f64 = results.iter().map(|run| (run - mean) * (run - mean)).sum();
            (squares / (count - 1.0)).sqrt()
        });
        Self { value, runs, mean, spread }
    }

    /// The mean and the spread in words, or why there is no mean.
    pub fn summary(&self) -> String {
        match (self.mean, self.spread) {
            (Some(mean), Some(spread)) => format!("mean {} ± {}", label(mean), label(spread)),
            (Some(mean), None) => format!("mean {}", label(mean)),
            (None, _) => {
                let unended = self.runs.iter().filter(|run| run.is_none()).count();
                format!("no mean, as {unended} of {} had not ended", self.runs.len())
            }
        }
    }
}

pub(super) fn label(number: f64) -> String {
    let digits = Decimal(number).shortened(DECIMAL_PLACES).to_string();
    let whole = digits.split('.').next().unwrap_or("");
    whole.parse::<u64>().map_or(digits.clone(), |number| grouped(number) + &digits[whole.len()..])
}
