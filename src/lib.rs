//! Lifetank's engine. Only `universe` knows about the browser; the rest runs natively too.

pub mod budget;
pub mod cells;
pub mod error;
pub mod format;
pub mod geometry;
pub mod pattern;
pub mod rule;
