//! The Workshop's language: from a text to a [`Program`], and what an editor shows of that text.
//!
//! `tokens` splits a line, and `source_line` is the cursor over its tokens. `parser` hands each
//! line to `declarations` or `rules`, which call `expressions` and `names`. `program` is the
//! result. `editing` serves the editor, with warnings from `unreachable_rules` and
//! `share_warnings`. `goal` parses a lesson's goal, which uses the same expressions.
//!
//! People store these texts, so the meaning of a valid text never changes.
//! `docs/reference/workshop.md` defines it.

mod arithmetic;
mod declarations;
mod editing;
mod expressions;
mod goal;
mod intervals;
mod limits;
mod names;
mod parser;
mod program;
mod rules;
mod share_warnings;
mod source_line;
mod suggestions;
mod tokens;
mod unreachable_rules;

pub use arithmetic::{Comparison, Operator, TOLERANCE};
pub use editing::{Review, completions, looks_like_world, review, same_line_in, with_line};
pub use goal::{Goal, Requirement};
pub use intervals::{Interval, IntervalEvaluator, counted_groups};
pub use limits::{MAX_REACH, MAX_STATES};
pub use names::label;
pub use parser::{parse, with_lf_endings};
pub use program::*;
