//! Opening a file in time slices, for the app.

use super::convert::Argument;
use super::{Universe, time_slice};
use crate::error::Result;
use crate::format::Reading;
use crate::simulation::Simulation;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Opening(Reading);

#[wasm_bindgen]
impl Opening {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: Argument,
    ) -> Result<Opening> {
        Reading::new(bytes.bytes("the file")?).map(Self)
    }

    /// Reads for one slice, and returns the universe once it is whole.
    pub fn advance(&mut self) -> Result<Option<Universe>> {
        let document = self.0.advance(&mut time_slice())?;
        document.map(|document| Simulation::from_document(document).map(Universe)).transpose()
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
