//! Settings that several worlds share. A world uses one as it is, or with its own range.

use super::{ChoiceOption, Effect, Group, Placement, Setting, SettingKind, Settings};
use crate::base::{Result, Size};

/// No bounded board reaches this many steps a second, so there it means "as fast as it goes".
pub const TOP_SPEED: f64 = 1e9;

/// The longest side of a board in Outbreak, Epidemic or the Workshop. Lowering it would break saved
/// boards.
pub const LONGEST_SIDE: u32 = 2048;

pub const SPEED_STOPS: &[f64] = &[
    0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 7.0, 10.0, 15.0, 20.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1e3,
    1e4, TOP_SPEED,
];

pub const SPEED: Setting = speed(1.0);
pub const WIDTH: Setting = width(20, Size::MAX_SIDE as u32);
pub const HEIGHT: Setting = height(20, Size::MAX_SIDE as u32);

pub const SEED: Setting = Setting {
    name: "seed",
    label: "Seed",
    help: "The same seed and settings always give the same run.",
    group: Group { has_defaults: false, ..Group::folded("More") },
    effect: Effect::Start,
    kind: SettingKind::Field { min: 0, max: u32::MAX, default: 0 },
};

pub const DENSITY: Setting = Setting {
    name: "density",
    label: "Density",
    help: "The share of cells that Randomize fills.",
    group: Group::BOARD,
    effect: Effect::Start,
    kind: SettingKind::share(0.5),
};

pub const WRAP: Setting = Setting {
    name: "wrap",
    label: "Wrap around",
    help: "What leaves one edge comes back in at the opposite one.",
    group: Group::BOARD,
    effect: Effect::Step,
    kind: SettingKind::Switch { default: false },
};

pub const INFINITE: Setting = Setting {
    name: "infinite",
    label: "Infinite plane",
    help: "No edges at all. Width and Height then only size what Randomize fills.",
    group: Group::BOARD,
    effect: Effect::Board,
    kind: SettingKind::Switch { default: false },
};

pub const SURFACE: Setting = Setting {
    name: "surface",
    label: "Surface",
    help: "Edges with the same arrows are joined, head to head. A dotted side has no end.",
    group: Group { has_defaults: false, ..Group::folded("Other surfaces") },
    kind: SettingKind::Choice { choices: SURFACES, default: "walls" },
    ..WRAP
};

const SURFACES: &[ChoiceOption] = &[
    ("walls", "Walls"),
    ("torus", "Torus"),
    ("plane", "Infinite plane"),
    ("shifted_across", "Torus, top shifted"),
    ("shifted_down", "Torus, side shifted"),
    ("klein_across", "Klein bottle, top twisted"),
    ("klein_down", "Klein bottle, side twisted"),
    ("cross", "Cross-surface"),
    ("sphere", "Sphere"),
    ("tube_across", "Endless tube, across"),
    ("tube_down", "Endless tube, down"),
    ("strip_across", "Endless strip, across"),
    ("strip_down", "Endless strip, down"),
];

pub const RULE: Setting = Setting {
    name: "rule",
    label: "Rule",
    help: "The neighbour counts for birth and for survival, as in B3/S23.",
    group: Group::open("Rules"),
    effect: Effect::Step,
    kind: SettingKind::Rule,
};

pub const FOLLOW: Setting = Setting {
    name: "follow",
    label: "Follow the pattern",
    help: "Keeps all of it in view as it moves and grows.",
    group: Group { place: Placement::PanelOnPlane, ..Group::open("Plane") },
    effect: Effect::Display,
    kind: SettingKind::Switch { default: false },
};

pub const EXPLAIN: Setting = Setting {
    name: "explain",
    label: "Explain",
    help: "Shows each cell's neighbour count, and what the next step will do.",
    group: Group::at(Placement::Learn),
    ..FOLLOW
};

pub const PREDICT: Setting = Setting {
    name: "predict",
    label: "Predict",
    help: "An exercise: mark the next generation, then check it.",
    ..EXPLAIN
};

pub const fn speed(default: f64) -> Setting {
    Setting {
        name: "speed",
        label: "Speed",
        help: "Generations a second.",
        group: Group::at(Placement::Transport),
        effect: Effect::Display,
        kind: SettingKind::Rate { min: 0.01, max: 1e15, default, stops: SPEED_STOPS },
    }
}

pub const fn width(default: u32, max: u32) -> Setting {
    Setting {
        name: "width",
        label: "Width",
        help: "Columns of cells. Resizing keeps the cells that fit.",
        group: Group::BOARD,
        effect: Effect::Board,
        kind: SettingKind::Field { min: 1, max, default },
    }
}

pub const fn height(default: u32, max: u32) -> Setting {
    Setting {
        name: "height",
        label: "Height",
        help: "Rows of cells. Resizing keeps the cells that fit.",
        ..width(default, max)
    }
}

pub fn board_size(settings: &Settings) -> Size {
    Size::new(settings.whole(&WIDTH) as usize, settings.whole(&HEIGHT) as usize)
}

pub fn set_board_size(settings: &mut Settings, size: Size) -> Result<()> {
    settings.set(WIDTH.name, (size.width as u32).into())?;
    settings.set(HEIGHT.name, (size.height as u32).into())
}

pub fn uses_learn_tool(settings: &Settings) -> bool {
    settings.is_on(&EXPLAIN) || settings.is_on(&PREDICT)
}
