//! Classic Life, and any other two-state rule.

mod look;
mod model;
mod opening;
mod saving;

pub use opening::board_for;

use super::{Experiments, Measure, Outcome, Plan, ReadyMade, Spec, names};
use crate::look::theme::{DEAD_COLOR, GRID, GRID_COLOR, LIVE_COLOR, THEME};
use crate::rule::NAMED_RULES;
use crate::settings::common::{
    DENSITY, EXPLAIN, FOLLOW, HEIGHT, INFINITE, PREDICT, SEED, SPEED, WIDTH, WRAP,
};
use crate::settings::{Effect, Group, Kind, Setting};
use model::Life;

const SETTINGS: &[Setting] = &[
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
];

pub fn spec() -> Spec {
    Spec {
        app_settings: "shading=glow".into(),
        experiments: Some(experiments()),
        has_patterns: true,
        scene_keys: saving::KEYS,
        shading: look::shading,
        ..Spec::new("Life", SETTINGS, |settings| Ok(Box::new(Life::new(settings)?)), look::look)
    }
}

fn experiments() -> Experiments {
    Experiments {
        outcomes: vec![
            Outcome::new("final_density", "Final density", Measure::FinalDensity),
            Outcome::new("final_population", "Final population", Measure::Final(names(&["alive"]))),
            Outcome::new("peak", "Peak population", Measure::Peak("alive".into())),
            Outcome::duration(),
        ],
        ready_made: ReadyMade {
            title: "Life: final density against starting density".into(),
            board: "world=life&width=128&height=128&wrap=true&speed=30".into(),
            plan: Plan::new("density", 1.0, 21.0, 2000.0, "final_density"),
        },
        most_work: 1000,
    }
}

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
    help: "The neighbour counts for birth and for survival, as in B3/S23.",
    group: Group::open("Rules"),
    effect: Effect::Step,
    kind: Kind::Rule { presets: NAMED_RULES },
};
