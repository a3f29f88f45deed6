//! A Life pattern with all that a file can say about it.

use crate::base::{CellSet, Rect, Size};
use crate::engine::Tree;
use crate::rule::Rule;
use serde::Serialize;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pattern {
    /// From (0, 0) at the top left of a board; in Golly's coordinates without one.
    pub cells: CellSet,
    /// Cells that may be too many to list. With a tree, `cells` is empty and there is no board.
    pub tree: Option<Tree>,
    pub rule: Rule,
    /// `None` is the infinite plane.
    pub board: Option<Board>,
    /// The rectangle that the text spans, dead cells and all, where its format shows that.
    pub frame: Option<Rect>,
    pub generation: u64,
    pub about: About,
    /// What the reader had to guess or drop.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    pub wrap: bool,
}

/// A file's own words. They are shown as text and never interpreted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct About {
    pub name: String,
    pub comments: Vec<String>,
}
