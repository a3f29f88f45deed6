//! The camera and the painter's needs, which only the page uses.

use super::Universe;
use super::convert::plain;
use crate::base::Result;
use crate::view::Pixel;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Universe {
    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Look")]
    pub fn look(&self, page_is_dark: bool) -> Result<JsValue> {
        plain(&self.0.look(page_is_dark))
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self) -> Result<JsValue> {
        plain(&self.0.frame())
    }

    /// @internal As `cells`, but null if the picture would flash.
    pub fn calm_cells(&mut self, now_ms: f64) -> *const u8 {
        self.0.draw_calmly(now_ms).map_or(std::ptr::null(), <[u8]>::as_ptr)
    }

    /// @internal
    pub fn resize_screen(&mut self, width: u16, height: u16) {
        self.0.resize_screen(Pixel { x: width.into(), y: height.into() });
    }

    /// @internal
    pub fn fit(&mut self) {
        self.0.fit();
    }

    /// @internal
    pub fn pan(&mut self, x: f64, y: f64) {
        self.0.pan(Pixel { x, y });
    }

    /// @internal
    pub fn zoom(&mut self, x: f64, y: f64, factor: f64) {
        self.0.zoom(Pixel { x, y }, factor);
    }
}
