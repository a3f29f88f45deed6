//! A tree of bits as squares of four leaves, whose places are counted from the middle of the root.

use super::build::{by_quarter, corner_of_quarter};
use super::{Id, Leaf, LeafKind, Store, Tree};
use crate::base::Point;

const LEVEL: u32 = LeafKind::Bits.leaf_level() + 1;

impl Tree {
    /// Those that have cells, unless there are more than `most`.
    pub fn squares(&self, most: usize) -> Option<Vec<(Point, Id)>> {
        let (store, mut squares) = (self.store(), Vec::new());
        let mut waiting = vec![(*self.root, self.level, first_place(self.level))];
        while let Some((node, level, place)) = waiting.pop() {
            if level == LEVEL {
                squares.push((place, node));
                if squares.len() > most {
                    return None;
                }
                continue;
            }
            for (quarter, child) in store.children(node).into_iter().enumerate() {
                if child != Id::EMPTY {
                    waiting.push((
                        child,
                        level - 1,
                        corner_of_quarter(place, quarter, level - 1 - LEVEL),
                    ));
                }
            }
        }
        Some(squares)
    }

    /// Puts these in place of those that it has there.
    pub fn graft(&mut self, squares: &mut [(Point, Id)]) {
        let reach =
            squares.iter().fold(0, |reach, (it, _)| reach | it.x ^ it.x >> 63 | it.y ^ it.y >> 63);
        let ((mut root, mut level), mut store) = (self.root(), self.store_mut());
        while reach >> (level - 1 - LEVEL) != 0 {
            (root, level) = (store.padded(root), level + 1);
        }
        let root = store.graft(root, level, first_place(level), squares);
        drop(store);
        self.set_root(root, level);
        self.store_mut().collect_if_worthwhile();
    }
}

impl Store {
    pub fn add_square(&mut self, [nw, ne, sw, se]: &[Leaf; 4]) -> Id {
        let leaves = [self.add_leaf(nw), self.add_leaf(ne), self.add_leaf(sw), self.add_leaf(se)];
        self.join(leaves)
    }

    fn graft(&mut self, node: Id, level: u32, place: Point, squares: &mut [(Point, Id)]) -> Id {
        match squares {
            [] => return node,
            [(_, square), ..] if level == LEVEL => return *square,
            _ => {}
        }
        let (mut children, half) = (self.children(node), level - 1 - LEVEL);
        let middle = corner_of_quarter(place, 3, half);
        for (quarter, squares) in by_quarter(squares, middle, |it| it.0).into_iter().enumerate() {
            let place = corner_of_quarter(place, quarter, half);
            children[quarter] = self.graft(children[quarter], level - 1, place, squares);
        }
        self.join(children)
    }
}

fn first_place(root_level: u32) -> Point {
    let half = 1 << (root_level - 1 - LEVEL);
    Point::new(-half, -half)
}
