//! Classic Life, and any other two-state rule.

mod grid;
mod look;
mod moving;
mod plane;
mod saving;

pub use grid::Grid;
pub use moving::{moved, place_for_board};
pub use plane::Plane;

use super::{Line, Model, Spec, World};
use crate::base::{CellSet, Rect, Result};
use crate::engine::Tree;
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
    create: |settings| {
        if settings.is_on(&INFINITE) {
            Plane::new(settings, Tree::default()).map(World::Plane)
        } else {
            Grid::new(settings).map(World::Grid)
        }
    },
    look: look::look,
    shading: look::shading,
};

/// What both of Life's engines can do beyond any world.
pub trait LifeBoard: Model {
    /// The same for equal boards. On the plane, that only holds while both are kept.
    fn fingerprint(&self) -> u64;

    fn cells_in(&self, area: Rect) -> Result<CellSet>;

    /// Makes `cells` alive or dead. Those off a bounded board are ignored.
    fn put(&mut self, cells: &CellSet, alive: bool) -> Result<()>;
}

pub const INFINITE: Setting = Setting {
    name: "infinite",
    label: "Infinite plane",
    help: "No edges at all. Width and Height then only size what Randomize fills.",
    group: "Board",
    effect: Effect::Board,
    kind: Kind::Switch { default: false },
};

pub const FOLLOW: Setting = Setting {
    name: "follow",
    label: "Follow the pattern",
    help: "Keeps all of it in view as it moves and grows.",
    group: "Plane",
    effect: Effect::Display,
    kind: Kind::Switch { default: false },
};

const MEMORY: Setting = Setting {
    name: "memory",
    label: "Memory cap (MB)",
    help: "At the cap the plane takes smaller steps, and at last stops.",
    kind: Kind::Field { min: 1, max: 2048, default: 512 },
    ..FOLLOW
};

pub const RULE: Setting = Setting {
    name: "rule",
    label: "Rule",
    help: "B3/S23: a cell is born with 3 neighbours and survives with 2 or 3.",
    group: "Rules",
    effect: Effect::Step,
    kind: Kind::Rule { presets: NAMED_RULES },
};

pub const EXPLAIN: Setting = Setting {
    name: "explain",
    label: "Explain",
    help: "Shows each cell's neighbour count, and what the next step will do.",
    group: "Learn",
    ..FOLLOW
};

pub const PREDICT: Setting = Setting {
    name: "predict",
    label: "Predict",
    help: "An exercise: mark the next generation, then check it.",
    ..EXPLAIN
};
