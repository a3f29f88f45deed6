//! The text of a scene: lines of a key and its value, between a heading and `end`.
//!
//! What the keys mean is up to the run and its world. See `docs/internals/stored-formats.md`.

mod reading;
mod syntax;
mod writing;

pub use reading::Scene;
pub use syntax::{
    END, HEADING, LONGEST_NUMBERS, VERSION, check_version, damaged, integers, is_required_line,
};
pub use writing::SceneText;
