//! What a run has shown so far, and what many like it would.

use super::{Chart, Simulation, State};
use crate::analysis::experiment::{Design, Experiment, Trial};
use crate::base::Result;
use crate::world::{Plan, Report};

impl Simulation {
    pub fn counts(&self) -> Vec<(&str, u128)> {
        self.spec().counts.iter().map(String::as_str).zip(self.state.world.counts()).collect()
    }

    pub fn chart(&self) -> Chart {
        self.state.series.chart(self.generation(), &*self.state.world, &self.spec().counts)
    }

    pub fn ending(&self) -> Option<String> {
        self.state.world.ending()
    }

    pub fn report(&self) -> Option<Report> {
        self.state.world.report()
    }

    /// An experiment on fresh boards with this one's settings and zones.
    pub fn experiment(&self, plan: &Plan) -> Result<Experiment> {
        Design::new(self.spec(), self.settings(), self.state.world.arranged_zones(), plan)
            .map(Experiment::new)
    }

    /// One of an experiment's runs, at its start.
    pub fn from_experiment(experiment: &Experiment, value: f64, seed: u32) -> Result<Self> {
        let Trial { spec, settings, zones, .. } = experiment.design.trial(value, seed)?;
        let world = spec.board(&settings, zones)?;
        State::of(spec, settings, world).seeded().map(Self::from_state)
    }
}
