//! The part of a page that a board has to itself.

use super::Size;
use serde::Deserialize;
use ts_rs::TS;

/// The share of its room that a fitted board may take.
pub const FITTED_SHARE: f64 = 0.97;
/// Widths over heights. A board that is wide does not suit a room that is upright.
const WIDE: f64 = 1.3;
const UPRIGHT: f64 = 1.1;
/// Nothing is shaped for a room with a shorter side, as the page has then hidden it.
const SMALLEST_SIDE: f64 = 100.0;

/// In the pixels of CSS.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
}

impl Viewport {
    /// The `usual` board wherever it will do, so that a class on laptops all have the same one.
    /// Otherwise one that fills the room with about as many cells, each of `least_cell` pixels or more.
    pub fn board_size_like(self, usual: Size, least_cell: f64) -> Size {
        let (width, height) = (FITTED_SHARE * self.width, FITTED_SHARE * self.height);
        let (columns, rows) = (usual.width as f64, usual.height as f64);
        let is_askew = columns >= WIDE * rows && width < UPRIGHT * height;
        let is_too_fine = (width / columns).min(height / rows) < least_cell;
        if !(is_askew || is_too_fine) || width.min(height) < SMALLEST_SIDE {
            return usual;
        }
        let cell = (width * height / (columns * rows)).sqrt().round().max(least_cell).max(1.0);
        Size::new((width / cell) as usize, (height / cell) as usize)
    }
}
