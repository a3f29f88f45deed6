//! The smallest squares of a tree.

use super::pool::Pooled;
use wide::bytemuck::cast;

/// Sixteen rows of sixteen cells. Bit `x` of a row is column `x`.
#[derive(Clone, Copy, Default)]
pub struct Leaf(pub [u16; 16]);

impl Leaf {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.words();
        a | b | c | d == 0
    }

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
