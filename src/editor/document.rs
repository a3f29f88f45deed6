//! A run with its undo history. Every change to the run goes through here, so that it can be undone
//! and is reported as a [`Change`].

use super::change::{Change, ChangeCounts, ChangeLog};
use super::history::{Batch, UndoHistory};
use super::identity::{BoardIdentity, Continuity, Overwrite};
use super::policy::{EditPolicy, Unrestricted};
use super::state::{DocumentState, Selection};
use crate::base::{Error, Result};
use crate::run::{KeptExperiment, Run, branch};
use crate::settings::{Effect, Settings};
use std::borrow::Cow;
use std::rc::Rc;

pub struct Document {
    present: DocumentState,
    history: UndoHistory,
    changes: ChangeLog,
}

impl Document {
    pub fn new(run: Run) -> Self {
        let (history, changes) = Default::default();
        Self { present: DocumentState::new(run), history, changes }
    }

    pub fn run(&self) -> &Run {
        &self.present.run
    }

    /// For changes that are neither undone nor reported, such as adding a keyframe.
    pub fn run_mut_untracked(&mut self) -> &mut Run {
        &mut self.present.run
    }

    pub fn into_run(self) -> Run {
        self.present.run
    }

    pub fn pinned(&self) -> Option<&Rc<Run>> {
        self.present.pinned.as_ref()
    }

    /// This is no undo step of its own. Undo brings back the pinned run along with the present one.
    pub fn set_pinned(&mut self, pinned: Option<Rc<Run>>) {
        self.present.pinned = pinned;
    }

    /// The run as it was before the edits at its present generation, if there are any.
    pub fn run_before_edits(&self) -> Option<&Run> {
        self.history.before_edits(&self.present).map(|state| &state.run)
    }

    pub fn identity(&self) -> BoardIdentity {
        self.present.identity
    }

    pub fn set_own(&mut self, is_own: bool) {
        if std::mem::replace(&mut self.present.identity.is_own, is_own) != is_own {
            self.report(Change::ViewOnly);
        }
    }

    pub fn policy(&self) -> &Rc<dyn EditPolicy> {
        &self.present.policy
    }

    /// The policy holds until the run is replaced. Undo brings it back with its run.
    pub fn set_policy(&mut self, policy: Rc<dyn EditPolicy>) {
        self.present.policy = policy;
    }

    pub fn history(&self) -> &UndoHistory {
        &self.history
    }

    pub fn clear_history(&mut self) {
        self.history = UndoHistory::default();
    }

    /// Frees the undo steps and the run's past, but for what the latest edit may still need.
    pub fn forget_old_edits(&mut self) {
        self.history.keep_only_latest();
        self.present.run.forget_old_edits();
    }

    pub fn change_counts(&self) -> ChangeCounts {
        self.changes.counts()
    }

    /// The greatest change since the last call.
    pub fn take_change(&mut self) -> Change {
        self.changes.take()
    }

    pub(super) fn selection(&self) -> Option<&Selection> {
        self.present.selection.as_ref()
    }

    pub(super) fn set_selection(&mut self, selection: Option<Selection>) {
        self.present.selection = selection;
    }

    /// Lends the run to a function that only steps it forward.
    pub fn advance<T>(&mut self, mut step: impl FnMut(&mut Run) -> Result<T>) -> Result<T> {
        let (start, next_edit) = (self.run().generation, self.run().next_edit());
        let mut outcome = step(&mut self.present.run);
        // On the plane, the undo steps count toward the memory cap.
        while outcome.as_ref().is_err_and(Error::is_out_of_memory) && self.history.drop_older_half()
        {
            outcome = step(&mut self.present.run);
        }
        if next_edit.is_some_and(|edit| edit <= self.run().generation) {
            self.present.selection = None;
            self.report(Change::Edited);
        } else if self.run().generation > start {
            self.report(Change::Stepped);
        }
        outcome
    }

    /// Moves to the nearest generation from which `target` can be reached by stepping.
    pub fn seek(&mut self, target: u64) -> Result<()> {
        self.finish_edit();
        let mut lost = None;
        let has_jumped = self.present.run.seek(target, |run| lost = Some(run.clone()))?;
        let lost = lost.map(|run| self.present.with_run(run));
        if has_jumped {
            self.present.selection = None;
            self.report(Change::Jumped);
        }
        if let Some(lost) = lost {
            self.history.record(|| lost, None);
            self.continue_as(Overwrite::SeekPastForgottenEdits.continuity());
        }
        Ok(())
    }

    /// Goes back to before the change at `generation`, and drops that change and all later ones.
    pub fn retry_from(&mut self, generation: u64) -> Result<()> {
        self.replace(branch::without_changes_from(self.run(), generation)?, None, Change::Jumped);
        self.continue_as(Overwrite::Retry.continuity());
        Ok(())
    }

    /// Undoes, redoes or cancels a stroke, as `go` says. The user's speed and colours stay, and so
    /// does a board's experiment.
    pub(super) fn move_in_history(&mut self, go: fn(&mut UndoHistory, &mut DocumentState)) {
        let (settings, display_id) = (self.run().settings.clone(), self.present.display_id);
        let (board, experiment) = (self.identity().number, self.run().experiment.clone());
        go(&mut self.history, &mut self.present);
        if self.identity().number == board {
            self.present.identity.is_own |= experiment.is_some();
            self.present.run.experiment = experiment;
        }
        if self.present.display_id == display_id {
            self.present.run.copy_display_settings(&settings);
        }
        // The restored selection belongs to the restored cells, so it keeps floating.
        self.changes.record(Change::Jumped);
    }

