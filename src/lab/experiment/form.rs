//! What the Experiments dialog offers for a board.

use super::ExperimentVariable;
use crate::run::Run;
use crate::world::{self, ExperimentPlan, Outcome};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct ExperimentForm<'a> {
    /// What the runs start from, or else which boards have experiments.
    pub help: String,
    /// The world and the hash of its rules. A plan suits every board that has the same.
    pub world: String,
    pub choices: Option<ExperimentChoices<'a>>,
}

#[derive(Serialize, TS)]
pub struct ExperimentChoices<'a> {
    pub variables: Vec<ExperimentVariable>,
    pub outcomes: &'a [Outcome],
    /// The plan that the form begins with.
    pub plan: &'a ExperimentPlan,
}

impl<'a> ExperimentForm<'a> {
    pub fn of(run: &'a Run, is_ready_made: bool) -> Self {
        let Run { spec, settings, .. } = run;
        let world = format!("{} {}", spec.name, spec.rules_text.as_ref().map_or(0, |it| it.hash));
        let Some(options) = spec.experiments.as_ref().filter(|_| !run.world.is_infinite()) else {
            let specs = world::all();
            let suitable = specs.iter().filter(|spec| spec.experiments.is_some());
            let titles = suitable.map(|spec| spec.title.as_str()).collect::<Vec<_>>().join(", ");
            let help = format!(
                "For an experiment of your own, show a bounded board in one of these: {titles}."
            );
            return Self { help, world, choices: None };
        };
        let size = run.world.size();
        let whose = if is_ready_made { "the ready-made" } else { "your present" };
        let help = format!(
            "Each run starts from a random {}×{} {} board with {whose} settings. \
             Your own board is left alone. Shares and chances run from 0 to 1.",
            size.width, size.height, spec.title
        );
        let relevant = spec.settings.iter().filter(|it| (spec.is_relevant)(settings, &it.name));
        let choices = ExperimentChoices {
            variables: relevant.filter_map(ExperimentVariable::of).collect(),
            outcomes: &options.outcomes,
            plan: &options.ready_made.plan,
        };
        Self { help, world, choices: Some(choices) }
    }
}
