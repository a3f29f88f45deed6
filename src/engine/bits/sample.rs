//! Estimates how much of a board is changing, from a few bands of rows.

use super::BitBoard;
use crate::base::set_bits;
use crate::engine::sliced::SIDE;
use std::ops::Range;

const MAX_BANDS: usize = 4;

/// A copy of a few evenly spaced bands of a board, each as high as a tile.
pub struct BandSample(Vec<Vec<u64>>);

impl BandSample {
    pub fn of(board: &BitBoard) -> Self {
        Self(bands(board).map(|rows| rows_of(board, rows).to_vec()).collect())
    }

    /// The share of the sampled tiles in which `board` differs from the sample.
    pub fn share_changed(&self, board: &BitBoard) -> f64 {
        let (mut changed, columns) = (0, board.size.width.div_ceil(SIDE));
        for (rows, before) in bands(board).zip(&self.0) {
            let (now, mut has_changed) = (rows_of(board, rows), vec![false; columns]);
            for word in 0..board.words {
                let positions = (word + 1..now.len()).step_by(board.stride());
                let changes = positions.fold(0, |changes, at| changes | now[at] ^ before[at]);
                for bit in set_bits(changes) {
                    has_changed[(bit as usize * board.words + word) / SIDE] = true;
                }
            }
            changed += has_changed.iter().filter(|&&it| it).count();
        }
        changed as f64 / (columns * self.0.len()) as f64
    }
}

fn bands(board: &BitBoard) -> impl Iterator<Item = Range<usize>> {
    let height = board.size.height;
    let gap = SIDE * height.div_ceil(SIDE * MAX_BANDS);
    let first = (gap - SIDE) / 2;
    (first..height).step_by(gap).map(move |top| top..height.min(top + SIDE))
}

fn rows_of(board: &BitBoard, rows: Range<usize>) -> &[u64] {
    &board.data[board.span(rows.start + 1..rows.end + 1)]
}
