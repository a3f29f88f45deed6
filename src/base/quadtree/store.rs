//! The store of nodes and leaves that a tree shares with its clones.

use super::LOWEST_ROOT_LEVEL;
use super::leaf::{Leaf, LeafKind};
use super::pool::{INDEX_BITS, Pool, Pooled};
use crate::base::memory::out_of_memory;
use crate::base::{Error, Result, grouped};
use std::any::Any;
use std::rc::{Rc, Weak};

const LEAF_FLAG: u32 = 1 << INDEX_BITS;
/// Every id fits in this many bits.
pub const ID_BITS: u32 = INDEX_BITS + 1;

/// Identifies a node or a leaf. Empty space has the same id at every level.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Id(pub u32);

impl Id {
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    pub(super) fn is_leaf(self) -> bool {
        self.0 & LEAF_FLAG != 0
    }

    #[inline(always)]
    pub(super) fn index(self) -> u32 {
        self.0 & !LEAF_FLAG
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// North-west, north-east, south-west, south-east.
    pub children: [Id; 4],
    /// HashLife's cached result: an id in the low [`ID_BITS`], and the jump's length above them.
    pub future: u32,
    /// The cached population, or 0 if it has not been counted or does not fit.
    pub population: u32,
}

pub struct Store {
    pub leaf_kind: LeafKind,
    pub(super) nodes: Pool<Node>,
    pub(super) leaves: Pool<Leaf>,
    /// The rule under which the cached futures were computed. It is `Any` because `base` knows no
    /// rules.
    rule: Option<Rc<dyn Any>>,
    pub(super) roots: Vec<Weak<Id>>,
    /// The memory limit, in bytes.
    pub cap: usize,
    pub(super) bytes_after_collection: usize,
}

impl Store {
    pub fn new(leaf_kind: LeafKind) -> Self {
        Self {
            leaf_kind,
            nodes: Pool::default(),
            leaves: Pool::default(),
            rule: None,
            roots: Vec::new(),
            cap: 512 << 20,
            bytes_after_collection: 0,
        }
    }

    #[inline(always)]
    pub fn leaf_level(&self) -> u32 {
        self.leaf_kind.leaf_level()
    }

    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        self.nodes.get(node.0).children
    }

    #[inline(always)]
    pub fn leaf(&self, leaf: Id) -> &Leaf {
        self.leaves.get(leaf.index())
    }

    #[inline(always)]
    pub fn future(&self, node: Id) -> u32 {
        self.nodes.get(node.0).future
    }

    #[inline(always)]
    pub fn set_future(&mut self, node: Id, future: u32) {
        self.nodes.get_mut(node.0).future = future;
    }

    /// Clears the cached futures unless they were computed under `rule`. Clones of a tree may run
    /// different rules.
    pub fn retain_futures_for<Rule: Any + Clone + PartialEq>(&mut self, rule: &Rule) {
        if self.rule.as_deref().and_then(<dyn Any>::downcast_ref) != Some(rule) {
            self.rule = Some(Rc::new(rule.clone()));
            self.forget_futures();
        }
    }

    pub(super) fn forget_futures(&mut self) {
        (1..self.nodes.end()).for_each(|index| self.nodes.get_mut(index).future = 0);
    }

    /// The node with these children, which are all of one level.
    #[inline(always)]
    pub fn join(&mut self, children: [Id; 4]) -> Id {
        let [nw, ne, sw, se] = children;
        self.join_ids(nw, ne, sw, se)
    }

    /// Takes four ids because separate arguments are passed in registers, and an array through
    /// memory.
    fn join_ids(&mut self, nw: Id, ne: Id, sw: Id, se: Id) -> Id {
        if nw.0 | ne.0 | sw.0 | se.0 == 0 {
            return Id::EMPTY;
        }
        Id(self.nodes.intern(&Node { children: [nw, ne, sw, se], future: 0, population: 0 }))
    }

    pub fn add_leaf(&mut self, leaf: &Leaf) -> Id {
        if leaf.is_empty() { Id::EMPTY } else { Id(self.leaves.intern(leaf) | LEAF_FLAG) }
    }

