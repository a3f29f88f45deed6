//! Boards that hold cells and step them.

mod bits;
mod bytes;
mod hashlife;
mod sliced;

pub use bits::{BitBoard, Stepper};
pub use bytes::ByteBoard;
pub use hashlife::{Growing, Id, LEAF_LEVEL, Leaf, Memo, Pace, Store, Tree};
