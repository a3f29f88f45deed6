//! What a run has shown so far, and what many like it would.

use super::{Chart, Simulation, State};
use crate::analysis::experiment::{Experiment, Plan};
use crate::base::Result;
use crate::world::Report;

impl Simulation {
    pub fn counts(&self) -> Vec<(&'static str, u128)> {
        self.state.world.counts()
    }

    pub fn chart(&self) -> Chart {
        self.state.series.chart(self.generation(), &*self.state.world)
    }

    pub fn ending(&self) -> Option<String> {
        self.state.world.ending()
    }

    pub fn report(&self) -> Option<Report> {
        self.state.world.report()
    }

    /// An experiment on fresh boards with this one's settings and zones.
    pub fn experiment(&self, plan: &Plan) -> Result<Experiment> {
        Experiment::new(self.spec(), self.settings(), self.state.world.arranged_zones(), plan)
    }

    /// One of an experiment's runs, at its start.
    pub fn from_experiment(experiment: &Experiment, value: f64, seed: u32) -> Result<Self> {
        let (spec, settings, zones) = experiment.start_of(value, seed)?;
        let world = spec.board(&settings, zones)?;
        State::of(spec, settings, world).seeded().map(Self::from_state)
    }
}
