//! Generations rules, in which a cell that fails to survive fades through dying states before it is
//! empty.

use super::block::{BlockRule, block_of};
use crate::base::{Result, fail};
use std::fmt;

/// A two-state rule with dying states added. Only state 1 counts as a live neighbour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Generations {
    pub rule: BlockRule,
    pub states: usize,
}

impl Generations {
    /// Reads `345/2/4`, `B2/S/C3` or `g4b2s345`; `None` if the text gives no number of states.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        let text: String = text.split_whitespace().collect();
        let Some((notation, states)) = split_states(&text) else { return Ok(None) };
        let Some(rule) = BlockRule::parse(&notation)? else { return Ok(None) };
        let Ok(states @ 2..=256) = states.parse() else {
            fail!("there must be from 2 to 256 states, not {states}");
        };
        Ok(Some(Self { rule, states }))
    }

    #[inline(always)]
    pub fn next(&self, block: [u8; 9]) -> u8 {
        faded(block[4], self.rule.next(block_of(block, |state| state == 1)), self.states)
    }
}

/// The next state of a cell, given whether its neighbours would let it be born or survive.
#[inline(always)]
pub fn faded(state: u8, may_live: bool, states: usize) -> u8 {
    match state {
        0 | 1 if may_live => 1,
        _ if state == 0 || usize::from(state) + 1 == states => 0,
        _ => state + 1,
    }
}

/// Golly's notation, with survival first.
impl fmt::Display for Generations {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { rule, states } = self;
        match rule.lists() {
            Some((birth, survival, suffix)) => write!(out, "{survival}/{birth}/{states}{suffix}"),
            None => write!(out, "{rule}/{states}"),
        }
    }
}

/// The notation of the two-state rule, and the digits that count the states.
fn split_states(text: &str) -> Option<(String, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    if let Some(rest) = text.strip_prefix(['g', 'G']).filter(|rest| rest.starts_with(is_digit)) {
        let notation = rest.trim_start_matches(is_digit);
        return Some((
            notation.trim_start_matches('/').into(),
            &rest[..rest.len() - notation.len()],
        ));
    }
    let bare = text.strip_suffix(['H', 'h', 'V', 'v']).unwrap_or(text);
    let before = bare.trim_end_matches(is_digit);
    let (states, suffix) = (&bare[before.len()..], &text[bare.len()..]);
    let unlettered = before.strip_suffix(['C', 'c', 'G', 'g']).unwrap_or(before);
    let has_both_lists =
        |it: &str| it.contains(['/', '_']) || it.contains(['B', 'b']) && it.contains(['S', 's']);
    let notation = match unlettered.strip_suffix(['/', '_']) {
        Some(lists) if has_both_lists(lists) || lists.starts_with("MAP") => lists,
        // A lower-case c would be one of Hensel's letters.
        None if before.ends_with(['C', 'G', 'g']) => unlettered,
        _ => return None,
    };
    (!states.is_empty()).then(|| (format!("{notation}{suffix}"), states))
}
