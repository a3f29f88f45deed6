//! Turns elapsed time into steps, whatever the display's refresh rate.

/// The pace is judged over this long, so that one slow frame does not count.
const MEASURING_MS: f64 = 600.0;

#[derive(Default)]
pub struct Clock {
    /// The part of a step that is left over from earlier ticks.
    fraction: f64,
    /// Whether a step is due but needs more than one slice.
    is_mid_step: bool,
    measuring: Tally,
    /// Steps a second, while that is clearly less than was asked for.
    slow_pace: Option<f64>,
}

#[derive(Default)]
struct Tally {
    elapsed_ms: f64,
    due: f64,
    done: f64,
}

impl Clock {
    pub fn steps_due(&mut self, elapsed_ms: f64, per_second: f64) -> u64 {
        // The nudge keeps sixty sixtieths from falling just short of one.
        let owed = (self.fraction + elapsed_ms * per_second / 1000.0 + 1e-9).min(1e18);
        self.fraction = owed.fract();
        owed as u64
    }

    /// Notes how a tick went. Steps that did not fit are dropped, so there is never a backlog.
    pub fn record(&mut self, elapsed_ms: f64, due: u64, done: u64) {
        self.is_mid_step = done == 0 && (due > 0 || self.is_mid_step);
        let tally = &mut self.measuring;
        tally.elapsed_ms += elapsed_ms;
        tally.due += due as f64;
        tally.done += done as f64;
        if tally.elapsed_ms >= MEASURING_MS {
            let Tally { elapsed_ms, due, done } = std::mem::take(tally);
            self.slow_pace = (done + 1.0 < 0.9 * due).then(|| done * 1000.0 / elapsed_ms);
        }
    }

    pub fn is_mid_step(&self) -> bool {
        self.is_mid_step
    }

    pub fn slow_pace(&self) -> Option<f64> {
        self.slow_pace
    }
}
