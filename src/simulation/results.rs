//! What a run has shown so far.

use super::{Chart, Simulation};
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
}
