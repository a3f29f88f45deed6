//! What a setting's control shows, which is not always what was last set.

use crate::base::Result;
use crate::editor::{Document, shared_radius};
use crate::rule::describe;
use crate::settings::Value;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct Reading {
    pub value: Value,
    pub help: String,
    /// Whether the run began with another value, and has not taken this one up.
    pub awaits_start: bool,
    /// Whether it has any effect beside the other settings.
    pub matters: bool,
}

impl Reading {
    pub(super) fn of(document: &Document, name: &str) -> Result<Self> {
        let (run, settings) = (document.run(), document.settings());
        let (setting, mut value) = (settings.declaration(name)?, settings.get(name)?.clone());
        let mut help = setting.help.clone();
        if let Value::Rule(rule) = &value {
            help = describe(rule);
        }
        if let Some((largest, is_shared)) = shared_radius(run, name) {
            value = largest.into();
            help += if is_shared { "" } else { " They differ now, and this is the largest." };
        }
        Ok(Self {
            awaits_start: !document.is_busy() && run.start.is_behind(name, &value),
            matters: (run.spec.is_relevant)(settings, name),
            value,
            help,
        })
    }
}