    /// The node whose cells `state_at` gives, by column and row.
    pub fn node_of(&mut self, level: u32, state_at: &dyn Fn(usize, usize) -> u8) -> Id {
        let side = 1 << level;
        if level == self.leaf_level() {
            let mut leaf = Leaf::default();
            for (x, y) in (0..side * side).map(|at| (at % side, at / side)) {
                leaf.fill(self.leaf_kind, x, y, state_at(x, y));
            }
            return self.add_leaf(&leaf);
        }
        let children = [(0, 0), (side / 2, 0), (0, side / 2), (side / 2, side / 2)]
            .map(|(left, top)| self.node_of(level - 1, &|x, y| state_at(left + x, top + y)));
        self.join(children)
    }

    /// The state of a node's cell, by column and row.
    pub fn state_in(&self, mut node: Id, level: u32, x: usize, y: usize) -> u8 {
        for bit in (self.leaf_level()..level).rev() {
            node = self.children(node)[2 * (y >> bit & 1) + (x >> bit & 1)];
        }
        let side = 1 << self.leaf_level();
        self.leaf(node).get(self.leaf_kind, x % side, y % side)
    }

    #[inline(always)]
    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + self.leaves.bytes()
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.bytes() > self.cap || self.nodes.cannot_grow() || self.leaves.cannot_grow()
    }

    pub fn check_not_full(&self) -> Result<()> {
        if self.is_full() { Err(self.full_error("the pattern")) } else { Ok(()) }
    }

    /// The error for a store that is too full to take `what`.
    pub fn full_error(&self, what: &str) -> Error {
        if self.nodes.is_out_of_memory || self.leaves.is_out_of_memory {
            return out_of_memory();
        }
        let cap = grouped(self.cap as u64 >> 20);
        Error::out_of_memory(format!("{what} needs more than the memory cap of {cap} MB"))
    }

    /// A node one level up with `node` in its middle.
    pub fn padded(&mut self, node: Id) -> Id {
        let mut corners = self.children(node);
        for (quarter, corner) in corners.iter_mut().enumerate() {
            let mut children = [Id::EMPTY; 4];
            children[3 - quarter] = *corner;
            *corner = self.join(children);
        }
        self.join(corners)
    }

    /// The smallest root that holds the same cells.
    pub(super) fn trimmed(&mut self, mut root: Id, mut level: u32) -> (Id, u32) {
        while level < LOWEST_ROOT_LEVEL {
            (root, level) = (self.padded(root), level + 1);
        }
        while level > LOWEST_ROOT_LEVEL {
            let [nw, ne, sw, se] = self.children(root).map(|child| self.children(child));
            let inner = [nw[3], ne[2], sw[1], se[0]];
            let filled = |ids: &[Id]| ids.iter().filter(|&&id| id != Id::EMPTY).count();
            if filled([nw, ne, sw, se].as_flattened()) > filled(&inner) {
                break;
            }
            (root, level) = (self.join(inner), level - 1);
        }
        (root, level)
    }

    /// Keeps `root` from being collected for as long as the result lives.
    pub(super) fn register_root(&mut self, root: Id) -> Rc<Id> {
        if self.roots.len() == self.roots.capacity() {
            self.roots.retain(|root| root.strong_count() > 0);
            self.roots.reserve(self.roots.len());
        }
        let held = Rc::new(root);
        self.roots.push(Rc::downgrade(&held));
        held
    }
}

impl Pooled for Node {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [nw, ne, sw, se] = self.children;
        let pair = |west: Id, east: Id| u64::from(west.0) << 32 | u64::from(east.0);
        pair(nw, ne)
            .wrapping_mul(0xa076_1d64_78bd_642f)
            .rotate_left(21)
            .wrapping_add(pair(sw, se).wrapping_mul(0xe703_7ed1_a0b4_28db))
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        let ([a, b, c, d], [e, f, g, h]) = (self.children, other.children);
        (a.0 ^ e.0) | (b.0 ^ f.0) | (c.0 ^ g.0) | (d.0 ^ h.0) == 0
    }
}
