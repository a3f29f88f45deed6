//! The edits that need no tool.

use super::document::Document;
use super::history::{Batch, History};
use super::restarts::Cause;
use super::zones::{self, whole_cells};
use crate::base::{Point, Result};
use crate::look::theme::{DEAD_COLOR, GRID_COLOR, LIVE_COLOR, THEME};
use crate::settings::common::{HEIGHT, WIDTH};
use crate::settings::{Settings, Value};
use crate::world::Zone;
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
    Hold(String),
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
    Clear,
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
    pub fn make(self, document: &mut Document) -> Result<()> {
        let held = document.held.take();
        let run = document.run();
        match self {
            Self::Set(name, value) => {
                return set(document, held, &name, |settings| settings.set(&name, value));
            }
            Self::SetText(name, text) => {
                return set(document, held, &name, |settings| settings.set_text(&name, &text));
            }
            Self::SetSize(width, height) => {
                return set(document, held, WIDTH.name, |settings| {
                    settings.set(WIDTH.name, width)?;
                    settings.set(HEIGHT.name, height)
                });
            }
            Self::Hold(name) => document.held = Some(name),
            Self::Finish => document.finish_edit(),
            Self::RestoreDefaults(group) => {
                let mut settings = run.settings.clone();
                for setting in
                    run.spec.settings.iter().filter(|setting| setting.group.title == group)
                {
                    settings.set(&setting.name, setting.kind.default_value())?;
                }
                document.apply(settings, Cause::Button)?;
            }
            Self::Nudge { names, upward } => {
                let mut settings = run.settings.clone();
                for (setting, value) in
                    run.settings.iter().filter(|(it, _)| names.contains(&it.name))
                {
                    settings.set(&setting.name, setting.kind.nudged(value, upward))?;
                }
                document.apply(settings, Cause::Button)?;
            }
            Self::StartPreset { name, seed } => document.start_over(run.preset(&name, seed)?),
            Self::Clear => document.start_over(run.cleared(run.settings.clone())?),
            Self::SetCell(point, state) => {
                run.cell(point)?;
                run.spec.check_state(state)?;
                document.edit(Batch::Cells).world.set(point, state)?;
            }
            Self::AddZone { kind, centre, radius } => {
                zones::add(document, Zone::new(run.spec.zone_kind(&kind)?, centre, radius))?;
            }
            Self::ReshapeZone { index, x, y, radius } => {
                let centre = Point::new(
                    whole_cells(x, "a zone's x")?.into(),
                    whole_cells(y, "a zone's y")?.into(),
                );
                zones::reshape(document, index, centre, whole_cells(radius, "a zone's radius")?)?;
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
    change: impl FnOnce(&mut Settings) -> Result<()>,
) -> Result<()> {
    let mut settings = document.run().settings.clone();
    change(&mut settings)?;
    if held.as_deref() == Some(THEME.name) {
        for own in [LIVE_COLOR, DEAD_COLOR, GRID_COLOR] {
            settings.set(own.name, "".into()).ok();
        }
    }
    document.apply(settings, held.as_deref().map_or(Cause::Program(name), Cause::Control))
}
