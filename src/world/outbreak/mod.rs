//! Citizens who live by Conway's rules, the zombies who hunt them, and zones that kill or cure.

mod cell;
mod citizens;
mod compass;
mod look;
mod model;
mod rules;
mod step;
mod survey;
mod tallies;
mod town;
mod zombies;
mod zones;

use super::{Line, Preset, Spec};
use crate::look::Shading;
use crate::look::theme::{GRID, THEME};
use crate::settings::common::{SEED, WRAP};
use crate::settings::{Kind, Setting, common};
use model::Outbreak;
use zones::{DEAD, REHAB};

const MAX_SIDE: u32 = 2048;

const DENSITY: Setting = Setting {
    help: "The share of cells that start with a citizen.",
    kind: Kind::share(0.35),
    ..common::DENSITY
};

pub static SPEC: Spec = Spec {
    name: "outbreak",
    title: "Outbreak",
    synopsis: "Professor Alexei gave a dog an experimental virus and a tracker, and the dog got \
        out. It met Ivan on his way home from the factory, and one green dot on the professor's \
        screen became two. Now the laboratory is sealed, and you have his chair. You can watch \
        the map, and you can place zones: some kill, some cure.",
    settings: &[
        common::speed(10.0),
        DENSITY,
        common::width(120, MAX_SIDE),
        common::height(80, MAX_SIDE),
        WRAP,
        rules::SIGHT,
        rules::BITE,
        rules::STRENGTH_GAIN,
        rules::MAX_BITE,
        rules::TURN,
        rules::HOMING,
        zones::DEAD_RADIUS,
        rules::DRIFT,
        rules::DRIFT_PACE,
        rules::SPAWN,
        rules::ESCAPE,
        rules::IMMUNITY,
        rules::STRAY,
        zones::REHAB_RADIUS,
        rules::CURE,
        THEME,
        look::SHADING,
        GRID,
        SEED,
    ],
    states: &["Empty", "Citizen", "Zombie", "Immune"],
    zone_kinds: &[&DEAD, &REHAB],
    presets: PRESETS,
    lines: &[
        Line { label: "Citizens", byte: cell::CITIZEN },
        Line { label: "Zombies", byte: cell::ZOMBIE },
        Line { label: "Immune", byte: cell::IMMUNE },
    ],
    scene_keys: &["cells", "routes", "tallies"],
    reconcile: |_, _| Ok(()),
    create: |settings| Ok(Box::new(Outbreak::new(settings))),
    look: look::look,
    shading: |_| Shading { ages: false, trails: false },
};

const PRESETS: &[Preset] = &[
    Preset {
        name: "Apocalypse",
        help: "One zombie walks out of the dead zone, and one clinic is not enough.",
        settings: "",
        zones: &[],
    },
    Preset {
        name: "Wandering dead zone",
        help: "The fallout drifts across town and leaves a trail of the immune.",
        settings: "drift=true&immunity=0.06",
        zones: &[],
    },
    Preset {
        name: "The citizens win",
        help: "A milder strain meets a sealed reactor and a ring of clinics, and burns out.",
        settings: "spawn=0&homing=0.3&bite=0.2&strength_gain=0.01",
        zones: &[
            (&DEAD, 60, 40, 7),
            (&REHAB, 60, 18, 13),
            (&REHAB, 79, 29, 13),
            (&REHAB, 79, 51, 13),
            (&REHAB, 60, 62, 13),
            (&REHAB, 41, 51, 13),
            (&REHAB, 41, 29, 13),
        ],
    },
];
