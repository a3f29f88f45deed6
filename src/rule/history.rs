//! History rules: a two-state rule with extra states that mark where cells have been. The odd
//! states are alive.

use super::block::{BlockRule, block_of};
use std::fmt;

pub const STATE_NAMES: [&str; 7] =
    ["Dead", "Alive", "Was alive", "Marked, alive", "Marked, dead", "Start", "Barrier"];
const BARRIER: u8 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HistoryRule(pub BlockRule);

impl HistoryRule {
    pub const SUFFIX: &str = "History";

    #[inline(always)]
    pub fn is_alive(state: u8) -> bool {
        state % 2 == 1
    }

    /// The next state of a block's centre. A barrier never changes, and kills the live cells next
    /// to it. `neighbours` has a bit for each cell of the block that is a neighbour.
    #[inline(always)]
    pub fn next(&self, block: [u8; 9], neighbours: u16) -> u8 {
        let is_barred = block_of(block, |state| state == BARRIER) & neighbours != 0;
        let lives = self.0.next(block_of(block, Self::is_alive));
        match block[4] {
            0 | 2 if lives => 1,
            4 if lives => 3,
            1 if is_barred || !lives => 2,
            3 | 5 if is_barred || !lives => 4,
            unchanged => unchanged,
        }
    }
}

impl fmt::Display for HistoryRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 == BlockRule::default() {
            true => write!(out, "Life{}", Self::SUFFIX),
            false => write!(out, "{}{}", self.0, Self::SUFFIX),
        }
    }
}
