//! Experiments, which only the app uses.

use super::convert::plain;
use super::{Universe, time_slice};
use crate::analysis::experiment::{self, Variable};
use crate::base::{Result, fail};
use crate::simulation::Simulation;
use crate::world::{self, Plan};
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Experiment(experiment::Experiment);

#[wasm_bindgen]
impl Universe {
    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Variable[]")]
    pub fn variables_in(world: &str) -> Result<JsValue> {
        plain(&world::named(world)?.settings.iter().filter_map(Variable::of).collect::<Vec<_>>())
    }

    /// @internal `numbers` are the plan's from, to, values, seeds and steps.
    pub fn experiment(
        &self,
        setting: String,
        outcome: String,
        numbers: &[f64],
    ) -> Result<Experiment> {
        let &[from, to, values, seeds, steps] = numbers else { fail!("a plan has five numbers") };
        self.0
            .experiment(&Plan { setting, from, to, values, seeds, steps, outcome })
            .map(Experiment)
    }
}

#[wasm_bindgen]
impl Experiment {
    /// Works for one slice, and returns the share that is done.
    pub fn run_slice(&mut self) -> Result<f64> {
        self.0.advance(&mut time_slice())
    }

    #[wasm_bindgen(unchecked_return_type = "Sample[]")]
    pub fn samples(&self) -> Result<JsValue> {
        plain(&self.0.samples())
    }

    pub fn to_csv(&self) -> String {
        self.0.to_csv()
    }

    pub fn open_run(&self, value: f64, seed: u32) -> Result<Universe> {
        Simulation::from_experiment(&self.0, value, seed).map(Universe)
    }
}
