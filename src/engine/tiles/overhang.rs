//! Stepping the edge tiles of a board whose sides are not multiples of a tile's.

use crate::base::{Point, Size};
use crate::engine::sliced::{BitTile, Circuit, SIDE};
use wide::bytemuck::cast;
use wide::u32x4;

/// How many columns and rows lie past the board's edge, in a tile and in its west and north
/// neighbours.
#[derive(Default, PartialEq, Eq)]
pub struct Overhang {
    own_columns: usize,
    own_rows: usize,
    west_columns: usize,
    north_rows: usize,
}

impl Overhang {
    pub fn at(position: Point, board: Size) -> Self {
        let past = |tile: i64, cells: usize| {
            let spare = cells.next_multiple_of(SIDE) - cells;
            let is_last = SIDE * (tile as usize + 1) >= cells;
            (if is_last { spare } else { 0 }, if tile == 0 { spare } else { 0 })
        };
        let (own_columns, west_columns) = past(position.x, board.width);
        let (own_rows, north_rows) = past(position.y, board.height);
        Self { own_columns, own_rows, west_columns, north_rows }
    }

    /// Works like [`BitTile::step_from`].
    #[inline(never)]
    pub fn step(
        &self,
        tile: &mut BitTile,
        blocks: &[BitTile],
        nine: &[u32; 9],
        circuit: &Circuit,
        changes: &mut BitTile,
    ) {
        let mut next = BitTile::EMPTY;
        next.step_from(&self.join(blocks, nine), &[0, 1, 2, 3, 4, 5, 6, 7, 8], circuit, changes);
        next = next.map(|_, rows| rows & u32x4::splat(u32::MAX >> self.own_columns));
        (SIDE - self.own_rows..SIDE).for_each(|y| *next.row_mut(y) = 0);
        (*changes, *tile) = (&next ^ tile, next);
    }

    /// The nine tiles around this one, with the cells from across the board's edge shifted to touch
    /// its own.
    fn join(&self, blocks: &[BitTile], nine: &[u32; 9]) -> [BitTile; 9] {
        let mut joined = [BitTile::EMPTY; 9];
        for (joined, [west, middle, east]) in
            joined.as_chunks_mut().0.iter_mut().zip(nine.as_chunks().0)
        {
            let [west, middle, east] = [west, middle, east].map(|&tile| &blocks[tile as usize]);
            let beyond = |at| match self.own_columns {
                0 => u32x4::ZERO,
                spare => cast::<_, u32x4>(east.0[at]) << (SIDE - spare) as u32,
            };
            let west = west.map(|_, rows| rows << self.west_columns as u32);
            *joined = [west, middle.map(|at, rows| rows | beyond(at)), *east];
        }
        for column in 0..3 {
            *joined[column].row_mut(SIDE - 1) = joined[column].row(SIDE - 1 - self.north_rows);
            if self.own_rows > 0 {
                *joined[column + 3].row_mut(SIDE - self.own_rows) = joined[column + 6].row(0);
            }
        }
        joined
    }
}
