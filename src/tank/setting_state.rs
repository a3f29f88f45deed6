//! What a setting's control shows, which is not always what was last set.

use crate::editor::{Document, SettingsEditor, shared_radius};
use crate::rule::describe;
use crate::settings::Value;
use crate::settings::common::{INFINITE, SURFACE};
use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct SettingState {
    pub value: Value,
    pub help: String,
    /// Whether the run began with another value, so that this one waits for the next start.
    pub needs_restart: bool,
    /// Whether the setting has any effect, given the others.
    pub is_relevant: bool,
    /// Whether to ask `Query::CellsLostBySetting` before a change, as its loss of cells would surprise.
    pub may_crop: bool,
}

impl SettingState {
    pub(super) fn all<'a>(
        document: &'a Document,
        editor: &SettingsEditor,
    ) -> FxHashMap<&'a str, Self> {
        let names = document.run().spec.settings.iter().map(|setting| setting.name.as_str());
        names.filter_map(|name| Some((name, Self::of(document, editor, name)?))).collect()
    }

    fn of(document: &Document, editor: &SettingsEditor, name: &str) -> Option<Self> {
        let (run, settings) = (document.run(), editor.settings(document));
        let mut value = settings.get(name).ok()?.clone();
        let mut help = match &value {
            Value::Rule(rule) => describe(rule),
            _ => settings.declaration(name).ok()?.help.clone(),
        };
        if let Some((largest, is_shared)) = shared_radius(run, name) {
            value = largest.into();
            help += if is_shared { "" } else { " They differ now, and this is the largest." };
        }
        Some(Self {
            needs_restart: !editor.is_busy() && run.start.differs(name, &value),
            is_relevant: (run.spec.is_relevant)(settings, name),
            may_crop: name == INFINITE.name || name == SURFACE.name,
            value,
            help,
        })
    }
}
