//! New boards that keep something of the run that they replace, such as the user's colours.

use super::Run;
use super::start::StartInfo;
use crate::base::{Result, Viewport};
use crate::settings::Effect;
use crate::settings::common::{SEED, board_size};
use crate::world::{self, RuleDemo, Zones};

/// An empty board for one of the world's presets, ready to be seeded. It has the display settings
/// that the user chose for `old`, except where the preset sets its own.
pub fn for_preset(old: &Run, name: &str, seed: u32) -> Result<Run> {
    let preset = old.spec.preset(name)?;
    let spec = preset.rules_text.map_or(Ok(old.spec.clone()), world::from_text)?;
    let mut settings = spec.default_settings();
    settings.adopt(&old.start.without_preset_display(&old.spec, &old.settings)?, Effect::Display);
    settings.set(SEED.name, seed.into())?;
    preset.apply(&mut settings)?;
    let zones = Zones { list: preset.zones.clone(), is_arranged: true };
    let run = Run::empty(spec, settings, (!zones.list.is_empty()).then_some(zones))?;
    Ok(Run { start: StartInfo::of_preset(&preset.name).into(), ..run })
}

/// An empty board like `old` but sized for the viewport, ready to be seeded.
pub fn for_viewport(old: &Run, viewport: Viewport) -> Result<Run> {
    let mut settings = old.settings.clone();
    (old.spec.fit_to_viewport)(&mut settings, viewport)?;
    let (from, to) = (old.world.size(), board_size(&settings));
    let zones = old.world.arranged_zones().map(|zones| zones.scaled(from, to));
    Ok(Run { start: old.start.clone(), ..Run::empty(old.spec.clone(), settings, zones)? })
}

/// A filled board that demonstrates a rule, with the display settings of `old`.
pub fn for_demo(old: &Run, demo: &RuleDemo, seed: u32) -> Result<Run> {
    let mut settings = world::default_spec().default_settings();
    settings.adopt(&old.settings, Effect::Display);
    let (board, is_seeded) = demo.board(&mut settings, seed)?;
    let start = StartInfo::default();
    let start = if is_seeded { start.seeded_with(&settings) } else { start };
    Ok(Run { is_seeded, start: start.into(), ..Run::of(world::default_spec(), settings, board) })
}
