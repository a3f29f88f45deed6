//! Keeps large areas from flashing more than three times a second, by leaving out pictures.
//!
//! A picture is left out if it comes too soon after the one on show, and the change would be part
//! of a flash. So a board that alternates is seen in one steady phase, and any other at five
//! pictures a second.

use super::screen_sample::ScreenSample;

/// The least time between two changes that could be part of a flash.
pub const HOLD_MS: f64 = 200.0;

#[derive(Default)]
pub struct FlashGuard {
    shown: ScreenSample,
    /// What was on show before the last large change.
    before: ScreenSample,
    shown_at_ms: f64,
}

impl FlashGuard {
    /// Whether a freshly drawn picture may be shown now.
    pub fn admits(&mut self, next: ScreenSample, now_ms: f64) -> bool {
        if now_ms - self.shown_at_ms < HOLD_MS && next.flashes_after(&self.shown, &self.before) {
            return false;
        }
        let last = std::mem::replace(&mut self.shown, next);
        if self.shown.is_far_from(&last) {
            self.before = last;
        }
        self.shown_at_ms = now_ms;
        true
    }
}
