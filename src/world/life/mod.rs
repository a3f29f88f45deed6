//! Classic Life, and any other two-state rule.

mod grid;
mod look;

pub use grid::Grid;

use super::{Line, Spec, World};
use crate::look::theme::{DEAD_COLOR, GRID, GRID_COLOR, LIVE_COLOR, THEME};
use crate::rule::NAMED_RULES;
use crate::settings::common::{DENSITY, HEIGHT, SEED, SPEED, WIDTH, WRAP};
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
        RULE,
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
    reconcile: |_, _| Ok(()),
    create: |settings| Grid::new(settings).map(World::Grid),
    look: look::look,
    shading: look::shading,
};

pub const RULE: Setting = Setting {
    name: "rule",
    label: "Rule",
    help: "B3/S23: a cell is born with 3 neighbours and survives with 2 or 3.",
    group: "Rules",
    effect: Effect::Step,
    kind: Kind::Rule { presets: NAMED_RULES },
};
