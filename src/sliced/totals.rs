//! Rules that only count neighbours.

use super::Lanes;
use crate::rule::Counts;

/// How many of three cells in a row are alive, in binary.
#[derive(Clone, Copy)]
pub struct RowSum {
    ones: Lanes,
    twos: Lanes,
}

impl RowSum {
    #[inline(always)]
    pub fn of(west: Lanes, cells: Lanes, east: Lanes) -> Self {
        let sum = Three::of(west, cells, east);
        Self { ones: sum.odd, twos: sum.carry() }
    }
}

/// The sum of three bits, in a code that takes fewer gates than binary.
#[derive(Clone, Copy)]
struct Three {
    /// One or three.
    odd: Lanes,
    /// One or two.
    mixed: Lanes,
}

impl Three {
    #[inline(always)]
    fn of(a: Lanes, b: Lanes, c: Lanes) -> Self {
        Self { odd: (a ^ b) ^ c, mixed: (a ^ b) | (b ^ c) }
    }

    /// Two or three.
    #[inline(always)]
    fn carry(self) -> Lanes {
        self.odd ^ self.mixed
    }
}

/// How many cells of a 3×3 block are alive, its centre included: `ones + 2 × twos`.
#[derive(Clone, Copy)]
pub struct Total {
    ones: Three,
    twos: Three,
}

impl Total {
    #[inline(always)]
    pub fn of(above: RowSum, middle: RowSum, below: RowSum) -> Self {
        Self {
            ones: Three::of(above.ones, middle.ones, below.ones),
            twos: Three::of(above.twos, middle.twos, below.twos),
        }
    }
}

/// Conway's rule: the total is three, or it is four and the cell is alive.
#[inline(always)]
pub fn life(Total { ones, twos }: Total, cells: Lanes) -> Lanes {
    let candidates = (ones.odd | cells) & !(ones.mixed ^ twos.odd);
    candidates & (twos.mixed ^ (ones.odd & !twos.odd))
}

/// Any birth and survival counts, as an exclusive-or of products of the cell and its total's bits.
#[derive(Clone)]
pub struct CountLogic {
    /// All ones where a product is used. In an index, bit 0 stands for the cell and the rest for
    /// the total's bits.
    terms: [Lanes; 20],
}

impl CountLogic {
    pub fn new(counts: Counts) -> Self {
        let mut used: [bool; 20] = std::array::from_fn(|index| {
            let by_total = if index & 1 == 0 { counts.birth } else { counts.survival << 1 };
            by_total >> (index / 2) & 1 == 1
        });
        // The Möbius transform turns a truth table into its products.
        for bit in [1, 2, 4, 8, 16] {
            for index in (0..20).filter(|index| index & bit != 0) {
                used[index] ^= used[index ^ bit];
            }
        }
        Self { terms: used.map(|used| Lanes::splat(if used { u64::MAX } else { 0 })) }
    }

    #[inline(always)]
    pub fn next(&self, Total { ones, twos }: Total, cells: Lanes) -> Lanes {
        let into_fours = ones.carry() & twos.odd;
        let (bit_1, bit_2) = (ones.odd, ones.carry() ^ twos.odd);
        let (bit_4, bit_8) = (twos.carry() ^ into_fours, twos.carry() & into_fours);
        let [a, b, c, d, e] = [
            self.four_terms(0, cells, bit_1),
            self.four_terms(4, cells, bit_1),
            self.four_terms(8, cells, bit_1),
            self.four_terms(12, cells, bit_1),
            self.four_terms(16, cells, bit_1),
        ];
        a ^ (bit_2 & b) ^ (bit_4 & (c ^ (bit_2 & d))) ^ (bit_8 & e)
    }

    #[inline(always)]
    fn four_terms(&self, first: usize, cells: Lanes, bit_1: Lanes) -> Lanes {
        let terms = &self.terms[first..first + 4];
        terms[0] ^ (cells & terms[1]) ^ (bit_1 & (terms[2] ^ (cells & terms[3])))
    }
}
