//! One board in one player. A [`Command`] changes it, an [`Update`] tells the page what to show,
//! and a [`Query`] asks it for something that is needed only now and then.

mod board_figure;
mod brushes;
mod catalogue;
mod command;
mod comparison;
mod execute;
mod experiments;
mod learn_bar;
mod load_info;
mod opening;
mod pattern_script;
mod play_step;
mod player;
mod query;
mod run_link;
mod save_target;
mod save_timer;
mod screening;
mod setting_state;
mod static_query;
mod status;
mod stored_board;
mod tasks;
mod to_workshop;
mod update;
mod view_state;
mod world_to_mend;

pub use catalogue::Catalogue;
pub use command::Command;
pub use learn_bar::LearnBarCommand;
pub use opening::Origin;
pub use player::{Device, PlayerCommand, Preferences, ReaderControls};
pub use query::{Answer, Query};
pub use save_target::SaveTarget;
pub use setting_state::SettingState;
pub use static_query::{StaticAnswer, StaticQuery};
pub use status::Status;
pub use tasks::{Progress, TaskCommand};
pub use update::{PlayerEvent, Update};
pub use view_state::ViewState;

use crate::base::{Budget, Job, JobContext, Result, block_on, ensure_memory};
use crate::editor::{Change, Document, Guesses, SettingsEditor, Toolbox, add_tool_overlay};
use crate::learn::{LearnCommand, LearnTools, goal};
use crate::run::{Clock, Exporter, Opened, Run, StudentMoves, branch};
use crate::view::{Frame, View};
use crate::world::{self, ExperimentPlan};
use comparison::Comparison;
use load_info::LoadInfo;
use opening::Opener;
use player::Player;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;
use std::hash::BuildHasher;
use std::rc::Rc;
use stored_board::UserState;
use tasks::Tasks;
use ts_rs::TS;
use update::UpdateTracker;

/// A way to make another tank from this one.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Derivation {
    /// A copy with the same generation and view, and nothing to undo.
    Copy,
    /// The board as the reader of its link would get it, attempting its goal if it has one.
    ForReaders,
    /// A copy that is seen whole, in a picture whose longer side has this many pixels.
    Picture(u32),
    /// The pattern of this name from the library.
    Library(String),
    /// A board with this one's settings and zones, whose task is an experiment with them.
    Experiment(ExperimentPlan),
    /// Like `Experiment`, with the plan that this board keeps.
    KeptPlan,
    /// The experiment whose results this board keeps, stopped.
    SavedExperiment,
    /// The experiment's run with this index, at its start.
    Trial(usize),
}

pub struct Tank {
    document: Document,
    settings_editor: SettingsEditor,
    clock: Clock,
    view: View,
    toolbox: Toolbox,
    learn_tools: LearnTools,
    comparison: Option<Comparison>,
    tasks: Tasks,
    load_info: LoadInfo,
    player: Player,
    updates: UpdateTracker,
}

impl Tank {
    pub fn new(opened: impl Into<Opened>) -> Self {
        let mut opened = opened.into();
        let pinned = opened.pinned.take().map(Rc::new);
        let (run, framing, load_info) = LoadInfo::of(opened);
        let (settings_editor, clock, view, toolbox) = Default::default();
        let (learn_tools, tasks, player, updates) = Default::default();
        let mut document = Document::new(run);
        document.set_pinned(pinned);
        let mut tank = Self {
            document,
            settings_editor,
            clock,
            view,
            toolbox,
            learn_tools,
            comparison: None,
            tasks,
            load_info,
            player,
            updates,
        };
        tank.view.show_new_run(tank.document.run(), framing);
        tank.sync_parts();
        tank
    }

    /// A random board of the named world, with its default settings.
    pub fn random(world: &str, seed: u32) -> Result<Self> {
        Run::random(world::named(world)?, seed).map(Self::new)
    }

    /// Opens a board for the page, in slices. `fresh_seed` is used where a link names no seed.
    pub fn opening(origin: Origin, fresh_seed: u32) -> Job<Self> {
        Self::opening_for(Opener::Page, origin, fresh_seed)
    }

    /// Like `opening`, for a program: it runs no script, attempts no goal and keeps no rule table.
    pub fn opening_for_program(origin: Origin, fresh_seed: u32) -> Job<Self> {
        Self::opening_for(Opener::Program, origin, fresh_seed)
    }

    fn opening_for(opener: Opener, origin: Origin, fresh_seed: u32) -> Job<Self> {
        Job::new(async move |context| {
            let (
                mut opened,
                UserState { is_own, guesses, are_checked, unapplied_text, moves, results },
            ) = origin.open(opener, fresh_seed, &context).await?;
            // This comes first, so that the author's run has the text during an attempt at its goal.
            opened.run.restore_typed_text(unapplied_text.as_deref());
            opened.run.restore_results(results);
            let mut tank = Self::new(opened);
            if let Some(moves) = moves {
                tank.begin_attempt(&moves, &context).await;
            }
            tank.catch_up_on_opening(&context).await?;
            tank.document.set_own(is_own);
            tank.toolbox.pen.guesses.cells = guesses;
            if are_checked {
                tank.execute(Command::Learn(LearnCommand::CheckGuesses), &mut Budget::unlimited())?;
            }
            Ok(tank)
        })
    }

    /// Makes the user a student of a newly opened board's goal, if it has one.
    async fn begin_attempt(&mut self, moves: &StudentMoves, context: &JobContext) {
        let warnings =
            goal::begin_attempt_on_opened_board(&mut self.document, moves, context).await;
        self.load_info.warnings.extend(warnings);
        self.sync_parts();
    }

