//! The leaves of a quadtree: small squares of bits or of states.

use super::pool::Pooled;
use wide::bytemuck::cast;

/// What a tree's leaves hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeafKind {
    /// Sixteen rows of sixteen cells. Bit `x` of a row is column `x`.
    Bits,
    /// The states of four rows of four cells, in reading order.
    States,
}

impl LeafKind {
    #[inline(always)]
    pub const fn leaf_level(self) -> u32 {
        match self {
            Self::Bits => 4,
            Self::States => 2,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Leaf(pub [u16; 16]);

impl Leaf {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.words();
        a | b | c | d == 0
    }

    pub fn get(&self, leaf_kind: LeafKind, x: usize, y: usize) -> u8 {
        match leaf_kind {
            LeafKind::Bits => (self.0[y] >> x & 1) as u8,
            LeafKind::States => self.0[4 * y + x] as u8,
        }
    }

    /// Sets a cell's state. In a leaf of bits, this never clears a cell.
    pub fn fill(&mut self, leaf_kind: LeafKind, x: usize, y: usize, state: u8) {
        match leaf_kind {
            LeafKind::Bits => self.0[y] |= u16::from(state != 0) << x,
            LeafKind::States => self.0[4 * y + x] = state.into(),
        }
    }

    /// ORs the top left cells of `other` into this leaf, shifted right by `x` and down by `y`.
    pub fn overlay(&mut self, leaf_kind: LeafKind, x: usize, y: usize, other: &Self) {
        let (first, shift) = if leaf_kind == LeafKind::Bits { (y, x) } else { (4 * y + x, 0) };
        self.0[first..].iter_mut().zip(other.0).for_each(|(own, laid)| *own |= laid << shift);
    }

    /// A leaf of bits, with a bit set for each non-empty cell.
    #[inline(always)]
    pub fn occupancy(&self, leaf_kind: LeafKind) -> Self {
        if leaf_kind == LeafKind::Bits {
            return *self;
        }
        let mut occupancy = Self::default();
        for (at, &state) in self.0.iter().enumerate() {
            occupancy.fill(LeafKind::Bits, at % 4, at / 4, state as u8);
        }
        occupancy
    }

    /// The number of live cells in a leaf of bits.
    pub fn population(&self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn words(&self) -> [u64; 4] {
        cast(self.0)
    }
}

impl Pooled for Leaf {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.words();
        let north = a.wrapping_mul(0xa076_1d64_78bd_642f).rotate_left(29)
            ^ b.wrapping_mul(0xe703_7ed1_a0b4_28db);
        let south = c.wrapping_mul(0x8ebc_6af0_9c88_c6e3).rotate_left(29)
            ^ d.wrapping_mul(0x5899_65cc_7537_4cc3);
        north.rotate_left(15).wrapping_add(south)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        let ([a, b, c, d], [e, f, g, h]) = (self.words(), other.words());
        (a ^ e) | (b ^ f) | (c ^ g) | (d ^ h) == 0
    }
}
