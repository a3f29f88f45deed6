//! When the page should save the board.

/// A board that is playing, or busy with a long task, is saved this often.
const RUNNING_INTERVAL_MS: f64 = 10_000.0;

#[derive(Default)]
pub struct SaveTimer {
    /// When the board was first seen running after the last save.
    running_since_ms: Option<f64>,
}

impl SaveTimer {
    /// Whether a board that has changed without any action of the user's should be saved now.
    pub fn is_due(&mut self, is_running: bool, now_ms: f64) -> bool {
        !is_running || now_ms - *self.running_since_ms.get_or_insert(now_ms) >= RUNNING_INTERVAL_MS
    }

    pub fn restart(&mut self) {
        self.running_since_ms = None;
    }
}
