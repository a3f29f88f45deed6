//! Epidemic's parameters: their settings, and their values in the form that a step uses.

use super::person::{EXPOSED, INFECTIOUS, MAX_STEPS, steps_spent};
use crate::settings::common::{SEED, WRAP};
use crate::settings::{Effect, Group, Setting, SettingKind, Settings, common};

/// The contacts that an infectious person makes in each step: one for each neighbouring cell.
pub const CONTACTS: f64 = 8.0;

// The zone kinds, in the spec's order.
pub const QUARANTINE: u8 = 0;
pub const HOSPITAL: u8 = 1;

const DISEASE: Group = Group::open("Disease");
const MEASURES: Group = Group::folded("Measures");

pub const TRANSMISSION: Setting = Setting {
    name: "transmission",
    label: "Transmission",
    help: "The chance that a contact infects a susceptible person. Distancing lowers it.",
    group: DISEASE,
    effect: Effect::Step,
    kind: SettingKind::Share { default: 0.06, slider_max: 0.4 },
};
pub const TRAVEL: Setting = Setting {
    name: "travel",
    label: "Travel",
    help: "The chance that a contact is with anyone at all, in place of a neighbour.",
    group: DISEASE,
    effect: Effect::Step,
    kind: SettingKind::share(0.02),
};
pub const INCUBATION: Setting = Setting {
    name: "incubation",
    label: "Incubation",
    help: "The steps for which a case is exposed, and not yet infectious.",
    group: DISEASE,
    effect: Effect::Step,
    kind: SettingKind::Slider { min: 0, max: MAX_STEPS, default: 2 },
};
pub const INFECTIOUS_STEPS: Setting = Setting {
    name: "infectious_steps",
    label: "Infectious steps",
    help: "The steps for which a case makes its eight contacts a step.",
    group: DISEASE,
    effect: Effect::Step,
    kind: SettingKind::Slider { min: 1, max: MAX_STEPS, default: 6 },
};
pub const FATALITY: Setting = Setting {
    name: "fatality",
    label: "Fatality",
    help: "The chance that a case ends in death.",
    group: DISEASE,
    effect: Effect::Step,
    kind: SettingKind::share(0.02),
};
pub const WANING: Setting = Setting {
    name: "waning",
    label: "Waning",
    help: "The chance a step that someone who recovered turns susceptible again.",
    group: DISEASE,
    effect: Effect::Step,
    kind: SettingKind::Share { default: 0.0, slider_max: 0.1 },
};
pub const VACCINATED: Setting = Setting {
    name: "vaccinated",
    label: "Vaccinated",
    help: "The share of people who are immune from the start of a run.",
    group: MEASURES,
    effect: Effect::Start,
    kind: SettingKind::share(0.0),
};
pub const VACCINATION: Setting = Setting {
    name: "vaccination",
    label: "Vaccination drive",
    help: "The chance a step that a susceptible person is vaccinated.",
    group: MEASURES,
    effect: Effect::Step,
    kind: SettingKind::Share { default: 0.0, slider_max: 0.1 },
};
pub const QUARANTINE_SHARE: Setting = Setting {
    name: "quarantine",
    label: "Contacts stopped by quarantine",
    help: "The share of the contacts from or into a quarantine zone that are stopped.",
    group: MEASURES,
    effect: Effect::Step,
    kind: SettingKind::share(0.9),
};
pub const CURE: Setting = Setting {
    name: "cure",
    label: "Hospital cure",
    help: "The chance a step that a case in a hospital ends in recovery.",
    group: MEASURES,
    effect: Effect::Step,
    kind: SettingKind::share(0.3),
};
pub const INITIAL_CASES: Setting = Setting {
    name: "initial_cases",
    label: "First cases",
    help: "How many people are infectious at the start of a run.",
    group: Group::BOARD,
    effect: Effect::Start,
    kind: SettingKind::Field { min: 0, max: 1_000_000, default: 5 },
};
pub const DENSITY: Setting = Setting {
    help: "The share of cells that hold a person at the start of a run.",
    kind: SettingKind::share(1.0),
    ..common::DENSITY
};

#[derive(Clone)]
pub struct EpidemicParameters {
    pub seed: u32,
    pub wrap: bool,
    pub density: f64,
    pub transmission: f64,
    pub travel: f64,
    pub incubation: u8,
    pub infectious_steps: u8,
    pub fatality: f64,
    pub waning: f64,
    pub vaccination: f64,
    pub quarantine: f64,
    pub cure: f64,
}

impl EpidemicParameters {
    pub fn of(settings: &Settings) -> Self {
        Self {
            seed: settings.whole(&SEED),
            wrap: settings.is_on(&WRAP),
            density: settings.number(&DENSITY),
            transmission: settings.number(&TRANSMISSION),
            travel: settings.number(&TRAVEL),
            incubation: settings.whole(&INCUBATION) as u8,
            infectious_steps: settings.whole(&INFECTIOUS_STEPS) as u8,
            fatality: settings.number(&FATALITY),
            waning: settings.number(&WANING),
            vaccination: settings.number(&VACCINATION),
            quarantine: settings.number(&QUARANTINE_SHARE),
            cure: settings.number(&CURE),
        }
    }

    /// The cases that one case would cause if everyone mixed and nobody was immune.
    pub fn r0(&self, density: f64) -> f64 {
        CONTACTS * f64::from(self.infectious_steps) * self.transmission * density
    }

    /// The state of a person who has just been infected.
    pub fn new_case(&self) -> u8 {
        if self.incubation == 0 { INFECTIOUS } else { EXPOSED }
    }

    #[inline(always)]
    pub fn ends_incubation(&self, exposed: u8) -> bool {
        steps_spent(exposed) + 1 >= self.incubation
    }

    #[inline(always)]
    pub fn ends_illness(&self, infectious: u8) -> bool {
        steps_spent(infectious) + 1 >= self.infectious_steps
    }
}
