//! Questions that are asked of a run without changing it.

mod census;
mod cycle;
mod experiment;
mod search;

pub use census::{Census, ObjectGroup};
pub use cycle::Cycle;
pub use experiment::{
    Experiment, ExperimentDesign, ExperimentVariable, OutcomeSample, RunResult, Trial, UnendedRuns,
};
