//! Which of the eight cells around a cell count as its neighbours.

pub const NW: u16 = 1;
pub const N: u16 = 1 << 1;
pub const NE: u16 = 1 << 2;
pub const W: u16 = 1 << 3;
pub const E: u16 = 1 << 5;
pub const SW: u16 = 1 << 6;
pub const S: u16 = 1 << 7;
pub const SE: u16 = 1 << 8;

pub const MOORE: u16 = NW | N | NE | W | E | SW | S | SE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Neighbourhood {
    /// The bits of a 3×3 block that are neighbours.
    pub cells: u16,
    /// The letter that ends the notation of a rule on this neighbourhood.
    pub suffix: &'static str,
}

impl Neighbourhood {
    pub const MOORE: Self = Self { cells: MOORE, suffix: "" };
    pub const VON_NEUMANN: Self = Self { cells: N | W | E | S, suffix: "V" };
    /// A hexagonal grid sheared onto the square one, the same way as in Golly.
    pub const HEXAGONAL: Self = Self { cells: MOORE & !(NE | SW), suffix: "H" };

    pub fn size(self) -> u32 {
        self.cells.count_ones()
    }

    /// One arrangement of `count` live neighbours.
    pub fn example(self, count: u32) -> u16 {
        (count..self.size()).fold(self.cells, |cells, _| cells & (cells - 1))
    }
}
