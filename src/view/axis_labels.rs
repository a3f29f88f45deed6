//! The numbers of columns and rows. They stand beside the board, or else at the screen's edge.

use super::camera::{Camera, Pixel, PixelRect};
use super::frame::AxisLabel;
use crate::base::Rect;

// In CSS pixels.
const HEIGHT: f64 = 15.0;
const DIGIT_WIDTH: f64 = 6.5;
const PADDING: f64 = 7.0;
const GAP: f64 = 2.0;
/// Nobody counts their way along smaller cells.
const SMALLEST_CELL: f64 = 4.0;

/// The room that the numbers of `area` take, to its left and above it.
pub fn gutter(camera: &Camera, area: Rect) -> Pixel {
    let x = width(area.top, area.bottom()) + GAP;
    Pixel { x: x * camera.pixel_ratio, y: (HEIGHT + GAP) * camera.pixel_ratio }
}

/// The labels for the cells in view. Where they do not all fit, every second, fifth or tenth is
/// shown.
pub fn labels(camera: &Camera, area: Rect) -> Vec<AxisLabel> {
    let (unit, cell) = (camera.pixel_ratio, camera.scale());
    if !camera.has_screen() || area.is_empty() || cell < SMALLEST_CELL * unit {
        return Vec::new();
    }
    let (shown, gutter) = (camera.pixels_of(area), gutter(camera, area));
    let (left, top) = ((shown.x - gutter.x).max(0.0), (shown.y - gutter.y).max(0.0));
    let height = HEIGHT * unit;
    // Each number with the pixel at which its label starts, clear of the other line of numbers.
    let along =
        |first: i64, end: i64, (from, cell): (f64, f64), length: f64, visible: (f64, f64)| {
            let step = [1, 2, 5, 10, 20].into_iter().find(|&step| step as f64 * cell >= length);
            (first..end)
                .filter(move |number| number % step.unwrap_or(50) == 0)
                .map(move |number| (number, from + ((number - first) as f64 + 0.5) * cell))
                .map(move |(number, middle)| (number, middle - length / 2.0))
                .filter(move |(_, start)| {
                    visible.0 <= start + length / 2.0 && start + length <= visible.1
                })
        };
    let (screen, column_width) = (camera.screen(), width(area.left, area.right()) * unit);
    let columns =
        along(area.left, area.right(), (shown.x, cell), column_width, (left + gutter.x, screen.x))
            .map(|(number, x)| AxisLabel {
                bounds: PixelRect { x, y: top, width: column_width, height },
                text: number.to_string(),
            });
    let width = gutter.x - GAP * unit;
    let down = (shown.y, shown.height / area.height as f64);
    let rows = along(area.top, area.bottom(), down, height, (top + gutter.y, screen.y)).map(
        |(number, y)| {
            // Slanted rows each begin further to the left.
            let start = camera.pixels_of(Rect::new(area.left, number, 1, 1)).x.min(shown.x);
            let bounds = PixelRect { x: (start - gutter.x).max(0.0), y, width, height };
            AxisLabel { bounds, text: number.to_string() }
        },
    );
    columns.chain(rows).collect()
}

/// The width of the longest label from `first` up to `end`.
fn width(first: i64, end: i64) -> f64 {
    let digits = first.to_string().len().max((end - 1).to_string().len());
    digits as f64 * DIGIT_WIDTH + PADDING
}
