//! Watches a board that is swept whole, for the time when tiles would be faster.

use super::tiled::{LONG_PERIOD, Plan, SHORT_PERIOD};
use crate::engine::bits::{BitBoard, Sample, Stepper};
use crate::engine::sliced::SIDE;
use crate::engine::tiles::Tiles;
use crate::rule::Automaton;

const STEPS_BETWEEN_SAMPLES: u64 = 32;
/// A smaller board is swept in about the time that it takes to look at it.
const LEAST_CELLS: usize = 128 * 128;
/// A change also wakes the tiles beside it.
const AWAKE_PER_CHANGED: f64 = 1.15;

pub struct ActivitySampler {
    is_needed: bool,
    is_new: bool,
    steps: u64,
    sample: Option<Sample>,
    /// What tiles would have saved.
    missed: f64,
    /// How many times the cost of the move that must be. It doubles with each move that did not pay.
    caution: f64,
}

impl ActivitySampler {
    pub fn new(Automaton { rule, topology }: &Automaton) -> Self {
        let is_large = topology.size().is_some_and(|size| size.area() >= LEAST_CELLS);
        let is_needed = is_large && !rule.fills_empty_space();
        Self { is_needed, is_new: is_needed, steps: 0, sample: None, missed: 0.0, caution: 1.0 }
    }

    /// How to move to tiles, if the board has so few cells that there is no need to watch it first.
    /// `generations` are asked for at once.
    pub fn at_first_sight(
        &mut self,
        board: &BitBoard,
        stepper: &Stepper,
        generations: u64,
    ) -> Option<Plan> {
        let is_new = std::mem::take(&mut self.is_new);
        let plan =
            (is_new && generations > SHORT_PERIOD).then(|| Plan::new(board, &stepper.logic))?;
        (plan.stake < (SHORT_PERIOD * stepper.work(board)) as f64).then_some(plan)
    }

    /// The same, if it has been seen that little changes.
    #[inline(always)]
    pub fn after_step(
        &mut self,
        board: &BitBoard,
        stepper: &Stepper,
        generations: u64,
    ) -> Option<Plan> {
        let age = self.steps % STEPS_BETWEEN_SAMPLES;
        self.steps += 1;
        if age == 0 && self.is_needed {
            self.sample = Some(Sample::of(board));
        }
        let is_due = age == SHORT_PERIOD || age == LONG_PERIOD;
        if is_due { self.judge(board, stepper, age, generations) } else { None }
    }

    pub fn after_tiles(&mut self, have_paid: bool) {
        let caution = if have_paid { 1.0 } else { 2.0 * self.caution };
        (self.steps, self.missed, self.caution) = (0, 0.0, caution);
    }

    /// The sample is `age` generations old.
    fn judge(
        &mut self,
        board: &BitBoard,
        stepper: &Stepper,
        age: u64,
        generations: u64,
    ) -> Option<Plan> {
        let changed = self.sample.as_ref()?.share_changed(board);
        let places = board.size().area() as f64 / (SIDE * SIDE) as f64;
        let awake = places * (AWAKE_PER_CHANGED * changed).min(1.0);
        let tiled = Tiles::work_for(awake, awake, &stepper.logic, generations);
        let saving = stepper.work(board) as f64 - tiled;
        let plan = (saving > 0.0).then(|| Plan::new(board, &stepper.logic))?;
        if plan.period.is_multiple_of(age) {
            self.missed += saving * STEPS_BETWEEN_SAMPLES as f64;
        }
        (self.missed > self.caution * plan.stake).then_some(plan)
    }
}
