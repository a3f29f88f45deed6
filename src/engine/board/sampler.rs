//! Samples a board's activity while it is swept whole, to decide when tiles would be faster.

use super::tiled::{LONG_PERIOD, SHORT_PERIOD, TilePlan};
use crate::engine::bits::{BandSample, BitBoard, BitStepper};
use crate::engine::sliced::SIDE;
use crate::engine::tiles::Tiles;
use crate::rule::Automaton;

const STEPS_BETWEEN_SAMPLES: u64 = 32;
/// A board with fewer cells is swept in about the time that sampling it takes.
const MIN_CELLS: usize = 128 * 128;
/// The ratio of awake tiles to changed ones, as a change also wakes the tiles beside it.
const AWAKE_PER_CHANGED: f64 = 1.15;

pub struct ActivitySampler {
    is_needed: bool,
    is_new: bool,
    steps: u64,
    sample: Option<BandSample>,
    /// The work that tiles would have saved so far.
    missed_savings: f64,
    /// The multiple of the startup cost that `missed_savings` must exceed before a switch to tiles.
    /// It doubles after each switch that did not pay off.
    backoff: f64,
}

impl ActivitySampler {
    pub fn new(Automaton { rule, topology }: &Automaton) -> Self {
        let is_large = topology.size().is_some_and(|size| size.area() >= MIN_CELLS);
        let is_needed = is_large && !rule.fills_empty_space();
        Self {
            is_needed,
            is_new: is_needed,
            steps: 0,
            sample: None,
            missed_savings: 0.0,
            backoff: 1.0,
        }
    }

    /// A plan to switch to tiles at once, if a new board is too sparse to need sampling.
    /// `generations` is how many the caller asked for.
    pub fn plan_for_new_board(
        &mut self,
        board: &BitBoard,
        stepper: &BitStepper,
        generations: u64,
    ) -> Option<TilePlan> {
        let is_new = std::mem::take(&mut self.is_new);
        let plan = (is_new && generations > SHORT_PERIOD)
            .then(|| TilePlan::new(board, &stepper.circuit))?;
        (plan.startup_cost < (SHORT_PERIOD * stepper.work(board)) as f64).then_some(plan)
    }

    /// Takes or checks a sample when one is due. Returns a plan to switch to tiles if little is
    /// changing.
    #[inline(always)]
    pub fn after_step(
        &mut self,
        board: &BitBoard,
        stepper: &BitStepper,
        generations: u64,
    ) -> Option<TilePlan> {
        let age = self.steps % STEPS_BETWEEN_SAMPLES;
        self.steps += 1;
        if age == 0 && self.is_needed {
            self.sample = Some(BandSample::of(board));
        }
        let is_due = age == SHORT_PERIOD || age == LONG_PERIOD;
        if is_due { self.plan_from_sample(board, stepper, age, generations) } else { None }
    }

    pub fn after_tiles(&mut self, have_paid_off: bool) {
        let backoff = if have_paid_off { 1.0 } else { 2.0 * self.backoff };
        (self.steps, self.missed_savings, self.backoff) = (0, 0.0, backoff);
    }

    /// Compares the board with the sample, which is `age` generations old, and decides whether to
    /// switch.
    fn plan_from_sample(
        &mut self,
        board: &BitBoard,
        stepper: &BitStepper,
        age: u64,
        generations: u64,
    ) -> Option<TilePlan> {
        let changed = self.sample.as_ref()?.share_changed(board);
        let positions = board.size().area() as f64 / (SIDE * SIDE) as f64;
        let awake = positions * (AWAKE_PER_CHANGED * changed).min(1.0);
        let tiled = Tiles::work_for(awake, awake, &stepper.circuit, generations);
        let saving = stepper.work(board) as f64 - tiled;
        let plan = (saving > 0.0).then(|| TilePlan::new(board, &stepper.circuit))?;
        if plan.period.is_multiple_of(age) {
            self.missed_savings += saving * STEPS_BETWEEN_SAMPLES as f64;
        }
        (self.missed_savings > self.backoff * plan.startup_cost).then_some(plan)
    }
}
