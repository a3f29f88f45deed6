//! The worlds. Each is a [`Model`] that runs and a [`Spec`] that describes it. No code outside a
//! world's folder depends on which it is.

mod epidemic;
mod experiments;
pub mod language;
mod life;
mod mandala;
mod model;
mod outbreak;
mod spec;
mod zone;

pub use experiments::{Experiments, Measure, Outcome, Plan, ReadyMade};
pub use model::{Model, Prediction, Report, World};
pub use spec::{Line, Preset, Spec, names};
pub use zone::{MAX_RADIUS, MAX_ZONES, Zone, ZoneKind, Zones};

use crate::base::{Cells, Pacer, Result, fail, quoted};
use crate::rule::Automaton;
use crate::settings::Settings;
use std::rc::Rc;

thread_local! {
    static SPECS: [Rc<Spec>; 4] =
        [life::spec, outbreak::spec, epidemic::spec, mandala::spec].map(|spec| spec().into());
}

/// The built-in worlds, in the order of their tabs.
pub fn all() -> Vec<Rc<Spec>> {
    SPECS.with(|specs| specs.to_vec())
}

/// The world of a link or a call that names none, and of every pattern file.
pub fn usual() -> Rc<Spec> {
    SPECS.with(|specs| specs[0].clone())
}

pub fn ready_made() -> Vec<ReadyMade> {
    all().iter().filter_map(|spec| Some(spec.experiments.as_ref()?.ready_made.clone())).collect()
}

pub fn named(name: &str) -> Result<Rc<Spec>> {
    let specs = all();
    let Some(spec) = specs.iter().find(|spec| spec.name == name) else {
        let names: Vec<_> = specs.iter().map(|spec| spec.name.as_str()).collect();
        fail!("there is no world {}; the worlds are {}", quoted(name), names.join(", "));
    };
    Ok(spec.clone())
}

/// A board of the [`usual`] world for the cells of a file, with the settings that describe it.
pub async fn board_for(
    automaton: Automaton,
    cells: Cells,
    warnings: &mut Vec<String>,
    pacer: &Pacer,
) -> Result<(Settings, World)> {
    life::board_for(usual().default_settings(), automaton, cells, warnings, pacer).await
}
