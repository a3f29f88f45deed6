//! Changing a run by hand: edits that can be undone, and the tools that make them.

mod annotating;
mod document;
mod edit;
mod goal_attempt;
mod history;
mod pen;
mod pending;
mod restarts;
mod rewriting;
mod selection;
mod squeeze;
mod stamp;
mod toolbox;
mod turn;
mod zones;

pub use annotating::NoteEdit;
pub use document::{Change, Document};
pub use edit::{Edit, loss_under};
pub use goal_attempt::{GoalAttempt, changed_cells};
pub use history::BoardIdentity;
pub use pen::{Brush, Guesses};
pub use restarts::Cause;
pub use toolbox::{ToolCommand, ToolStatus, Toolbox};
pub use turn::Turn;
pub use zones::{shared_radius, whole_cells};

/// The most cells that one edit handles, so that none keeps the page waiting.
const MAX_EDITED_CELLS: u64 = 1024 * 1024;
