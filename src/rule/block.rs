//! Two-state rules on the 3×3 neighbourhood.

use super::hensel;
use super::neighbourhood::Neighbourhood;

/// The next state of a cell for each of the 512 ways to fill the 3×3 block around it.
///
/// A block is numbered in reading order: bit 0 is north-west, bit 4 the cell, bit 8 south-east.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BlockRule {
    table: [u64; 8],
}

/// A rule that only counts neighbours. Bit `n` of each set stands for `n` live neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CountRule {
    pub birth: u16,
    pub survival: u16,
}

/// The bit of a block that is the cell itself.
pub const CENTRE: u16 = 1 << 4;

/// The 9-bit number of a block of states, with a bit set for each live cell.
#[inline(always)]
pub fn block_of(states: [u8; 9], is_alive: impl Fn(u8) -> bool) -> u16 {
    states.iter().rev().fold(0, |block, &state| block << 1 | u16::from(is_alive(state)))
}

impl CountRule {
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };
}

impl BlockRule {
    pub fn from_counts(counts: CountRule) -> Self {
        Self::from_counts_in(counts, Neighbourhood::MOORE)
    }

    fn from_counts_in(counts: CountRule, neighbourhood: Neighbourhood) -> Self {
        Self::from_fn(|block| {
            let set = if block & CENTRE == 0 { counts.birth } else { counts.survival };
            set >> (block & neighbourhood.cells).count_ones() & 1 == 1
        })
    }

    pub(super) fn from_fn(next: impl Fn(u16) -> bool) -> Self {
        let mut table = [0; 8];
        for block in (0..512).filter(|&block| next(block)) {
            table[usize::from(block / 64)] |= 1 << (block % 64);
        }
        Self { table }
    }

    #[inline]
    pub fn next(&self, block: u16) -> bool {
        self.table[usize::from(block / 64)] >> (block % 64) & 1 == 1
    }

    /// The rule as birth and survival counts of all eight neighbours, if it depends on nothing
    /// else.
    pub fn counts(&self) -> Option<CountRule> {
        self.counts_in(Neighbourhood::MOORE)
    }

    /// The rule as birth and survival counts in its own neighbourhood, if it depends on nothing
    /// else.
    pub fn neighbourhood_counts(&self) -> Option<CountRule> {
        self.counts_in(self.neighbourhood())
    }

    pub(super) fn counts_in(&self, neighbourhood: Neighbourhood) -> Option<CountRule> {
        let set = |centre: u16| {
            let lives = |&count: &u32| self.next(centre | neighbourhood.example(count));
            (0..=neighbourhood.size()).filter(lives).map(|count| 1 << count).sum()
        };
        let counts = CountRule { birth: set(0), survival: set(CENTRE) };
        (Self::from_counts_in(counts, neighbourhood) == *self).then_some(counts)
    }

    /// The bits of a block that count as neighbours.
    pub fn neighbours(&self) -> u16 {
        self.neighbourhood().cells
    }

    /// The smallest neighbourhood that holds every cell the rule depends on. A rule that depends on
    /// no neighbour gets the Moore neighbourhood.
    pub(super) fn neighbourhood(&self) -> Neighbourhood {
        let is_enough =
            |cells| (0..512).all(|it| self.next(it) == self.next(it & (cells | CENTRE)));
        // Hensel notation is preferred to MAP, and exists only for the Moore neighbourhood.
        let has_notation = |it| self.counts_in(it).is_some() || !self.is_isotropic();
        [Neighbourhood::VON_NEUMANN, Neighbourhood::HEXAGONAL]
            .into_iter()
            .find(|&it| is_enough(it.cells) && !is_enough(0) && has_notation(it))
            .unwrap_or(Neighbourhood::MOORE)
    }

    /// Whether the rule is unchanged by rotating or reflecting the neighbourhood.
    pub fn is_isotropic(&self) -> bool {
        (0..512).all(|it| self.next(it) == self.next(it & CENTRE | hensel::canonical(it & !CENTRE)))
    }

    /// Whether empty space comes alive (B0), which only a bounded board can show.
    pub fn fills_empty_space(&self) -> bool {
        self.next(0)
    }
}

impl Default for BlockRule {
    fn default() -> Self {
        Self::from_counts(CountRule::LIFE)
    }
}
