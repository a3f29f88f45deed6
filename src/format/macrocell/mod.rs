//! Golly's macrocell format: a quadtree with one line for each different square.
//!
//! Lines count from 1, 0 is empty space, and the last line is the root.

mod nodes;
mod reader;
mod writer;

pub use nodes::decode;
pub(super) use reader::{MacrocellReader, is_node};
pub use writer::encode;
pub(super) use writer::write;

pub(super) const SIGNATURE: &str = "[M2]";

/// Squares of this level, 8×8, are drawn with `.`, `*` and `$`. A tree's leaf holds four.
const TILE_LEVEL: u32 = 3;
