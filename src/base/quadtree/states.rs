//! Reading a tree whose cells have more than two states.

use super::Tree;
use super::build::{STRIP_LEVEL, corner_of_quarter};
use super::leaf::LeafKind;
use super::query::Memo;
use super::store::{Id, Store};
use crate::base::{CellSetBuilder, Point, Rect, Result};

/// The states in a square that is as wide as a strip.
type StateSquare = [[u8; 64]; 64];

impl Tree {
    /// How many cells have each state but 0.
    pub fn tally(&self) -> Vec<u128> {
        let (store, (root, level), mut tally) = (self.store(), self.root(), vec![0; 256]);
        if store.leaf_kind == LeafKind::Bits {
            drop(store);
            tally[1] = self.population();
            return tally;
        }
        // How many times each node of a level occurs, worked out from the root down to the leaves.
        let mut copies = Memo::from_iter([(root.0, 1)]);
        for _ in store.leaf_level()..level {
            for (node, count) in std::mem::take(&mut copies) {
                for child in store.children(Id(node)).into_iter().filter(|&id| id != Id::EMPTY) {
                    *copies.entry(child.0).or_default() += count;
                }
            }
        }
        for (leaf, count) in copies {
            let states = store.leaf(Id(leaf)).0.into_iter().filter(|&state| state != 0);
            states.for_each(|state| tally[usize::from(state)] += count);
        }
        tally
    }
}

impl Store {
    /// The state of any one non-empty cell of a node.
    #[inline(always)]
    pub(super) fn any_state(&self, mut node: Id) -> u8 {
        if self.leaf_kind == LeafKind::Bits {
            return 1;
        }
        while let Some(child) = (!node.is_leaf())
            .then(|| self.children(node).into_iter().find(|&child| child != Id::EMPTY))
            .flatten()
        {
            node = child;
        }
        self.leaf(node).0.into_iter().find(|&state| state != 0).unwrap_or(0) as u8
    }

    /// Adds to `cells` the part of a strip-wide node that lies in `area`.
    pub(super) fn list_states(
        &self,
        node: Id,
        corner: Point,
        area: Rect,
        cells: &mut CellSetBuilder,
    ) -> Result<()> {
        let mut square = [[0; 64]; 64];
        self.read_states(node, STRIP_LEVEL, Point::default(), &mut square);
        let part = area.intersection(Rect::new(corner.x, corner.y, 64, 64));
        (part.top..part.bottom()).try_for_each(|y| {
            let row = &square[(y - corner.y) as usize][(part.left - corner.x) as usize..];
            cells.add_states(Point::new(part.left, y), &row[..part.width as usize])
        })
    }

    fn read_states(&self, node: Id, level: u32, corner: Point, square: &mut StateSquare) {
        if node.is_leaf() {
            for (at, &state) in self.leaf(node).0.iter().enumerate() {
                square[corner.y as usize + at / 4][corner.x as usize + at % 4] = state as u8;
            }
        } else if node != Id::EMPTY {
            for (quarter, child) in self.children(node).into_iter().enumerate() {
                let corner = corner_of_quarter(corner, quarter, level - 1);
                self.read_states(child, level - 1, corner, square);
            }
        }
    }
}
