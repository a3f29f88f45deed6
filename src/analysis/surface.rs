//! Who is next to whom, and by what rule they live.

use crate::base::{Point, Rect};
use crate::rule::Rule;

#[derive(Clone, Copy)]
pub struct Surface {
    pub rule: Rule,
    /// `None` is the infinite plane.
    pub board: Option<Rect>,
    pub wraps: bool,
}

impl Surface {
    /// The cell that `point` stands for; none past a wall.
    pub fn resolve(&self, point: Point) -> Option<Point> {
        match self.board {
            Some(board) if !board.contains(point) => self.wraps.then(|| board.wrapped(point)),
            _ => Some(point),
        }
    }

    /// The cell at one of the nine bits of the block around `centre`.
    pub fn at_bit(&self, centre: Point, bit: u32) -> Option<Point> {
        self.resolve(centre.offset(i64::from(bit % 3) - 1, i64::from(bit / 3) - 1))
    }
}
