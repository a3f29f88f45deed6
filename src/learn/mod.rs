//! The learning tools: explain, predict, identify, checking a student's program, goals and lessons.

pub mod check;
mod commentary;
mod explain;
pub mod goal;
mod identify;
pub mod lesson;
mod predict;
mod study;
mod watch;

pub use commentary::Commentary;
pub use study::{LearnCommand, Study};
pub use watch::Watch;
