//! Which commands a student may give while they work on a goal.

use super::command::Command;
use super::tasks::TaskCommand;
use crate::base::{Budget, Rect, Result, fail};
use crate::editor::{Brush, Cause, Document, Edit, GoalAttempt, ToolCommand};
use crate::learn::goal::GoalCommand;
use crate::settings::Effect;
use crate::settings::common::PREDICT;

const NOT_ALLOWED: &str = "this goal does not let you do that";

/// The command as it applies to the student, if it still does. Only the start can be edited, so an
/// edit goes back there first.
pub fn screened(command: Command, document: &mut Document) -> Result<Option<Command>> {
    let Some(posed) = document.posed() else { return Ok(Some(command)) };
    let (command, first) = (allowed(command, posed)?, posed.base.generation);
    let is_under_way = document.run().generation > first;
    // The student has aimed at cells that are not those of the start.
    let only_goes_back =
        matches!(command, Command::Tool(ToolCommand::Press(_) | ToolCommand::PressCursor));
    let edits = matches!(
        command,
        Command::Edit(
            Edit::SetCell(..)
                | Edit::AddZone { .. }
                | Edit::ReshapeZone { .. }
                | Edit::RemoveZone(_)
        ) | Command::Tool(
            ToolCommand::AddZone(_)
                | ToolCommand::TakeStamp(_)
                | ToolCommand::MoveCursor { has_shift: true, .. }
        )
    );
    if is_under_way && (edits || only_goes_back) {
        document.seek(first)?;
    }
    let is_stale = only_goes_back
        || matches!(command, Command::Tool(ToolCommand::Drag(_) | ToolCommand::Lift));
    Ok((!(is_under_way && is_stale)).then_some(command))
}

/// Under Predict, a student's clicks would mark guesses and leave the board as it is.
pub fn keep_predict_off_for_goal(document: &mut Document) {
    if document.posed().is_some() && document.settings().is_on(&PREDICT) {
        let turned_off =
            document.settings().with(PREDICT.name, false.into()).and_then(|settings| {
                document.apply(settings, Cause::Program(PREDICT.name), &mut Budget::unlimited())
            });
        debug_assert!(turned_off.is_ok(), "no world refuses a display setting");
    }
}

fn allowed(command: Command, posed: &GoalAttempt) -> Result<Command> {
    let (tools, settings) = (posed.tools(), &posed.author.settings);
    let shows_only =
        |name: &str| settings.declaration(name).is_ok_and(|it| it.effect == Effect::Display);
    let is_allowed = match &command {
        Command::Edit(Edit::Set(name, _) | Edit::SetText(name, _)) if shows_only(name) => true,
        Command::Edit(Edit::Set(name, value)) => {
            return Ok(Command::Goal(GoalCommand::SetSetting(name.clone(), value.clone())));
        }
        Command::Edit(Edit::Clear) => return Ok(Command::Goal(GoalCommand::StartOver)),
        Command::Edit(Edit::Nudge { names, .. }) => names.iter().all(|name| shows_only(name)),
        &Command::Edit(Edit::SetCell(cell, state)) => {
            posed.check_place(Rect::of_cell(cell))?;
            posed.ink(cell, state) == state
        }
        &Command::Edit(Edit::RemoveZone(index)) => posed.owns_zone(index),
        Command::Edit(edit) => matches!(
            edit,
            Edit::UseControl(_)
                | Edit::Finish
                | Edit::SetOwn(_)
                | Edit::Undo
                | Edit::Redo
                | Edit::AddZone { .. }
                | Edit::ReshapeZone { .. }
        ),
        Command::Tool(ToolCommand::SetBrush(brush)) => Brush::allowed_by(tools).contains(brush),
        Command::Tool(ToolCommand::TakeStamp(name)) => tools.stamps.contains(name),
        Command::Tool(tool) => !matches!(
            tool,
            ToolCommand::Select
                | ToolCommand::SelectAll
                | ToolCommand::Paste(_)
                | ToolCommand::Advance
        ),
        Command::Note(_) | Command::Task(TaskCommand::Retry(_)) => false,
        _ => true,
    };
    if !is_allowed {
        fail!("{NOT_ALLOWED}");
    }
    Ok(command)
}
