//! Lifetank's engine. Only `universe` knows about the browser; the rest runs natively too.

pub mod analysis;
pub mod bitboard;
pub mod budget;
pub mod byteboard;
pub mod cells;
pub mod color;
pub mod decimal;
pub mod error;
pub mod format;
pub mod geometry;
pub mod hashlife;
pub mod job;
pub mod lattice;
pub mod library;
pub mod look;
pub mod packing;
pub mod pattern;
pub mod picture;
pub mod random;
pub mod rule;
pub mod scene;
pub mod settings;
pub mod simulation;
pub mod sliced;
#[cfg(target_arch = "wasm32")]
mod universe;
pub mod view;
pub mod world;
pub mod zone;
