//! A Life pattern with all that a file can say about it.

use super::choice::{AlternativeReading, ReadingChoice};
use crate::base::{Cells, Rect, Topology};
use crate::rule::Rule;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pattern {
    /// On a bounded board, (0, 0) is its top left cell. On the plane, the coordinates are Golly's.
    pub cells: Cells,
    pub rule: Rule,
    pub topology: Topology,
    /// The rectangle that the text covers, including dead cells, if its format shows that.
    pub frame: Option<Rect>,
    pub generation: u64,
    pub about: About,
    /// What the reader had to guess or drop.
    pub warnings: Vec<String>,
    /// The other ways to read the same text.
    pub offers: Vec<AlternativeReading>,
}

impl Pattern {
    pub(super) fn offer(&mut self, label: &'static str, choice: ReadingChoice) {
        self.offers.push(AlternativeReading { label, choice });
    }

    /// Adds a warning that says which of the file's `boards` was opened, and offers the others.
    pub(super) fn offer_other_boards(&mut self, boards: usize, choice: ReadingChoice) {
        let (ReadingChoice { board, .. }, last) = (choice, boards - 1);
        if last > 0 {
            let which =
                if board == 0 { "the first".into() } else { format!("number {}", board + 1) };
            self.warnings.push(format!("there are {boards} boards, and {which} was opened"));
        }
        if board > 0 {
            self.offer("Previous board", ReadingChoice { board: board - 1, ..choice });
        }
        if board < last {
            self.offer("Next board", ReadingChoice { board: board + 1, ..choice });
        }
        if board + 1 < last {
            self.offer("Last board", ReadingChoice { board: last, ..choice });
        }
    }
}

/// A pattern's name and comments, as its file gives them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct About {
    pub name: String,
    pub comments: Vec<String>,
}
