//! Reading and replacing the 32×32 squares of a tree of bits, for stepping in tiles. A square's
//! position is counted in squares from the middle of the root.

use super::build::{by_quarter, corner_of_quarter};
use super::{Id, Leaf, LeafKind, Store, Tree};
use crate::base::Point;

const LEVEL: u32 = LeafKind::Bits.leaf_level() + 1;

impl Tree {
    /// The non-empty squares with their positions, or `None` if there are more than `max`.
    pub fn squares(&self, max: usize) -> Option<Vec<(Point, Id)>> {
        let (store, mut squares) = (self.store(), Vec::new());
        let mut stack = vec![(*self.root, self.level, first_position(self.level))];
        while let Some((node, level, position)) = stack.pop() {
            if level == LEVEL {
                squares.push((position, node));
                if squares.len() > max {
                    return None;
                }
                continue;
            }
            for (quarter, child) in store.children(node).into_iter().enumerate() {
                if child != Id::EMPTY {
                    stack.push((
                        child,
                        level - 1,
                        corner_of_quarter(position, quarter, level - 1 - LEVEL),
                    ));
                }
            }
        }
        Some(squares)
    }

    /// Replaces the squares at the given positions.
    pub fn replace_squares(&mut self, squares: &mut [(Point, Id)]) {
        let reach =
            squares.iter().fold(0, |reach, (it, _)| reach | it.x ^ it.x >> 63 | it.y ^ it.y >> 63);
        let ((mut root, mut level), mut store) = (self.root(), self.store_mut());
        while reach >> (level - 1 - LEVEL) != 0 {
            (root, level) = (store.padded(root), level + 1);
        }
        let root = store.replace_squares(root, level, first_position(level), squares);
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

    fn replace_squares(
        &mut self,
        node: Id,
        level: u32,
        position: Point,
        squares: &mut [(Point, Id)],
    ) -> Id {
        match squares {
            [] => return node,
            [(_, square), ..] if level == LEVEL => return *square,
            _ => {}
        }
        let (mut children, half) = (self.children(node), level - 1 - LEVEL);
        let middle = corner_of_quarter(position, 3, half);
        for (quarter, squares) in by_quarter(squares, middle, |it| it.0).into_iter().enumerate() {
            let position = corner_of_quarter(position, quarter, half);
            children[quarter] =
                self.replace_squares(children[quarter], level - 1, position, squares);
        }
        self.join(children)
    }
}

fn first_position(root_level: u32) -> Point {
    let half = 1 << (root_level - 1 - LEVEL);
    Point::new(-half, -half)
}
