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
        Self::from_differences(a ^ b, b ^ c, c)
    }

    #[inline(always)]
    fn from_differences(a_from_b: Lanes, b_from_c: Lanes, c: Lanes) -> Self {
        Self { odd: a_from_b ^ c, mixed: a_from_b | b_from_c }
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

/// The last two rows on the way down a column. Each row's difference from the one before serves
/// two totals.
pub struct Descent {
    last: RowSum,
    difference: RowSum,
}

impl Descent {
    #[inline(always)]
    pub fn new(above: RowSum, middle: RowSum) -> Self {
        let difference = RowSum { ones: above.ones ^ middle.ones, twos: above.twos ^ middle.twos };
        Self { last: middle, difference }
    }

    /// Moves on by a row, and returns the total of the three that were passed last.
    #[inline(always)]
    pub fn take(&mut self, below: RowSum) -> Total {
        let upper = std::mem::replace(self, Self::new(self.last, below)).difference;
        Total {
            ones: Three::from_differences(upper.ones, self.difference.ones, below.ones),
            twos: Three::from_differences(upper.twos, self.difference.twos, below.twos),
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

    /// Most rules treat totals of 8 and 9 as they do 0 and 1, and can do without a fifth of the gates.
    pub fn needs_eights(&self) -> bool {
        self.terms[16..] != [Lanes::ZERO; 4]
    }

    #[inline(always)]
    pub fn next(&self, Total { ones, twos }: Total, cells: Lanes, with_eights: bool) -> Lanes {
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
        let below_eight = a ^ (bit_2 & b) ^ (bit_4 & (c ^ (bit_2 & d)));
        if with_eights { below_eight ^ (bit_8 & e) } else { below_eight }
    }

    #[inline(always)]
    fn four_terms(&self, first: usize, cells: Lanes, bit_1: Lanes) -> Lanes {
        let terms = &self.terms[first..first + 4];
        terms[0] ^ (cells & terms[1]) ^ (bit_1 & (terms[2] ^ (cells & terms[3])))
    }
}
