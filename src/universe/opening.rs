//! Opening a file in time slices, for the app.

use super::{Universe, time_slice};
use crate::base::{Job, Result};
use crate::format::{check_size, read_in_slices};
use crate::simulation;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

const BYTES_AT_ONCE: u32 = 1 << 20;

/// @internal
#[wasm_bindgen]
pub struct Opening(simulation::Opening);

#[wasm_bindgen]
impl Opening {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Uint8Array) -> Self {
        Self(simulation::Opening::new(Job::new(|pacer| async move {
            check_size(file.length() as usize)?;
            let mut bytes = Vec::with_capacity(file.length() as usize);
            for start in (0..file.length()).step_by(BYTES_AT_ONCE as usize) {
                bytes.extend_from_slice(&file.subarray(start, start + BYTES_AT_ONCE).to_vec());
                pacer.spend(BYTES_AT_ONCE.into()).await;
            }
            drop(file);
            read_in_slices(bytes, pacer).await
        })))
    }

    /// Reads for one slice, and returns the universe once it is whole.
    pub fn advance(&mut self) -> Result<Option<Universe>> {
        Ok(self.0.advance(time_slice())?.map(Universe))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
