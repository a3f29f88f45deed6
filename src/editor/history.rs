//! Undo and redo. Each step is a whole copy of the document's state, under a cap on memory.

use super::state::DocumentState;
use std::collections::VecDeque;

const MAX_STEPS: usize = 500;
const MAX_BYTES: usize = 256 << 20;

/// Consecutive small edits that are undone as one.
#[derive(Clone, PartialEq)]
pub enum Batch {
    /// Cells that a program sets one at a time.
    SetCells,
    /// All that a tool does until it is released.
    Stroke,
    /// The moves of the named setting's control.
    Setting(String),
    /// The typing and moving of a note.
    Note,
}

#[derive(Default)]
pub struct UndoHistory {
    undo: VecDeque<DocumentState>,
    redo: Vec<DocumentState>,
    /// The redo steps that the open stroke discarded, in case the stroke is cancelled.
    redo_before_stroke: Vec<DocumentState>,
    open_batch: Option<Batch>,
}

impl UndoHistory {
    /// Adds an undo step with the state `before` an edit, unless the edit continues the open batch.
    pub fn record(&mut self, before: impl FnOnce() -> DocumentState, batch: Option<Batch>) {
        if batch.as_ref().is_some_and(|batch| self.is_open(batch)) {
            return;
        }
        self.open_batch = batch;
        self.redo_before_stroke = std::mem::take(&mut self.redo);
        if !self.is_open(&Batch::Stroke) {
            self.redo_before_stroke.clear();
        }
        self.undo.push_back(before());
        self.drop_steps_over_limits();
    }

    /// Returns whether any step was dropped. The latest step is always kept.
    pub fn drop_older_half(&mut self) -> bool {
        self.undo.drain(..self.undo.len() / 2).count() > 0
    }

    pub fn keep_only_latest(&mut self) {
        self.undo.drain(..self.undo.len().saturating_sub(1));
    }

    pub fn is_open(&self, batch: &Batch) -> bool {
        self.open_batch.as_ref() == Some(batch)
    }

    /// The generation at which this batch began, if it is open.
    pub fn batch_began_at(&self, batch: &Batch) -> Option<u64> {
        self.undo.back().filter(|_| self.is_open(batch)).map(|before| before.run.generation)
    }

    /// The earliest recorded state with the same board and generation as `present`.
    pub fn before_edits(&self, present: &DocumentState) -> Option<&DocumentState> {
        let key = |state: &DocumentState| (state.identity.number, state.run.generation);
        self.undo.iter().rev().take_while(|state| key(state) == key(present)).last()
    }

    pub fn close_batch(&mut self) {
        self.open_batch = None;
        self.redo_before_stroke.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self, present: &mut DocumentState) {
        self.close_batch();
        if let Some(earlier) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(present, earlier));
        }
    }

    pub fn redo(&mut self, present: &mut DocumentState) {
        self.close_batch();
        if let Some(later) = self.redo.pop() {
            self.undo.push_back(std::mem::replace(present, later));
        }
    }

    /// Undoes the open stroke, if there is one, and leaves no redo step for it.
    pub fn cancel_stroke(&mut self, present: &mut DocumentState) {
        if self.is_open(&Batch::Stroke) {
            let redo = std::mem::take(&mut self.redo_before_stroke);
            self.undo(present);
            self.redo = redo;
        }
    }

    fn drop_steps_over_limits(&mut self) {
        let mut bytes = self.undo[self.undo.len() - 1].run.world.bytes();
        let pairs = self.undo.iter().rev().zip(self.undo.iter().rev().skip(1));
        let fitting = pairs.take(MAX_STEPS - 1).take_while(|(later, earlier)| {
            bytes += earlier.bytes_not_shared_with(later);
            bytes <= MAX_BYTES
        });
        let excess = self.undo.len() - 1 - fitting.count();
        self.undo.drain(..excess);
    }
}
