//! A lattice SEIR model: people stay on their cells, and a disease moves between them.

mod forecast;
mod look;
mod model;
mod person;
mod population;
mod rules;
mod step;
mod tallies;

use super::{Line, Preset, Spec};
use crate::base::Color;
use crate::look::Shading;
use crate::look::theme::{GRID, THEME};
use crate::settings::common;
use crate::settings::common::{SEED, WRAP};
use crate::world::ZoneKind;
use model::Epidemic;

const MAX_SIDE: u32 = 2048;

static QUARANTINE: ZoneKind =
    ZoneKind { name: "quarantine", label: "Quarantine", color: Color(0xc026d3), is_dashed: true };
static HOSPITAL: ZoneKind =
    ZoneKind { name: "hospital", label: "Hospital", color: Color(0x0d9488), is_dashed: false };

pub static SPEC: Spec = Spec {
    name: "epidemic",
    title: "Epidemic",
    synopsis: "Each cell is a person, and a few are ill. Press Play, then change anything while it \
        runs and watch the curve bend. This is a teaching model, not a forecast of any real disease.",
    settings: &[
        common::speed(10.0),
        rules::TRANSMISSION,
        rules::TRAVEL,
        rules::INCUBATION,
        rules::INFECTIOUS_STEPS,
        rules::FATALITY,
        rules::WANING,
        rules::VACCINATED,
        rules::VACCINATION,
        rules::QUARANTINE_SHARE,
        rules::CURE,
        rules::DENSITY,
        rules::INITIAL_CASES,
        common::width(120, MAX_SIDE),
        common::height(80, MAX_SIDE),
        WRAP,
        look::PREDICTION,
        THEME,
        look::SHADING,
        GRID,
        SEED,
    ],
    states: &["Empty", "Susceptible", "Exposed", "Infectious", "Recovered", "Dead", "Vaccinated"],
    zone_kinds: &[&QUARANTINE, &HOSPITAL],
    presets: PRESETS,
    lines: &[
        Line { label: "Susceptible", byte: look::SUSCEPTIBLE_LINE },
        Line { label: "Exposed", byte: person::EXPOSED },
        Line { label: "Infectious", byte: person::INFECTIOUS },
        Line { label: "Recovered", byte: person::RECOVERED },
        Line { label: "Dead", byte: person::DEAD },
        Line { label: "Vaccinated", byte: person::VACCINATED },
    ],
    scene_keys: &["people", "caused", "tallies", "forecast"],
    reconcile: |_, _| Ok(()),
    create: |settings| Ok(Box::new(Epidemic::new(settings))),
    look: look::look,
    shading: |_| Shading::default(),
};

const PRESETS: &[Preset] = &[
    Preset {
        name: "Local spread",
        help: "Nobody travels. The disease creeps out in rings, far behind the dotted prediction.",
        settings: "travel=0&transmission=0.08&prediction=true",
        zones: &[],
    },
    Preset {
        name: "Travel",
        help: "The same disease, with one contact in five made far away: an early, high peak.",
        settings: "travel=0.2&transmission=0.08&prediction=true",
        zones: &[],
    },
    Preset {
        name: "Flatten the curve",
        help: "As cases climb, lower Transmission to 3%. Go back and compare with doing nothing.",
        settings: "travel=0.5&transmission=0.055&speed=5",
        zones: &[],
    },
    Preset {
        name: "Herd immunity",
        help: "R0 is 2.9, but 75% are vaccinated, which shields the rest. Now try 50%.",
        settings: "travel=1&vaccinated=0.75&initial_cases=20",
        zones: &[],
    },
    Preset {
        name: "Endemic",
        help: "Immunity fades, so the disease comes back in waves and never leaves.",
        settings: "travel=0.1&waning=0.02&fatality=0&speed=30",
        zones: &[],
    },
];
