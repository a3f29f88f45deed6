//! Cells on the plane, as a quadtree in which equal squares share one node.
//!
//! A node of level `n` is 2^n cells a side. The level of a leaf depends on the [`LeafKind`], and
//! the root is centred on the origin. As in Golly's macrocell files, the root's south-east quarter
//! starts at (0, 1).

mod build;
mod collect;
mod leaf;
mod pool;
mod query;
mod sliced_build;
mod squares;
mod state_mapping;
mod states;
mod store;

pub use leaf::{Leaf, LeafKind};
pub use query::Memo;
pub use sliced_build::build_in_slices;
pub use state_mapping::map_states;
pub use store::{ID_BITS, Id, Store};

use crate::base::{Point, Rect, check_coordinate_limit};
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

/// A root of this level holds every coordinate that is allowed.
pub const TOP_LEVEL: u32 = 61;
const LOWEST_ROOT_LEVEL: u32 = 6;

/// A pattern as a quadtree. Clones are cheap: they share a store, and each keeps its own nodes from
/// being collected.
#[derive(Clone)]
pub struct Tree {
    store: Rc<RefCell<Store>>,
    root: Rc<Id>,
    level: u32,
}

impl Tree {
    /// The pattern under `root`, whose level is above that of a leaf.
    pub fn new(store: Store, root: Id, level: u32) -> Self {
        let mut tree =
            Self { store: Rc::new(RefCell::new(store)), root: Rc::new(Id::EMPTY), level };
        tree.set_root(root, level);
        tree
    }

    pub fn empty(leaf_kind: LeafKind) -> Self {
        Self::new(Store::new(leaf_kind), Id::EMPTY, LOWEST_ROOT_LEVEL)
    }

    pub fn leaf_kind(&self) -> LeafKind {
        self.store().leaf_kind
    }

    pub fn store(&self) -> Ref<'_, Store> {
        self.store.borrow()
    }

    pub fn store_mut(&self) -> RefMut<'_, Store> {
        self.store.borrow_mut()
    }

    pub fn shares_store_with(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.store, &other.store)
    }

    pub fn root(&self) -> (Id, u32) {
        (*self.root, self.level)
    }

    /// Whether every cell is within the coordinate limit. A root of `TOP_LEVEL` has one row and one
    /// column beyond it.
    pub fn is_within_limit(&self) -> bool {
        let fits = |bounds: Rect| {
            let last = Point::new(bounds.right() - 1, bounds.bottom() - 1);
            check_coordinate_limit(bounds.corner()).and(check_coordinate_limit(last)).is_ok()
        };
        self.level < TOP_LEVEL || self.level == TOP_LEVEL && self.bounds().is_none_or(fits)
    }

    /// Replaces the root with another node of the same store.
    pub fn set_root(&mut self, root: Id, level: u32) {
        let mut store = self.store.borrow_mut();
        let (root, level) = store.trimmed(root, level);
        (self.root, self.level) = (store.register_root(root), level);
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.shares_store_with(other) && self.root == other.root
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "a tree of level {}", self.level)
    }
}
