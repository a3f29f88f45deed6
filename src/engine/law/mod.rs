//! A rule on the 3×3 block, made ready to step rows that hold a byte for each cell.

mod counting;
mod lanes;
mod recall;

pub use lanes::{faded, held, sixteen, sixteens, spread};

use crate::rule::{Generations, HistoryRule, Rule};
use counting::Counting;
use recall::TransitionCache;

/// A row is read and written in whole chunks of sixteen, and this much more is read after them.
pub const SLACK: usize = 16;

pub enum ByteRule {
    Counting(Counting),
    Fading(Generations),
    /// With the bits of a block that are neighbours.
    History(HistoryRule, u16),
    Table(TransitionCache),
}

impl ByteRule {
    /// `None` if the rule reaches further than the block.
    pub fn new(rule: &Rule) -> Option<Self> {
        let fading = match rule {
            Rule::History(history) => return Some(Self::History(*history, history.0.neighbours())),
            Rule::Table(table) => return Some(Self::Table(TransitionCache::new(table.clone()))),
            Rule::Generations(generations) => *generations,
            _ => Generations { rule: rule.as_block()?, states: 2 },
        };
        Some(Counting::new(fading).map_or(Self::Fading(fading), Self::Counting))
    }

    pub fn most_work_per_cell(&self) -> u64 {
        match self {
            Self::Counting(_) => 1,
            Self::Fading(_) | Self::History(..) => 8,
            Self::Table(recall) => 5 + recall.work_of_asking(),
        }
    }

    /// Fills `next` up to `width`. The rows above, at and below it begin a cell to its left.
    /// Returns the work that this took.
    #[inline(always)]
    pub fn step_row(&self, rows: [&[u8]; 3], next: &mut [u8], width: usize) -> u64 {
        match self {
            Self::Counting(counting) => counting.step_row(rows, next, width),
            Self::Fading(rule) => each_block(rows, &mut next[..width], |block| rule.next(block)),
            Self::History(rule, neighbours) => {
                each_block(rows, &mut next[..width], |block| rule.next(block, *neighbours));
            }
            Self::Table(recall) => return recall.step_row(rows, next, width),
        }
        width as u64 * self.most_work_per_cell()
    }

    /// The same for a square of up to six cells a side, in rows that lie eight bytes apart.
    #[inline(always)]
    pub fn step_square(&self, cells: &[u8], next: &mut [u8], side: usize) -> u64 {
        // Counting is so cheap that the rows are best taken as one, with what lies between them.
        let is_flat = matches!(self, Self::Counting(_));
        let ((rows, width), mut work) = (if is_flat { (1, 8 * side) } else { (side, side) }, 0);
        for y in 0..rows {
            let cells = &cells[8 * y..];
            work += self.step_row([cells, &cells[8..], &cells[16..]], &mut next[8 * y..], width);
        }
        work
    }
}

#[inline(never)]
fn each_block([above, middle, below]: [&[u8]; 3], next: &mut [u8], rule: impl Fn([u8; 9]) -> u8) {
    let end = next.len() + 2;
    let (a, b, c) = (&above[..end], &middle[..end], &below[..end]);
    for (x, state) in next.iter_mut().enumerate() {
        *state =
            rule([a[x], a[x + 1], a[x + 2], b[x], b[x + 1], b[x + 2], c[x], c[x + 1], c[x + 2]]);
    }
}
