//! The mandala's settings.

use super::palette::PALETTES;
use crate::base::{Lattice, Result};
use crate::look::theme::{DEAD_COLOR, color_setting};
use crate::settings::common::SEED;
use crate::settings::{CountSet, Effect, Group, Setting, SettingKind, Settings, common};

pub const TABLE: &[Setting] = &[
    common::speed(15.0),
    LATTICE,
    SYMMETRY,
    MIRROR,
    WIDTH,
    HEIGHT,
    PALETTE,
    BACKGROUND,
    SPARSE_COLOR,
    DENSE_COLOR,
    SHAPE,
    SHADING,
    BIRTH,
    SURVIVAL,
    MAX_AGE,
    SEED_SIZE,
    DENSITY,
    SEED,
];

const HEX_SURVIVAL: &str = "5-11";
const SQUARE_SURVIVAL: &str = "6-12";
const MAX_NEIGHBOURS: u32 = 24;

const GROWTH: Group = Group::folded("Growth");

const LATTICE: Setting = Setting {
    name: "lattice",
    label: "Lattice",
    help: "Squares turn 2 or 4 ways, hexagons 3 or 6.",
    group: Group::open("Design"),
    effect: Effect::Restart,
    kind: SettingKind::Choice {
        choices: &[("square", "Square"), ("hex", "Hexagonal")],
        default: "hex",
    },
};

pub const SYMMETRY: Setting = Setting {
    name: "symmetry",
    label: "Symmetry",
    help: "How many times the design repeats in a full turn.",
    kind: SettingKind::OneOf { numbers: &[2, 3, 4, 6], default: 6 },
    ..LATTICE
};

pub const MIRROR: Setting = Setting {
    name: "mirror",
    label: "Mirrors",
    help: "Without them, the design swirls.",
    kind: SettingKind::Switch { default: true },
    ..LATTICE
};

pub const WIDTH: Setting = Setting {
    name: "width",
    label: "Size",
    help: "Cells across the board, which is always square.",
    kind: SettingKind::Field { min: 15, max: 1024, default: 101 },
    ..LATTICE
};

const HEIGHT: Setting = Setting { name: "height", group: Group::HIDDEN, ..WIDTH };

pub const PALETTE: Setting = Setting {
    name: "palette",
    label: "Palette",
    help: "A cell's colour shows how many cells are on at distance 2.",
    group: Group::open("Colours"),
    effect: Effect::Display,
    kind: SettingKind::Choice { choices: PALETTES, default: "dusk" },
};

pub const BACKGROUND: Setting = custom_color(DEAD_COLOR.name, "Background");
pub const SPARSE_COLOR: Setting = custom_color("sparse_color", "Few on");
pub const DENSE_COLOR: Setting = custom_color("dense_color", "Many on");

const fn custom_color(name: &'static str, label: &'static str) -> Setting {
    Setting { group: PALETTE.group, ..color_setting(name, label) }
}

pub const SHAPE: Setting = Setting {
    name: "shape",
    label: "Cells",
    help: "Beads grow with the same count.",
    kind: SettingKind::Choice {
        choices: &[("tiles", "Tiles"), ("beads", "Beads"), ("rings", "Rings")],
        default: "tiles",
    },
    ..PALETTE
};

pub const SHADING: Setting = Setting {
    name: "shading",
    label: "Shading",
    help: "With trails, cells that turn off fade away.",
    kind: SettingKind::Choice {
        choices: &[("plain", "Plain"), ("trails", "Trails")],
        default: "trails",
    },
    ..PALETTE
};

pub const BIRTH: Setting = Setting {
    name: "birth",
    label: "Birth",
    help: "A cell turns on with this many neighbours, counting both rings around it.",
    group: GROWTH,
    effect: Effect::Step,
    kind: SettingKind::Counts { max: MAX_NEIGHBOURS, default: "6-8" },
};

pub const SURVIVAL: Setting = Setting {
    name: "survival",
    label: "Survival",
    help: "A cell stays on with this many. A hexagon has 18 neighbours, a square 24.",
    kind: SettingKind::Counts { max: MAX_NEIGHBOURS, default: HEX_SURVIVAL },
    ..BIRTH
};

pub const MAX_AGE: Setting = Setting {
    name: "max_age",
    label: "Age limit",
    help: "A cell that has been on for this many steps turns off.",
    kind: SettingKind::Slider { min: 1, max: 100, default: 6 },
    ..BIRTH
};

pub const SEED_SIZE: Setting = Setting {
    name: "seed_size",
    label: "Seed size",
    help: "The radius of the patch from which a design grows.",
    effect: Effect::Start,
    // A much smaller seed often shrinks to a few cells, which gain mirrors by chance.
    kind: SettingKind::Slider { min: 2, max: 60, default: 12 },
    ..BIRTH
};

pub const DENSITY: Setting = Setting {
    help: "The share of that patch that is on.",
    group: GROWTH,
    kind: SettingKind::share(0.4),
    ..common::DENSITY
};

pub fn lattice(settings: &Settings) -> Lattice {
    if settings.text(&LATTICE) == "hex" { Lattice::Hex } else { Lattice::Square }
}

pub fn shows_trails(settings: &Settings) -> bool {
    settings.text(&SHADING) == "trails"
}

/// Keeps the board square, and the lattice and the symmetry compatible.
pub fn reconcile(settings: &mut Settings, changed: &str) -> Result<()> {
    let needs_hexagons = settings.whole(&SYMMETRY).is_multiple_of(3);
    match changed {
        "width" => settings.set(HEIGHT.name, settings.whole(&WIDTH).into()),
        "height" => settings.set(WIDTH.name, settings.whole(&HEIGHT).into()),
        "symmetry" => {
            settings.set(LATTICE.name, if needs_hexagons { "hex" } else { "square" }.into())
        }
        "lattice" => follow_lattice(settings, needs_hexagons),
        _ => Ok(()),
    }
}

fn follow_lattice(settings: &mut Settings, needs_hexagons: bool) -> Result<()> {
    let is_hex = lattice(settings) == Lattice::Hex;
    let (symmetry, survival, other_survival) = if is_hex {
        (6, HEX_SURVIVAL, SQUARE_SURVIVAL)
    } else {
        (4, SQUARE_SURVIVAL, HEX_SURVIVAL)
    };
    if CountSet::parse(other_survival, MAX_NEIGHBOURS) == Some(settings.counts(&SURVIVAL)) {
        settings.set(SURVIVAL.name, survival.into())?;
    }
    if is_hex != needs_hexagons {
        settings.set(SYMMETRY.name, symmetry.into())?;
    }
    Ok(())
}
