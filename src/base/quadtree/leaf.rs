//! The smallest squares of a tree.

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

    /// A bit is only ever set.
    pub fn fill(&mut self, leaf_kind: LeafKind, x: usize, y: usize, state: u8) {
        match leaf_kind {
            LeafKind::Bits => self.0[y] |= u16::from(state != 0) << x,
            LeafKind::States => self.0[4 * y + x] = state.into(),
        }
    }

    /// Adds the cells that `other` has in its top left, further to the right and down.
    pub fn lay(&mut self, leaf_kind: LeafKind, x: usize, y: usize, other: &Self) {
        let (first, shift) = if leaf_kind == LeafKind::Bits { (y, x) } else { (4 * y + x, 0) };
        self.0[first..].iter_mut().zip(other.0).for_each(|(own, laid)| *own |= laid << shift);
    }

    /// A bit for each cell that is not empty.
    #[inline(always)]
    pub fn outline(&self, leaf_kind: LeafKind) -> Self {
        if leaf_kind == LeafKind::Bits {
            return *self;
        }
        let mut outline = Self::default();
        for (at, &state) in self.0.iter().enumerate() {
            outline.fill(LeafKind::Bits, at % 4, at / 4, state as u8);
        }
        outline
    }

    /// That of a leaf of bits.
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
