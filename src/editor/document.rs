//! A run and its history. Every change to it goes through here, and is noted.

use super::goal_attempt::GoalAttempt;
use super::history::{Batch, BoardIdentity, History, Snapshot};
use super::pending::Pending;
use super::restarts::{Cause, reseeds};
use super::rewriting::with_typed_rules;
use super::selection::Selection;
use super::squeeze::ZonesBeforeResize;
use crate::base::{Budget, CellSet, Error, Rect, Result};
use crate::run::{Past, Run, carry_speed};
use crate::settings::common::FOLLOW;
use crate::settings::{Effect, Settings};
use serde::Serialize;
use std::borrow::Cow;
use std::rc::Rc;
use ts_rs::TS;

/// What a change by hand may take before it is left for later.
const FIRST_SLICE: u64 = 20_000_000;

/// What a command did. Each outdates all that those before it do, and more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    #[default]
    Nothing,
    /// The picture may differ, but the run does not.
    ViewOnly,
    /// A setting changed that leaves the cells and their future alone.
    SettingsOnly,
    Stepped,
    Edited,
    /// It went to another moment, and not by stepping.
    Jumped,
    Restarted,
}

pub struct Document {
    present: Snapshot,
    history: History,
    /// The setting whose control makes the next change.
    pub(super) held: Option<String>,
    pending: Option<Pending>,
    squeeze: ZonesBeforeResize,
    change: Change,
    /// How many changes there have been. It also numbers new boards and looks.
    revision: u32,
}

impl Document {
    pub fn new(run: Run) -> Self {
        let (selection, identity, looks, posed) = Default::default();
        let present = Snapshot { run, selection, identity, looks, posed };
        let (history, held, pending, squeeze, change, revision) = Default::default();
        Self { present, history, held, pending, squeeze, change, revision }
    }

    pub fn run(&self) -> &Run {
        &self.present.run
    }

    pub fn into_run(self) -> Run {
        self.present.run
    }

    /// The run's, or those that it is about to have.
    pub fn settings(&self) -> &Settings {
        self.pending.as_ref().map_or(&self.run().settings, |pending| &pending.settings)
    }

    pub fn identity(&self) -> BoardIdentity {
        self.present.identity
    }

    pub fn set_own(&mut self, is_own: bool) {
        if std::mem::replace(&mut self.present.identity.is_own, is_own) != is_own {
            self.note(Change::ViewOnly);
        }
    }

    /// From here on it is saved as another board, so that the one before stays among the user's.
    pub(super) fn begin_another_board(&mut self) {
        self.present.identity.number = self.revision;
    }

    pub fn draft(&self) -> Option<&str> {
        self.run().draft()
    }

    pub fn restore_draft(&mut self, draft: Option<&str>) {
        self.present.run.restore_draft(draft);
    }

    pub fn posed(&self) -> Option<&GoalAttempt> {
        self.present.posed.as_deref()
    }

    /// The run itself, unless it is a student's.
    pub fn authors_run(&self) -> &Run {
        self.posed().map_or(self.run(), |posed| &posed.author)
    }

    /// The board that the latest edits were made to, if there are any.
    pub fn unedited(&self) -> Option<&Run> {
        let earliest = || self.history.unedited(&self.present).map(|it| &it.run);
        self.posed().map(|posed| &posed.base).or_else(earliest)
    }

    /// Puts a student's run in place. The moves of a `setting`'s slider are undone as one.
    pub fn pose(&mut self, (posed, mut run): (GoalAttempt, Run), setting: Option<String>) {
        run.show_with(&self.run().settings);
        self.present.identity.is_own |= setting.is_some();
        self.replace(run, setting.map(Batch::Setting), Change::Jumped);
        (self.present.posed, self.present.selection) = (Some(posed.into()), None);
    }

    /// For another document, which is about to have this one's run.
    pub fn shared_pose(&self) -> Option<Rc<GoalAttempt>> {
        self.present.posed.clone()
    }

    pub fn take_up_pose(&mut self, posed: Option<Rc<GoalAttempt>>) {
        self.present.posed = posed;
    }

    /// Swaps the run for one that stands for the same work, which leaves nothing to undo.
    pub fn restage(&mut self, mut run: Run) {
        run.show_with(&self.run().settings);
        self.present.run = run;
        self.note(Change::Jumped);
    }

    pub fn leave_goal(&mut self, mut author: Run) {
        author.show_with(&self.run().settings);
        self.replace(author, None, Change::Jumped);
    }

