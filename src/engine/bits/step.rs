//! Steps a [`BitBoard`] band by band, so that a step can be paused and resumed.

use super::BitBoard;
use super::kernel::{Band, sweep};
use crate::base::{Budget, low_bits};
use crate::engine::sliced::Circuit;
use crate::rule::BlockRule;
use std::ops::Range;
use std::rc::Rc;

/// A band of this many words stays in the L1 cache while its columns are swept.
const BAND_WORDS: usize = 1400;
const MIN_BAND_ROWS: usize = 32;

pub struct BitStepper {
    pub circuit: Rc<Circuit>,
    wrap: bool,
    next: Option<NextBoard>,
}

/// The next generation, of which the first `rows_done` rows are computed.
struct NextBoard {
    board: BitBoard,
    rows_done: usize,
    /// For each word of a row, the bits that are cells and not padding.
    masks: Vec<u64>,
}

impl BitStepper {
    pub fn new(rule: &BlockRule, wrap: bool) -> Self {
        Self { circuit: Circuit::new(rule).into(), wrap, next: None }
    }

    /// Discards a half-done step. Call it whenever the board is edited.
    pub fn restart(&mut self) {
        if let Some(next) = &mut self.next {
            next.rows_done = 0;
        }
    }

    /// The budget units that a whole step costs.
    pub fn work(&self, board: &BitBoard) -> u64 {
        work_of(&self.circuit, board, board.size.height)
    }

    /// Works on the next generation, and returns whether `board` now holds it.
    pub fn step(&mut self, board: &mut BitBoard, budget: &mut Budget) -> bool {
        self.next.take_if(|next| next.board.size != board.size);
        let next = self.next.get_or_insert_with(|| NextBoard::after(board));
        let height = board.size.height;
        let band_rows = MIN_BAND_ROWS.max(BAND_WORDS / board.stride());
        board.fill_spare_rows(self.wrap);
        loop {
            let rows = next.rows_done..height.min(next.rows_done + band_rows);
            let (read, written) = (rows.start..rows.end + 2, rows.start + 1..rows.end + 1);
            board.join_row_ends(read.clone(), self.wrap);
            let band = Band {
                source: &board.data[board.span(read.clone())],
                target: &mut next.board.data[board.span(written)],
                masks: &next.masks,
            };
            sweep(band, &self.circuit);
            if self.wrap {
                board.clear_padding(read);
            }
            budget.spend(work_of(&self.circuit, board, rows.len()));
            next.rows_done = rows.end % height;
            if next.rows_done == 0 {
                std::mem::swap(board, &mut next.board);
                return true;
            }
            if budget.is_spent() {
                return false;
            }
        }
    }
}

/// A narrow row costs as much as the words that hold it, however few its cells.
#[inline(always)]
fn work_of(circuit: &Circuit, board: &BitBoard, rows: usize) -> u64 {
    (rows * board.stride() / 2) as u64 * circuit.work()
}

/// A clone has no step in progress, which keeps snapshots small.
impl Clone for BitStepper {
    fn clone(&self) -> Self {
        Self { circuit: self.circuit.clone(), wrap: self.wrap, next: None }
    }
}

impl NextBoard {
    fn after(board: &BitBoard) -> Self {
        let cells_in = |word| board.size.width.saturating_sub(word).div_ceil(board.words);
        let masks = (0..board.words).map(|word| low_bits(cells_in(word) as i64)).collect();
        Self { board: BitBoard::new(board.size), rows_done: 0, masks }
    }
}

impl BitBoard {
    fn fill_spare_rows(&mut self, wrap: bool) {
        let height = self.size.height;
        for (spare, opposite) in [(0, height), (height + 1, 1)] {
            let (spare, opposite) =
                (self.span(spare..spare + 1), self.span(opposite..opposite + 1));
            if wrap {
                self.data.copy_within(opposite, spare.start);
            } else {
                self.data[spare].fill(0);
            }
        }
    }

    /// Fills the spare words, so that every cell has its side neighbours in the words beside it.
    fn join_row_ends(&mut self, stored_rows: Range<usize>, wrap: bool) {
        let (words, span) = (self.words, self.span(stored_rows));
        let (last_word, last_bit) = self.position(self.size.width - 1);
        let wrapped = u64::from(wrap);
        for row in self.data[span].chunks_exact_mut(words + 2) {
            let (first_cell, last_cell) =
                (row[1] & wrapped, row[last_word + 1] >> last_bit & wrapped);
            row[0] = row[words] << 1 | last_cell;
            row[words + 1] = row[1] >> 1;
            row[last_word + 2] |= first_cell << last_bit;
        }
    }

    /// Removes the copy of the first cell that `join_row_ends` put after the last.
    fn clear_padding(&mut self, stored_rows: Range<usize>) {
        let (words, span) = (self.words, self.span(stored_rows));
        let (last_word, last_bit) = self.position(self.size.width - 1);
        if last_word + 1 < words {
            for row in self.data[span].chunks_exact_mut(words + 2) {
                row[last_word + 2] &= !(1 << last_bit);
            }
        }
    }
}
