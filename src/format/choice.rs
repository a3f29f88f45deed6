//! The alternative readings of a file, which the page offers where the reader had to guess.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Selects one reading of a file. The default is the likeliest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ReadingChoice {
    /// The index of the board among those in the file.
    pub board: usize,
    /// The index of the way to split the board's lines into cells.
    pub parse: usize,
    pub is_swapped: bool,
    pub is_transposed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct AlternativeReading {
    pub label: &'static str,
    pub choice: ReadingChoice,
}