    /// Returns the run, for its cells or zones to be changed as part of `batch`.
    pub(super) fn edit_board(&mut self, batch: Batch) -> &mut Run {
        let is_set_cell = batch == Batch::SetCells;
        let continuity = Overwrite::Edit { run: self.run(), is_set_cell }.continuity();
        self.begin_edit(Some(batch), Change::Edited);
        self.continue_as(continuity);
        let run = &mut self.present.run;
        run.discard_future();
        Rc::make_mut(&mut run.start).has_no_drawing = false;
        run
    }

    /// Returns the run, for a change that leaves its cells and their future alone, such as to a note.
    pub fn edit_annotations(&mut self, batch: Option<Batch>) -> &mut Run {
        self.begin_edit(batch, Change::ViewOnly);
        &mut self.present.run
    }

    /// Replaces or removes the board's experiment. This is no undo step.
    pub fn keep_experiment(&mut self, experiment: Option<KeptExperiment>) {
        self.present.run.experiment = experiment.map(Rc::new);
        self.present.identity.is_own = true;
        self.report(Change::ViewOnly);
    }

    /// Ends the open batch, so that the next edit is undone by itself.
    pub fn finish_edit(&mut self) {
        // A stroke in the past discards the future in which the typed rules held, so they begin
        // here. They wait for the end of the stroke, because they may renumber the states.
        if self.history.is_open(&Batch::Stroke)
            && self.policy().allows_new_rules()
            && let Ok(Cow::Owned(run)) = branch::with_typed_rules(self.run())
        {
            self.present.run = run;
            self.report(Change::Edited);
        }
        self.history.close_batch();
        self.changes.record_finished_edit();
    }

    /// Makes `edit` an undo step of its own.
    pub(super) fn as_one_edit(&mut self, edit: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.finish_edit();
        let result = edit(self);
        self.finish_edit();
        result
    }

    /// Takes settings that affect neither the cells nor their future. This is no undo step.
    pub fn set_passive_settings(&mut self, settings: Settings) -> Result<()> {
        self.report(Change::SettingsOnly);
        self.present.run.set_passive_settings(settings)
    }

    pub(super) fn copy_display_settings(&mut self, from: &Settings) {
        self.report(Change::SettingsOnly);
        self.present.run.copy_display_settings(from);
    }

    /// Replaces the run with an unrelated one, display settings and all.
    pub fn start_over(&mut self, run: Run) {
        self.replace_with_own_display(run, Change::Restarted);
    }

    pub(super) fn replace_with_own_display(&mut self, run: Run, change: Change) {
        let changes_display = run.settings.differs(&self.run().settings, Effect::Display);
        self.replace(run, None, change);
        self.present.selection = None;
        if changes_display {
            self.present.display_id = self.change_counts().all;
        }
    }

    /// Replaces the run with a version that is edited under another policy. The display settings
    /// stay. If the user's change of a `setting` is the cause, its control's moves are undone as one.
    pub fn switch_to(&mut self, mut run: Run, policy: Rc<dyn EditPolicy>, setting: Option<String>) {
        run.copy_display_settings(&self.run().settings);
        self.present.identity.is_own |= setting.is_some();
        self.replace(run, setting.map(Batch::Setting), Change::Jumped);
        (self.present.policy, self.present.selection) = (policy, None);
    }

    /// Replaces the run with one that holds the same work, so there is nothing to undo.
    pub fn replace_with_equivalent(&mut self, mut run: Run) {
        run.copy_display_settings(&self.run().settings);
        self.present.run = run;
        self.report(Change::Jumped);
    }

    /// Replaces the run, as an undo step.
    pub(super) fn replace(&mut self, run: Run, batch: Option<Batch>, change: Change) {
        let mut next =
            DocumentState { policy: Rc::new(Unrestricted), ..self.present.with_run(run) };
        next.selection.take_if(|_| change == Change::Restarted);
        let continuity = match change {
            Change::Restarted => Overwrite::Restart.continuity(),
            Change::Edited => Overwrite::Edit { run: self.run(), is_set_cell: false }.continuity(),
            _ => Continuity::SameBoard,
        };
        let before = std::mem::replace(&mut self.present, next);
        self.history.record(|| before, batch);
        self.report(change);
        self.continue_as(continuity);
    }

    /// Call this after the change, so that Undo brings back the old identity.
    pub(super) fn continue_as(&mut self, continuity: Continuity) {
        self.present.identity = self.identity().after(continuity, self.change_counts().all);
    }

    fn begin_edit(&mut self, batch: Option<Batch>, change: Change) {
        self.history.record(|| self.present.clone(), batch);
        self.report(change);
        self.present.identity.is_own = true;
    }

    fn report(&mut self, change: Change) {
        self.changes.record(change);
        if let Some(selection) =
            self.present.selection.as_mut().filter(|_| change >= Change::Stepped)
        {
            selection.floating = None;
        }
    }
}
