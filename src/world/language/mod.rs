//! The Workshop's language: from a text to a [`Program`], and what an editor shows of it.
//!
//! People store these texts, so what one means never changes. `docs/language.md` defines it.

mod advice;
mod arithmetic;
mod conditions;
mod declarations;
mod doubts;
mod editing;
mod foresight;
mod goal;
mod limits;
mod line;
mod names;
mod parser;
mod program;
mod rules;
mod slips;
mod tokens;

pub use arithmetic::{Comparison, Operator, TOLERANCE};
pub use editing::{Review, completions, looks_like_world, review, same_line_in, with_line};
pub use foresight::{Bounds, Foresight, counted_groups};
pub use goal::{Goal, Requirement};
pub use limits::{FARTHEST_REACH, MOST_STATES};
pub use names::label;
pub use parser::{parse, with_lf_endings};
pub use program::*;
