//! Analyses that leave a run unchanged: experiments, the census of a board's objects, and cycles.

mod bisection;
mod census;
mod cycle;
mod experiment;

pub use census::{Census, ObjectGroup};
pub use cycle::Cycle;
pub use experiment::{
    Experiment, ExperimentDesign, ExperimentForm, ExperimentResults, ExperimentVariable,
    OutcomeSample, RunResult, Trial,
};
