//! The classic mistakes in a student's Life, and what to say of each.

use crate::base::set_bits;
use crate::rule::{BlockRule, CountRule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    InPlace,
    InPlaceLater,
    SharedRows(Sharing),
    CountsItself,
    NoDiagonals,
    OnlyDiagonals,
    ShortRange,
    WrongEdges,
    NegativeIndex,
    SkipsIndexZero,
    /// `SkipsIndexZero`, in a program that adds up the 3×3 block and then subtracts the middle.
    SkipsIndexZeroInBlock,
    RowsLeak,
    BorderDies,
    BorderStays,
    Transposed,
    ExtraStep,
    MissingStep,
    OneStep,
    NoStep,
    WrongCounts(CountRule),
}

/// The ways in which a grid whose rows are all one list goes wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// Every cell of the new grid is written, so the last row wins.
    LastRow,
    /// Only the live cells are written, so the rows add up.
    AllRows,
    /// The starting board is read into such a grid.
    Start,
}

impl Mistake {
    /// The mistakes that can be told apart in `steps` steps, given the `right` rule.
    pub fn all(right: CountRule, steps: u64, has_edges: bool) -> Vec<Self> {
        use Mistake::*;
        let mut all = vec![InPlace, CountsItself, NoDiagonals, OnlyDiagonals, ShortRange];
        if has_edges {
            all.extend([
                WrongEdges,
                NegativeIndex,
                SkipsIndexZero,
                SkipsIndexZeroInBlock,
                RowsLeak,
                BorderDies,
                BorderStays,
            ]);
            all.extend([Sharing::LastRow, Sharing::AllRows, Sharing::Start].map(SharedRows));
        }
        all.extend([Transposed, ExtraStep, MissingStep]);
        all.extend(
            [(InPlaceLater, 2), (NoStep, 2), (OneStep, 3)]
                .into_iter()
                .filter(|it| steps >= it.1)
                .map(|it| it.0),
        );
        // No board could tell this rule from `CountsItself`.
        let lookalike = CountRule { survival: right.survival >> 1, ..right };
        let births =
            count_variants(right.birth).into_iter().map(|birth| CountRule { birth, ..right });
        let survivals = count_variants(right.survival)
            .into_iter()
            .map(|survival| CountRule { survival, ..right });
        let exchanged = CountRule { birth: right.survival, survival: right.birth };
        for counts in births.chain(survivals).chain([exchanged]) {
            if counts != right && counts != lookalike && !all.contains(&WrongCounts(counts)) {
                all.push(WrongCounts(counts));
            }
        }
        all
    }

    pub fn is_wrong_count(self) -> bool {
        matches!(self, Self::WrongCounts(_))
    }

    pub fn is_wrong_steps(self) -> bool {
        matches!(self, Self::ExtraStep | Self::MissingStep | Self::OneStep | Self::NoStep)
    }

    /// What a program with this mistake does, and how to fix it.
    pub fn advice(self, wraps: bool) -> String {
        match self {
            Self::InPlace => "It updates in place, so later cells see new neighbours. Write the next generation to a second grid; a shallow copy such as grid[:] or grid.clone() shares its rows with the first.",
            Self::InPlaceLater => "After the first step it updates in place, because the old grid and the new one are then the same. Make a fresh grid for every step.",
            Self::SharedRows(_) => "Every row is one list, as [[0]*C]*R or fill(row) makes them. Make each row anew, as in [[0]*C for _ in range(R)].",
            Self::CountsItself => "It counts itself: each cell is taken for its own neighbour. Skip the middle of the 3×3 block.",
            Self::NoDiagonals => "It counts no diagonals. A cell has eight neighbours.",
            Self::OnlyDiagonals => "It counts the diagonals only. Skip a neighbour only if both offsets are 0: the test is dr != 0 or dc != 0, not and.",
            Self::ShortRange => "It never looks below or to the right, as with range(-1, 1), which stops before 1. Use range(-1, 2).",
            Self::WrongEdges if wraps => "It does not wrap around at the edges, but should.",
            Self::WrongEdges => "It wraps around at the edges, but should not.",
            Self::NegativeIndex if wraps => "Its index -1 wraps on two sides only, the top and the left. Take every index modulo the board's side.",
            Self::NegativeIndex => "Its index -1 wraps on two sides, the top and the left, because in Python that is the last item. Check that each index is at least 0.",
            Self::SkipsIndexZero | Self::SkipsIndexZeroInBlock => "Row and column 0 are never read as neighbours. Test an index with >= 0, not > 0.",
            Self::RowsLeak => "Its rows leak: the end of one row touches the start of the next. Check the column before you work out an index.",
            Self::BorderDies => "It skips the border, and leaves it dead. Loop over every row and column.",
            Self::BorderStays => "It skips the border, and leaves it unchanged. Loop over every row and column.",
            Self::Transposed => "It swaps rows and columns. Check the order of your indices.",
            Self::ExtraStep => "It takes one step too many.",
            Self::MissingStep => "It takes one step too few.",
            Self::OneStep => "It takes one step, however many are asked for. Each step must start from the result of the last.",
            Self::NoStep => "It prints the starting board unchanged. Keep the result of each step, and print that.",
            Self::WrongCounts(counts) => {
                return format!("It has a wrong birth or survival count: it acts as {}.", BlockRule::from_counts(counts));
            }
        }
        .into()
    }
}

/// The variants of a set of counts: one added, dropped or replaced, or no upper or no lower limit.
fn count_variants(set: u16) -> Vec<u16> {
    let mut count_variants =
        vec![0x1ff << set.trailing_zeros().min(9) & 0x1ff, (1 << (16 - set.leading_zeros())) - 1];
    for count in 0..=8 {
        count_variants.push(set ^ 1 << count);
        set_bits(set.into()).for_each(|old| count_variants.push(set & !(1 << old) | 1 << count));
    }
    count_variants
}
