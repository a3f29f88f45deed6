//! The worlds. Each has a folder with a [`Model`] that runs it and a [`Spec`] that describes it.
//!
//! Outside this module, most code uses only those two. Two worlds need more: Life's patterns are
//! reached through [`PatternModel`], [`RuleDemo`] and [`board_for_pattern`], and the Workshop's
//! texts through [`RulesText`], [`language`] and [`from_text`]. [`to_workshop`] writes any other
//! world as such a text.

mod distribution;
mod epidemic;
mod experiments;
mod goals;
mod heading;
mod histogram;
pub mod language;
mod life;
mod mandala;
mod model;
mod number_model;
mod outbreak;
mod pattern_model;
mod pending_step;
mod run_state;
mod spec;
mod template;
mod translation;
mod workshop;
mod zone;

pub use distribution::Distribution;
pub use experiments::{
    ExperimentOptions, ExperimentPlan, Outcome, OutcomeKind, ReadyMadeExperiment, Variation,
    VariedValues,
};
pub use goals::{Blank, GoalTemplate};
pub use histogram::{Bar, Histogram};
pub use life::RuleDemo;
pub use model::{Explanation, Forecast, Model, ResultsTable, World};
pub use number_model::{NumberModel, NumberSpec};
pub use pattern_model::PatternModel;
pub use run_state::{RunStage, RunState};
pub use spec::{LineSpec, Preset, RulesText, Spec, names};
pub use translation::to_workshop;
pub use workshop::gallery::{self, ExampleCard};
pub use zone::{MAX_RADIUS, MAX_ZONES, Zone, ZoneKind, ZoneShape, Zones};

use crate::base::{Cells, JobContext, Result, fail, quoted};
use crate::rule::Automaton;
use crate::settings::Settings;
use std::rc::Rc;

/// The built-in worlds, in the order of their tabs.
const WORLDS: [fn() -> Spec; 5] =
    [life::spec, outbreak::spec, epidemic::spec, mandala::spec, workshop::spec];

pub fn all() -> Vec<Rc<Spec>> {
    specs().collect()
}

/// The world of a link or a call that names none, and of every pattern file: Life.
pub fn default_spec() -> Rc<Spec> {
    life::spec().into()
}

/// The world that a text in the [`language`] describes.
pub fn from_text(text: &str) -> Result<Rc<Spec>> {
    workshop::from_text(text).map(Rc::new)
}

pub fn ready_made() -> Vec<ReadyMadeExperiment> {
    all().iter().filter_map(|spec| Some(spec.experiments.as_ref()?.ready_made.clone())).collect()
}

pub fn named(name: &str) -> Result<Rc<Spec>> {
    let Some(spec) = specs().find(|spec| spec.name == name) else {
        let names: Vec<_> = all().iter().map(|spec| spec.name.clone()).collect();
        fail!("there is no world {}; the worlds are {}", quoted(name), names.join(", "));
    };
    Ok(spec)
}

/// A Life board for the cells of a pattern file, with the settings that describe that board.
pub async fn board_for_pattern(
    automaton: Automaton,
    cells: Cells,
    warnings: &mut Vec<String>,
    context: &JobContext,
) -> Result<(Settings, World)> {
    life::board_for_pattern(default_spec().default_settings(), automaton, cells, warnings, context)
        .await
}

/// Makes each spec only when it is reached, so that a Life board does not wait for the others.
fn specs() -> impl Iterator<Item = Rc<Spec>> {
    WORLDS.iter().map(|spec| spec().into())
}
