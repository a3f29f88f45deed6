//! Everything that a step reads.

use super::cell::EMPTY;
use super::compass::Heading;
use super::rules::Rules;
use super::tallies::Tallies;
use crate::base::Point;
use crate::engine::ByteBoard;
use crate::world::Zones;

#[derive(Clone)]
pub struct Town {
    /// See [`super::cell`].
    pub cells: ByteBoard,
    /// Where each zombie is going; 0 for a new zombie and for any other cell.
    pub routes: ByteBoard,
    pub zones: Zones,
    pub tallies: Tallies,
    pub rules: Rules,
}

/// A cell of the board.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
    pub index: usize,
}

impl Spot {
    pub fn point(self) -> Point {
        Point::new(self.x as i64, self.y as i64)
    }
}

impl Town {
    /// The index of the next cell along `heading`, unless a wall is there.
    #[inline(always)]
    pub fn beside(&self, spot: Spot, heading: Heading) -> Option<usize> {
        let (size, (dx, dy)) = (self.cells.size(), heading.offset());
        let x = self.shifted(spot.x, dx, size.width)?;
        Some(self.shifted(spot.y, dy, size.height)? * size.width + x)
    }

    /// The same, if that cell is empty.
    #[inline(always)]
    pub fn room_beside(&self, spot: Spot, heading: Heading) -> Option<usize> {
        self.beside(spot, heading).filter(|&index| self.cells.cells()[index] == EMPTY)
    }

    #[inline(always)]
    fn shifted(&self, place: usize, by: i32, length: usize) -> Option<usize> {
        match place.wrapping_add_signed(by as isize) {
            inside if inside < length => Some(inside),
            _ if self.rules.wrap => Some(length - 1 - place),
            _ => None,
        }
    }
}
