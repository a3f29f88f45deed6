//! Drawing cells and zones, which only the page uses.

use super::Universe;
use super::convert::{Argument, disc, plain};
use crate::base::Result;
use crate::view::Pixel;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Universe {
    /// @internal
    pub fn set_brush(&mut self, state: u8) -> Result<()> {
        self.0.set_brush(state)
    }

    /// @internal
    pub fn set_zone_brush(&mut self, kind: &str) -> Result<()> {
        self.0.set_zone_brush(kind)
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "number | string")]
    pub fn brush(&self) -> Result<JsValue> {
        plain(&self.0.brush())
    }

    /// @internal
    pub fn press(&mut self, x: f64, y: f64) -> Result<()> {
        self.0.press(Pixel { x, y })
    }

    /// @internal
    pub fn drag(&mut self, x: f64, y: f64) -> Result<()> {
        self.0.drag(Pixel { x, y })
    }

    /// @internal
    pub fn release(&mut self) {
        self.0.release();
    }

    /// @internal
    pub fn cancel_stroke(&mut self) {
        self.0.cancel_stroke();
    }

    /// @internal
    pub fn move_cursor(&mut self, dx: i32, dy: i32, paints: bool) -> Result<()> {
        self.0.move_cursor(dx.into(), dy.into(), paints)
    }

    /// @internal
    pub fn press_cursor(&mut self) -> Result<()> {
        self.0.press_cursor()
    }

    /// @internal
    pub fn hide_cursor(&mut self) {
        self.0.hide_cursor();
    }

    /// @internal
    pub fn describe_cursor(&self) -> String {
        self.0.describe_cursor()
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Zone[]")]
    pub fn zones(&self) -> Result<JsValue> {
        plain(self.0.zones())
    }

    /// @internal
    pub fn add_usual_zone(&mut self, kind: &str) -> Result<()> {
        self.0.add_usual_zone(kind)
    }

    /// @internal
    pub fn reshape_zone(
        &mut self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] x: Argument,
        #[wasm_bindgen(unchecked_param_type = "number")] y: Argument,
        #[wasm_bindgen(unchecked_param_type = "number")] radius: Argument,
    ) -> Result<()> {
        let (centre, radius) = disc(&x, &y, &radius)?;
        self.0.reshape_zone(index, centre, radius)
    }

    /// @internal
    pub fn remove_zone(&mut self, index: usize) -> Result<()> {
        self.0.remove_zone(index)
    }
}
