//! One-dimensional rules, by Wolfram's numbers. Each row follows from the one above it.

use super::block::{BlockRule, CENTRE};
use crate::base::{Result, fail};
use std::fmt;

/// A Wolfram rule number. Bit `n` is the next state below the three cells that spell `n` in binary.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LineRule(pub u8);

impl LineRule {
    /// Reads `W30` or `Rule 30`.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        let lower = text.to_ascii_lowercase();
        let digits = lower.strip_prefix('w').or(lower.strip_prefix("rule")).unwrap_or("").trim();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(None);
        }
        let Ok(number) = digits.parse() else { fail!("the number must be from 0 to 255") };
        Ok(Some(Self(number)))
    }

    pub fn next(self, [west, middle, east]: [bool; 3]) -> bool {
        self.0 >> (4 * u8::from(west) + 2 * u8::from(middle) + u8::from(east)) & 1 == 1
    }

    /// Whether the rule's number is odd, so that three dead cells give a live one.
    pub fn is_odd(self) -> bool {
        self.next([false; 3])
    }

    /// The equivalent rule on the 3×3 block, in which live cells stay as a record of earlier rows.
    pub fn to_block_rule(self) -> BlockRule {
        BlockRule::from_fn(|it| it & CENTRE != 0 || self.next([1, 2, 4].map(|bit| it & bit != 0)))
    }
}

impl fmt::Display for LineRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "W{}", self.0)
    }
}
