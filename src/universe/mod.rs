//! The boundary with JavaScript. This file is the documented library.

mod convert;
mod jobs;
mod page_api;
mod zip_file;

use crate::base::{Budget, Result, ensure_memory};
use crate::editor::Edit;
use crate::learn::check;
use crate::rule::{self, RuleTable};
use crate::settings::common::{DENSITY, SEED, SPEED, WRAP};
use crate::tank::{Command, SaveTarget, Tank};
use crate::world;
use convert::Argument;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

/// The length of a time slice, after which long work yields to the page.
const SLICE_MS: f64 = 8.0;

#[wasm_bindgen(start, skip_typescript)]
fn show_panics() {
    console_error_panic_hook::set_once();
}

/// A world and its run. A bad argument throws an `Error` and changes nothing.
#[wasm_bindgen]
pub struct Universe(Tank);

#[wasm_bindgen]
impl Universe {
    /// A random board with the world's defaults and a fresh seed.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "WorldName")] world: Argument,
    ) -> Result<Universe> {
        let world = if world.is_undefined() {
            world::default_spec().name.clone()
        } else {
            world.text("the world")?
        };
        Tank::random(&world, fresh_seed()).map(Self)
    }

    /// Opens any pattern, scene or Workshop world, recognized by its content.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: Argument,
    ) -> Result<Universe> {
        Tank::load(bytes.file()?).map(Self)
    }

    /// Registers a `.rule` file, which later loads and the setting `rule` may name. Returns the name.
    pub fn add_rule(
        #[wasm_bindgen(unchecked_param_type = "string")] text: Argument,
    ) -> Result<String> {
        ensure_memory(0)?;
        let table = Arc::new(RuleTable::parse(&text.text("the rule")?)?);
        rule::register_table(table.clone());
        Ok(table.name.clone())
    }

    /// Opens a link, whole or from its `#`, whether Share wrote it or someone typed it.
    pub fn from_link(
        #[wasm_bindgen(unchecked_param_type = "string")] fragment: Argument,
    ) -> Result<Universe> {
        Tank::from_link(&fragment.text("the link")?, fresh_seed()).map(Self)
    }

    /// Judges what a Life program printed: by default after 1 step of Life, within walls.
    #[wasm_bindgen(unchecked_return_type = "Checked")]
    pub fn check(
        #[wasm_bindgen(unchecked_param_type = "Question")] question: Argument,
    ) -> Result<JsValue> {
        convert::to_js(&check::check(question.check_request()?)?.finish()?.checked)
    }

    /// The whole state, to go after the `#` of a link.
    pub fn link(&self) -> Result<String> {
        self.0.writing(SaveTarget::Link)?.finish()
    }

    /// The board as the text of a file.
    pub fn save(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FormatName")] format: Argument,
    ) -> Result<String> {
        self.0.writing(SaveTarget::File(format.text("the format")?))?.finish()
    }

    /// A new universe: this board, with its rules as a Workshop text.
    pub fn to_workshop(&self) -> Result<Universe> {
        self.0.to_workshop(false)?.finish().map(Self)
    }

    /// What the load had to guess or drop.
    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }

    /// Changes any setting. Setting `seed` starts the run again from it.
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: Argument,
        #[wasm_bindgen(unchecked_param_type = "Value")] value: Argument,
    ) -> Result<()> {
        let name = name.text("a setting's name")?;
        self.change(&name, &value)
    }

    #[wasm_bindgen(unchecked_return_type = "Value")]
    pub fn get(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: Argument,
    ) -> Result<JsValue> {
        convert::to_js(&self.0.run().get(&name.text("a setting's name")?)?)
    }

    pub fn set_speed(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] per_second: Argument,
    ) -> Result<()> {
        self.change(SPEED.name, &per_second)
    }

    /// The share of cells, from 0 to 1, that the next `randomize` fills.
    pub fn set_density(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] density: Argument,
    ) -> Result<()> {
        self.change(DENSITY.name, &density)
    }

    /// Resizes the board, keeping the cells that fit.
    pub fn set_size(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: Argument,
        #[wasm_bindgen(unchecked_param_type = "number")] height: Argument,
    ) -> Result<()> {
        self.edit(Edit::SetSize(width.value("width")?, height.value("height")?))
    }

    pub fn set_wrap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: Argument,
    ) -> Result<()> {
        self.change(WRAP.name, &on)
    }

    /// Starts again at generation 0, from a seed below 2^32 or a fresh one.
    pub fn randomize(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: Argument,
    ) -> Result<()> {
        let seed =
            if seed.is_undefined() { fresh_seed() } else { seed.whole("the seed", 0, u32::MAX)? };
        self.edit(Edit::Set(SEED.name.into(), seed.into()))
    }

    /// Starts again at generation 0 with an empty board.
    pub fn clear(&mut self) -> Result<()> {
        self.edit(Edit::Clear)
    }

    /// Takes exactly that many steps (one by default), however long it takes.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number | bigint")] generations: Argument,
    ) -> Result<()> {
        let generations = if generations.is_undefined() { 1 } else { generations.generations()? };
        self.0.execute(Command::Step(generations), &mut Budget::unlimited()).map(drop)
    }

    /// Takes the steps that are due at the set speed, within one time slice.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] elapsed_ms: Argument,
    ) -> Result<()> {
        self.0
            .execute(Command::Tick(elapsed_ms.number("the elapsed time")?), &mut time_slice())
            .map(drop)
    }

    pub fn generation(&self) -> u64 {
        self.0.run().generation
    }

    pub fn population(&self) -> u128 {
        self.0.run().world.population()
    }

    /// The size of each of the world's groups, and its running totals.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn counts(&self) -> js_sys::Object {
        convert::record(self.0.run().counts().map(|(name, count)| (name, count as f64)))
    }

    /// A Workshop world's measures, or the numbers in a built-in world's table of results.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn measures(&self) -> js_sys::Object {
        let measures = self.0.run().measures_and_results();
        convert::record(measures.iter().map(|(name, value)| (name.as_str(), *value)))
    }

    /// Whether the run from this board meets a goal, such as `alive = 0 by step 100`. It changes nothing.
    pub fn meets(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] goal: Argument,
    ) -> Result<bool> {
        self.0.meets(&goal.text("the goal")?)
    }

    /// Adds a disc of one of the world's kinds. Its centre and radius are rounded to whole cells.
    pub fn add_zone(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ZoneName")] kind: Argument,
        #[wasm_bindgen(unchecked_param_type = "number")] x: Argument,
        #[wasm_bindgen(unchecked_param_type = "number")] y: Argument,
        #[wasm_bindgen(unchecked_param_type = "number")] radius: Argument,
    ) -> Result<()> {
        let (centre, radius) = convert::disc(&x, &y, &radius)?;
        self.edit(Edit::AddZone { kind: kind.text("a zone's kind")?, centre, radius })
    }

    pub fn clear_zones(&mut self) -> Result<()> {
        self.edit(Edit::ClearZones)
    }

    pub fn width(&self) -> usize {
        self.0.run().world.size().width
    }

    pub fn height(&self) -> usize {
        self.0.run().world.size().height
    }

    pub fn get_cell(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | bigint")] x: Argument,
        #[wasm_bindgen(unchecked_param_type = "number | bigint")] y: Argument,
    ) -> Result<u8> {
        self.0.run().cell(convert::point(&x, &y)?)
    }

    pub fn set_cell(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number | bigint")] x: Argument,
        #[wasm_bindgen(unchecked_param_type = "number | bigint")] y: Argument,
        #[wasm_bindgen(unchecked_param_type = "number | boolean")] state: Argument,
    ) -> Result<()> {
        self.edit(Edit::SetCell(convert::point(&x, &y)?, state.state()?))
    }

    /// One of a Workshop world's numbers at each cell, row by row.
    pub fn values(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: Argument,
    ) -> Result<js_sys::Float64Array> {
        let run = self.0.run();
        Ok(run.world.values(run.spec.number(&name.text("a number's name")?)?).into())
    }

    /// Sets one of a Workshop world's numbers at each cell, row by row, within its range.
    pub fn set_values(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: Argument,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] values: Argument,
    ) -> Result<()> {
        let (run, name) = (self.0.run(), name.text("a number's name")?);
        run.spec.number(&name)?;
        self.edit(Edit::SetValues(name, values.values_for(run.world.size())?))
    }

    /// A pointer to one byte for each cell of the view, row by row. Read `memory.buffer` after
    /// this call, and keep no view of it across another.
    pub fn cells(&mut self) -> *const u8 {
        self.0.draw().as_ptr()
    }
}

impl Universe {
    fn edit(&mut self, edit: Edit) -> Result<()> {
        self.0.execute(Command::Edit(edit), &mut Budget::unlimited()).map(drop)
    }

    fn change(&mut self, setting: &str, value: &Argument) -> Result<()> {
        self.edit(Edit::Set(setting.into(), value.value(setting)?))
    }
}

fn fresh_seed() -> u32 {
    // Node before version 19 has no Web Crypto; any seed will do there.
    getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

fn time_slice() -> Budget {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(thread_local_v2, js_name = performance)]
        static PERFORMANCE: web_sys::Performance;
    }
    Budget::of_time(SLICE_MS, || PERFORMANCE.with(web_sys::Performance::now))
}
