//! Designs that are worth a look.

use crate::world::Preset;

pub const PRESETS: &[Preset] = &[];
