//! A square of cells that is stepped in one go.

use super::{Eight, Lanes, Logic, eight};
use crate::base::quadtree::Leaf;
use std::ops::BitXor;
use wide::bytemuck::{cast, cast_mut, cast_ref};
use wide::{u16x8, u32x4};

pub const SIDE: usize = 32;

/// Bit `x` of a row is column `x`. Vector `i` holds rows `i`, `i + 8`, `i + 16` and `i + 24`, so that
/// the rows above and below are the vectors before and after it.
#[derive(Clone, Copy)]
pub struct Block(pub Eight);

impl Block {
    pub const EMPTY: Self = Self([Lanes::ZERO; 8]);

    /// From the north-west, north-east, south-west and south-east.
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

    /// Each vector of rows, changed in some way.
    #[inline(always)]
    pub fn map(&self, change: impl Fn(usize, u32x4) -> u32x4) -> Self {
        Self(eight(
            #[inline(always)]
            |at| cast(change(at, cast(self.0[at]))),
        ))
    }

    /// Becomes the next generation of the middle one of nine `blocks`, which are named in reading order.
    #[inline(never)]
    pub fn succeed(&mut self, blocks: &[Self], nine: &[u32; 9], logic: &Logic, changes: &mut Self) {
        let at = |way: usize| &blocks[nine[way] as usize];
        let [nw, n, ne, w, own, e, sw, s, se] =
            [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)];
        logic.step(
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

    /// The same with nothing known around it. What leaks in at its edges spreads a cell a generation.
    #[inline(never)]
    pub fn succeed_alone(&mut self, block: &Self, logic: &Logic) {
        logic.step(
            #[inline(always)]
            |at| {
                let cells = block.stacked(at, block, block);
                cast([cells << 1_u32, cells, cells >> 1_u32])
            },
            #[inline(always)]
            |at, next| self.0[at] = next,
        );
    }

    /// One of ten vectors, each a row below the last: its own eight, with one before and one after.
    #[inline(always)]
    fn stacked(&self, at: usize, north: &Self, south: &Self) -> u32x4 {
        let rows = |block: &Self, at: usize| cast::<_, [u32; 4]>(block.0[at]);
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

impl BitXor for &Block {
    type Output = Block;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Block {
        Block(eight(
            #[inline(always)]
            |at| self.0[at] ^ other.0[at],
        ))
    }
}
