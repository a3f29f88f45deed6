//! A bounded board at one byte a cell. What a byte means is up to each world.

use crate::base::{Point, Size, Window};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ByteBoard {
    size: Size,
    cells: Vec<u8>,
}

impl ByteBoard {
    pub fn new(size: Size) -> Self {
        Self::from_cells(size, vec![0; size.area()])
    }

    /// `cells` holds a byte for each cell, row by row.
    pub fn from_cells(size: Size, cells: Vec<u8>) -> Self {
        assert!(cells.len() == size.area());
        Self { size, cells }
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, row by row.
    #[inline(always)]
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline(always)]
    pub fn cells_mut(&mut self) -> &mut [u8] {
        &mut self.cells
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> &[u8] {
        &self.cells[y * self.size.width..][..self.size.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size.width)
    }

    /// Where a cell of the board lies in [`Self::cells`].
    #[inline(always)]
    pub fn index_of(&self, point: Point) -> usize {
        point.y as usize * self.size.width + point.x as usize
    }

    /// Cells outside the board are 0.
    pub fn get(&self, point: Point) -> u8 {
        if self.size.rect().contains(point) { self.cells[self.index_of(point)] } else { 0 }
    }

    /// Cells outside the board are ignored.
    pub fn set(&mut self, point: Point, byte: u8) {
        if self.size.rect().contains(point) {
            let index = self.index_of(point);
            self.cells[index] = byte;
        }
    }

    /// Keeps the cells that fit, from the top left.
    pub fn resize(&mut self, size: Size) {
        let mut resized = Self::new(size);
        let width = size.width.min(self.size.width);
        for y in 0..size.height.min(self.size.height) {
            resized.cells[y * size.width..][..width].copy_from_slice(&self.row(y)[..width]);
        }
        *self = resized;
    }

    /// Writes a swatch for each entry of the window. `show` gives a byte's prominence and its
    /// swatch; an entry that covers several cells shows the most prominent.
    pub fn draw(&self, window: &Window, buffer: &mut [u8], show: &dyn Fn(u8) -> (u8, u8)) {
        // With the prominence in the high byte, the largest number is the one to show.
        let ranked: [u16; 256] =
            std::array::from_fn(|byte| u16::from_be_bytes(show(byte as u8).into()));
        let (block, left) = (window.block() as usize, window.corner.x as usize);
        let right = self.size.width.min(left + window.columns * block);
        let mut best = vec![0; window.columns];
        for (row, entries) in buffer.chunks_exact_mut(window.columns).enumerate() {
            let top = window.corner.y as usize + row * block;
            best.fill(0);
            for y in top..self.size.height.min(top + block) {
                for (x, &byte) in self.row(y)[left..right].iter().enumerate() {
                    let best = &mut best[x >> window.zoom_out];
                    *best = ranked[usize::from(byte)].max(*best);
                }
            }
            for (entry, &best) in entries.iter_mut().zip(&best) {
                *entry = best as u8;
            }
        }
    }
}
