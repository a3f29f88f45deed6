//! Writing cells into a quadtree, and reading the rows of a small node.

use super::leaf::{Leaf, LeafKind};
use super::store::{Id, Store};
use super::{LOWEST_ROOT_LEVEL, TOP_LEVEL, Tree};
use crate::base::{CellSet, Point, Rect, Result, Strip, fail, low_bits, set_bits};

/// A node of this level is as wide as a strip.
pub(super) const STRIP_LEVEL: u32 = 6;

impl Tree {
    pub fn of(cells: &CellSet, leaf_kind: LeafKind) -> Result<Self> {
        let mut tree = Self::empty(leaf_kind);
        tree.put(cells)?;
        Ok(tree)
    }

    pub fn put(&mut self, cells: &CellSet) -> Result<()> {
        let Some(bounds) = cells.bounds() else { return Ok(()) };
        let needed = level_that_holds(bounds)?;
        let mut store = self.store.borrow_mut();
        if store.is_full() {
            store.collect(false);
        }
        let (mut root, mut level) = self.root();
        while level < needed {
            (root, level) = (store.padded(root), level + 1);
        }
        let root = store.put(
            root,
            level,
            Self::corner_of_root(level),
            &mut cells.strips().to_vec(),
            &mut LastNodeCache::new(),
        )?;
        drop(store);
        self.set_root(root, level);
        self.store.borrow_mut().collect_if_worthwhile();
        Ok(())
    }

    pub fn corner_of_root(level: u32) -> Point {
        let half = 1 << (level - 1);
        Point::new(-half, 1 - half)
    }
}

pub(super) fn corner_of_quarter(corner: Point, quarter: usize, quarter_level: u32) -> Point {
    corner.offset((quarter as i64 & 1) << quarter_level, (quarter as i64 >> 1) << quarter_level)
}

pub(super) fn level_that_holds(bounds: Rect) -> Result<u32> {
    let reach = (-bounds.left).max(bounds.right()).max(1 - bounds.top).max(bounds.bottom() - 1);
    // The root's own edges must fall between strips.
    let level = ((reach as u64).next_power_of_two().ilog2() + 1).max(LOWEST_ROOT_LEVEL + 1);
    if level > TOP_LEVEL {
        fail!("the pattern reaches further than 2^60 cells from the origin");
    }
    Ok(level)
}

/// The strip-wide node that [`Store::put`] built last.
pub(super) struct LastNodeCache {
    /// The rows of `last_node`. A long run of cells builds the same node again and again.
    last_rows: [u64; 64],
    last_node: Id,
}

impl LastNodeCache {
    pub(super) fn new() -> Self {
        Self { last_rows: [0; 64], last_node: Id::EMPTY }
    }
}

impl Store {
    pub(super) fn put(
        &mut self,
        node: Id,
        level: u32,
        corner: Point,
        strips: &mut [Strip],
        cache: &mut LastNodeCache,
    ) -> Result<Id> {
        if strips.is_empty() {
            return Ok(node);
        }
        self.check_not_full()?;
        if level == STRIP_LEVEL && self.leaf_kind == LeafKind::States {
            strips.sort_unstable_by_key(|strip| strip.y);
            return Ok(self.put_states(node, level, Point::new(0, corner.y), strips));
        }
        if level == STRIP_LEVEL {
            let mut rows = [0; 64];
            self.read_rows(node, level, 0, &mut rows);
            for strip in strips {
                let row = &mut rows[(strip.y - corner.y) as usize];
                *row = if strip.state != 0 { *row | strip.bits } else { *row & !strip.bits };
            }
            if rows.iter().ne(&cache.last_rows) {
                (cache.last_rows, cache.last_node) = (rows, self.node_of_rows(level, 0, &rows));
            }
            return Ok(cache.last_node);
        }
        let mut children = self.children(node);
        for (quarter, strips) in quarters(strips, level, corner).into_iter().enumerate() {
            let corner = corner_of_quarter(corner, quarter, level - 1);
            children[quarter] = self.put(children[quarter], level - 1, corner, strips, cache)?;
        }
        Ok(self.join(children))
    }

