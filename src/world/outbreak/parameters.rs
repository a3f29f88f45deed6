//! Outbreak's parameters: their settings, and their values in the form that a step uses.

use super::cell::MAX_VICTIMS;
use super::occupancy::MAX_SIGHT;
use crate::base::Chance;
use crate::settings::common::{SEED, WRAP};
use crate::settings::{Effect, Group, Setting, SettingKind, Settings, common};

const ZOMBIES: Group = Group::folded("Zombies");
const DEAD_ZONE: Group = Group::folded("Dead zone");

pub const DENSITY: Setting = Setting {
    help: "The share of cells that start with a citizen.",
    kind: SettingKind::share(0.35),
    ..common::DENSITY
};
pub const SIGHT: Setting = Setting {
    name: "sight",
    label: "Sight",
    help: "How many cells away a zombie notices a citizen.",
    group: ZOMBIES,
    effect: Effect::Step,
    kind: SettingKind::Slider { min: 0, max: MAX_SIGHT, default: 6 },
};
pub const BITE: Setting = Setting {
    name: "bite",
    label: "Bite",
    help: "The chance a step that a zombie turns a citizen next to it.",
    group: ZOMBIES,
    effect: Effect::Step,
    kind: SettingKind::share(0.3),
};
pub const STRENGTH_GAIN: Setting = Setting {
    name: "strength_gain",
    label: "Strength gain",
    help: "What each victim adds to that zombie's chance to bite.",
    group: ZOMBIES,
    effect: Effect::Step,
    kind: SettingKind::Share { default: 0.05, slider_max: 0.25 },
};
pub const MAX_BITE: Setting = Setting {
    name: "max_bite",
    label: "Strongest bite",
    help: "Victims raise a zombie's chance no higher than this.",
    group: ZOMBIES,
    effect: Effect::Step,
    kind: SettingKind::share(0.8),
};
pub const TURN: Setting = Setting {
    name: "turn",
    label: "Turning",
    help: "The chance a step that a roaming zombie veers off its heading.",
    group: ZOMBIES,
    effect: Effect::Step,
    kind: SettingKind::share(0.15),
};
pub const HOMING: Setting = Setting {
    name: "homing",
    label: "Homing",
    help: "The chance a step that a roaming zombie sets off for the dead zone.",
    group: ZOMBIES,
    effect: Effect::Step,
    kind: SettingKind::Share { default: 0.003, slider_max: 0.1 },
};
pub const DRIFT: Setting = Setting {
    name: "drift",
    label: "Moving dead zones",
    help: "Dead zones wander across the board by themselves.",
    group: DEAD_ZONE,
    effect: Effect::Step,
    kind: SettingKind::Switch { default: false },
};
pub const DRIFT_PACE: Setting = Setting {
    name: "drift_pace",
    label: "Drift pace",
    help: "The chance a step that a moving dead zone shifts by a cell.",
    group: DEAD_ZONE,
    effect: Effect::Step,
    kind: SettingKind::share(0.4),
};
pub const SPAWN: Setting = Setting {
    name: "spawn",
    label: "New zombies",
    help: "The chance a step that a zombie rises in each dead zone.",
    group: DEAD_ZONE,
    effect: Effect::Step,
    kind: SettingKind::Share { default: 0.03, slider_max: 0.5 },
};
pub const ESCAPE: Setting = Setting {
    name: "escape",
    label: "Escape",
    help: "The chance a step that a citizen inside flees outward rather than dies.",
    group: DEAD_ZONE,
    effect: Effect::Step,
    kind: SettingKind::share(0.2),
};
pub const IMMUNITY: Setting = Setting {
    name: "immunity",
    label: "Immunity",
    help: "The chance a step that a citizen inside turns immune.",
    group: DEAD_ZONE,
    effect: Effect::Step,
    kind: SettingKind::Share { default: 0.03, slider_max: 0.5 },
};
pub const STRAY: Setting = Setting {
    name: "stray",
    label: "Straying in",
    help: "The chance a step that a citizen at the rim walks in.",
    group: DEAD_ZONE,
    effect: Effect::Step,
    kind: SettingKind::share(0.05),
};
pub const CURE: Setting = Setting {
    name: "cure",
    label: "Cure",
    help: "The chance a step that a zombie inside becomes a citizen again.",
    group: Group::folded("Rehab zone"),
    effect: Effect::Step,
    kind: SettingKind::share(0.33),
};

#[derive(Clone)]
pub struct OutbreakParameters {
    pub seed: u32,
    pub wrap: bool,
    pub sight: u32,
    /// The chance of a bite, indexed by the zombie's number of victims.
    pub bite: [Chance; MAX_VICTIMS as usize + 1],
    pub turn: Chance,
    pub homing: Chance,
    /// `None` while the dead zones stay put.
    pub drift: Option<Chance>,
    /// `None` if no zombie ever rises.
    pub spawn: Option<Chance>,
    pub escape: Chance,
    pub immunity: Chance,
    pub stray: Chance,
    pub cure: Chance,
}

impl OutbreakParameters {
    pub fn of(settings: &Settings) -> Self {
        let chance = |setting| Chance::new(settings.number(setting));
        let (bite, gain) = (settings.number(&BITE), settings.number(&STRENGTH_GAIN));
        let cap = settings.number(&MAX_BITE).max(bite);
        Self {
            seed: settings.whole(&SEED),
            wrap: settings.is_on(&WRAP),
            sight: settings.whole(&SIGHT),
            bite: std::array::from_fn(|victims| Chance::new(cap.min(bite + gain * victims as f64))),
            turn: chance(&TURN),
            homing: chance(&HOMING),
            drift: settings.is_on(&DRIFT).then(|| chance(&DRIFT_PACE)),
            spawn: (settings.number(&SPAWN) > 0.0).then(|| chance(&SPAWN)),
            escape: chance(&ESCAPE),
            immunity: chance(&IMMUNITY),
            stray: chance(&STRAY),
            cure: chance(&CURE),
        }
    }
}
