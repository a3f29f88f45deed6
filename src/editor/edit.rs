//! The commands that change a document without a tool: settings, new boards, zones, undo and redo.

use super::document::Document;
use super::history::{Batch, UndoHistory};
use super::settings::{Cause, SettingsEditor, set_rules_text};
use super::zone_fields::ZoneField;
use super::zones::{self, shared_radius};
use super::{cells, numbers};
use crate::base::{Budget, Point, Result, Viewport, block_on, fail};
use crate::run::{Run, branch, new_board};
use crate::settings::common::{HEIGHT, RULE, SEED, WIDTH};
use crate::settings::{Settings, Value};
use crate::world::{RuleDemo, RulesText, Zone};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Set(String, Value),
    /// Sets a setting from text, such as an attribute's.
    SetText(String, String),
    /// The width and the height.
    SetSize(Value, Value),
    /// Says that the next edit comes from the user, through this setting's control. Such edits are
    /// undone as one until `Finish`.
    UseControl(String),
    /// Ends the current undo step.
    Finish,
    /// Resets the group of settings with this title.
    RestoreDefaults(String),
    /// Moves each named setting one step up or down, if this world has it.
    Nudge {
        names: Vec<String>,
        upward: bool,
    },
    StartPreset {
        name: String,
        seed: u32,
    },
    /// Fits an untouched board to the viewport. With `is_grown`, also runs it to the world's preview
    /// step. This is no undo step.
    FitNewBoard {
        viewport: Viewport,
        is_grown: bool,
    },
    /// Starts a board that demonstrates the named rule, or with no name, a rule chosen from the seed.
    ShowRule {
        name: Option<String>,
        seed: u32,
    },
    /// Runs the generations so far again under this rule.
    ReplayUnder(String),
    /// Restarts from the same seed, and leaves the present run on the chart. Beside a pinned run, a
    /// start that was drawn is kept.
    StartAgain,
    Clear,
    /// Sets whether the board counts as the user's own work.
    SetOwn(bool),
    SetCell(Point, u8),
    /// Sets the state of every cell of a bounded board, row by row.
    #[serde(skip)]
    SetCells(Vec<u8>),
    /// Sets the named number at every cell, row by row.
    SetValues(String, Vec<f64>),
    AddZone {
        kind: String,
        centre: Point,
        radius: u32,
    },
    /// The value is as the user typed it.
    ReshapeZone {
        index: usize,
        field: ZoneField,
        value: f64,
    },
    RemoveZone(usize),
    ClearZones,
    Undo,
    Redo,
}

