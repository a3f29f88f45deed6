//! The edits that need no tool.

use super::document::Document;
use super::history::{Batch, History};
use super::restarts::Cause;
use super::rewriting::rewrite;
use super::zones::{self, whole_cells};
use crate::base::{Budget, Point, Result, Viewport, block_on, fail, grouped, require_number};
use crate::run::Run;
use crate::settings::common::{HEIGHT, INFINITE, RULE, WIDTH, board_size};
use crate::settings::{Effect, Settings, Value};
use crate::world::{RuleDemo, RulesText, Zone};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Set(String, Value),
    /// From the text of an attribute.
    SetText(String, String),
    SetSize(Value, Value),
    /// The next change comes from this setting's control. Such changes are one edit until `Finish`.
    UseControl(String),
    Finish,
    /// The title of a group of settings.
    RestoreDefaults(String),
    /// Moves a step up or down those of the named settings that this world has.
    Nudge {
        names: Vec<String>,
        upward: bool,
    },
    StartPreset {
        name: String,
        seed: u32,
    },
    /// Suits a board that has just been made to its room, and to being looked at before it plays.
    /// It is no step for Undo.
    FitNewBoard {
        room: Viewport,
        is_grown: bool,
    },
    /// A new board that shows off a named rule, or with no name, a rule that is found from the seed.
    ShowRule {
        name: Option<String>,
        seed: u32,
    },
    /// The generations so far, run again under this rule.
    ReplayUnder(String),
    /// From the same seed, with the present run left on the chart.
    StartAgain,
    Clear,
    /// Whether the board counts as the user's own work.
    SetOwn(bool),
    SetCell(Point, u8),
    AddZone {
        kind: String,
        centre: Point,
        radius: u32,
    },
    /// Its numbers are as they were typed.
    ReshapeZone {
        index: usize,
        x: f64,
        y: f64,
        radius: f64,
    },
    RemoveZone(usize),
    ClearZones,
    Undo,
    Redo,
}

impl Edit {
    pub fn make(self, document: &mut Document, budget: &mut Budget) -> Result<()> {
        let held = document.held.take();
        let run = document.run();
        match self {
            Self::Set(name, text) if name == RulesText::NAME && run.spec.rules_text.is_some() => {
                let Value::Text(text) = text else {
                    fail!("{name} must be a world's text, not {text}")
                };
                let cause = held.as_deref().map_or(Cause::Program(&name), Cause::Control);
                rewrite(document, &text, cause, budget)?;
            }
            Self::Set(name, value) => {
                return set(document, held, &name, budget, |settings| settings.set(&name, value));
            }
            Self::SetText(name, text) => {
                return set(document, held, &name, budget, |settings| {
                    settings.set_text(&name, &text)
                });
            }
            Self::SetSize(width, height) => {
                return set(document, held, WIDTH.name, budget, |settings| {
                    // On a board that is always square, the side that changes must have the last word.
                    let keeps_height = settings.get(HEIGHT.name) == Ok(&height);
                    settings.set(WIDTH.name, width)?;
                    if keeps_height { Ok(()) } else { settings.set(HEIGHT.name, height) }
                });
            }
            Self::UseControl(name) => document.held = Some(name),
            Self::Finish => document.finish_edit(),
            Self::RestoreDefaults(group) => {
                let settings = document.settings().with_defaults_of(&group)?;
                document.apply(settings, Cause::Button, budget)?;
            }
            Self::Nudge { names, upward } => {
                let mut settings = document.settings().clone();
                for (setting, value) in
                    document.settings().iter().filter(|(it, _)| names.contains(&it.name))
                {
                    settings.set(&setting.name, setting.kind.nudged(value, upward))?;
                }
                document.apply(settings, Cause::Button, budget)?;
            }
            Self::StartPreset { name, seed } => {
                let empty = run.preset(&name, seed)?;
                document.start_over(block_on(async |context| empty.seeded(context).await)?);
            }
            Self::FitNewBoard { room, is_grown } if run.is_untouched() => {
                let mut run = run.suited_to(room)?;
                let preview_step = if is_grown { run.spec.preview_step } else { 0 };
                run.advance_to(preview_step.into(), &mut Budget::unlimited())?;
                document.restage(run);
            }
            Self::FitNewBoard { .. } => {}
            Self::ShowRule { name, seed } => {
                run.world.pattern_model()?;
                let surprise = || RuleDemo::random(&run.spec.default_settings(), seed);
                let demo = name.map_or_else(surprise, |name| RuleDemo::named(&name))?;
                document.start_over(run.showing(&demo, seed)?);
            }
            Self::ReplayUnder(rule) => {
                document
                    .replay_under(document.settings().with(RULE.name, rule.as_str().into())?)?;
            }
            Self::StartAgain => {
                document.apply(document.settings().clone(), Cause::Again, budget)?
            }
            Self::SetOwn(is_own) => document.set_own(is_own),
            Self::Clear => {
                let run = run.under_typed_rules()?;
                document.start_over(run.cleared(run.settings.clone())?);
            }
            Self::SetCell(point, state) => {
                run.cell(point)?;
                run.spec.check_state(state)?;
                document.edit(Batch::Cells).world.set(point, state)?;
            }
            Self::AddZone { kind, centre, radius } => {
                zones::add(document, Zone::new(run.spec.zone_kind(&kind)?, centre, radius))?;
            }
            Self::ReshapeZone { index, x, y, radius } => {
                let measure = |number, name| {
                    let what = format!("a zone's {name}");
                    whole_cells(require_number(number, &what)?, &what)
                };
                let centre = Point::new(measure(x, "x")?.into(), measure(y, "y")?.into());
                zones::reshape(document, index, centre, measure(radius, "radius")?)?;
            }
            Self::RemoveZone(index) => zones::remove(document, index)?,
            Self::ClearZones => zones::clear(document)?,
            Self::Undo => document.travel(History::undo),
            Self::Redo => document.travel(History::redo),
        }
        Ok(())
    }
}

fn set(
    document: &mut Document,
    held: Option<String>,
    name: &str,
    budget: &mut Budget,
    change: impl FnOnce(&mut Settings) -> Result<()>,
) -> Result<()> {
    if held.is_none() {
        document.abandon();
    }
    let mut settings = document.settings().clone();
    change(&mut settings)?;
    if let Some(name) = &held {
        settings.clear_colors_if_theme(name);
    }
    let cause = held.as_deref().map_or(Cause::Program(name), Cause::Control);
    if held.is_some() && settings.get(name) == document.settings().get(name) {
        zones::make_way_for(document, name, cause, budget)?;
    }
    document.apply(settings, cause, budget)
}

/// What the run would lose to the edges of the board that these settings describe, if anything.
pub fn loss_under(run: &Run, settings: &Settings) -> Result<Option<String>> {
    let size = board_size(settings);
    let starts_over = run.is_untouched() || settings.differs(&run.settings, Effect::Restart);
    if starts_over {
        return Ok(None);
    }
    let lost = Some(run.world.cells_beyond(settings)?).filter(|&lost| lost > 0).map(grouped);
    let board = match settings.is_on(&INFINITE) {
        true => "new surface".into(),
        false => format!("{}×{} board", size.width, size.height),
    };
    Ok(lost.map(|lost| format!("Cells that do not fit on the {board}: {lost}.")))
}
