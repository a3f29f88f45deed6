//! What a world offers to experiments.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct ExperimentOptions {
    pub outcomes: Vec<Outcome>,
    pub ready_made: ReadyMadeExperiment,
    /// In billions of cells stepped: as many as take a few minutes.
    #[serde(skip)]
    pub most_work: u64,
}

#[derive(Clone, Serialize, TS)]
pub struct Outcome {
    pub name: String,
    pub label: String,
    #[serde(skip)]
    pub measure: Measure,
}

#[derive(Clone)]
pub enum Measure {
    /// The sum of these counts at the end.
    Final(Vec<String>),
    FinalDensity,
    /// The model's own figure of this name, at the end.
    Figure(String),
    /// The highest value of a count, over every step.
    Peak(String),
    /// Until the world's ending, or for a pattern, the first board that comes back.
    Duration,
}

#[derive(Clone, Serialize, TS)]
pub struct ReadyMadeExperiment {
    pub title: String,
    /// The board that it starts from, as a link.
    pub board: String,
    pub plan: ExperimentPlan,
}

/// Its numbers are as they were typed, and so may be any.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ExperimentPlan {
    pub setting: String,
    pub from: f64,
    pub to: f64,
    /// How many evenly spaced values are tried.
    pub values: f64,
    pub seeds: f64,
    pub steps: f64,
    pub outcome: String,
}

impl Outcome {
    pub fn new(name: &str, label: &str, measure: Measure) -> Self {
        Self { name: name.into(), label: label.into(), measure }
    }

    pub fn duration() -> Self {
        Self::new("steps_until_end", "Steps until it ends", Measure::Duration)
    }
}

impl ExperimentPlan {
    /// With ten seeds, and `values` settings from 0 to `to`.
    pub fn new(setting: &str, to: f64, values: f64, steps: f64, outcome: &str) -> Self {
        let (setting, outcome) = (setting.into(), outcome.into());
        Self { setting, from: 0.0, to, values, seeds: 10.0, steps, outcome }
    }
}