impl Edit {
    pub fn apply(
        self,
        document: &mut Document,
        editor: &mut SettingsEditor,
        budget: &mut Budget,
    ) -> Result<()> {
        let control = editor.control.take();
        let cause = |name| control.as_deref().map_or(Cause::Program(name), Cause::Control);
        let run = document.run();
        match self {
            Self::Set(ref name, text)
                if name == RulesText::NAME && run.spec.rules_text.is_some() =>
            {
                let Value::Text(text) = text else {
                    fail!("{name} must be a world's text, not {text}")
                };
                set_rules_text(document, editor, &text, cause(name), budget)?;
            }
            Self::Set(ref name, value) => {
                set(document, editor, name, cause(name), budget, |it| it.set(name, value))?;
            }
            Self::SetText(ref name, text) => {
                set(document, editor, name, cause(name), budget, |it| it.set_text(name, &text))?;
            }
            Self::SetSize(width, height) => {
                let resize = |settings: &mut _| set_size(settings, width, height);
                set(document, editor, WIDTH.name, cause(WIDTH.name), budget, resize)?;
            }
            Self::UseControl(name) => editor.control = Some(name),
            Self::Finish => document.finish_edit(),
            Self::RestoreDefaults(group) => {
                let settings = editor.settings(document).with_defaults_of(&group)?;
                editor.apply(document, settings, Cause::Button, budget)?;
            }
            Self::Nudge { names, upward } => {
                let settings = nudged(editor.settings(document), &names, upward)?;
                editor.apply(document, settings, Cause::Button, budget)?;
            }
            Self::StartPreset { name, seed } => {
                // Two presets are compared fairly only with one seed.
                let seed = document.pinned().map_or(seed, |pinned| pinned.settings.whole(&SEED));
                document.start_over(seeded(new_board::for_preset(run, &name, seed)?)?);
            }
            Self::FitNewBoard { viewport, is_grown } if run.is_untouched() => {
                let mut run = seeded(new_board::for_viewport(run, viewport)?)?;
                let preview_step = if is_grown { run.spec.preview_step } else { 0 };
                run.advance_to(preview_step.into(), &mut Budget::unlimited())?;
                document.replace_with_equivalent(run);
            }
            Self::FitNewBoard { .. } => {}
            Self::ShowRule { name, seed } => {
                run.world.pattern_model()?;
                let random = || RuleDemo::random(&run.spec.default_settings(), seed);
                let demo = name.map_or_else(random, |name| RuleDemo::named(&name))?;
                document.start_over(new_board::for_demo(run, &demo, seed)?);
            }
            Self::ReplayUnder(rule) => {
                let settings = editor.settings(document).with(RULE.name, rule.as_str().into())?;
                editor.replay_under(document, settings)?;
            }
            Self::StartAgain => {
                let settings = editor.settings(document).clone();
                editor.start_again(document, settings, budget)?;
            }
            Self::Clear => {
                let run = branch::with_typed_rules(run)?;
                document.start_over(run.cleared(run.settings.clone())?);
            }
            Self::SetOwn(is_own) => document.set_own(is_own),
            Self::SetCell(point, state) => {
                run.cell(point)?;
                run.spec.check_state(state)?;
                document.edit_board(Batch::SetCells).world.set(point, state)?;
            }
            Self::SetCells(states) => cells::set_all(document, &states)?,
            Self::SetValues(name, values) => numbers::set_all(document, &name, &values)?,
            Self::AddZone { kind, centre, radius } => {
                zones::add(document, Zone::disc(run.spec.zone_kind(&kind)?, centre, radius))?;
            }
            Self::ReshapeZone { index, field, value } => {
                zones::reshape(document, index, field, value)?
            }
            Self::RemoveZone(index) => zones::remove(document, index)?,
            Self::ClearZones => zones::clear(document)?,
            Self::Undo => document.move_in_history(UndoHistory::undo),
            Self::Redo => document.move_in_history(UndoHistory::redo),
        }
        Ok(())
    }
}

/// Applies `change`, which sets the named setting. A control's change builds on any pending
/// settings, and a program's replaces them.
fn set(
    document: &mut Document,
    editor: &mut SettingsEditor,
    name: &str,
    cause: Cause,
    budget: &mut Budget,
    change: impl FnOnce(&mut Settings) -> Result<()>,
) -> Result<()> {
    if !cause.is_by_hand() {
        editor.cancel();
    }
    let mut settings = editor.settings(document).clone();
    change(&mut settings)?;
    if let Cause::Control(control) = cause {
        settings.clear_colors_if_theme(control);
        // Zones follow the setting that sizes them only when its value changes. So before it is set
        // to the value that it has, it takes the radius that its control shows.
        let before = editor.settings(document);
        if settings.get(name) == before.get(name)
            && let Some((radius, _)) = shared_radius(document.run(), name)
            && let Ok(shown) = before.with(name, radius.into())
        {
            editor.apply(document, shown, cause, budget)?;
        }
    }
    editor.apply(document, settings, cause, budget)
}

fn set_size(settings: &mut Settings, width: Value, height: Value) -> Result<()> {
    // On a board that is always square, the side that changes must be set last.
    let keeps_height = settings.get(HEIGHT.name) == Ok(&height);
    settings.set(WIDTH.name, width)?;
    if keeps_height { Ok(()) } else { settings.set(HEIGHT.name, height) }
}

fn nudged(settings: &Settings, names: &[String], upward: bool) -> Result<Settings> {
    let mut nudged = settings.clone();
    for (setting, value) in settings.iter().filter(|(it, _)| names.contains(&it.name)) {
        nudged.set(&setting.name, setting.kind.nudged(value, upward))?;
    }
    Ok(nudged)
}

fn seeded(empty: Run) -> Result<Run> {
    block_on(async |context| empty.seeded(context).await)
}
