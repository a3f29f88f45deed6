//! The timeline and the learning tools, which only the page uses.

use super::convert::{Argument, plain};
use super::{Universe, time_slice};
use crate::analysis::check::{self, Verdict};
use crate::base::{Edges, Job, Result};
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Check(Job<Verdict>);

#[wasm_bindgen]
impl Universe {
    /// @internal
    pub fn first_generation(&self) -> u64 {
        self.0.first_generation()
    }

    /// @internal
    pub fn latest_generation(&self) -> u64 {
        self.0.latest_generation()
    }

    /// @internal
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "bigint")] generation: Argument,
    ) -> Result<()> {
        self.0.seek(generation.whole("the generation", 0, i64::MAX)?.unsigned_abs())
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Lesson")]
    pub fn lesson(&self) -> Result<JsValue> {
        plain(&self.0.lesson())
    }

    /// @internal
    pub fn is_studying(&self) -> bool {
        self.0.is_studying()
    }

    /// @internal
    pub fn is_predicting(&self) -> bool {
        self.0.is_predicting()
    }

    /// @internal
    pub fn stop_pointing(&mut self) {
        self.0.stop_pointing();
    }

    /// @internal
    pub fn check_guesses(&mut self) -> Result<()> {
        self.0.check_guesses()
    }

    /// @internal
    pub fn guess_again(&mut self) {
        self.0.guess_again();
    }

    /// @internal
    pub fn watch(&mut self) -> bool {
        self.0.watch(time_slice())
    }

    /// @internal
    pub fn cycle(&self) -> Option<String> {
        self.0.cycle().map(|cycle| cycle.to_string())
    }

    /// @internal
    pub fn identify(&mut self) -> Result<f64> {
        self.0.identify(time_slice())
    }

    /// @internal
    pub fn forget_census(&mut self) {
        self.0.forget_census();
    }

    /// @internal
    pub fn single_out(&mut self, group: usize) {
        self.0.single_out(group);
    }
}

#[wasm_bindgen]
impl Check {
    /// `wraps` is undefined on the infinite plane.
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: &str,
        output: &str,
        steps: f64,
        rule: &str,
        wraps: Option<bool>,
    ) -> Result<Check> {
        check::check(start, output, steps, rule, edges(wraps)).map(Self)
    }

    pub fn test_set(rule: &str, wraps: Option<bool>) -> Result<String> {
        check::test_set(rule, edges(wraps))
    }

    /// Works for one slice.
    #[wasm_bindgen(unchecked_return_type = "Verdict | undefined")]
    pub fn verdict(&mut self) -> Result<JsValue> {
        plain(&self.0.advance(&mut time_slice())?)
    }

    pub fn share_done(&self) -> f64 {
        self.0.progress()
    }
}

fn edges(wraps: Option<bool>) -> Option<Edges> {
    wraps.map(|wraps| if wraps { Edges::Wrap } else { Edges::Walls })
}
