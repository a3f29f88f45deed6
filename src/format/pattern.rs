//! A Life pattern with all that a file can say about it.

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
}

/// A file's own words. They are shown as text and never interpreted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct About {
    pub name: String,
    pub comments: Vec<String>,
}
