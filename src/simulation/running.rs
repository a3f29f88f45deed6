//! Moving a simulation forward.

use super::Simulation;
use crate::budget::Budget;
use crate::decimal::Decimal;
use crate::error::{Result, fail};
use crate::settings::common::SPEED;

/// A run stops here rather than let a count or a coordinate wrap around.
pub const LAST_GENERATION: u64 = 1 << 60;

impl Simulation {
    /// Takes exactly that many steps, however long it takes.
    pub fn step(&mut self, generations: u64) -> Result<()> {
        let target = self.generation().saturating_add(generations);
        if target > LAST_GENERATION {
            fail!("a run cannot go past generation 2^60");
        }
        self.history.close_batch();
        self.advance_to(target, &mut Budget::unlimited())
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
        let due = self.clock.steps_due(elapsed_ms, self.settings().number(&SPEED));
        let overdue = due.max(self.clock.is_mid_step().into());
        self.advance_to(start.saturating_add(overdue).min(LAST_GENERATION), budget)?;
        self.clock.record(elapsed_ms, due, self.generation() - start);
        Ok(())
    }

    /// The steps a second that are reached, if that is fewer than the set speed.
    pub fn slow_pace(&self) -> Option<f64> {
        self.clock.slow_pace()
    }

    pub(super) fn advance_to(&mut self, target: u64, budget: &mut Budget) -> Result<()> {
        let state = &mut self.state;
        while state.generation < target {
            let next_sample = state.series.record(state.generation, &*state.world);
            let stop =
                if state.world.is_slow_to_count() { target } else { target.min(next_sample) };
            state.world.advance(&mut state.generation, stop, budget)?;
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }
}
