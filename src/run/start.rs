//! How a run began.

use crate::base::Result;
use crate::settings::common::SEED;
use crate::settings::{Effect, Settings, Value};
use crate::world::{RulesText, Spec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Start {
    pub preset: Option<String>,
    /// The settings that only seeding reads, as it read them. A board with no seed has none.
    values: Vec<(String, Value)>,
    /// Whether the seed filled the board, and nobody has drawn on it since.
    #[serde(default)]
    pub has_no_drawing: bool,
}

impl Start {
    pub fn of_preset(name: &str) -> Self {
        Self { preset: Some(name.into()), ..Self::default() }
    }

    pub fn seeded_with(&self, settings: &Settings) -> Self {
        let read =
            settings.iter().filter(|(it, _)| it.effect == Effect::Start && it.name != SEED.name);
        let values = read.map(|(setting, value)| (setting.name.clone(), value.clone())).collect();
        Self { preset: self.preset.clone(), values, has_no_drawing: true }
    }

    /// For a run that is about to leave this script. Only the first is noted.
    pub fn noting(&self, rules_text: &RulesText) -> Self {
        let mut values = self.values.clone();
        if values.iter().all(|(name, _)| name != RulesText::NAME) {
            values.push((RulesText::NAME.into(), rules_text.start_hash.into()));
        }
        Self { values, ..self.clone() }
    }

    /// Whether the setting has a value that only another start would take up.
    pub fn is_behind(&self, name: &str, value: &Value) -> bool {
        self.values.iter().any(|(read, was)| read == name && was != value)
    }

    /// `settings` with the defaults in place of what came with the preset.
    pub fn own_settings(&self, spec: &Spec, settings: &Settings) -> Result<Settings> {
        let (mut own, mut brought) = (settings.clone(), spec.default_settings());
        if let Some(preset) = &self.preset {
            spec.preset(preset)?.apply(&mut brought)?;
        }
        for (setting, value) in brought.iter().filter(|(it, _)| it.effect == Effect::Display) {
            if settings.get(&setting.name) == Ok(value) {
                own.set(&setting.name, setting.kind.default_value())?;
            }
        }
        Ok(own)
    }
}
