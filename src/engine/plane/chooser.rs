//! Chooses whether HashLife or tiles step the plane.
//!
//! The cost of a generation in tiles can be measured in two steps. HashLife's cost depends on what
//! it has cached, and on the length of its jump. So HashLife runs on credit: a jump costs it the
//! work done, and earns it the work that tiles would have done. When the credit runs out, tiles
//! take over, and slowly add credit for another try. All amounts are in budget units.

/// The share of the tiles' work, done or expected, that HashLife gets as credit.
const CREDIT_SHARE: f64 = 1.0 / 32.0;
/// Guns and the like look chaotic to HashLife for up to this many generations. A longer run has
/// time to gain once they are cached, so it gets up to this many generations of extra credit.
const WARM_UP_GENERATIONS: f64 = 4096.0;
/// The extra credit, as a share of the run's generations beyond `WARM_UP_GENERATIONS`.
const WARM_UP_SHARE: f64 = 1.0 / 4.0;
/// The least credit with which HashLife tries again, in generations of tiles.
const MIN_CREDIT_TO_RETRY: f64 = 32.0;
/// An interrupted jump is wasted, so the credit must cover this many times the tiles' work for it.
const SAFETY_FACTOR: f64 = 2.0;
/// Tiles are not timed until HashLife has done this much work, which is too little to notice.
const MIN_WORK_BETWEEN_TIMINGS: f64 = 4e6;
/// The multiple of the cost of timing tiles that HashLife spends before the first timing, and
/// before each later one.
const TIMING_COST_MULTIPLES: [f64; 2] = [2.0, 16.0];

#[derive(Clone, Copy, Default)]
pub struct MethodChooser {
    /// The work of one generation in tiles, if they have been timed and can run.
    tile_rate: Option<f64>,
    /// The work that HashLife has done since tiles were last timed.
    work_since_timing: f64,
    /// The value of `work_since_timing` when timing was last postponed as too costly.
    postponed_at: f64,
    /// The generations done so far, by either method.
    age: f64,
    credit: f64,
    /// The work spent on the unfinished jump.
    unfinished_work: f64,
    /// The credit that HashLife needs to try again. It doubles each time the credit runs out.
    credit_to_retry: f64,
    /// The largest credit granted so far for work that is only expected.
    largest_grant: f64,
    uses_tiles: bool,
}

impl MethodChooser {
    pub fn uses_tiles(&self) -> bool {
        self.uses_tiles
    }

    /// The most work that setting up tiles may take, if it is time to run or time them.
    pub fn allowance_for_tiles(&self) -> Option<f64> {
        match self.uses_tiles {
            true => Some(f64::INFINITY),
            false => (self.until_timing() <= 0.0).then(|| {
                self.work_since_timing
                    / TIMING_COST_MULTIPLES[usize::from(self.tile_rate.is_some())]
            }),
        }
    }

    /// Records that tiles were not set up: for their cost if `could_run`, and otherwise for lack of
    /// memory.
    pub fn postpone_tiles(&mut self, could_run: bool) {
        self.postponed_at = self.work_since_timing;
        if !could_run {
            (self.tile_rate, self.largest_grant, self.uses_tiles) = (None, 0.0, false);
        }
    }

    /// The longest jump toward `generations` that HashLife may try, and the most work that it may
    /// do now.
    pub fn next_jump(&self, generations: u64) -> (u64, u64) {
        let Some(rate) = self.tile_rate else { return (generations, self.until_timing() as u64) };
        let affordable = (self.credit / (SAFETY_FACTOR * rate)).max(1.0) as u64;
        // Growing jumps stay aligned to multiples of their own length.
        let length = if affordable >= generations {
            generations
        } else {
            affordable.min(lowest_bit(generations))
        };
        (length, self.until_timing().min(self.credit - self.unfinished_work) as u64)
    }

    /// Records that HashLife did `done` of the requested `generations` with this much `work`.
    pub fn after_jump(&mut self, done: u64, work: f64, generations: u64) {
        (self.work_since_timing, self.age) =
            (self.work_since_timing + work, self.age + done as f64);
        let Some(rate) = self.tile_rate else { return };
        self.unfinished_work += work;
        if done > 0 {
            self.credit += done as f64 * rate - std::mem::take(&mut self.unfinished_work);
            // The credit is capped, so that old gains cannot pay for a long stretch of chaos.
            let needed =
                (SAFETY_FACTOR * generations as f64 * rate).max(self.min_credit_to_retry(rate));
            let max = self.largest_grant.max(2.0 * needed);
            if self.credit > max {
                (self.credit, self.credit_to_retry) = (max, self.credit_to_retry / 2.0);
            }
        }
        if self.unfinished_work >= self.credit {
            (self.uses_tiles, self.credit, self.unfinished_work) = (true, 0.0, 0.0);
            self.credit_to_retry = 2.0 * self.min_credit_to_retry(rate);
        }
    }

    /// Records that tiles did `done` generations, and cost `rate` for each, with `remaining` still
    /// requested.
    pub fn after_tiles(&mut self, done: u64, rate: f64, remaining: u64) {
        self.tile_rate = Some(rate);
        (self.work_since_timing, self.postponed_at, self.age) = (0.0, 0.0, self.age + done as f64);
        self.credit += CREDIT_SHARE * rate * done as f64;
        let time_to_gain = self.age + remaining as f64 - WARM_UP_GENERATIONS;
        let warm_up = (WARM_UP_SHARE * time_to_gain).clamp(0.0, WARM_UP_GENERATIONS);
        let grant = rate * (CREDIT_SHARE * remaining as f64 + warm_up).max(1.0);
        self.credit += (grant - self.largest_grant).max(0.0);
        self.largest_grant = self.largest_grant.max(grant);
        self.uses_tiles &= self.credit < self.min_credit_to_retry(rate);
    }

    fn until_timing(&self) -> f64 {
        MIN_WORK_BETWEEN_TIMINGS.max(2.0 * self.postponed_at) - self.work_since_timing
    }

    fn min_credit_to_retry(&self, rate: f64) -> f64 {
        self.credit_to_retry.max(MIN_CREDIT_TO_RETRY * rate)
    }
}

pub fn lowest_bit(number: u64) -> u64 {
    number & number.wrapping_neg()
}
