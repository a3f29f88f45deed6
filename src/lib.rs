//! Lifetank's engine. Only `universe` knows about the browser; the rest runs natively too.

pub mod analysis;
pub mod base;
pub mod engine;
pub mod format;
pub mod library;
pub mod look;
pub mod rule;
pub mod settings;
pub mod simulation;
#[cfg(target_arch = "wasm32")]
mod universe;
pub mod view;
pub mod world;
