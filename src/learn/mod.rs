//! The learning tools: explain, predict, identify, and checking a student's program.

pub mod check;
mod commentary;
mod explain;
mod identify;
mod predict;
mod study;
mod watch;

pub use commentary::Commentary;
pub use study::{LearnCommand, Study};
pub use watch::Watch;
