//! Classic Life, and any other two-state rule.

mod look;
mod model;
mod opening;
mod saving;

pub use model::Life;
pub use opening::board_for;

use super::{Line, Spec};
use crate::base::Cells;
use crate::look::theme::{DEAD_COLOR, GRID, GRID_COLOR, LIVE_COLOR, THEME};
use crate::rule::NAMED_RULES;
use crate::settings::common::{
    DENSITY, EXPLAIN, FOLLOW, HEIGHT, INFINITE, PREDICT, SEED, SPEED, WIDTH, WRAP,
};
use crate::settings::{Effect, Kind, Setting};

pub static SPEC: Spec = Spec {
    name: "life",
    title: "Life",
    synopsis: "",
    settings: &[
        SPEED,
        DENSITY,
        WIDTH,
        HEIGHT,
        WRAP,
        INFINITE,
        FOLLOW,
        MEMORY,
        RULE,
        EXPLAIN,
        PREDICT,
        THEME,
        look::SHADING,
        LIVE_COLOR,
        DEAD_COLOR,
        GRID_COLOR,
        GRID,
        SEED,
    ],
    states: &["Dead", "Alive"],
    zone_kinds: &[],
    presets: &[],
    lines: &[Line { label: "Alive", byte: 1 }],
    scene_keys: saving::KEYS,
    reconcile: |_, _| Ok(()),
    create: |settings| Ok(Box::new(Life::new(settings, Cells::default())?)),
    look: look::look,
    shading: look::shading,
};

const MEMORY: Setting = Setting {
    name: "memory",
    label: "Memory cap (MB)",
    help: "At the cap the plane takes smaller steps, and at last stops.",
    kind: Kind::Field { min: 1, max: 2048, default: 512 },
    ..FOLLOW
};

const RULE: Setting = Setting {
    name: "rule",
    label: "Rule",
    help: "B3/S23: a cell is born with 3 neighbours and survives with 2 or 3.",
    group: "Rules",
    effect: Effect::Step,
    kind: Kind::Rule { presets: NAMED_RULES },
};
