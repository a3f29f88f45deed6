//! Changing a run's settings. Some changes make a new board, which takes many slices if it is large.

mod cause;
mod editor;
mod pending;
mod rules_text;
mod zones_before_resize;

pub use cause::Cause;
pub use editor::{SettingsEditor, cell_loss_warning};
pub use rules_text::set_rules_text;
