//! The other readings of a text, which the page offers where it had to guess.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How a reading differs from the likeliest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ReadingChoice {
    /// Which of the text's boards, from 0.
    pub board: usize,
    /// Which way of cutting its lines into cells.
    pub cut: usize,
    pub is_swapped: bool,
    pub is_transposed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct AlternativeReading {
    pub label: &'static str,
    pub choice: ReadingChoice,
}
