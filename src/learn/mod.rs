//! The learning tools: explain, predict, identify, checking a student's program, goals and lessons.

pub mod check;
mod commentary;
mod cycle_detector;
mod explain;
pub mod goal;
mod identify;
mod learn_tools;
pub mod lesson;
mod predict;

pub use commentary::Commentary;
pub use cycle_detector::CycleDetector;
pub use learn_tools::{LearnCommand, LearnTools};
