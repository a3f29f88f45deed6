//! Settings are declared once, in tables. Panels, links and attributes are built from them.

pub mod common;
mod count_set;
mod group;
mod kind;
mod switch;

pub use count_set::CountSet;
pub use group::{Group, Placement};
pub use kind::{ChoiceOption, SettingKind, Value};
pub use switch::read_switch;

use crate::base::{Result, fail, quoted};
use crate::rule::Rule;
use serde::Serialize;
use std::rc::Rc;
use ts_rs::TS;

/// The description of a setting. Code declares one as a constant, and passes that to read its
/// value.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(concrete(Text = String))]
pub struct Setting<Text = &'static str> {
    pub name: Text,
    pub label: Text,
    pub help: Text,
    pub group: Group,
    pub effect: Effect,
    pub kind: SettingKind,
}

/// A [`Setting`] that owns its texts, so that a world can create it at run time.
pub type OwnedSetting = Setting<String>;

impl From<&Setting> for OwnedSetting {
    fn from(&Setting { name, label, help, group, effect, kind }: &Setting) -> Self {
        Self { name: name.into(), label: label.into(), help: help.into(), group, effect, kind }
    }
}

/// When a change of a setting takes effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// At once, but only in how the run is shown. Undo leaves it alone.
    Display,
    /// From the next step.
    Step,
    /// At once, on the cells.
    Board,
    /// At once, by restarting the run.
    Restart,
    /// At the next Randomize.
    Start,
    /// From the next step, and at the next Randomize too.
    StartAndStep,
}

impl Effect {
    fn includes(self, other: Self) -> bool {
        self == other || self == Self::StartAndStep && matches!(other, Self::Start | Self::Step)
    }
}

/// A value for each setting of one world.
#[derive(Debug, Clone)]
pub struct Settings {
    table: Rc<[OwnedSetting]>,
    values: Vec<Value>,
    reconcile: Reconcile,
}

/// Adjusts other settings to stay consistent after the named one has changed.
pub type Reconcile = fn(&mut Settings, &str) -> Result<()>;

impl Settings {
    pub fn defaults(table: Rc<[OwnedSetting]>, reconcile: Reconcile) -> Self {
        let values = table.iter().map(|setting| setting.kind.default_value()).collect();
        Self { table, values, reconcile }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&OwnedSetting, &Value)> {
        self.table.iter().zip(&self.values)
    }

    pub fn declaration(&self, name: &str) -> Result<&OwnedSetting> {
        Ok(&self.table[self.index_of(name)?])
    }

    pub fn get(&self, name: &str) -> Result<&Value> {
        Ok(&self.values[self.index_of(name)?])
    }

    pub fn set(&mut self, name: &str, value: Value) -> Result<()> {
        let index = self.index_of(name)?;
        let value =
            match (self.table[index].kind.validate(name, value.clone()), &self.values[index]) {
                // A rule table that came with the board is not registered, so its name fails to parse.
                (Err(_), Value::Rule(own)) if value == Value::Text(own.to_string()) => {
                    return Ok(());
                }
                (accepted, _) => accepted?,
            };
        if std::mem::replace(&mut self.values[index], value) == self.values[index] {
            return Ok(());
        }
        (self.reconcile)(self, name)
    }

    /// A copy with one value changed.
    pub fn with(&self, name: &str, value: Value) -> Result<Self> {
        let mut changed = self.clone();
        changed.set(name, value)?;
        Ok(changed)
    }

    /// A copy with the defaults of the group that has this title.
    pub fn with_defaults_of(&self, group: &str) -> Result<Self> {
        let mut changed = self.clone();
        for setting in self.table.iter().filter(|setting| setting.group.title == group) {
            changed.set(&setting.name, setting.kind.default_value())?;
        }
        Ok(changed)
    }

    /// Clears the user's own colours in a group if `name` is the group's theme, which is its first
    /// setting.
    pub fn clear_colors_if_theme(&mut self, name: &str) {
        let Ok(group) = self.declaration(name).map(|it| it.group) else { return };
        let table = self.table.clone();
        let mut members = table.iter().filter(|it| it.group == group);
        if members.next().is_some_and(|first| first.name == name) {
            for own in members.filter(|it| matches!(it.kind, SettingKind::Color)) {
                self.set(&own.name, "".into()).ok();
            }
        }
    }

    /// Sets a value that was typed, as in a link or an attribute.
    pub fn set_text(&mut self, name: &str, text: &str) -> Result<()> {
        self.set(name, self.declaration(name)?.kind.read(name, text))
    }

    /// Copies from `other` each value whose setting has this `effect` and exists here too.
    pub fn adopt(&mut self, other: &Self, effect: Effect) {
        for (setting, value) in other.iter().filter(|(setting, _)| setting.effect == effect) {
            // This world may lack the setting or the choice, and then keeps its own value.
            self.set(&setting.name, value.clone()).ok();
        }
    }

    /// Copies from `other` each value whose setting has the same name and default here.
    pub fn inherit(&mut self, other: &Self) {
        for (setting, value) in other.iter() {
            let default = self.declaration(&setting.name).map(|own| own.kind.default_value());
            if default == Ok(setting.kind.default_value()) {
                // The range may have shrunk, and then the current value stays.
                self.set(&setting.name, value.clone()).ok();
            }
        }
    }

    /// The values to set, in order, to turn these settings into `other`. Values that follow from
    /// reconciling are left out.
    pub fn changes_to<'a>(&self, other: &'a Self) -> Result<Vec<(&'a OwnedSetting, &'a Value)>> {
        let (mut reached, mut changes) = (self.clone(), Vec::new());
        for (setting, value) in other.iter() {
            if reached.get(&setting.name)? != value {
                reached.set(&setting.name, value.clone())?;
                changes.push((setting, value));
            }
        }
        Ok(changes)
    }

    /// Whether any setting with the given effect has another value in `other`.
    pub fn differs(&self, other: &Self, effect: Effect) -> bool {
        self.iter().any(|(setting, value)| {
            setting.effect.includes(effect) && other.get(&setting.name) != Ok(value)
        })
    }

    /// Whether `other` differs only in display settings, if at all.
    pub fn differs_only_in_display(&self, other: &Self) -> bool {
        self.iter()
            .all(|(it, value)| it.effect == Effect::Display || other.get(&it.name) == Ok(value))
    }

    pub fn number(&self, setting: &Setting) -> f64 {
        match self.get(setting.name) {
            Ok(&Value::Number(number)) => number,
            _ => 0.0,
        }
    }

    pub fn whole(&self, setting: &Setting) -> u32 {
        self.number(setting) as u32
    }

    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting.name) == Ok(&Value::Switch(true))
    }

    pub fn text(&self, setting: &Setting) -> &str {
        match self.get(setting.name) {
            Ok(Value::Text(text)) => text,
            _ => "",
        }
    }

    pub fn rule(&self, setting: &Setting) -> Rule {
        match self.get(setting.name) {
            Ok(Value::Rule(rule)) => rule.clone(),
            _ => Rule::default(),
        }
    }

    pub fn counts(&self, setting: &Setting) -> CountSet {
        CountSet::parse(self.text(setting), u32::BITS - 1).unwrap_or_default()
    }

    fn index_of(&self, name: &str) -> Result<usize> {
        let Some(index) = self.table.iter().position(|setting| setting.name == name) else {
            let names: Vec<_> = self.table.iter().map(|setting| setting.name.as_str()).collect();
            fail!("this world has no setting {}; it has {}", quoted(name), names.join(", "));
        };
        Ok(index)
    }
}
