//! Cells on their way between a file and an engine, in whichever form they came.

use super::cell_set::CellSet;
use super::error::Result;
use super::geometry::Rect;
use super::quadtree::Tree;

#[derive(Debug, Clone, PartialEq)]
pub enum Cells {
    Listed(CellSet),
    /// These may be far too many to list.
    Tree(Tree),
}

impl Cells {
    pub fn population(&self) -> u128 {
        match self {
            Self::Listed(cells) => cells.population().into(),
            Self::Tree(tree) => tree.population(),
        }
    }

    /// The smallest rectangle around the cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Listed(cells) => cells.bounds(),
            Self::Tree(tree) => tree.bounds(),
        }
    }

    pub fn into_list(self) -> Result<CellSet> {
        match self {
            Self::Listed(cells) => Ok(cells),
            Self::Tree(tree) => tree.cells_in(tree.bounds().unwrap_or_default()),
        }
    }

    pub fn into_tree(self) -> Result<Tree> {
        match self {
            Self::Listed(cells) => Tree::of(&cells),
            Self::Tree(tree) => Ok(tree),
        }
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::Listed(CellSet::default())
    }
}
