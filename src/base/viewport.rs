//! The area of the page in which a board is shown, and the board size that suits it.

use super::Size;
use serde::Deserialize;
use ts_rs::TS;

/// The share of the viewport that a board takes when it is zoomed to fit.
pub const FITTED_SHARE: f64 = 0.97;
/// Aspect ratios. A board at least `WIDE` does not suit a viewport narrower than `UPRIGHT`.
const WIDE: f64 = 1.3;
const UPRIGHT: f64 = 1.1;
/// A viewport with a shorter side than this is hidden, so no board is sized for it.
const SMALLEST_SIDE: f64 = 100.0;

/// The size of the area in which a board is shown, in CSS pixels.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
}

impl Viewport {
    /// Returns `usual` if it suits this viewport, so that a class on laptops all get the same
    /// board. Otherwise returns a size that fills the viewport with about as many cells, each at
    /// least `min_cell` pixels wide.
    pub fn board_size_like(self, usual: Size, min_cell: f64) -> Size {
        let (width, height) = (FITTED_SHARE * self.width, FITTED_SHARE * self.height);
        let (columns, rows) = (usual.width as f64, usual.height as f64);
        let has_wrong_aspect = columns >= WIDE * rows && width < UPRIGHT * height;
        let is_too_fine = (width / columns).min(height / rows) < min_cell;
        if !(has_wrong_aspect || is_too_fine) || width.min(height) < SMALLEST_SIDE {
            return usual;
        }
        let cell = (width * height / (columns * rows)).sqrt().round().max(min_cell).max(1.0);
        Size::new((width / cell) as usize, (height / cell) as usize)
    }
}
