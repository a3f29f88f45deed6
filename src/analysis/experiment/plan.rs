//! What an experiment varies and measures, and the ready-made ones.

use crate::settings::{Effect, Kind, Setting};
use crate::world::Spec;
use serde::Serialize;

#[derive(Debug, Clone, Serialize)]
pub struct Plan<Text = String> {
    pub setting: Text,
    pub from: f64,
    pub to: f64,
    /// How many evenly spaced values are tried.
    pub values: f64,
    pub seeds: f64,
    pub steps: f64,
    pub outcome: Text,
}

/// What the page offers in one world.
#[derive(Serialize)]
pub struct Offer {
    pub settings: Vec<Variable>,
    pub outcomes: &'static [Outcome],
    pub ready_made: &'static ReadyMade,
}

#[derive(Serialize)]
pub struct Variable {
    pub name: &'static str,
    pub label: &'static str,
    /// A range worth trying.
    pub from: f64,
    pub to: f64,
}

#[derive(Serialize)]
pub struct Outcome {
    pub name: &'static str,
    pub label: &'static str,
    #[serde(skip)]
    pub measure: Measure,
}

#[derive(Clone, Copy)]
pub enum Measure {
    /// The sum of these counts at the end.
    Final(&'static [&'static str]),
    FinalDensity,
    ShareInfected,
    /// The highest value of a count, over every step.
    Peak(&'static str),
    /// Until the world's ending, or for Life, the first board that comes back.
    Duration,
}

#[derive(Serialize)]
pub struct ReadyMade {
    pub title: &'static str,
    /// The board that it starts from, as a link.
    pub board: &'static str,
    pub plan: Plan<&'static str>,
}

const fn outcome(name: &'static str, label: &'static str, measure: Measure) -> Outcome {
    Outcome { name, label, measure }
}

const DURATION: Outcome = outcome("steps_until_end", "Steps until it ends", Measure::Duration);

static CATALOGUE: [(&str, &[Outcome], ReadyMade); 3] = [
    (
        "life",
        &[
            outcome("final_density", "Final density", Measure::FinalDensity),
            outcome("final_population", "Final population", Measure::Final(&["alive"])),
            outcome("peak", "Peak population", Measure::Peak("alive")),
            DURATION,
        ],
        ReadyMade {
            title: "Life: final density against starting density",
            board: "world=life&width=128&height=128&wrap=true&speed=30",
            plan: ready("density", (0.0, 1.0), 21.0, 2000.0, "final_density"),
        },
    ),
    (
        "outbreak",
        &[
            outcome("survivors", "Survivors", Measure::Final(&["citizens", "immune"])),
            outcome(
                "final_population",
                "Final population",
                Measure::Final(&["citizens", "zombies", "immune"]),
            ),
            outcome("peak", "Peak of zombies", Measure::Peak("zombies")),
            outcome("infected", "Citizens infected", Measure::Final(&["infected"])),
            DURATION,
        ],
        ReadyMade {
            title: "Outbreak: survivors against the rehab zone's size",
            board: "world=outbreak",
            plan: ready("rehab_radius", (0.0, 80.0), 11.0, 400.0, "survivors"),
        },
    ),
    (
        "epidemic",
        &[
            outcome("cases", "Cases", Measure::Final(&["cases"])),
            outcome("share_infected", "Share ever infected", Measure::ShareInfected),
            outcome("peak", "Peak of the infectious", Measure::Peak("infectious")),
            outcome(
                "survivors",
                "Survivors",
                Measure::Final(&[
                    "susceptible",
                    "exposed",
                    "infectious",
                    "recovered",
                    "vaccinated",
                ]),
            ),
            DURATION,
        ],
        ReadyMade {
            title: "Epidemic: cases against the share vaccinated",
            board: "world=epidemic&travel=1&initial_cases=20",
            plan: ready("vaccinated", (0.0, 1.0), 21.0, 500.0, "cases"),
        },
    ),
];

const fn ready(
    setting: &'static str,
    (from, to): (f64, f64),
    values: f64,
    steps: f64,
    outcome: &'static str,
) -> Plan<&'static str> {
    Plan { setting, from, to, values, seeds: 10.0, steps, outcome }
}

impl Offer {
    /// `None` for a world that has nothing to measure.
    pub fn of(spec: &Spec) -> Option<Self> {
        let (_, outcomes, ready_made) = CATALOGUE.iter().find(|entry| entry.0 == spec.name)?;
        let settings = spec.settings.iter().filter_map(Variable::of).collect();
        Some(Self { settings, outcomes, ready_made })
    }
}

impl Variable {
    fn of(setting: &Setting) -> Option<Self> {
        let (from, to) = match setting.kind {
            _ if setting.effect == Effect::Display || setting.name == "seed" => return None,
            Kind::Share { reach, .. } => (0.0, reach),
            Kind::Slider { min, max, .. } => (min.into(), max.into()),
            Kind::Field { .. } => (10.0, 200.0),
            _ => return None,
        };
        Some(Self { name: setting.name, label: setting.label, from, to })
    }
}
