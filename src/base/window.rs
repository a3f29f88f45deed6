//! The part of a board that is drawn.

use super::geometry::{Point, Rect};

/// The cells that the paint buffer covers. Each entry of the buffer stands for a square block of
/// cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Window {
    /// The top left cell; both coordinates are multiples of the block's side.
    pub corner: Point,
    pub columns: usize,
    pub rows: usize,
    /// The base-2 logarithm of a block's side.
    pub zoom_out: u32,
}

impl Window {
    /// The fewest blocks that cover `area`.
    pub fn covering(area: Rect, zoom_out: u32) -> Self {
        if area.is_empty() {
            return Self::default();
        }
        let (left, top) = (area.left >> zoom_out, area.top >> zoom_out);
        Self {
            corner: Point::new(left << zoom_out, top << zoom_out),
            columns: (((area.right() - 1) >> zoom_out) - left + 1) as usize,
            rows: (((area.bottom() - 1) >> zoom_out) - top + 1) as usize,
            zoom_out,
        }
    }

    pub fn block(&self) -> i64 {
        1 << self.zoom_out
    }

    pub fn entries(&self) -> usize {
        self.columns * self.rows
    }

    pub fn area(&self) -> Rect {
        let (width, height) = (self.columns as i64, self.rows as i64);
        Rect::new(self.corner.x, self.corner.y, width << self.zoom_out, height << self.zoom_out)
    }

    /// The index of the buffer entry that shows a cell of the window's area.
    pub fn index_of(&self, point: Point) -> usize {
        let column = (point.x - self.corner.x) >> self.zoom_out;
        let row = (point.y - self.corner.y) >> self.zoom_out;
        row as usize * self.columns + column as usize
    }
}
