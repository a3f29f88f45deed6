//! Moving a simulation forward.

use super::Simulation;
use crate::base::{Budget, Decimal, Result, fail, quoted};
use crate::settings::common::{LEAPS_A_SECOND, SPEED};

/// A run stops here rather than let a count or a coordinate wrap around.
pub const LAST_GENERATION: u64 = 1 << 60;

/// Reads a generation as people type it: `1000`, `1,000`, `2^20` or `10^9`.
pub fn read_generation(text: &str) -> Result<u64> {
    let plain = text.replace([',', ' ', '_'], "");
    let (base, power) = plain.split_once('^').unwrap_or((&plain, "1"));
    let number = base
        .parse::<u64>()
        .ok()
        .zip(power.parse().ok())
        .and_then(|(base, power)| base.checked_pow(power));
    let Some(generation) = number.filter(|&number| number <= LAST_GENERATION) else {
        fail!("a generation is a whole number from 0 to 2^60, not {}", quoted(text));
    };
    Ok(generation)
}

impl Simulation {
    /// Takes exactly that many steps, however long it takes.
    pub fn step(&mut self, generations: u64) -> Result<()> {
        self.advance_toward(self.generation().saturating_add(generations), &mut Budget::unlimited())
    }

    /// Goes toward any generation as far as the budget allows.
    pub fn advance_toward(&mut self, target: u64, budget: &mut Budget) -> Result<()> {
        if target > LAST_GENERATION {
            fail!("a run cannot go past generation 2^60");
        }
        if target < self.generation() {
            self.seek(target)?;
        }
        self.history.close_batch();
        self.advance_to(target, budget)?;
        self.follow();
        Ok(())
    }

    /// How many generations one step takes. On the plane, high speeds come from longer steps.
    pub fn stride(&self) -> u64 {
        let speed = self.settings().number(&SPEED);
        if self.state.world.is_infinite() && speed > 1000.0 {
            1 << ((speed / LEAPS_A_SECOND) as u64).ilog2()
        } else {
            1
        }
    }

    /// Takes the steps that are due at the set speed, as far as the budget goes.
    pub fn tick(&mut self, elapsed_ms: f64, budget: &mut Budget) -> Result<()> {
        if !(elapsed_ms.is_finite() && elapsed_ms >= 0.0) {
            fail!("the elapsed time must be 0 ms or more, not {}", Decimal(elapsed_ms));
        }
        let start = self.generation();
        if start == LAST_GENERATION {
            fail!("the run has reached its last generation, 2^60");
        }
        let stride = self.stride();
        let due = self
            .clock
            .steps_due(elapsed_ms, self.settings().number(&SPEED) / stride as f64)
            .saturating_mul(stride);
        let overdue = due.max(u64::from(self.clock.is_mid_step()) * stride);
        let target = start.saturating_add(overdue).min(LAST_GENERATION);
        // HashLife only remembers steps of one length, so the plane keeps to its stride.
        let longest = if self.state.world.is_infinite() { stride } else { overdue };
        while self.generation() < target {
            self.advance_to(target.min(self.generation().saturating_add(longest)), budget)?;
            if budget.is_spent() {
                break;
            }
        }
        self.clock.record(elapsed_ms, due, self.generation() - start);
        if self.generation() > start {
            self.follow();
        }
        Ok(())
    }

    /// The steps a second that are reached, if that is fewer than the set speed.
    pub fn slow_pace(&self) -> Option<f64> {
        self.clock.slow_pace()
    }

    pub(super) fn advance_to(&mut self, target: u64, budget: &mut Budget) -> Result<()> {
        if self.generation() >= target {
            return Ok(());
        }
        self.state.keep_frame();
        self.study.move_on();
        let mut next_edit = self.state.timeline.next_edit(self.generation());
        while self.generation() < target {
            let state = &mut self.state;
            let next_sample = state.series.record(state.generation, &*state.world);
            let stop = next_edit.as_ref().map_or(target, |edit| edit.at().min(target));
            let stop = if state.world.is_slow_to_count() { stop } else { stop.min(next_sample) };
            let advanced = state.world.advance(&mut state.generation, stop, budget);
            // On the plane, keyframes count toward the memory cap.
            if advanced.is_err() && !state.timeline.drop_spares() {
                return advanced;
            }
            if let Some(edit) = next_edit.take_if(|edit| edit.at() == state.generation) {
                self.restore(&edit);
                next_edit = self.state.timeline.next_edit(edit.at());
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }
}
