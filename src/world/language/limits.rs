//! How large a text may be. Each of these may be raised, but never lowered.

use crate::base::{Result, fail, grouped};

pub const MOST_CHARACTERS: usize = 20_000;
pub const MOST_LINES: usize = 1000;
/// Of a line that is not prose, without its comment. It also bounds the depth of a long sum.
pub const LONGEST_LINE: usize = 500;
pub const LONGEST_NAME: usize = 30;
pub const DEEPEST_BRACKETS: usize = 20;
pub const LARGEST_NUMBER: f64 = 1e12;
pub const LARGEST_SLIDER: f64 = 1e6;
pub const FARTHEST_REACH: u32 = 10;

pub const MOST_STATES: usize = 32;
pub const MOST_SLIDERS: usize = 32;
pub const MOST_ZONE_KINDS: usize = 16;
pub const MOST_STARTS: usize = 200;
pub const MOST_RULES: usize = 200;

pub fn check_length(text: &str) -> Result<()> {
    if text.chars().nth(MOST_CHARACTERS).is_some() || text.lines().nth(MOST_LINES).is_some() {
        let [characters, lines] = [MOST_CHARACTERS, MOST_LINES].map(|most| grouped(most as u64));
        fail!("a world can have at most {characters} characters and {lines} lines");
    }
    Ok(())
}

/// Refuses to add to a list that is full.
pub fn check_room<T>(list: &[T], most: usize, what: &str) -> Result<()> {
    if list.len() >= most {
        fail!("a world can have at most {most} {what}");
    }
    Ok(())
}
