//! Questions that are asked of a world without changing it.

pub mod census;
pub mod check;
mod cycle;
pub mod experiment;
pub mod explain;
mod run;

pub use cycle::Cycle;
pub use run::{Past, Run};
