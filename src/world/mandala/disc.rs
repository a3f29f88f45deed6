//! The round board and its symmetries, in whole numbers so that they are exact.

use crate::base::{Lattice, Point, Size};
use std::ops::Range;

#[derive(Clone)]
pub struct Disc {
    pub lattice: Lattice,
    side: i64,
    rotations: u32,
    mirror: bool,
    /// For each row, the columns that are on the disc.
    spans: Vec<Range<usize>>,
}

/// A cell's offset from the centre: `across` in half cells, and `down` in half cells on the square
/// lattice or in rows on the hexagonal one.
#[derive(Clone, Copy)]
struct CentreOffset {
    across: i64,
    down: i64,
}

impl Disc {
    pub fn new(lattice: Lattice, side: usize, rotations: u32, mirror: bool) -> Self {
        let mut disc = Self { lattice, side: side as i64, rotations, mirror, spans: Vec::new() };
        let span = |y| {
            let is_inside = |&x: &usize| {
                disc.squared_distance(Point::new(x as i64, y)) <= disc.max_squared_distance()
            };
            let first = (0..side).find(is_inside).unwrap_or(0);
            first..(first..side).rfind(is_inside).map_or(first, |last| last + 1)
        };
        disc.spans = (0..disc.side).map(span).collect();
        disc
    }

    pub fn size(&self) -> Size {
        Size::new(self.side as usize, self.side as usize)
    }

    pub fn spans(&self) -> &[Range<usize>] {
        &self.spans
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.size().rect().contains(cell)
            && self.squared_distance(cell) <= self.max_squared_distance()
    }

    /// The square of a cell's distance from the centre, measured in half cells.
    pub fn squared_distance(&self, cell: Point) -> i64 {
        let CentreOffset { across, down } = self.offset_of(cell);
        across * across + down * down * if self.lattice == Lattice::Hex { 3 } else { 1 }
    }

    /// The largest [`Self::squared_distance`] on the disc.
    pub fn max_squared_distance(&self) -> i64 {
        match self.lattice {
            Lattice::Square => self.side.pow(2),
            Lattice::Hex | Lattice::Slanted => {
                let rows_from_centre = (self.side - 1) / 2;
                3 * rows_from_centre * (rows_from_centre + 1)
            }
        }
    }

    /// The cell with the offset from the centre that `cell` has on the `other` disc, as nearly as
    /// the lattice allows.
    pub fn corresponding_cell(&self, cell: Point, other: &Self) -> Point {
        let half_cells_in_row = |disc: &Self| if disc.lattice == Lattice::Hex { 2 } else { 1 };
        let CentreOffset { across, down } = other.offset_of(cell);
        let down = down * half_cells_in_row(other) / half_cells_in_row(self);
        self.cell_at(CentreOffset { across, down })
    }

    /// Every cell that the symmetries map `cell` to, beginning with itself.
    pub fn orbit(&self, cell: Point) -> Vec<Point> {
        let lattice_rotations = if self.lattice == Lattice::Hex { 6 } else { 4 };
        let rotated =
            std::iter::successors(Some(self.offset_of(cell)), |&offset| Some(self.rotate(offset)));
        let mut orbit = Vec::new();
        for offset in
            rotated.take(lattice_rotations).step_by(lattice_rotations / self.rotations as usize)
        {
            orbit.push(self.cell_at(offset));
            if self.mirror {
                orbit.push(self.cell_at(CentreOffset { across: -offset.across, ..offset }));
            }
        }
        orbit
    }

    /// Rotates by the lattice's smallest angle: 90° or 60°.
    fn rotate(&self, CentreOffset { across, down }: CentreOffset) -> CentreOffset {
        match self.lattice {
            Lattice::Square => CentreOffset { across: -down, down: across },
            Lattice::Hex | Lattice::Slanted => {
                CentreOffset { across: (across - 3 * down) / 2, down: (across + down) / 2 }
            }
        }
    }

    fn offset_of(&self, Point { x, y }: Point) -> CentreOffset {
        let middle = self.side / 2;
        match self.lattice {
            Lattice::Square => {
                CentreOffset { across: 2 * x + 1 - self.side, down: 2 * y + 1 - self.side }
            }
            Lattice::Hex | Lattice::Slanted => {
                CentreOffset { across: 2 * (x - middle) + (y & 1) - (middle & 1), down: y - middle }
            }
        }
    }

    fn cell_at(&self, CentreOffset { across, down }: CentreOffset) -> Point {
        let middle = self.side / 2;
        match self.lattice {
            Lattice::Square => Point::new((across + self.side - 1) / 2, (down + self.side - 1) / 2),
            Lattice::Hex | Lattice::Slanted => {
                let y = down + middle;
                Point::new((across - (y & 1) + (middle & 1)) / 2 + middle, y)
            }
        }
    }
}
