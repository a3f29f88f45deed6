//! The trait for stepping a [`CellBuffer`] from the top down, so that a step can be paused and
//! resumed.

use super::buffer::CellBuffer;
use crate::base::Budget;

/// Takes successive steps over one area.
pub trait Sweep {
    /// Works on the next generation, and returns whether `next` is complete. After the first step,
    /// `next` starts as the previous `present`.
    fn work(&mut self, present: &CellBuffer, next: &mut CellBuffer, budget: &mut Budget) -> bool;
}
