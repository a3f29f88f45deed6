//! What a tank can be told to do, and which of its parts does it.

use super::Tank;
use super::learn_bar::LearnBarCommand;
use super::play_step::play_step;
use super::player::PlayerCommand;
use super::screening::screened;
use super::tasks::TaskCommand;
use crate::base::{Budget, Result, ensure_memory};
use crate::editor::{Change, Edit, NoteEdit, ToolCommand};
use crate::learn::goal::{self, GoalCommand};
use crate::learn::{CycleDetector, LearnCommand};
use crate::run::{Clock, StopConditions};
use crate::settings::common::FOLLOW;
use crate::settings::common::PREDICT;
use crate::view::ViewCommand;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Takes that many steps, as far as the budget goes.
    Step(u64),
    /// Takes the steps that are due at the set speed after that many milliseconds.
    Tick(f64),
    /// Like `Tick`, but it stops, waits or loops where the world, the notes or a goal ask for that.
    Play(f64),
    Player(PlayerCommand),
    Edit(Edit),
    Note(NoteEdit),
    Tool(ToolCommand),
    View(ViewCommand),
    Learn(LearnCommand),
    LearnBar(LearnBarCommand),
    Goal(GoalCommand),
    Task(TaskCommand),
}

impl Command {
    /// Whether the command comes many times a second or from a timer, not once for a user's action.
    fn is_continuous(&self) -> bool {
        use ToolCommand::{Drag, HideCursor, Hover, Lift};
        matches!(
            self,
            Self::Tick(_)
                | Self::Play(_)
                | Self::View(_)
                | Self::Player(PlayerCommand::SetVisible(_))
                | Self::Edit(Edit::Finish)
                | Self::Tool(Hover(_) | Drag(_) | Lift | HideCursor)
                | Self::Learn(LearnCommand::DetectCycle)
                | Self::Task(TaskCommand::Work)
        )
    }

    fn takes_steps(&self) -> bool {
        matches!(
            self,
            Self::Step(_) | Self::Tick(_) | Self::Play(_) | Self::Task(TaskCommand::Work)
        )
    }

    /// Whether the command may copy the world: for its result, for Undo or for the timeline.
    fn needs_memory(&self) -> bool {
        use ToolCommand::{HideCursor, Hover, Release, SwitchToPen};
        !matches!(
            self,
            Self::Player(_)
                | Self::LearnBar(_)
                | Self::View(_)
                | Self::Edit(Edit::Undo | Edit::Redo | Edit::Finish | Edit::UseControl(_))
                | Self::Tool(Hover(_) | Release | SwitchToPen | HideCursor)
                | Self::Task(TaskCommand::Cancel)
        )
    }
}

impl Tank {
    /// The one way to change a tank. `take_update` then says what the page must show differently.
    pub fn execute(&mut self, command: Command, budget: &mut Budget) -> Result<Change> {
        let (is_continuous, takes_steps) = (command.is_continuous(), command.takes_steps());
        let is_task = matches!(command, Command::Task(_));
        let is_slice = matches!(command, Command::Task(TaskCommand::Work));
        let pauses = self.pauses_for(&command);
        let is_predict_attribute =
            matches!(&command, Command::Edit(Edit::SetText(name, _)) if name == PREDICT.name);

        let outcome = self.route(command, budget);
        // A command that fails may have got some way first.
        let run_change = self.sync_parts();
        if is_predict_attribute {
            self.take_predict_as_authored();
        }
        if !is_task {
            self.tasks.sync(&self.document, &self.settings_editor, run_change);
        }
        if is_slice && outcome.is_err() {
            self.tasks.cancel(&self.document, &mut self.settings_editor);
        }
        self.player.is_playing &= !(pauses && outcome.is_ok());
        let change = run_change.max(*outcome.as_ref().unwrap_or(&Change::ViewOnly));
        if takes_steps && change != Change::Nothing {
            self.view.follow(self.document.run());
        }
        // Steps may pass an earlier edit, or a script's change of speed, and so alter any control.
        let alters_controls = change == Change::SettingsOnly || change >= Change::Edited;
        let is_action = !is_continuous || takes_steps && alters_controls;
        self.updates.mark_stale(is_action, change);
        outcome.map(|_| change)
    }

