//! Undo and redo, as whole runs under a cap on memory.

use super::goal_attempt::GoalAttempt;
use super::restarts::Cause;
use super::selection::Selection;
use crate::run::Run;
use serde::Serialize;
use std::collections::VecDeque;
use std::rc::Rc;
use ts_rs::TS;

const MAX_SNAPSHOTS: usize = 500;
const MAX_BYTES: usize = 256 << 20;

/// What undo brings back.
#[derive(Clone)]
pub struct Snapshot {
    pub run: Run,
    pub selection: Option<Selection>,
    pub identity: BoardIdentity,
    /// It differs across a preset or a scene that brought its own speed and colours.
    pub looks: u32,
    /// While a student works on the run's goal.
    pub posed: Option<Rc<GoalAttempt>>,
}

/// Which of a document's boards this is. Each start is another, and none is saved over another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS)]
pub struct BoardIdentity {
    pub number: u32,
    /// Whether the user has made something of it.
    pub is_own: bool,
}

/// Small edits in a row that are undone as one.
#[derive(Clone, PartialEq)]
pub enum Batch {
    /// Cells that a program sets.
    Cells,
    /// All that a tool does until it is let go.
    Stroke,
    /// The moves of this setting's slider.
    Setting(String),
    /// The typing and moving of a note.
    Note,
}

impl Batch {
    pub fn of(cause: Cause) -> Option<Self> {
        if let Cause::Control(name) = cause { Some(Self::Setting(name.into())) } else { None }
    }
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Snapshot>,
    future: Vec<Snapshot>,
    /// The future that the open stroke has ended, in case the stroke is cancelled.
    shelved: Vec<Snapshot>,
    open_batch: Option<Batch>,
}

impl History {
    /// Keeps what there was before an edit, unless that edit continues the open batch.
    pub fn record(&mut self, before: impl FnOnce() -> Snapshot, batch: Option<Batch>) {
        if batch.as_ref().is_some_and(|batch| self.is_open(batch)) {
            return;
        }
        self.open_batch = batch;
        self.shelved = std::mem::take(&mut self.future);
        if !self.is_open(&Batch::Stroke) {
            self.shelved.clear();
        }
        self.past.push_back(before());
        let mut bytes = self.past[self.past.len() - 1].run.world.bytes();
        let pairs = self.past.iter().rev().zip(self.past.iter().rev().skip(1));
        let fitting = pairs.take(MAX_SNAPSHOTS - 1).take_while(|(later, earlier)| {
            bytes += earlier.run.bytes_beside(&later.run);
            bytes <= MAX_BYTES
        });
        let forgotten = self.past.len() - 1 - fitting.count();
        self.past.drain(..forgotten);
    }

    /// Says whether there was more than the latest, which is always kept.
    pub fn forget_older_half(&mut self) -> bool {
        self.past.drain(..self.past.len() / 2).count() > 0
    }

    pub fn is_open(&self, batch: &Batch) -> bool {
        self.open_batch.as_ref() == Some(batch)
    }

    /// The generation at which this batch began, if it is open.
    pub fn began_at(&self, batch: &Batch) -> Option<u64> {
        self.past.back().filter(|_| self.is_open(batch)).map(|before| before.run.generation)
    }

    /// The earliest state of this board at its present generation.
    pub fn unedited(&self, present: &Snapshot) -> Option<&Snapshot> {
        let moment = |it: &Snapshot| (it.identity.number, it.run.generation);
        self.past.iter().rev().take_while(|it| moment(it) == moment(present)).last()
    }

    pub fn close_batch(&mut self) {
        self.open_batch = None;
        self.shelved.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: &mut Snapshot) {
        self.close_batch();
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(present, earlier));
        }
    }

    pub fn redo(&mut self, present: &mut Snapshot) {
        self.close_batch();
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(present, later));
        }
    }

    /// Undoes the open stroke, if there is one, for good.
    pub fn cancel_stroke(&mut self, present: &mut Snapshot) {
        if self.is_open(&Batch::Stroke) {
            let future = std::mem::take(&mut self.shelved);
            self.undo(present);
            self.future = future;
        }
    }
}
