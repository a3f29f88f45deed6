//! How a world describes itself. The page builds its tab from this alone.

use super::zone::{ZoneKind, Zones};
use super::{SPECS, World};
use crate::base::{Result, fail, quoted};
use crate::look::{Look, Shading};
use crate::settings::{Reconcile, Setting, Settings};
use serde::Serialize;

#[derive(Serialize)]
pub struct Spec {
    pub name: &'static str,
    pub title: &'static str,
    /// A few sentences for a first visit, or none.
    pub synopsis: &'static str,
    pub settings: &'static [Setting],
    /// The names of a cell's states, from 0 up. A state's swatch has its number.
    pub states: &'static [&'static str],
    pub zone_kinds: &'static [&'static ZoneKind],
    pub presets: &'static [Preset],
    /// The chart's lines. They match the first of the model's counts, in order.
    pub lines: &'static [Line],
    /// The lines that its model writes in a scene.
    #[serde(skip)]
    pub scene_keys: &'static [&'static str],
    #[serde(skip)]
    pub reconcile: Reconcile,
    /// A board with no cells, and the zones that the settings lay out.
    #[serde(skip)]
    pub create: fn(&Settings) -> Result<World>,
    /// The colours and shapes, given whether the page is dark.
    #[serde(skip)]
    pub look: fn(&Settings, bool) -> Look,
    #[serde(skip)]
    pub shading: fn(&Settings) -> Shading,
}

#[derive(Serialize)]
pub struct Preset {
    pub name: &'static str,
    /// What to look for, in a sentence.
    pub help: &'static str,
    /// Where it differs from the defaults, as in a link: `density=0.2&drift=true`.
    #[serde(skip)]
    pub settings: &'static str,
    /// In place of the usual layout, unless empty: kind, x, y and radius.
    #[serde(skip)]
    pub zones: &'static [(&'static ZoneKind, i64, i64, u32)],
}

#[derive(Serialize)]
pub struct Line {
    pub label: &'static str,
    /// The swatch whose colour it has.
    pub byte: u8,
}

impl Spec {
    pub fn named(name: &str) -> Result<&'static Self> {
        let Some(spec) = SPECS.iter().find(|spec| spec.name == name) else {
            let names = SPECS.map(|spec| spec.name).join(", ");
            fail!("there is no world {}; the worlds are {names}", quoted(name));
        };
        Ok(spec)
    }

    pub fn default_settings(&self) -> Settings {
        Settings::defaults(self.settings, self.reconcile)
    }

    /// An empty board, with the user's own zones if there are any.
    pub fn board(&self, settings: &Settings, arranged: Option<Zones>) -> Result<World> {
        let mut world = (self.create)(settings)?;
        arranged.into_iter().for_each(|zones| world.arrange(zones));
        Ok(world)
    }

    pub fn zone_kind(&self, name: &str) -> Result<&'static ZoneKind> {
        let names: Vec<_> = self.zone_kinds.iter().map(|kind| kind.name).collect();
        match self.zone_kinds.iter().find(|kind| kind.name == name) {
            Some(kind) => Ok(kind),
            None if names.is_empty() => fail!("the {} world has no zones", self.name),
            None => fail!("a zone's kind must be {}, not {}", names.join(" or "), quoted(name)),
        }
    }

    pub fn preset(&self, name: &str) -> Result<&'static Preset> {
        let Some(preset) = self.presets.iter().find(|preset| {
            preset.name.replace(' ', "-").eq_ignore_ascii_case(&name.replace(' ', "-"))
        }) else {
            fail!("the {} world has no preset {}", self.name, quoted(name));
        };
        Ok(preset)
    }
}
