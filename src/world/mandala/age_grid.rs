//! The cells' ages, and counting neighbours sixteen cells at a time.

use crate::base::{Lattice, Point};
use wide::u8x16;

pub const LANES: usize = 16;
/// Empty cells around the board, so that counting needs no tests for its edges.
const MARGIN: usize = 2;

/// For each cell, the number of steps that it has been on; 0 is off.
#[derive(Clone)]
pub struct AgeGrid {
    stride: usize,
    pub ages: Vec<u8>,
}

/// The index offsets of the cells at one distance from a cell, for even rows and for odd rows.
#[derive(Clone)]
pub struct RingOffsets([Vec<isize>; 2]);

impl AgeGrid {
    pub fn new(side: usize) -> Self {
        let stride = side + 2 * MARGIN;
        Self { stride, ages: vec![0; stride * stride + LANES] }
    }

    pub fn index(&self, cell: Point) -> usize {
        (cell.y as usize + MARGIN) * self.stride + cell.x as usize + MARGIN
    }

    /// The offsets of the cells that are exactly `steps` away, which is 1 or 2.
    pub fn ring_offsets(&self, lattice: Lattice, steps: isize) -> RingOffsets {
        RingOffsets([0, 1].map(|parity: isize| {
            let distance = |dx: isize, dy: isize| match lattice {
                Lattice::Square => dx.abs().max(dy.abs()),
                Lattice::Hex | Lattice::Slanted => {
                    let half_cells = (2 * dx + ((parity + dy) & 1) - parity).abs();
                    dy.abs().max((half_cells + dy.abs()) / 2)
                }
            };
            let around = (0..25).map(|at| (at % 5 - 2, at / 5 - 2));
            let ring = around.filter(|&(dx, dy)| distance(dx, dy) == steps);
            ring.map(|(dx, dy)| dy * self.stride as isize + dx).collect()
        }))
    }

    /// For each cell from `start` rightward, adds to its count the live cells at those offsets.
    pub fn add_counts(&self, ring_offsets: &RingOffsets, start: Point, counts: &mut [[u8; LANES]]) {
        for &offset in &ring_offsets.0[start.y as usize & 1] {
            let neighbours =
                self.ages[self.index(start).wrapping_add_signed(offset)..].as_chunks().0;
            for at in 0..counts.len().min(neighbours.len()) {
                let on = u8x16::from(neighbours[at]).min(u8x16::splat(1));
                counts[at] = (u8x16::from(counts[at]) + on).to_array();
            }
        }
    }

    /// A hash of sixty bits, which is what a scene's numbers hold. Scenes store it, so it must not
    /// change.
    pub fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, ages| {
            (hash.rotate_left(23) ^ u64::from_le_bytes(ages)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.ages.as_chunks().0.iter().copied().fold(0, mix) >> 4
    }
}
