//! Cells on their way between a file and an engine, in whichever form they came.

use super::cell_set::CellSet;
use super::error::Result;
use super::geometry::Rect;
use super::job::JobContext;
use super::quadtree::{LeafKind, Tree, grow, map_states};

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

    pub async fn into_tree(self, leaf_kind: LeafKind, context: &JobContext) -> Result<Tree> {
        match self {
            Self::Listed(cells) => grow(cells, leaf_kind, context).await,
            Self::Tree(tree) if tree.leaf_kind() == leaf_kind => Ok(tree),
            Self::Tree(tree) => map_states(&tree, leaf_kind, &|state| state, context).await,
        }
    }

    /// The same cells in other states, which `leaf_kind` can hold. Those that get state 0 are left out.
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
