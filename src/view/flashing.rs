//! Keeps large areas from flashing more than three times a second, by leaving out pictures.
//!
//! A picture is left out if it differs harshly from the one on show. A board that alternates is
//! thus seen in one steady phase, and any other at five pictures a second.

use crate::base::{Point, Rect, Window};

const HOLD_MS: f64 = 200.0;
/// After a harsh change, any large one counts as harsh for this long.
const WARY_MS: f64 = 400.0;
const PATCH_SIDE: i64 = 16;
const SAMPLES_A_SIDE: i64 = 3 * PATCH_SIDE;
/// The eye blends cells of fewer pixels, so only their average can flash.
const VISIBLE_CELL: f64 = 3.0;

#[derive(Default)]
pub struct FlashGuard {
    view: Window,
    /// For each sampled cell, its state in the picture on show and in the one before.
    shown: Vec<[u8; 2]>,
    shown_at_ms: f64,
    wary_until_ms: f64,
}

/// The samples in one ninth of the view, or in more of it if it has few cells.
#[derive(Clone, Copy, Default)]
struct Patch {
    samples: i32,
    flickered: i32,
    brightened: i32,
}

impl FlashGuard {
    /// Whether a freshly drawn buffer may be shown now.
    pub fn admits(&mut self, view: Window, buffer: &[u8], cell_pixels: f64, now_ms: f64) -> bool {
        let (mut next, mut patches) = (Vec::new(), [Patch::default(); 9]);
        let is_wary = now_ms < self.wary_until_ms;
        let (columns, rows) = (view.columns as i64, view.rows as i64);
        let samples = Rect::new(0, 0, columns.min(SAMPLES_A_SIDE), rows.min(SAMPLES_A_SIDE));
        for Point { x, y } in samples.points() {
            // The slant keeps the samples from all falling on one phase of a regular field.
            let spread = |at, slant, count, length| at * length / count + slant % (length / count);
            let column = spread(x, y, samples.width, columns);
            let state =
                buffer[(spread(y, 3 * x, samples.height, rows) * columns + column) as usize];
            let known = self.shown.get(next.len()).filter(|_| view == self.view);
            let [shown, before] = known.copied().unwrap_or([state; 2]);
            let part = |at: i64, count: i64| (at * (count / PATCH_SIDE).max(1) / count) as usize;
            let patch = &mut patches[3 * part(y, samples.height) + part(x, samples.width)];
            patch.samples += 1;
            patch.flickered += i32::from(state != shown && (is_wary || state == before));
            patch.brightened += i32::from(state != 0) - i32::from(shown != 0);
            next.push([state, shown]);
        }
        let is_harsh = patches.iter().any(|&Patch { samples, flickered, brightened }| {
            let changed = if cell_pixels < VISIBLE_CELL { 0 } else { flickered };
            samples > 0 && 4 * changed.max(brightened.abs()) >= samples
        });
        if is_harsh && now_ms - self.shown_at_ms < HOLD_MS {
            self.wary_until_ms = now_ms + WARY_MS;
            return false;
        }
        (self.view, self.shown, self.shown_at_ms) = (view, next, now_ms);
        true
    }
}
