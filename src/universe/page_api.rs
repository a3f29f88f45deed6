//! The members of `Universe` that only Lifetank's own page and command line call. They may change
//! in any release. `www/shim/page-api.d.ts` gives their types.

use super::convert::{from_js, to_js, variant_to_js};
use super::{Universe, fresh_seed, time_slice};
use crate::base::Result;
use crate::run::{Link, PlayerOptions};
use crate::tank::{Catalogue, StaticQuery};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Universe {
    /// The build calls this, and writes the result into the page's script.
    #[wasm_bindgen(skip_typescript)]
    pub fn catalogue() -> Result<JsValue> {
        to_js(&Catalogue::default())
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn fresh_seed() -> u32 {
        fresh_seed()
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn cleaned_link(link: &str) -> String {
        Link::cleaned(link)
    }

    /// A link too damaged to read has the default options. Opening it gives the error.
    #[wasm_bindgen(skip_typescript)]
    pub fn player_options(link: &str) -> Result<JsValue> {
        to_js(&PlayerOptions::of(&Link::parse(link).unwrap_or_default()))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn ask_static(query: JsValue) -> Result<JsValue> {
        variant_to_js(&from_js::<StaticQuery>(query)?.answer()?)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn send(&mut self, command: JsValue) -> Result<JsValue> {
        to_js(&self.0.execute(from_js(command)?, &mut time_slice())?)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn watch(&mut self, name: &str) -> Result<String> {
        self.0.watch(name)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn take_update(&mut self) -> Result<JsValue> {
        to_js(&self.0.take_update())
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn next_frame(&mut self, now_ms: f64) -> Result<JsValue> {
        to_js(&self.0.next_frame(now_ms, time_slice))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn repaint(&mut self) -> Result<JsValue> {
        to_js(&self.0.repaint(time_slice))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn ask(&self, query: JsValue) -> Result<JsValue> {
        variant_to_js(&self.0.ask(from_js(query)?)?)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn derive(&mut self, derivation: JsValue) -> Result<Universe> {
        self.0.derive(from_js(derivation)?).map(Self)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn open(&mut self, other: Universe) {
        self.0.open(other.0);
    }
}
