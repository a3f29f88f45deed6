//! Two-state rules on the 3×3 neighbourhood.

mod automaton;
mod hensel;
mod names;
mod neighbourhood;
mod notation;
mod wording;

pub use automaton::Automaton;
pub use names::NAMED_RULES;
pub use wording::describe;

/// The next state of a cell for each of the 512 ways to fill the 3×3 block around it.
///
/// A block is numbered in reading order: bit 0 is north-west, bit 4 the cell, bit 8 south-east.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rule {
    table: [u64; 8],
}

/// A rule that only counts neighbours. Bit `n` of each set stands for `n` live neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    pub birth: u16,
    pub survival: u16,
}

/// The bit of a block that is the cell itself.
pub const CENTRE: u16 = 1 << 4;

impl Counts {
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };
}

impl Rule {
    pub fn from_counts(counts: Counts) -> Self {
        Self::from_fn(|block| {
            let set = if block & CENTRE == 0 { counts.birth } else { counts.survival };
            set >> (block & !CENTRE).count_ones() & 1 == 1
        })
    }

    fn from_fn(next: impl Fn(u16) -> bool) -> Self {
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

    /// Equal for equal rules, and for no others.
    pub fn table(&self) -> &[u64] {
        &self.table
    }

    /// The rule as counts of all eight neighbours, if that says everything about it.
    pub fn counts(&self) -> Option<Counts> {
        let set = |centre: u16| {
            let block_with = |count: u16| {
                let neighbours = (1 << count) - 1;
                neighbours & 0x0f | (neighbours & 0xf0) << 1 | centre
            };
            (0..=8).filter(|&count| self.next(block_with(count))).map(|count| 1 << count).sum()
        };
        let counts = Counts { birth: set(0), survival: set(CENTRE) };
        (Self::from_counts(counts).table == self.table).then_some(counts)
    }

    /// The bits of a block that count as neighbours.
    pub fn neighbours(&self) -> u16 {
        self.neighbourhood().cells
    }

    /// Whether empty space comes alive (B0), which only a bounded board can show.
    pub fn fills_empty_space(&self) -> bool {
        self.next(0)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::from_counts(Counts::LIFE)
    }
}
