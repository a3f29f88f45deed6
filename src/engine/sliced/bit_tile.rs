//! A square of 32×32 cells that is stepped as a unit.

use super::{Circuit, EightLanes, Lanes, eight};
use crate::base::quadtree::Leaf;
use std::ops::BitXor;
use wide::bytemuck::{cast, cast_mut, cast_ref};
use wide::{u16x8, u32x4};

pub const SIDE: usize = 32;

/// The cells of a tile. Bit `x` of a row is column `x`. Vector `i` holds rows `i`, `i + 8`, `i +
/// 16` and `i + 24`, so the rows above and below are the vectors before and after it.
#[derive(Clone, Copy)]
pub struct BitTile(pub EightLanes);

impl BitTile {
    pub const EMPTY: Self = Self([Lanes::ZERO; 8]);

    /// Joins four leaves: north-west, north-east, south-west and south-east.
    #[inline(always)]
    pub fn of_leaves([nw, ne, sw, se]: [&Leaf; 4]) -> Self {
        let halves = |leaf: &Leaf| cast::<_, [u16x8; 2]>(leaf.0);
        let (nw, ne, sw, se) = (halves(nw), halves(ne), halves(sw), halves(se));
        Self(cast(u16x8::transpose([nw[0], ne[0], nw[1], ne[1], sw[0], se[0], sw[1], se[1]])))
    }

    pub fn leaves(&self) -> [Leaf; 4] {
        let [a, b, c, d, e, f, g, h] = u16x8::transpose(cast(self.0));
        [Leaf(cast([a, c])), Leaf(cast([b, d])), Leaf(cast([e, g])), Leaf(cast([f, h]))]
    }

    #[inline(always)]
    pub fn middle(&self) -> Leaf {
        let columns = u16x8::transpose(cast(self.0));
        let middle = |west: u16x8, east: u16x8| west >> 8_u32 | east << 8_u32;
        Leaf(cast([middle(columns[2], columns[3]), middle(columns[4], columns[5])]))
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        cast_ref::<_, [[u32; 4]; 8]>(&self.0)[y % 8][y / 8]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut cast_mut::<_, [[u32; 4]; 8]>(&mut self.0)[y % 8][y / 8]
    }

    /// A bit for each column that has cells.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        let [a, b, c, d]: [u32; 4] = cast(self.merged());
        a | b | c | d
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let [north, south] = self.merged().to_array();
        north | south == 0
    }

    /// Applies `change` to each vector of rows and its index.
    #[inline(always)]
    pub fn map(&self, change: impl Fn(usize, u32x4) -> u32x4) -> Self {
        Self(eight(
            #[inline(always)]
            |at| cast(change(at, cast(self.0[at]))),
        ))
    }

    /// Overwrites this tile with the next generation of the middle of nine `tiles`, whose indices
    /// `nine` lists in reading order. `changes` gets the cells that differ from what was
    /// overwritten.
    #[inline(never)]
    pub fn step_from(
        &mut self,
        tiles: &[Self],
        nine: &[u32; 9],
        circuit: &Circuit,
        changes: &mut Self,
    ) {
        let at = |direction: usize| &tiles[nine[direction] as usize];
        let [nw, n, ne, w, own, e, sw, s, se] =
            [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)];
        circuit.step(
            #[inline(always)]
            |at| {
                let (west, east) = (w.stacked(at, nw, sw), e.stacked(at, ne, se));
                let cells = own.stacked(at, n, s);
                cast([cells << 1_u32 | west >> 31_u32, cells, cells >> 1_u32 | east << 31_u32])
            },
            #[inline(always)]
            |at, next| (changes.0[at], self.0[at]) = (next ^ self.0[at], next),
        );
    }

    /// Overwrites this tile with the next generation of `tile`, whose surroundings are unknown.
    /// Wrong cells spread from the edges by one cell a generation.
    #[inline(never)]
    pub fn step_from_isolated(&mut self, tile: &Self, circuit: &Circuit) {
        circuit.step(
            #[inline(always)]
            |at| {
                let cells = tile.stacked(at, tile, tile);
                cast([cells << 1_u32, cells, cells >> 1_u32])
            },
            #[inline(always)]
            |at, next| self.0[at] = next,
        );
    }

    /// Vector `at` of ten, each a row below the last: this tile's eight, with one before and one
    /// after.
    #[inline(always)]
    fn stacked(&self, at: usize, north: &Self, south: &Self) -> u32x4 {
        let rows = |tile: &Self, at: usize| cast::<_, [u32; 4]>(tile.0[at]);
        match at {
            0 => {
                let ([.., above], [a, b, c, _]) = (rows(north, 7), rows(self, 7));
                u32x4::from([above, a, b, c])
            }
            9 => {
                let ([_, b, c, d], [below, ..]) = (rows(self, 0), rows(south, 0));
                u32x4::from([b, c, d, below])
            }
            _ => cast(self.0[at - 1]),
        }
    }

    #[inline(always)]
    fn merged(&self) -> Lanes {
        let [a, b, c, d, e, f, g, h] = self.0;
        a | b | c | d | e | f | g | h
    }
}

impl BitXor for &BitTile {
    type Output = BitTile;

    #[inline(always)]
    fn bitxor(self, other: Self) -> BitTile {
        BitTile(eight(
            #[inline(always)]
            |at| self.0[at] ^ other.0[at],
        ))
    }
}
