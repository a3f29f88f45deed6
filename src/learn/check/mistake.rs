//! Life as a student might write it, with one classic mistake or none.

use crate::base::{CellSet, Pacer, Point, Result, set_bits};
use crate::engine::ByteBoard;
use crate::rule::{Counts, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    None,
    InPlace,
    CountsItself,
    NoDiagonals,
    WrongEdges,
    RowsLeak,
    BorderDies,
    BorderStays,
    Transposed,
    ExtraStep,
    MissingStep,
    WrongCounts(Counts),
}

/// What a program is meant to do.
#[derive(Clone)]
pub struct Task {
    pub start: ByteBoard,
    pub counts: Counts,
    pub wraps: bool,
    pub steps: u64,
}

impl Mistake {
    pub fn all(right: Counts) -> Vec<Self> {
        use Mistake::*;
        let mut all = vec![
            InPlace,
            CountsItself,
            NoDiagonals,
            WrongEdges,
            RowsLeak,
            BorderDies,
            BorderStays,
            Transposed,
            ExtraStep,
            MissingStep,
        ];
        // No board could tell this one from a cell that counts itself.
        let lookalike = Counts { survival: right.survival >> 1, ..right };
        let births = slips(right.birth).into_iter().map(|birth| Counts { birth, ..right });
        let survivals =
            slips(right.survival).into_iter().map(|survival| Counts { survival, ..right });
        for counts in births.chain(survivals) {
            if counts != right && counts != lookalike && !all.contains(&WrongCounts(counts)) {
                all.push(WrongCounts(counts));
            }
        }
        all
    }

    /// What the program does, and how to mend it.
    pub fn advice(self, wraps: bool) -> String {
        match self {
            Self::None => "",
            Self::InPlace => "It updates cells in place, so later cells see new neighbours. Write the next generation to a second grid.",
            Self::CountsItself => "It counts a cell as its own neighbour. Skip the middle of the 3×3 block.",
            Self::NoDiagonals => "It leaves out the diagonals. A cell has eight neighbours.",
            Self::WrongEdges if wraps => "It does not wrap around at the edges, but should.",
            Self::WrongEdges => "It wraps around at the edges, but should not.",
            Self::RowsLeak => "Its rows leak: the end of one row touches the start of the next. Check the column before you work out an index.",
            Self::BorderDies => "It skips the border, and leaves it dead. Loop over every row and column.",
            Self::BorderStays => "It skips the border, and leaves it unchanged. Loop over every row and column.",
            Self::Transposed => "It swaps rows and columns. Check the order of your indices.",
            Self::ExtraStep => "It takes one step too many.",
            Self::MissingStep => "It takes one step too few.",
            Self::WrongCounts(counts) => {
                return format!("It has a wrong birth or survival count: it acts as {}.", Rule::from_counts(counts));
            }
        }
        .into()
    }
}

/// A set of counts with one added, dropped or replaced, or with no upper or no lower limit.
fn slips(set: u16) -> Vec<u16> {
    let mut slips =
        vec![0x1ff << set.trailing_zeros().min(9) & 0x1ff, (1 << (16 - set.leading_zeros())) - 1];
    for count in 0..=8 {
        slips.push(set ^ 1 << count);
        set_bits(set.into()).for_each(|old| slips.push(set & !(1 << old) | 1 << count));
    }
    slips
}

impl Task {
    /// The live cells that a program with this mistake would print.
    pub async fn output(&self, mistake: Mistake, pacer: &Pacer) -> Result<CellSet> {
        let steps = match mistake {
            Mistake::ExtraStep => self.steps + 1,
            Mistake::MissingStep => self.steps.saturating_sub(1),
            _ => self.steps,
        };
        let (mut board, area) = (self.start.clone(), self.start.size().rect());
        for _ in 0..steps {
            let old = board.clone();
            for cell in area.points() {
                let read = if mistake == Mistake::InPlace { &board } else { &old };
                board.set(cell, self.next_state(read, cell, mistake));
            }
            pacer.spend(100 * board.cells().len() as u64).await;
        }
        let printed =
            |at: Point| if mistake == Mistake::Transposed { Point::new(at.y, at.x) } else { at };
        CellSet::from_points(area.points().filter(|&cell| board.get(cell) != 0).map(printed))
    }

    fn next_state(&self, board: &ByteBoard, cell: Point, mistake: Mistake) -> u8 {
        let (area, state) = (board.size().rect(), board.get(cell));
        let is_border = !area.grown(-1).contains(cell);
        let wraps = self.wraps != (mistake == Mistake::WrongEdges);
        let mut count = 0;
        for bit in 0..9 {
            let mut near = cell.offset(bit % 3 - 1, bit / 3 - 1);
            if mistake == Mistake::RowsLeak && is_border {
                near = Point::new(
                    near.x.rem_euclid(area.width),
                    near.y + near.x.div_euclid(area.width),
                );
            }
            let is_counted = match bit {
                4 => mistake == Mistake::CountsItself,
                _ => bit % 2 == 1 || mistake != Mistake::NoDiagonals,
            };
            count += u8::from(is_counted)
                * board.get(if wraps && is_border { area.wrapped(near) } else { near });
        }
        let Counts { birth, survival } = match mistake {
            Mistake::BorderDies if is_border => return 0,
            Mistake::BorderStays if is_border => return state,
            Mistake::WrongCounts(counts) => counts,
            _ => self.counts,
        };
        u8::from((if state == 0 { birth } else { survival }) >> count & 1 == 1)
    }
}