    /// Writes strips, sorted by row, into a node no wider than a strip. `corner.x` is the node's
    /// offset within the strips.
    fn put_states(&mut self, node: Id, level: u32, corner: Point, strips: &[Strip]) -> Id {
        let within = |strip: &Strip| strip.bits >> corner.x & low_bits(1 << level);
        if strips.iter().all(|strip| within(strip) == 0) {
            return node;
        }
        if level == self.leaf_level() {
            let mut leaf = *self.leaf(node);
            for strip in strips {
                for x in set_bits(within(strip)) {
                    leaf.fill(
                        self.leaf_kind,
                        x as usize,
                        (strip.y - corner.y) as usize,
                        strip.state,
                    );
                }
            }
            return self.add_leaf(&leaf);
        }
        let middle = corner_of_quarter(corner, 3, level - 1);
        let halves = strips.split_at(strips.partition_point(|strip| strip.y < middle.y));
        let mut children = self.children(node);
        for (quarter, child) in children.iter_mut().enumerate() {
            let corner = corner_of_quarter(corner, quarter, level - 1);
            let strips = if quarter < 2 { halves.0 } else { halves.1 };
            *child = self.put_states(*child, level - 1, corner, strips);
        }
        self.join(children)
    }

    /// Adds the cells of a small node to `rows`, starting at bit `left`.
    pub(super) fn read_rows(&self, node: Id, level: u32, left: u32, rows: &mut [u64]) {
        if level == self.leaf_level() {
            rows.iter_mut()
                .zip(self.leaf(node).occupancy(self.leaf_kind).0)
                .for_each(|(row, bits)| *row |= u64::from(bits) << left);
        } else if node != Id::EMPTY {
            for (quarter, child) in self.children(node).into_iter().enumerate() {
                let at = corner_of_quarter(Point::default(), quarter, level - 1);
                self.read_rows(child, level - 1, left + at.x as u32, &mut rows[at.y as usize..]);
            }
        }
    }

    fn node_of_rows(&mut self, level: u32, left: u32, rows: &[u64]) -> Id {
        if level == self.leaf_level() {
            return self.add_leaf(&Leaf(std::array::from_fn(|y| (rows[y] >> left) as u16)));
        }
        if rows[..1 << level].iter().all(|&row| row == 0) {
            return Id::EMPTY;
        }
        let children = std::array::from_fn(|quarter| {
            let at = corner_of_quarter(Point::default(), quarter, level - 1);
            self.node_of_rows(level - 1, left + at.x as u32, &rows[at.y as usize..])
        });
        self.join(children)
    }
}

/// The strips in each quarter of a node.
pub(super) fn quarters(strips: &mut [Strip], level: u32, corner: Point) -> [&mut [Strip]; 4] {
    by_quarter(strips, corner_of_quarter(corner, 3, level - 1), |it| Point::new(it.left, it.y))
}

/// Partitions `items` by quarter, in the order of a node's children. The south-east quarter begins
/// at `middle`.
pub(super) fn by_quarter<T>(
    items: &mut [T],
    middle: Point,
    position: impl Fn(&T) -> Point,
) -> [&mut [T]; 4] {
    let (north, south) = partition(items, |it| position(it).y < middle.y);
    let is_west = |it: &T| position(it).x < middle.x;
    let ((nw, ne), (sw, se)) = (partition(north, is_west), partition(south, is_west));
    [nw, ne, sw, se]
}

/// Partitions `items` in place, into those that pass `test` and the rest.
fn partition<T>(items: &mut [T], test: impl Fn(&T) -> bool) -> (&mut [T], &mut [T]) {
    let mut passed = 0;
    for at in 0..items.len() {
        if test(&items[at]) {
            items.swap(passed, at);
            passed += 1;
        }
    }
    items.split_at_mut(passed)
}