    pub fn load(bytes: impl Into<Vec<u8>>) -> Result<Self> {
        Self::opening_for_program(Origin::File(bytes.into().into()), 0).finish()
    }

    pub fn from_link(fragment: &str, fresh_seed: u32) -> Result<Self> {
        Self::opening_for_program(Origin::Link(fragment.into()), fresh_seed).finish()
    }

    /// A job that writes the board as it is now, whatever becomes of the tank in the meantime.
    pub fn writing(&self, target: SaveTarget) -> Result<Job<String>> {
        let pinned = self.pinned_run_for(&target);
        let pinned_bytes = pinned.map_or(0, |pinned| pinned.world.bytes());
        ensure_memory(2 * (self.run().world.bytes() + pinned_bytes))?;
        let user_state = UserState::of(&self.document, &self.toolbox, &self.learn_tools);
        Ok(target.write(
            &self.document,
            pinned,
            &self.tasks,
            self.view.camera.framing(),
            user_state,
        ))
    }

    pub fn derive(&mut self, derivation: Derivation) -> Result<Self> {
        let copy = |view, run: &Run| Self {
            view,
            ..Self::new(Opened { has_own_display: true, ..run.clone().into() })
        };
        // As for any new board, there must be memory left to work on it.
        ensure_memory(8 * self.run().world.bytes())?;
        Ok(match derivation {
            Derivation::Copy => {
                let mut copy = copy(self.view.copy(), self.run());
                copy.document.set_policy(self.document.policy().clone());
                copy.learn_tools.goal_progress.sync(&copy.document, true);
                copy.sync_parts();
                copy
            }
            Derivation::ForReaders => {
                let mut copy = copy(
                    self.view.copy(),
                    &*branch::with_typed_rules(goal::authors_run(&self.document))?,
                );
                block_on(async |context| {
                    copy.begin_attempt(&StudentMoves::default(), context).await
                });
                copy
            }
            Derivation::Picture(side) => copy(self.view.picture(self.run(), side)?, self.run()),
            Derivation::Library(name) => Self::new(Opened::from_library(&name)?),
            Derivation::Experiment(plan) => self.experiment(&plan)?,
            Derivation::KeptPlan => self.experiment(&self.kept_experiment()?.plan)?,
            Derivation::SavedExperiment => self.saved_experiment()?,
            Derivation::Trial(index) => self.trial(index)?,
        })
    }

    /// Takes over the board of `other`, as an edit that can be undone.
    pub fn open(&mut self, other: Self) {
        let is_own = other.document.identity().is_own;
        // A saved board comes back as it was. Anything else can be compared with the pinned run.
        let kept = self.document.pinned().filter(|_| !is_own);
        let pinned = other.document.pinned().or(kept).cloned();
        let (policy, mut run) = (other.document.policy().clone(), other.document.into_run());
        other.load_info.apply_display_settings(&mut run, &self.run().settings);
        self.document.start_over(run);
        self.document.set_pinned(pinned);
        self.document.set_policy(policy);
        self.document.set_own(is_own);
        self.load_info = other.load_info;
        (self.toolbox, self.learn_tools.goal_progress) = Default::default();
        self.tasks.interrupt(self.document.run());
        self.view.show_new_run(self.document.run(), other.view.camera.framing());
        self.sync_parts();
        self.updates.mark_stale(true, Change::Restarted);
    }

    pub fn run(&self) -> &Run {
        self.document.run()
    }

    /// For a program that can neither undo nor go back, and so need not pay for a long past.
    pub fn forget_old_edits(&mut self) {
        self.document.forget_old_edits();
    }

    /// Whether the run from this board meets a goal.
    pub fn meets(&self, goal: &str) -> Result<bool> {
        goal::meets(&self.document, goal)
    }

    /// What the last load had to guess or drop.
    pub fn warnings(&self) -> &[String] {
        &self.load_info.warnings
    }

    fn exporter(&self) -> Exporter<'_> {
        Exporter { run: self.run(), framing: self.view.camera.framing() }
    }

    /// Where the paint buffer's cells go on the canvas, and what is drawn over them.
    pub fn frame(&self) -> Frame {
        let (run, view) = (self.run(), &self.view);
        let mut frame = view.frame(run);
        frame.marks = self.learn_tools.marks(run, &self.toolbox, view);
        frame.is_fast &= self.player.is_playing;
        add_tool_overlay(&mut frame, &self.toolbox, &self.document, view);
        frame
    }

    /// Fills the paint buffer: one palette byte for each entry of the view, row by row.
    pub fn draw(&mut self) -> &[u8] {
        self.view.prepare(self.document.run(), &mut Budget::unlimited());
        self.view.draw(self.document.run())
    }

    /// Like `draw`, but gives nothing if showing the buffer now would make the board flash.
    pub fn draw_without_flashing(&mut self, now_ms: f64) -> Option<&[u8]> {
        self.view.prepare(self.document.run(), &mut Budget::unlimited());
        self.view.draw_without_flashing(self.document.run(), now_ms)
    }

    /// A text that changes whenever [`SaveTarget::Storage`] would write something else.
    fn revision(&self) -> String {
        let Guesses { cells, are_final, .. } = &self.toolbox.pen.guesses;
        let guesses = FxBuildHasher.hash_one((cells, are_final));
        format!("{} {guesses} {:?}", self.document.change_counts().all, self.view.camera.framing())
    }
}
