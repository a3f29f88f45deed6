//! A Life pattern with all that a file can say about it.

use super::choice::{AlternativeReading, ReadingChoice};
use crate::base::{Cells, Rect, Topology};
use crate::rule::Rule;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pattern {
    /// From (0, 0) at the top left of a board; in Golly's coordinates on the plane.
    pub cells: Cells,
    pub rule: Rule,
    pub topology: Topology,
    /// The rectangle that the text spans, dead cells and all, where its format shows that.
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

    /// Says which of a text's boards this is, and offers the others.
    pub(super) fn place_among(&mut self, boards: usize, choice: ReadingChoice) {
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

/// A file's own words. They are shown as text and never interpreted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct About {
    pub name: String,
    pub comments: Vec<String>,
}
