//! What a tank can be told to do.

use super::tasks::TaskCommand;
use crate::editor::{Edit, NoteEdit, ToolCommand};
use crate::learn::LearnCommand;
use crate::learn::goal::GoalCommand;
use crate::view::ViewCommand;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// That many generations, as far as the budget goes.
    Step(u64),
    /// The steps that are due at the set speed after that many milliseconds.
    Tick(f64),
    /// The same as the world, the notes or a try would have it, which may pause, wait or loop.
    Play(f64),
    Edit(Edit),
    Note(NoteEdit),
    Tool(ToolCommand),
    View(ViewCommand),
    Learn(LearnCommand),
    Goal(GoalCommand),
    Task(TaskCommand),
}
