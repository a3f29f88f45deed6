//! Picture export, which only the app uses.

use super::convert::plain;
use super::{Universe, time_slice};
use crate::base::Result;
use crate::simulation;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Picture(simulation::Picture);

/// @internal
#[wasm_bindgen]
pub struct Recording(simulation::Recording);

#[wasm_bindgen]
impl Universe {
    /// @internal
    pub fn picture(&self, side: u32) -> Result<Picture> {
        self.0.picture(side).map(Picture)
    }

    /// @internal
    pub fn svg(&self, side: u32, page_is_dark: bool) -> Result<String> {
        self.0.svg(side, page_is_dark)
    }
}

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self) -> Result<JsValue> {
        plain(&self.0.frame())
    }

    pub fn cells(&mut self) -> *const u8 {
        self.0.draw().as_ptr()
    }

    pub fn record(&self, generations: u32, page_is_dark: bool) -> Result<Recording> {
        self.0.record(generations, page_is_dark).map(Recording)
    }
}

#[wasm_bindgen]
impl Recording {
    pub fn add_frame(&mut self, rgba: Vec<u8>) -> Result<()> {
        self.0.add_frame(rgba)
    }

    pub fn work(&mut self, picture: &mut Picture) -> Result<bool> {
        self.0.work(&mut picture.0, &mut time_slice())
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        self.0.bytes()
    }
}
