//! HashLife's base case: stepping a square of four leaves.

use crate::base::quadtree::Leaf;
use crate::engine::byte_rule::{ByteRule, SLACK, widen};
use crate::engine::sliced::{BitTile, Circuit};
use crate::rule::Rule;
use wide::bytemuck::{cast, pod_read_unaligned as load};
use wide::{i16x8, u8x16};

/// The rule, compiled for the tree's kind of leaf.
pub enum Kernel {
    Bits(Circuit),
    States(Box<ByteRule>),
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        match rule.as_block() {
            Some(rule) => Self::Bits(Circuit::new(&rule)),
            None => Self::States(ByteRule::new(rule).expect("the rule reaches one cell").into()),
        }
    }

    /// Returns the middle of four leaves after `generations`, at most half a leaf's side, and the
    /// work that took.
    #[inline(always)]
    pub fn middle_after(&self, quarters: [&Leaf; 4], generations: u32) -> (Leaf, u64) {
        match self {
            Self::Bits(circuit) => {
                let work = 60 + 10 * u64::from(generations) * circuit.work();
                (middle_of_bits(quarters, generations, circuit), work)
            }
            Self::States(byte_rule) => middle_of_states(quarters, generations as usize, byte_rule),
        }
    }
}

#[inline(never)]
fn middle_of_states(quarters: [&Leaf; 4], generations: usize, byte_rule: &ByteRule) -> (Leaf, u64) {
    let [nw, ne, sw, se] = quarters;
    let (nw, ne, sw, se) = (rows_of(nw), rows_of(ne), rows_of(sw), rows_of(se));
    let mut squares = [[0; 64 + SLACK]; 3];
    squares[0].as_chunks_mut::<64>().0[0] = cast([side_by_side(nw, ne), side_by_side(sw, se)]);
    // Only the cells that the middle depends on are stepped. Each step writes them to the top left.
    let (mut corner, mut work) = (9 * (2 - generations), 30);
    for step in 0..generations {
        let (done, to_do) = squares.split_at_mut(step + 1);
        let side = 2 + 2 * (generations - step);
        work += byte_rule.step_square(&done[step][corner..], &mut to_do[0], side);
        corner = 0;
    }
    let [a, _, b, _, c, _, d, _]: [u32; 8] = load(&squares[generations][corner..corner + 32]);
    (Leaf(cast(widen(cast([a, b, c, d])))), work)
}

/// The four rows of a leaf of states, at one byte a cell.
#[inline(always)]
fn rows_of(leaf: &Leaf) -> [u32; 4] {
    let [north, south]: [i16x8; 2] = cast(leaf.0);
    cast(u8x16::narrow_i16x8(north, south))
}

#[inline(always)]
fn side_by_side(west: [u32; 4], east: [u32; 4]) -> [u32; 8] {
    [west[0], east[0], west[1], east[1], west[2], east[2], west[3], east[3]]
}

#[inline(never)]
fn middle_of_bits(quarters: [&Leaf; 4], generations: u32, circuit: &Circuit) -> Leaf {
    let (mut block, mut next) = (&mut BitTile::of_leaves(quarters), &mut { BitTile::EMPTY });
    for _ in 0..generations {
        next.step_from_isolated(block, circuit);
        (block, next) = (next, block);
    }
    block.middle()
}
