//! Notices a design that has died, stalled while small, or fallen into a short cycle.

use crate::base::Result;
use crate::format::{Scene, SceneText};

/// A cycle up to this long is found.
const LONGEST_CYCLE: u64 = 64;
/// The steps that a small design gets to grow any further.
const PATIENCE: u64 = 24;

#[derive(Clone, Default)]
pub struct Guard {
    steps: u64,
    /// The fingerprint of an earlier board.
    landmark: u64,
    best_spread: u64,
    steps_since_growth: u64,
}

impl Guard {
    /// Takes in a step. `spread` is that of the outermost cell, and `rim` that of the disc.
    pub fn is_stuck(&mut self, fingerprint: u64, spread: Option<u64>, rim: u64) -> bool {
        let Some(spread) = spread else { return true };
        let has_cycled = self.landmark == fingerprint;
        if self.steps.is_multiple_of(LONGEST_CYCLE) {
            self.landmark = fingerprint;
        }
        self.steps += 1;
        // Spreads are squares, so this is under half the radius.
        let is_small = 4 * spread < rim;
        let has_grown = spread > self.best_spread;
        self.steps_since_growth =
            if has_grown || !is_small { 0 } else { self.steps_since_growth + 1 };
        self.best_spread = self.best_spread.max(spread);
        has_cycled || self.steps_since_growth >= PATIENCE
    }

    pub fn write(&self, scene: &mut SceneText) {
        scene.put_numbers(
            "guard",
            &[self.steps, self.landmark, self.best_spread, self.steps_since_growth],
        );
    }

    pub fn read(&mut self, scene: &Scene) -> Result<()> {
        let Self { steps, landmark, best_spread, steps_since_growth } = self;
        scene.read_numbers("guard", &mut [steps, landmark, best_spread, steps_since_growth])
    }
}
