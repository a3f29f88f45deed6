//! A bounded board at one bit a cell.
//!
//! The cells of a row are interleaved across its `words` words: cell `x` is bit `x / words` of word
//! `x % words`. The side neighbours of a word's cells are then the words beside it, so a step needs
//! no shifts. A spare word at both ends of a row, and a spare row above and below, hold what lies
//! beyond the edges.

mod draw;
mod kernel;
mod sample;
mod step;

pub use sample::BandSample;
pub use step::BitStepper;

use crate::base::{CellSet, CellSetBuilder, Point, Rect, Result, Size, low_bits, set_bits};
use std::ops::Range;

#[derive(Debug, Clone)]
pub struct BitBoard {
    size: Size,
    /// The words of cells in a row. The number is even, because a vector holds two.
    words: usize,
    data: Vec<u64>,
}

impl BitBoard {
    pub fn new(size: Size) -> Self {
        let words = size.width.div_ceil(128) * 2;
        Self { size, words, data: vec![0; (words + 2) * (size.height + 2)] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.data.as_slice())
    }

    /// Cells outside the board are dead.
    pub fn get(&self, point: Point) -> bool {
        self.size.rect().contains(point) && {
            let (word, bit) = self.position(point.x as usize);
            self.row(point.y as usize)[word] >> bit & 1 == 1
        }
    }

    pub fn population(&self) -> u64 {
        let in_row = |y| self.row(y).iter().map(|word| word.count_ones()).sum::<u32>();
        (0..self.size.height).map(|y| u64::from(in_row(y))).sum()
    }

    pub fn fingerprint(&self) -> u64 {
        // Each word is hashed with its position and then summed, so the multiplications can
        // overlap.
        let (mut sum, mut position) = (0_u64, 0_u64);
        for y in 0..self.size.height {
            for &word in self.row(y) {
                position = position.wrapping_add(0x9e37_79b9_7f4a_7c15);
                let product = (word ^ word >> 32 ^ position).wrapping_mul(0xd6e8_feb8_6659_fd93);
                let product = (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
                sum = sum.wrapping_add(product ^ product >> 32);
            }
        }
        sum
    }

    /// Cells outside the board are ignored.
    pub fn put(&mut self, cells: &CellSet) {
        for strip in cells.strips() {
            if self.size.rect().contains(Point::new(strip.left, strip.y)) {
                self.put_strip(strip.left as usize, strip.y as usize, strip.bits, strip.state != 0);
            }
        }
    }

    /// Calls `visit` with the column of each live cell of row `y`, in no particular order.
    #[inline(always)]
    pub fn visit_row(&self, y: usize, mut visit: impl FnMut(usize)) {
        for (word, &bits) in self.row(y).iter().enumerate() {
            set_bits(bits).for_each(|bit| visit(bit as usize * self.words + word));
        }
    }

    #[inline(always)]
    pub fn flip(&mut self, x: usize, y: usize) {
        let (word, bit) = self.position(x);
        self.row_mut(y)[word] ^= 1 << bit;
    }

    pub fn cells_in(&self, area: Rect) -> Result<CellSet> {
        let area = area.intersection(self.size.rect());
        let mut cells = CellSetBuilder::default();
        let mut strips = vec![0; self.words];
        for y in area.top as usize..area.bottom() as usize {
            self.visit_row(y, |x| strips[x / 64] |= 1 << (x % 64));
            for (index, bits) in strips.iter_mut().enumerate() {
                cells.add_bits(Point::new(index as i64 * 64, y as i64), std::mem::take(bits))?;
            }
        }
        let mut cells = cells.finish();
        cells.clip(area);
        Ok(cells)
    }

    fn put_strip(&mut self, left: usize, y: usize, bits: u64, alive: bool) {
        let (words, columns_left) = (self.words, self.size.width - left);
        let row = self.row_mut(y);
        for x in set_bits(bits & low_bits(columns_left as i64)).map(|bit| left + bit as usize) {
            let (word, bit) = (&mut row[x % words], x / words);
            *word = *word & !(1 << bit) | u64::from(alive) << bit;
        }
    }

    /// The word and the bit that hold column `x`.
    fn position(&self, x: usize) -> (usize, usize) {
        (x % self.words, x / self.words)
    }

    fn stride(&self) -> usize {
        self.words + 2
    }

    /// Where whole stored rows lie in `data`. Stored row 0 is the spare one above the board.
    fn span(&self, stored_rows: Range<usize>) -> Range<usize> {
        stored_rows.start * self.stride()..stored_rows.end * self.stride()
    }

    fn row(&self, y: usize) -> &[u64] {
        &self.data[(y + 1) * self.stride() + 1..][..self.words]
    }

    fn row_mut(&mut self, y: usize) -> &mut [u64] {
        let start = (y + 1) * self.stride() + 1;
        &mut self.data[start..][..self.words]
    }
}
