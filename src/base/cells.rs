//! Cells passed between files and engines, as either a list or a quadtree.

use super::cell_set::CellSet;
use super::error::Result;
use super::geometry::Rect;
use super::job::JobContext;
use super::quadtree::{LeafKind, Tree, build_in_slices, map_states};

#[derive(Debug, Clone, PartialEq)]
pub enum Cells {
    Listed(CellSet),
    /// A quadtree, which may hold far too many cells to list.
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

    pub async fn into_tree(self, leaf_kind: LeafKind, context: &JobContext) -> Result<Tree> {
        match self {
            Self::Listed(cells) => build_in_slices(cells, leaf_kind, context).await,
            Self::Tree(tree) if tree.leaf_kind() == leaf_kind => Ok(tree),
            Self::Tree(tree) => map_states(&tree, leaf_kind, &|state| state, context).await,
        }
    }

    /// Changes each cell's state through `new_state`, dropping the cells that get state 0.
    /// `leaf_kind` must be able to hold the new states.
    pub async fn map_states(
        self,
        leaf_kind: LeafKind,
        new_state: &dyn Fn(u8) -> u8,
        context: &JobContext,
    ) -> Result<Self> {
        Ok(match self {
            Self::Listed(cells) => Self::Listed(cells.map_states(new_state)),
            Self::Tree(tree) => Self::Tree(map_states(&tree, leaf_kind, new_state, context).await?),
        })
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::Listed(CellSet::default())
    }
}
