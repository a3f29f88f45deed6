//! Cells on the plane, as a quadtree in which equal squares are one node.
//!
//! A node of level `n` is 2^n cells a side. The level of a leaf depends on the tree's grain, and
//! the root is centred on the origin. As in Golly's macrocell files, the root's south-east quarter starts at (0, 1).

mod build;
mod collect;
mod growing;
mod leaf;
mod pool;
mod query;
mod recasting;
mod squares;
mod states;
mod store;

pub use growing::grow;
pub use leaf::{Leaf, LeafKind};
pub use query::Memo;
pub use recasting::map_states;
pub use store::{ID_BITS, Id, Store};

use crate::base::{Point, Rect, check_reach};
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

/// A root of this level holds every coordinate that is allowed.
pub const TOP_LEVEL: u32 = 61;
const LOWEST_ROOT_LEVEL: u32 = 6;

/// A pattern. Copies are cheap: they share a store, and keep their own nodes alive in it.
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

    /// Whether every cell has coordinates that are allowed. The top root is one row and column more.
    pub fn is_within_reach(&self) -> bool {
        let fits = |bounds: Rect| {
            let last = Point::new(bounds.right() - 1, bounds.bottom() - 1);
            check_reach(bounds.corner()).and(check_reach(last)).is_ok()
        };
        self.level < TOP_LEVEL || self.level == TOP_LEVEL && self.bounds().is_none_or(fits)
    }

    /// Takes up another root from its own store.
    pub fn set_root(&mut self, root: Id, level: u32) {
        let mut store = self.store.borrow_mut();
        let (root, level) = store.trimmed(root, level);
        (self.root, self.level) = (store.hold(root), level);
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
