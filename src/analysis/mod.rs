//! Questions that are asked of a world without changing it.

pub mod experiment;
mod run;

pub use run::Run;
