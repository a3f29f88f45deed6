//! Undo and redo, as whole states under a cap on memory.

use super::state::State;
use std::collections::VecDeque;

const MAX_STATES: usize = 500;
const MAX_BYTES: usize = 256 << 20;

#[derive(Default)]
pub struct History {
    past: VecDeque<State>,
    future: Vec<State>,
    edits: u32,
    /// The name of a run of small edits that are being undone as one.
    open_batch: Option<String>,
}

impl History {
    /// Keeps the state from before an edit. `batch` names the run of edits that it may open.
    pub fn record(&mut self, before: State, batch: Option<&str>) {
        if batch.is_some_and(|name| self.is_open(name)) {
            return;
        }
        self.open_batch = batch.map(String::from);
        self.edits = self.edits.wrapping_add(1);
        self.future.clear();
        self.past.push_back(before);
        let mut bytes: usize = self.past.iter().map(|state| state.bytes()).sum();
        while self.past.len() > MAX_STATES || (bytes > MAX_BYTES && self.past.len() > 1) {
            bytes -= self.past.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }

    pub fn edits(&self) -> u32 {
        self.edits
    }

    pub fn is_open(&self, batch: &str) -> bool {
        self.open_batch.as_deref() == Some(batch)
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

    pub fn undo(&mut self, present: &mut State) {
        self.close_batch();
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(present, earlier));
        }
    }

    pub fn redo(&mut self, present: &mut State) {
        self.close_batch();
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(present, later));
        }
    }

    pub fn forget_future(&mut self) {
        self.future.clear();
    }
}
