//! Settings, undo, pace and results, which only the page uses.

use super::convert::{Argument, plain};
use super::{Universe, fresh_seed, time_slice};
use crate::base::Result;
use crate::simulation::read_generation;
use crate::world;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Universe {
    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Spec[]")]
    pub fn specs() -> Result<JsValue> {
        plain(&world::all())
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "WorldName")]
    pub fn world(&self) -> String {
        self.0.spec().name.clone()
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "About")]
    pub fn about(&self) -> Result<JsValue> {
        plain(self.0.about())
    }

    /// @internal
    pub fn open(&mut self, other: Universe) {
        self.0.open(other.0);
    }

    /// @internal
    pub fn adjust(
        &mut self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "Value")] value: Argument,
    ) -> Result<()> {
        self.0.adjust(name, value.value(name)?)
    }

    /// @internal
    pub fn finish_edit(&mut self) {
        self.0.finish_edit();
    }

    /// @internal
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// @internal
    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// @internal
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// @internal
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// @internal
    pub fn slow_pace(&self) -> Option<f64> {
        self.0.slow_pace()
    }

    /// @internal
    pub fn start_preset(&mut self, name: &str) -> Result<()> {
        self.0.start_preset(name, fresh_seed())
    }

    /// @internal
    pub fn restore_defaults(&mut self, group: &str) -> Result<()> {
        self.0.restore_defaults(group)
    }

    /// @internal
    pub fn nudge(&mut self, names: Vec<String>, upward: bool) -> Result<()> {
        self.0.nudge(&names, upward)
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Chart")]
    pub fn chart(&self) -> Result<JsValue> {
        plain(&self.0.chart())
    }

    /// @internal
    pub fn chart_csv(&self) -> String {
        self.0.chart().to_csv()
    }

    /// @internal
    pub fn ending(&self) -> Option<String> {
        self.0.ending()
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn report(&self) -> Result<JsValue> {
        plain(&self.0.report())
    }

    /// @internal
    pub fn cells_beyond_board(&self) -> Result<u128> {
        self.0.cells_beyond_board()
    }

    /// @internal
    pub fn stride(&self) -> u64 {
        self.0.stride()
    }

    /// @internal
    pub fn advance_toward(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "bigint")] generation: Argument,
    ) -> Result<()> {
        let target = generation.whole("the generation", 0, i64::MAX)?;
        self.0.advance_toward(target.unsigned_abs(), &mut time_slice())
    }

    /// @internal
    pub fn read_generation(&self, text: &str) -> Result<u64> {
        read_generation(text)
    }

    /// @internal
    pub fn is_infinite(&self) -> bool {
        self.0.is_infinite()
    }

    /// @internal
    pub fn with_link(self, fragment: &str) -> Result<Universe> {
        self.0.with_link(fragment).map(Self)
    }

    /// @internal
    pub fn copy(&self) -> Universe {
        Self(self.0.copy())
    }

    /// @internal
    pub fn set_text(&mut self, name: &str, text: &str) -> Result<()> {
        self.0.set_text(name, text)
    }

    /// @internal
    pub fn edits(&self) -> u32 {
        self.0.edits()
    }

    /// @internal
    pub fn autosave(&self) -> Result<String> {
        self.0.autosave()
    }

    /// @internal
    pub fn is_quick_to_save(&self) -> bool {
        self.0.is_quick_to_save()
    }
}
