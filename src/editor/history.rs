//! Undo and redo, as whole runs under a cap on memory.

use crate::base::Rect;
use crate::run::Run;
use std::collections::VecDeque;

const MAX_SNAPSHOTS: usize = 500;
const MAX_BYTES: usize = 256 << 20;

/// What undo brings back.
#[derive(Clone)]
pub struct Snapshot {
    pub run: Run,
    pub selection: Option<Rect>,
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
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Snapshot>,
    future: Vec<Snapshot>,
    edits: u32,
    open_batch: Option<Batch>,
}

impl History {
    /// Keeps what there was before an edit, unless that edit continues the open batch.
    pub fn record(&mut self, before: impl FnOnce() -> Snapshot, batch: Option<Batch>) {
        if batch.as_ref().is_some_and(|batch| self.is_open(batch)) {
            return;
        }
        self.open_batch = batch;
        self.edits = self.edits.wrapping_add(1);
        self.future.clear();
        self.past.push_back(before());
        let mut bytes: usize = self.past.iter().map(|snapshot| snapshot.run.bytes()).sum();
        while self.past.len() > MAX_SNAPSHOTS || (bytes > MAX_BYTES && self.past.len() > 1) {
            bytes -= self.past.pop_front().map_or(0, |oldest| oldest.run.bytes());
        }
    }

    /// How many edits there have been, whether or not they were undone.
    pub fn edits(&self) -> u32 {
        self.edits
    }

    pub fn is_open(&self, batch: &Batch) -> bool {
        self.open_batch.as_ref() == Some(batch)
    }

    pub fn close_batch(&mut self) {
        self.open_batch = None;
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
            self.undo(present);
            self.future.clear();
        }
    }
}
