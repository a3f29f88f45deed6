//! A run and its history. Every change to it goes through here, and is noted.

use super::history::{Batch, History, Snapshot};
use super::restarts::{Cause, reseeds};
use crate::base::{CellSet, Rect, Result};
use crate::run::{Past, Run};
use crate::settings::common::FOLLOW;
use crate::settings::{Effect, Settings};
use serde::Serialize;
use ts_rs::TS;

/// What a command did. Each outdates all that those before it do, and more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    #[default]
    Nothing,
    /// The picture may differ, but the run does not.
    Shown,
    /// A setting changed that leaves the cells and their future alone.
    Retuned,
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
    change: Change,
}

impl Document {
    pub fn new(run: Run) -> Self {
        let (history, held, change) = Default::default();
        Self { present: Snapshot { run, selection: None }, history, held, change }
    }

    pub fn run(&self) -> &Run {
        &self.present.run
    }

    pub fn into_run(self) -> Run {
        self.present.run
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
        self.history.close_batch();
    }

    /// Replaces the run with another.
    pub fn start_over(&mut self, run: Run) {
        self.replace(run, None, Change::Restarted);
    }

    /// Takes up new settings, in whichever way the changed ones call for.
    pub fn apply(&mut self, settings: Settings, cause: Cause) -> Result<()> {
        let run = self.run();
        let changes = |effect| settings.differs(&run.settings, effect);
        let batch =
            if let Cause::Control(name) = cause { Some(Batch::Setting(name.into())) } else { None };
        let reseeds = reseeds(run, &settings, cause);
        if reseeds || changes(Effect::Restart) {
            let stays_blank = !reseeds && !run.is_seeded && run.world.population() == 0;
            let cleared = run.cleared(settings)?;
            self.replace(
                if stays_blank { cleared } else { cleared.seeded()? },
                batch,
                Change::Restarted,
            );
        } else if changes(Effect::Step) || changes(Effect::Board) {
            let continues = batch.as_ref().is_some_and(|batch| self.history.is_open(batch));
            self.replace(run.under(settings, continues)?, batch, Change::Edited);
        } else {
            self.note(Change::Retuned);
            self.present.run.retune(settings)?;
        }
        Ok(())
    }

    pub fn stop_following(&mut self) {
        // Most worlds have no such setting.
        self.present.run.settings.set(FOLLOW.name, false.into()).ok();
    }

    /// Lends the run to something that only steps it forward.
    pub fn advance<T>(&mut self, step: impl FnOnce(&mut Run) -> T) -> T {
        let (start, next_edit) = (self.run().generation, self.run().next_edit());
        let outcome = step(&mut self.present.run);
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
        let Snapshot { run, selection } = &mut self.present;
        let keep = |run: &Run| {
            self.history.record(|| Snapshot { run: run.clone(), selection: *selection }, None)
        };
        if run.seek(target, keep)? {
            *selection = None;
            self.note(Change::Jumped);
        }
        Ok(())
    }

    pub fn past(&mut self) -> Past {
        self.present.run.past()
    }

    /// It may reach past the board.
    pub(super) fn selection(&self) -> Option<Rect> {
        self.present.selection
    }

    pub(super) fn select(&mut self, area: Option<Rect>) {
        self.present.selection = area;
    }

    /// The run, ready to be changed as part of a batch of edits.
    pub(super) fn edit(&mut self, batch: Batch) -> &mut Run {
        self.history.record(|| self.present.clone(), Some(batch));
        self.note(Change::Edited);
        self.present.run.branch();
        &mut self.present.run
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

    /// Kills `dead` and then adds `alive`. If either fails, the board stays as it was.
    pub(super) fn swap_cells(&mut self, dead: &CellSet, alive: &CellSet) -> Result<()> {
        let mut world = self.run().world.clone();
        world.engine_mut()?.put(dead, 0)?;
        world.engine_mut()?.put(alive, 1)?;
        self.edit(Batch::Stroke).world = world;
        Ok(())
    }

    /// Goes through the history to another snapshot, which is then shown as the present one was.
    pub(super) fn travel(&mut self, way: fn(&mut History, &mut Snapshot)) {
        let shown_with = self.run().settings.clone();
        way(&mut self.history, &mut self.present);
        self.present.run.show_with(&shown_with);
        self.note(Change::Jumped);
    }

    fn replace(&mut self, run: Run, batch: Option<Batch>, change: Change) {
        let selection = self.selection().filter(|_| change != Change::Restarted);
        let before = std::mem::replace(&mut self.present, Snapshot { run, selection });
        self.history.record(|| before, batch);
        self.note(change);
    }

    fn note(&mut self, change: Change) {
        self.change = self.change.max(change);
    }
}