    /// The run, ready to have its notes, its goal or its draft changed, which leaves its future as it is.
    pub fn edit_annotations(&mut self, batch: Option<Batch>) -> &mut Run {
        self.history.record(|| self.present.clone(), batch);
        self.note(Change::ViewOnly);
        self.present.identity.is_own = true;
        &mut self.present.run
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// The greatest change since this was last asked.
    pub fn take_change(&mut self) -> Change {
        std::mem::take(&mut self.change)
    }

    /// Ends the open batch, so that the next edit is undone by itself.
    pub fn finish_edit(&mut self) {
        // A stroke in the past ends the future in which the typed rules held, so they begin here.
        // They wait for its end, as they may renumber the states.
        if self.history.is_open(&Batch::Stroke)
            && self.posed().is_none()
            && let Ok(Cow::Owned(run)) = self.run().under_typed_rules()
        {
            self.present.run = run;
            self.note(Change::Edited);
        }
        self.history.close_batch();
        self.pending.iter_mut().for_each(|pending| pending.batch = None);
    }

    /// Replaces the run with another.
    pub fn start_over(&mut self, run: Run) {
        let has_own_looks = run.settings.differs(&self.run().settings, Effect::Display);
        self.replace(run, None, Change::Restarted);
        if has_own_looks {
            self.present.looks = self.revision;
        }
    }

    /// Goes back to before the change at `generation`, and leaves that out from then on.
    pub fn retry_from(&mut self, generation: u64) -> Result<()> {
        self.replace(self.run().without_changes_from(generation)?, None, Change::Jumped);
        self.begin_another_board();
        Ok(())
    }

    /// Takes up new settings, in whichever way the changed ones call for. What the budget does not
    /// cover is left for [`Self::go_on`].
    pub fn apply(&mut self, settings: Settings, cause: Cause, budget: &mut Budget) -> Result<()> {
        if let Some(pending) =
            self.pending.as_mut().filter(|it| it.settings.differs_only_in_display(&settings))
        {
            self.present.run.show_with(&settings);
            pending.settings = settings;
            self.note(Change::SettingsOnly);
            return Ok(());
        }
        let run = &self.present.run;
        let changes = |effect| settings.differs(&run.settings, effect);
        let reseeds =
            self.pending.take().is_some_and(|it| it.reseeds) || reseeds(run, &settings, cause);
        let zones = cause.is_by_hand().then(|| self.squeeze.zones_for(run, &settings)).flatten();
        self.pending = Some(if reseeds || changes(Effect::Restart) {
            let (run, settings) = with_typed_rules(run, settings, cause)?;
            Pending::restart(&run, settings, cause, reseeds, zones)?
        } else if changes(Effect::Step) || changes(Effect::Board) {
            let began = Batch::of(cause).and_then(|batch| self.history.began_at(&batch));
            let (run, settings) = with_typed_rules(run, settings, cause)?;
            Pending::going_on(&run, settings, cause, began, zones)
        } else {
            self.note(Change::SettingsOnly);
            return self.present.run.retune(settings);
        });
        let first_slice = &mut Budget::of_work(FIRST_SLICE);
        self.go_on(if cause.is_by_hand() { first_slice } else { budget }).map(drop)
    }

    /// Takes up new settings as from the run's first generation, and comes back to the present one.
    pub fn replay_under(&mut self, settings: Settings) -> Result<()> {
        self.pending = Some(Pending::replayed(self.run(), settings));
        self.go_on(&mut Budget::of_work(FIRST_SLICE)).map(drop)
    }

    /// Fills the board anew from its seed, as part of the edit that is under way.
    pub(super) fn reseed(&mut self, cause: Cause, budget: &mut Budget) -> Result<()> {
        let restart = Pending::restart(self.run(), self.settings().clone(), cause, true, None)?;
        self.pending = Some(Pending { is_restart: false, ..restart });
        self.go_on(budget).map(drop)
    }

    /// Works on the change that is pending, and returns the share that is done until it is made.
    pub fn go_on(&mut self, budget: &mut Budget) -> Result<Option<f64>> {
        let Some(mut pending) = self.pending.take() else { return Ok(None) };
        let Some(mut run) = pending.job.advance(budget)? else {
            return Ok(Some(self.pending.insert(pending).job.progress()));
        };
        if pending.is_by_hand {
            run.show_with(&pending.settings);
            carry_speed(&self.run().settings, &mut run.settings);
        }
        let loses_cells = run.world.population() < self.run().world.population()
            || run.spec.states.len() < self.run().spec.states.len();
        let change = if pending.is_restart { Change::Restarted } else { Change::Edited };
        self.replace(run, pending.batch, change);
        self.present.identity.is_own |=
            pending.has_drawing || pending.is_by_hand && self.run().generation > 0;
        if loses_cells && pending.is_by_hand && !pending.reseeds {
            self.begin_another_board();
        }
        Ok(None)
    }

    pub fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    /// Gives up the change that is pending.
    pub fn abandon(&mut self) {
        self.pending = None;
    }

    pub fn stop_following(&mut self) {
        // Most worlds have no such setting.
        self.present.run.settings.set(FOLLOW.name, false.into()).ok();
    }

    /// Lends the run to something that only steps it forward.
    pub fn advance<T>(&mut self, mut step: impl FnMut(&mut Run) -> Result<T>) -> Result<T> {
        let (start, next_edit) = (self.run().generation, self.run().next_edit());
        let mut outcome = step(&mut self.present.run);
        // On the plane, the states that undo keeps count toward the memory cap.
        while outcome.as_ref().is_err_and(Error::is_out_of_memory)
            && self.history.forget_older_half()
        {
            outcome = step(&mut self.present.run);
        }
        if next_edit.is_some_and(|edit| edit <= self.run().generation) {
            self.present.selection = None;
            self.note(Change::Edited);
        } else if self.run().generation > start {
            self.note(Change::Stepped);
        }
        outcome
    }

    /// Moves to the nearest moment from which `target` can be reached by stepping.
    pub fn seek(&mut self, target: u64) -> Result<()> {
        self.finish_edit();
        let Snapshot { identity, looks, .. } = self.present;
        let (selection, posed) = (self.present.selection.clone(), self.present.posed.clone());
        let mut loses_future = false;
        let keep = |run: &Run| {
            self.history
                .record(|| Snapshot { run: run.clone(), selection, identity, looks, posed }, None);
            loses_future = true;
        };
        if self.present.run.seek(target, keep)? {
            self.present.selection = None;
            self.note(Change::Jumped);
        }
        if loses_future {
            self.present.identity = BoardIdentity { number: self.revision, is_own: false };
        }
        Ok(())
    }

    pub fn past(&mut self) -> Past {
        self.present.run.past()
    }

    pub(super) fn selection(&self) -> Option<&Selection> {
        self.present.selection.as_ref()
    }

    pub(super) fn set_selection(&mut self, selection: Option<Selection>) {
        self.present.selection = selection;
    }

    pub(super) fn select(&mut self, area: Option<Rect>) {
        self.set_selection(area.map(|area| Selection { area, load: None }));
    }

    /// The run, ready to be changed as part of a batch of edits.
    pub(super) fn edit(&mut self, batch: Batch) -> &mut Run {
        let drops_later_edits = batch == Batch::Stroke && self.run().next_edit().is_some();
        self.history.record(|| self.present.clone(), Some(batch));
        self.note(Change::Edited);
        if drops_later_edits {
            self.begin_another_board();
        }
        self.present.identity.is_own = true;
        let run = &mut self.present.run;
        run.branch();
        Rc::make_mut(&mut run.start).has_no_drawing = false;
        run
    }

    /// Keeps `change` apart from the edits before and after it.
    pub(super) fn as_one_edit(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.finish_edit();
        let result = change(self);
        self.finish_edit();
        result
    }

    /// Takes away `old` and then adds `new`. If either fails, the board stays as it was.
    pub(super) fn swap_cells(&mut self, old: &CellSet, new: &CellSet) -> Result<()> {
        let (mut world, population) = (self.run().world.clone(), self.run().world.population());
        world.pattern_model_mut()?.engine_mut().put(&old.eraser())?;
        let removes_most_cells = 2 * world.population() < population;
        world.pattern_model_mut()?.engine_mut().put(new)?;
        self.edit(Batch::Stroke).world = world;
        if removes_most_cells {
            self.begin_another_board();
        }
        Ok(())
    }

    /// Goes through the history to another snapshot. The user's choice of speed and colours stays.
    pub(super) fn travel(&mut self, way: fn(&mut History, &mut Snapshot)) {
        let (shown_with, looks) = (self.run().settings.clone(), self.present.looks);
        way(&mut self.history, &mut self.present);
        if self.present.looks == looks {
            self.present.run.show_with(&shown_with);
        }
        let selection = self.present.selection.clone();
        self.note(Change::Jumped);
        self.present.selection = selection;
    }

    pub(super) fn replace(&mut self, run: Run, batch: Option<Batch>, change: Change) {
        let drops_later_edits = change == Change::Edited && self.run().next_edit().is_some();
        let selection = self.selection().filter(|_| change != Change::Restarted).cloned();
        let next = Snapshot { run, selection, posed: None, ..self.present };
        let before = std::mem::replace(&mut self.present, next);
        self.history.record(|| before, batch);
        self.note(change);
        if change == Change::Restarted {
            self.present.identity = BoardIdentity { number: self.revision, is_own: false };
        } else if drops_later_edits {
            self.begin_another_board();
        }
    }

    fn note(&mut self, change: Change) {
        (self.change, self.revision) = (self.change.max(change), self.revision.wrapping_add(1));
        if change >= Change::Stepped {
            self.pending = None;
            self.present.selection.iter_mut().for_each(|selection| selection.load = None);
        }
    }
}
