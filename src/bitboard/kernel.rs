//! The inner loop: 128 cells at a time, down one column of a band.

use crate::rule::{Counts, Rule};
use crate::sliced::{CountLogic, Lanes, RowSum, Total, life};

/// Some rows to step. `source` has one more row above and below than `target`.
pub struct Band<'a> {
    pub source: &'a [u64],
    pub target: &'a mut [u64],
    pub masks: &'a [u64],
}

#[derive(Clone)]
pub enum Kernel {
    Life,
    Counts(Box<CountLogic>),
    Table(Rule),
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        match rule.counts() {
            Some(Counts::LIFE) => Self::Life,
            None => Self::Table(*rule),
            Some(counts) => Self::Counts(Box::new(CountLogic::new(counts))),
        }
    }

    pub fn work_per_word(&self) -> usize {
        match self {
            Self::Life => 2,
            Self::Counts(_) => 4,
            Self::Table(_) => 100,
        }
    }

    pub fn sweep(&self, band: Band) {
        match self {
            Self::Life => sweep_totals(band, life),
            Self::Counts(logic) => sweep_totals(band, |total, cells| logic.next(total, cells)),
            Self::Table(rule) => sweep_table(band, rule),
        }
    }
}

/// Each row is summed once, and its sum stays in registers for the three outputs that need it.
#[inline(never)]
fn sweep_totals(band: Band, next: impl Fn(Total, Lanes) -> Lanes) {
    let stride = band.masks.len() + 2;
    for (pair, mask) in band.masks.as_chunks().0.iter().enumerate() {
        let (mask, mut at) = (Lanes::from(*mask), pair * 2);
        let (mut above, _) = read_row(band.source, at);
        let (mut middle, mut cells) = read_row(band.source, at + stride);
        while let Some(output) = band.target.get_mut(at + 1..at + 3) {
            let (below, cells_below) = read_row(band.source, at + 2 * stride);
            output
                .copy_from_slice(&(next(Total::of(above, middle, below), cells) & mask).to_array());
            (above, middle, cells) = (middle, below, cells_below);
            at += stride;
        }
    }
}

/// The two words after `at`, and their sums with their side neighbours.
#[inline(always)]
fn read_row(source: &[u64], at: usize) -> (RowSum, Lanes) {
    let words = &source[at..at + 4];
    let lanes = |first: usize| Lanes::from([words[first], words[first + 1]]);
    (RowSum::of(lanes(0), lanes(1), lanes(2)), lanes(1))
}

fn sweep_table(band: Band, rule: &Rule) {
    let stride = band.masks.len() + 2;
    for (row, outputs) in band.target.chunks_exact_mut(stride).enumerate() {
        for (word, mask) in band.masks.iter().enumerate() {
            let around: [u64; 9] =
                std::array::from_fn(|at| band.source[(row + at / 3) * stride + word + at % 3]);
            let block = |bit: u32| {
                around.iter().rev().fold(0, |block, word| block << 1 | (word >> bit & 1) as u16)
            };
            outputs[word + 1] =
                (0..64).map(|bit| u64::from(rule.next(block(bit))) << bit).sum::<u64>() & mask;
        }
    }
}
