//! Changing a run by hand.
//!
//! A [`Document`] is a run with its undo history. An [`Edit`], the [`SettingsEditor`] and the
//! [`Toolbox`] change it, within the limits of the document's [`EditPolicy`].

mod brush;
mod cells;
mod change;
mod document;
mod edit;
mod history;
mod identity;
mod note_edit;
mod numbers;
mod pinning;
mod policy;
mod scale_ends;
mod settings;
mod state;
mod tools;
mod zone_fields;
mod zones;

pub use brush::Brush;
pub use change::Change;
pub use document::Document;
pub use edit::Edit;
pub use identity::BoardIdentity;
pub use note_edit::NoteEdit;
pub use numbers::check_value_count;
pub use pinning::{PinCommand, compare_without_change};
pub use policy::{EditPolicy, NewZone, Unrestricted};
pub use scale_ends::scale_ends;
pub use settings::{Cause, SettingsEditor, cell_loss_warning};
pub use tools::{
    CellReading, Guesses, ToolCommand, ToolStatus, Toolbox, Turn, add_tool_overlay, describe_cursor,
};
pub use zone_fields::{ZoneField, ZoneFields};
pub use zones::{shared_radius, whole_cells};