    /// Undo, Redo and long tasks pause, or else their result would change before it could be seen.
    fn pauses_for(&self, command: &Command) -> bool {
        match command {
            Command::Edit(Edit::Undo) => self.document.history().can_undo(),
            Command::Edit(Edit::Redo) => self.document.history().can_redo(),
            Command::Task(task) => task.begins_task(),
            _ => false,
        }
    }

    /// Hands the command to its part. Returns what changed beside the run, which the document tracks.
    fn route(&mut self, command: Command, budget: &mut Budget) -> Result<Change> {
        let Self { document, settings_editor, clock, view, toolbox, learn_tools, tasks, .. } = self;
        let Some(command) = screened(command, document)? else { return Ok(Change::Nothing) };
        if command.needs_memory()
            && let Err(error) = ensure_memory(3 * document.run().world.bytes())
        {
            let is_optional = matches!(command, Command::Learn(LearnCommand::DetectCycle));
            return if is_optional { Ok(Change::Nothing) } else { Err(error) };
        }
        match command {
            Command::Step(generations) => {
                document.finish_edit();
                document.advance(|run| {
                    run.advance_to(run.generation.saturating_add(generations), budget)
                })?;
            }
            Command::Tick(elapsed_ms) => {
                let never = StopConditions::default();
                document.advance(|run| clock.tick(run, elapsed_ms, never, budget))?;
                return Ok(Change::Nothing);
            }
            Command::Play(elapsed_ms) => {
                let (notes, goal) = (&mut view.note_player, &learn_tools.goal_progress);
                return play_step(elapsed_ms, document, clock, notes, goal, budget);
            }
            Command::Player(command) => self.control_player(command)?,
            Command::LearnBar(command) => self.control_learn_bar(command)?,
            Command::Note(edit) => edit.apply(document, &view.camera)?,
            Command::Goal(command) => learn_tools.goal_progress.execute(command, document)?,
            Command::Edit(edit) => edit.apply(document, settings_editor, budget)?,
            Command::Tool(command) => return toolbox.execute(command, document, &mut view.camera),
            Command::View(command) => {
                if view.execute(command, document.run()) {
                    // Most worlds have no such setting.
                    document.run_mut_untracked().settings.set(FOLLOW.name, false.into()).ok();
                }
            }
            Command::Learn(command) => learn_tools.execute(command, document, toolbox, budget)?,
            Command::Task(command) => {
                return tasks.execute(
                    command,
                    document,
                    settings_editor,
                    view,
                    learn_tools,
                    budget,
                );
            }
        }
        Ok(Change::ViewOnly)
    }

    /// Updates the other parts after a change to the document, and returns that change.
    pub(super) fn sync_parts(&mut self) -> Change {
        goal::turn_predict_off(&mut self.document);
        self.settings_editor.sync(&self.document);
        let change = self.document.take_change();
        let run = self.document.run();
        if change >= Change::Jumped {
            self.view.reset_after_jump();
        }
        self.toolbox.sync(&self.document);
        self.view.sync(run);
        self.learn_tools.goal_progress.sync(&self.document, change >= Change::Edited);
        // A student can only change the start, so the board must stand still there.
        let is_at_goal_start =
            goal::attempt_in(&self.document).is_some_and(|it| it.base.generation == run.generation);
        self.player.is_playing &= !(is_at_goal_start && change >= Change::Edited);
        if change == Change::SettingsOnly {
            self.view.follow(run);
        }
        if change >= Change::Stepped {
            self.learn_tools.reset_for_new_generation(&mut self.toolbox);
        }
        if change >= Change::Edited {
            self.learn_tools.cycle_detector = CycleDetector::default();
        }
        if change == Change::Restarted {
            self.clock = Clock::default();
        }
        self.sync_learn_bar();
        change
    }
}
