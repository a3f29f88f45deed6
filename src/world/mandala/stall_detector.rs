//! Notices a design that has died, stalled while small, or fallen into a short cycle.

use crate::base::Result;
use crate::format::{Scene, SceneText};

/// The longest period that is detected.
const MAX_PERIOD: u64 = 64;
/// How many steps a small design may go without growing.
const MAX_STEPS_WITHOUT_GROWTH: u64 = 24;

#[derive(Clone, Default)]
pub struct StallDetector {
    steps: u64,
    /// The fingerprint of an earlier board, renewed every [`MAX_PERIOD`] steps.
    checkpoint: u64,
    farthest_so_far: u64,
    steps_since_growth: u64,
}

impl StallDetector {
    /// Records a step, and returns whether the design has stalled. `outermost` is the squared distance
    /// of the outermost live cell, if any, and `disc_edge` is that of the disc's edge.
    pub fn record_step(
        &mut self,
        fingerprint: u64,
        outermost: Option<u64>,
        disc_edge: u64,
    ) -> bool {
        let Some(outermost) = outermost else { return true };
        let has_cycled = self.checkpoint == fingerprint;
        if self.steps.is_multiple_of(MAX_PERIOD) {
            self.checkpoint = fingerprint;
        }
        self.steps += 1;
        // The distances are squared, so this means under half the radius.
        let is_small = 4 * outermost < disc_edge;
        let has_grown = outermost > self.farthest_so_far;
        self.steps_since_growth =
            if has_grown || !is_small { 0 } else { self.steps_since_growth + 1 };
        self.farthest_so_far = self.farthest_so_far.max(outermost);
        has_cycled || self.steps_since_growth >= MAX_STEPS_WITHOUT_GROWTH
    }

    pub fn write(&self, scene: &mut SceneText) {
        scene.put_numbers(
            "guard",
            &[self.steps, self.checkpoint, self.farthest_so_far, self.steps_since_growth],
        );
    }

    pub fn read(&mut self, scene: &Scene) -> Result<()> {
        let Self { steps, checkpoint, farthest_so_far, steps_since_growth } = self;
        scene.read_numbers("guard", &mut [steps, checkpoint, farthest_so_far, steps_since_growth])
    }
}
