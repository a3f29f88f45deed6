//! Everything in a document that Undo brings back.

use super::identity::BoardIdentity;
use super::policy::{EditPolicy, Unrestricted};
use crate::base::{CellSet, Rect};
use crate::run::Run;
use std::rc::Rc;

#[derive(Clone)]
pub struct DocumentState {
    pub run: Run,
    pub selection: Option<Selection>,
    pub identity: BoardIdentity,
    /// Changes when a preset or a scene brings its own speed and colours. Undo restores display
    /// settings only across such a change.
    pub display_id: u32,
    pub policy: Rc<dyn EditPolicy>,
}

#[derive(Clone)]
pub struct Selection {
    /// May reach past the board.
    pub area: Rect,
    /// Set once the selection has been moved, turned or advanced, until the board next changes in
    /// another way.
    pub floating: Option<Rc<FloatingCells>>,
}

/// Keeps a selection's cells apart from those under it, so that moving on neither picks up nor
/// erases what it passed over.
#[derive(Default)]
pub struct FloatingCells {
    pub carried: CellSet,
    pub covered: CellSet,
}

impl DocumentState {
    pub fn new(run: Run) -> Self {
        let (selection, identity, display_id) = Default::default();
        Self { run, selection, identity, display_id, policy: Rc::new(Unrestricted) }
    }

    /// A copy of this state with another run.
    pub fn with_run(&self, run: Run) -> Self {
        Self { run, selection: self.selection.clone(), policy: self.policy.clone(), ..*self }
    }
}
