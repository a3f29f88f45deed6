//! A rule on the 3×3 block, compiled to step rows that hold a byte for each cell.

mod cache;
mod counting;
mod lanes;

pub use lanes::{chunks_at, faded, load_chunk, opaque, widen};

use crate::rule::{Generations, HistoryRule, Rule};
use cache::TransitionCache;
use counting::Counting;

/// Rows are read and written in whole chunks of sixteen, and this many more bytes are read after
/// them.
pub const SLACK: usize = 16;

pub enum ByteRule {
    Counting(Counting),
    Fading(Generations),
    /// A History rule, with the bits of a block that are neighbours.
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

    pub fn max_work_per_cell(&self) -> u64 {
        match self {
            Self::Counting(_) => 1,
            Self::Fading(_) | Self::History(..) => 8,
            Self::Table(cache) => 5 + cache.lookup_work(),
        }
    }

    /// Fills `next` up to `width`, and returns the work that took. `rows` are the rows above, at
    /// and below it, and each begins one cell to its left.
    #[inline(always)]
    pub fn step_row(&self, rows: [&[u8]; 3], next: &mut [u8], width: usize) -> u64 {
        match self {
            Self::Counting(counting) => counting.step_row(rows, next, width),
            Self::Fading(rule) => each_block(rows, &mut next[..width], |block| rule.next(block)),
            Self::History(rule, neighbours) => {
                each_block(rows, &mut next[..width], |block| rule.next(block, *neighbours));
            }
            Self::Table(cache) => return cache.step_row(rows, next, width),
        }
        width as u64 * self.max_work_per_cell()
    }

    /// [`Self::step_row`] for a square of up to six cells a side, whose rows lie eight bytes apart.
    #[inline(always)]
    pub fn step_square(&self, cells: &[u8], next: &mut [u8], side: usize) -> u64 {
        // Counting is so cheap that it is fastest to step all rows as one, gaps included.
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
