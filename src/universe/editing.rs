//! The pattern library, the selector and stamps, which only the app uses.

use super::convert::plain;
use super::{Universe, fresh_seed};
use crate::base::{Result, fail, quoted};
use crate::format::Pattern;
use crate::library;
use crate::simulation::{Simulation, Turn};
use crate::view::Pixel;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Universe {
    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Card[]")]
    pub fn library() -> Result<JsValue> {
        plain(&library::cards()?)
    }

    /// @internal
    pub fn from_library(name: &str) -> Result<Universe> {
        Simulation::from_pattern(pattern_named(name)?).map(Self)
    }

    /// @internal
    pub fn take_stamp(&mut self, name: &str) -> Result<()> {
        self.0.take_stamp(pattern_named(name)?)
    }

    /// @internal
    pub fn paste(&mut self, text: &str) -> Result<bool> {
        self.0.paste(text)
    }

    /// @internal
    pub fn rotate_stamp(&mut self) -> Result<()> {
        self.0.turn_stamp(Turn::Clockwise)
    }

    /// @internal
    pub fn flip_stamp(&mut self) -> Result<()> {
        self.0.turn_stamp(Turn::Flip)
    }

    /// @internal
    pub fn hover(&mut self, x: f64, y: f64) {
        self.0.hover(Pixel { x, y });
    }

    /// @internal
    pub fn lift(&mut self) -> Result<()> {
        self.0.lift()
    }

    /// @internal
    pub fn start_selecting(&mut self) -> Result<()> {
        self.0.start_selecting()
    }

    /// @internal
    pub fn select_all(&mut self) -> Result<()> {
        self.0.select_all()
    }

    /// @internal
    pub fn copy_selection(&self) -> Result<String> {
        self.0.copy_selection()
    }

    /// @internal
    pub fn delete_selection(&mut self) -> Result<()> {
        self.0.delete_selection()
    }

    /// @internal
    pub fn fill_selection(&mut self) -> Result<()> {
        self.0.fill_selection(fresh_seed())
    }

    /// @internal
    pub fn dismiss(&mut self) {
        self.0.dismiss();
    }

    /// @internal
    pub fn put_tools_away(&mut self) {
        self.0.put_tools_away();
    }

    /// @internal
    #[wasm_bindgen(unchecked_return_type = "ToolStatus")]
    pub fn tool_status(&self) -> Result<JsValue> {
        plain(&self.0.tool_status())
    }
}

fn pattern_named(name: &str) -> Result<Pattern> {
    let Some(entry) = library::find(name) else { fail!("the library has no {}", quoted(name)) };
    entry.pattern()
}
