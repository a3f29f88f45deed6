//! Reading a quadtree: its population, bounds and cells. Only listing or drawing cells visits a
//! shared node more than once.

use super::Tree;
use super::build::{STRIP_LEVEL, corner_of_quarter};
use super::leaf::LeafKind;
use super::store::{Id, Store};
use crate::base::{CellSet, CellSetBuilder, Point, Rect, Result, Window, low_bits, set_bits};
use rustc_hash::FxHashMap;

/// A memoised result for each node id.
pub type Memo = FxHashMap<u32, u128>;

#[derive(Clone, Copy)]
struct NodeSide {
    /// The bit of a quarter's index that selects the half: 1 for left or right, 2 for top or
    /// bottom.
    axis: usize,
    is_far: bool,
}

impl Tree {
    pub fn population(&self) -> u128 {
        self.store.borrow_mut().population(*self.root, &mut Memo::default())
    }

    pub fn get(&self, point: Point) -> u8 {
        let (mut state, leaf_kind) = (0, self.leaf_kind());
        let seen =
            self.visit(Rect::of_cell(point), leaf_kind.leaf_level(), &mut |store, leaf, at| {
                state = store.leaf(leaf).get(
                    leaf_kind,
                    (point.x - at.x) as usize,
                    (point.y - at.y) as usize,
                );
                Ok(())
            });
        seen.map_or(0, |()| state)
    }

    /// The smallest rectangle around the cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        let (store, (root, level)) = (self.store(), self.root());
        let gap =
            |axis, is_far| store.gap(root, level, NodeSide { axis, is_far }, &mut Memo::default());
        (root != Id::EMPTY).then(|| {
            let (corner, last) = (Self::corner_of_root(level), (1 << level) - 1);
            let top_left = corner.offset(gap(1, false), gap(2, false));
            Rect::spanning(top_left, corner.offset(last - gap(1, true), last - gap(2, true)))
        })
    }

    /// How many strips a list of all the cells would take if they had one state.
    pub fn strip_count(&self) -> u128 {
        self.store().strip_count(*self.root, self.level, &mut Memo::default())
    }

    pub fn cells_in(&self, area: Rect) -> Result<CellSet> {
        let mut cells = CellSetBuilder::default();
        self.visit(area, STRIP_LEVEL, &mut |store, node, corner| {
            if store.leaf_kind == LeafKind::States {
                return store.list_states(node, corner, area, &mut cells);
            }
            let mut rows = [0; 64];
            store.read_rows(node, STRIP_LEVEL, 0, &mut rows);
            let inside = low_bits(area.right() - corner.x) & !low_bits(area.left - corner.x);
            for y in corner.y.max(area.top)..area.bottom().min(corner.y + 64) {
                cells.add_bits(Point::new(corner.x, y), rows[(y - corner.y) as usize] & inside)?;
            }
            Ok(())
        })?;
        Ok(cells.finish())
    }

    /// Gives each entry of the window the state of one of its cells, and 0 only if all are empty.
    pub fn draw(&self, window: &Window, buffer: &mut [u8]) {
        buffer.fill(0);
        let (area, leaf_kind) = (window.area(), self.leaf_kind());
        let mut paint = |cell: Point, state| {
            if area.contains(cell) {
                buffer[window.index_of(cell)] = state;
            }
        };
        // A node smaller than the root lies within a block, but for its last row: less than a pixel.
        let level = window.zoom_out.min(self.level - 1).max(leaf_kind.leaf_level());
        let drawn = self.visit(area, level, &mut |store, node, corner| {
            if window.zoom_out >= leaf_kind.leaf_level() {
                paint(area.nearest(corner), store.any_state(node));
            } else {
                let leaf = store.leaf(node);
                for (y, &row) in leaf.occupancy(leaf_kind).0.iter().enumerate() {
                    for x in set_bits(row.into()) {
                        paint(
                            corner.offset(x.into(), y as i64),
                            leaf.get(leaf_kind, x as usize, y),
                        );
                    }
                }
            }
            Ok(())
        });
        debug_assert!(drawn.is_ok());
    }

    /// Calls `visitor` with the corner of each node of a level that has cells and touches `area`.
    fn visit(
        &self,
        area: Rect,
        level: u32,
        visitor: &mut dyn FnMut(&Store, Id, Point) -> Result<()>,
    ) -> Result<()> {
        let store = self.store();
        let mut stack = vec![(*self.root, self.level, Self::corner_of_root(self.level))];
        while let Some((node, at, corner)) = stack.pop() {
            if node == Id::EMPTY
                || Rect::new(corner.x, corner.y, 1 << at, 1 << at).intersection(area).is_empty()
            {
                continue;
            }
            if at == level {
                visitor(&store, node, corner)?;
                continue;
            }
            for (quarter, child) in store.children(node).into_iter().enumerate() {
                stack.push((child, at - 1, corner_of_quarter(corner, quarter, at - 1)));
            }
        }
        Ok(())
    }
}

impl Store {
    pub(super) fn population(&mut self, id: Id, large: &mut Memo) -> u128 {
        if id.is_leaf() || id == Id::EMPTY {
            return self.leaf(id).occupancy(self.leaf_kind).population().into();
        }
        let node = *self.nodes.get(id.0);
        if node.population > 0 {
            return node.population.into();
        }
        if let Some(&known) = large.get(&id.0) {
            return known;
        }
        let population = node.children.into_iter().map(|child| self.population(child, large)).sum();
        match u32::try_from(population) {
            Ok(small) => self.nodes.get_mut(id.0).population = small,
            Err(_) => _ = large.insert(id.0, population),
        }
        population
    }

    fn strip_count(&self, id: Id, level: u32, memo: &mut Memo) -> u128 {
        if id == Id::EMPTY {
            return 0;
        }
        if let Some(&known) = memo.get(&id.0) {
            return known;
        }
        let count = if level == STRIP_LEVEL {
            let mut rows = [0; 64];
            self.read_rows(id, level, 0, &mut rows);
            rows.iter().filter(|&&row| row != 0).count() as u128
        } else {
            self.children(id).iter().map(|&child| self.strip_count(child, level - 1, memo)).sum()
        };
        memo.insert(id.0, count);
        count
    }

    /// The number of empty rows or columns between one side of a node and its nearest cell.
    fn gap(&self, id: Id, level: u32, side: NodeSide, memo: &mut Memo) -> i64 {
        if level == self.leaf_level() {
            let rows = self.leaf(id).occupancy(self.leaf_kind).0.into_iter().enumerate();
            let used = rows.fold(0, |used, (y, row)| {
                used | if side.axis == 1 { row } else { u16::from(row != 0) << y }
            });
            return if side.is_far {
                (1 << level) - 1 - used.ilog2()
            } else {
                used.trailing_zeros()
            }
            .into();
        }
        if let Some(&known) = memo.get(&id.0) {
            return known as i64;
        }
        let children = self.children(id);
        let mut nearest = |is_far: bool| {
            let half = (0..4).filter(|&quarter| {
                (quarter & side.axis != 0) == is_far && children[quarter] != Id::EMPTY
            });
            half.map(|quarter| self.gap(children[quarter], level - 1, side, memo)).min()
        };
        let gap = nearest(side.is_far)
            .unwrap_or_else(|| (1 << (level - 1)) + nearest(!side.is_far).unwrap_or(0));
        memo.insert(id.0, gap as u128);
        gap
    }
}
