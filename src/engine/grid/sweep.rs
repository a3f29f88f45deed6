//! Stepping a sheet from the top down, so that a step can be left off and taken up again.

use super::sheet::Sheet;
use crate::base::Budget;

/// One step after another over the same area.
pub trait Sweep {
    /// Says whether `next` is whole. After the first step, `next` begins as the last `present`.
    fn work(&mut self, present: &Sheet, next: &mut Sheet, budget: &mut Budget) -> bool;
}
