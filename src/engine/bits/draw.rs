//! Draws a [`BitBoard`] into the paint buffer.

use super::BitBoard;
use crate::base::Window;

impl BitBoard {
    /// Writes 1 for each entry of the window that covers a live cell, and 0 for the others.
    pub fn draw(&self, window: &Window, buffer: &mut [u8]) {
        let block = window.block() as usize;
        let left = window.corner.x as usize;
        let positions: Vec<_> =
            (0..window.columns).map(|at| self.position(left + at * block)).collect();
        let (mut merged, mut spare) = (vec![0; self.words], vec![0; self.words]);
        for (row, entries) in buffer.chunks_exact_mut(window.columns).enumerate() {
            let top = window.corner.y as usize + row * block;
            merged.fill(0);
            for y in top..self.size.height.min(top + block) {
                merged.iter_mut().zip(self.row(y)).for_each(|(sum, word)| *sum |= word);
            }
            for doubling in 0..window.zoom_out {
                or_with_shifted(&merged, 1 << doubling, &mut spare);
                std::mem::swap(&mut merged, &mut spare);
            }
            for (entry, &(word, bit)) in entries.iter_mut().zip(&positions) {
                *entry = (merged[word] >> bit & 1) as u8;
            }
        }
    }
}

/// ORs each cell of a row with the cell `distance` to its right.
fn or_with_shifted(row: &[u64], distance: usize, result: &mut [u64]) {
    for (word, output) in result.iter_mut().enumerate() {
        let (other, shift) = ((word + distance) % row.len(), (word + distance) / row.len());
        *output = row[word] | row[other].unbounded_shr(shift as u32);
    }
}
