//! Circuits for rules that only count neighbours.

use super::{Lanes, RowLanes, mask};
use crate::rule::CountRule;

/// How many of three cells in a row are alive, in binary.
#[derive(Clone, Copy)]
struct RowSum {
    ones: Lanes,
    twos: Lanes,
}

impl RowSum {
    const ZERO: Self = Self { ones: Lanes::ZERO, twos: Lanes::ZERO };

    #[inline(always)]
    fn of(west: Lanes, cells: Lanes, east: Lanes) -> Self {
        let sum = BitSum::of(west, cells, east);
        Self { ones: sum.odd, twos: sum.carry() }
    }
}

/// The sum of three bits, in a code that takes fewer gates than binary.
#[derive(Clone, Copy)]
struct BitSum {
    /// The sum is one or three.
    odd: Lanes,
    /// The sum is one or two.
    mixed: Lanes,
}

impl BitSum {
    #[inline(always)]
    fn of(a: Lanes, b: Lanes, c: Lanes) -> Self {
        Self::from_differences(a ^ b, b ^ c, c)
    }

    #[inline(always)]
    fn from_differences(a_from_b: Lanes, b_from_c: Lanes, c: Lanes) -> Self {
        Self { odd: a_from_b ^ c, mixed: a_from_b | b_from_c }
    }

    /// Whether the sum is two or three.
    #[inline(always)]
    fn carry(self) -> Lanes {
        self.odd ^ self.mixed
    }
}

/// How many cells of a 3×3 block are alive, its centre included: `ones + 2 × twos`.
#[derive(Clone, Copy)]
pub struct BlockTotal {
    ones: BitSum,
    twos: BitSum,
}

/// Sums 3×3 blocks while moving down a column, adding up each row once for the three totals that
/// need it.
pub trait ColumnAdder: Copy {
    /// Takes the next row. From the third row on, returns the total and the cells of the row before
    /// it.
    fn take(&mut self, below: RowLanes) -> (BlockTotal, Lanes);
}

/// The adder for all eight neighbours. Each row's difference from the one before serves two totals.
#[derive(Clone, Copy)]
pub struct MooreAdder {
    cells: Lanes,
    last: RowSum,
    difference: RowSum,
}

impl MooreAdder {
    pub const START: Self =
        Self { cells: Lanes::ZERO, last: RowSum::ZERO, difference: RowSum::ZERO };
}

impl ColumnAdder for MooreAdder {
    #[inline(always)]
    fn take(&mut self, [west, cells, east]: RowLanes) -> (BlockTotal, Lanes) {
        let (upper, last) = (*self, RowSum::of(west, cells, east));
        let lower = RowSum { ones: upper.last.ones ^ last.ones, twos: upper.last.twos ^ last.twos };
        *self = Self { cells, last, difference: lower };
        let ones = BitSum::from_differences(upper.difference.ones, lower.ones, last.ones);
        let twos = BitSum::from_differences(upper.difference.twos, lower.twos, last.twos);
        (BlockTotal { ones, twos }, upper.cells)
    }
}

/// The adder for the four side neighbours, plus north-west and south-east where `corners` is set.
#[derive(Clone, Copy)]
pub struct MaskedAdder {
    corners: Lanes,
    cells: Lanes,
    above: RowSum,
    middle: RowSum,
    next_above: RowSum,
}

impl MaskedAdder {
    #[inline(always)]
    pub fn new(corners: Lanes) -> Self {
        let [above, middle, next_above] = [RowSum::ZERO; 3];
        Self { corners, cells: Lanes::ZERO, above, middle, next_above }
    }
}

impl ColumnAdder for MaskedAdder {
    #[inline(always)]
    fn take(&mut self, [west, cells, east]: RowLanes) -> (BlockTotal, Lanes) {
        let Self { corners, above, middle, .. } = *self;
        let below = RowSum::of(Lanes::ZERO, cells, east & corners);
        (self.above, self.next_above) =
            (self.next_above, RowSum::of(west & corners, cells, Lanes::ZERO));
        self.middle = RowSum::of(west, cells, east);
        let ones = BitSum::of(above.ones, middle.ones, below.ones);
        let twos = BitSum::of(above.twos, middle.twos, below.twos);
        (BlockTotal { ones, twos }, std::mem::replace(&mut self.cells, cells))
    }
}

/// Conway's rule: the total is three, or it is four and the cell is alive.
#[inline(always)]
pub fn life(BlockTotal { ones, twos }: BlockTotal, cells: Lanes) -> Lanes {
    let candidates = (ones.odd | cells) & !(ones.mixed ^ twos.odd);
    candidates & (twos.mixed ^ (ones.odd & !twos.odd))
}

/// Any birth and survival counts, as an exclusive-or of products of the cell and its total's bits.
pub struct CountCircuit {
    /// All ones where a product is used. In an index, bit 0 stands for the cell and the rest for
    /// the total's bits.
    terms: [Lanes; 20],
}

impl CountCircuit {
    pub fn new(counts: CountRule) -> Self {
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
        Self { terms: used.map(mask) }
    }

    /// Most rules treat totals of 8 and 9 as they do 0 and 1, and can do without a fifth of the gates.
    pub fn needs_eights(&self) -> bool {
        self.terms[16..] != [Lanes::ZERO; 4]
    }

    #[inline(always)]
    pub fn next(
        &self,
        BlockTotal { ones, twos }: BlockTotal,
        cells: Lanes,
        with_eights: bool,
    ) -> Lanes {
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
