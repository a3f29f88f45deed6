//! Whether HashLife or tiles step the plane.
//!
//! What tiles take for a generation can be measured in two steps. What HashLife takes depends on what
//! it has learned, and on the length of its jump. So it runs on funds: a jump costs it the work that
//! it took, and earns it the work that tiles would have taken. When the funds run out, tiles take
//! over, and set a little aside for HashLife to try again. All amounts are in a budget's units.

/// Of the work of tiles, done or foreseen, the share that HashLife may lose.
const SHARE: f64 = 1.0 / 32.0;
/// Guns and the like look like chaos to HashLife for up to so many generations. A longer run has time
/// to gain from its learning them, and so it may lose that many more.
const TIME_TO_LEARN: f64 = 4096.0;
/// Of the generations beyond those, the share that it may lose on that account.
const SHARE_TO_LEARN: f64 = 1.0 / 4.0;
/// The least that HashLife is given to try with, in generations of tiles.
const LEAST_STAKE: f64 = 32.0;
/// A jump that is left off is wasted, so the funds must cover so many times the work of tiles.
const COVER: f64 = 2.0;
/// Tiles are not timed until HashLife has done this much, which nobody has to wait for.
const LEAST_BETWEEN_TIMINGS: f64 = 4e6;
/// How many times the cost of timing tiles HashLife spends before that is first done, and done again.
const PATIENCE: [f64; 2] = [2.0, 16.0];

#[derive(Clone, Copy, Default)]
pub struct MethodChooser {
    /// What tiles take for a generation, if they have been timed and can run.
    tile_rate: Option<f64>,
    /// What HashLife has done since then.
    untimed: f64,
    /// How much that was when timing them last proved too dear.
    put_off_at: f64,
    /// Generations, by either method.
    age: f64,
    funds: f64,
    /// What has gone into the unfinished jump.
    in_hand: f64,
    /// What HashLife must have saved to try again. It doubles with each loss.
    stake: f64,
    /// The most that it was ever advanced on work that is foreseen.
    largest_grant: f64,
    is_lost: bool,
}

impl MethodChooser {
    /// Whether it is the turn of tiles.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// The most that may go into setting up tiles, if it is time to run them or to time them.
    pub fn allowance_for_tiles(&self) -> Option<f64> {
        match self.is_lost {
            true => Some(f64::INFINITY),
            false => (self.until_timing() <= 0.0)
                .then(|| self.untimed / PATIENCE[usize::from(self.tile_rate.is_some())]),
        }
    }

    /// Setting them up would have taken more than that, or more memory than there is.
    pub fn do_without_tiles(&mut self, could_run: bool) {
        self.put_off_at = self.untimed;
        if !could_run {
            (self.tile_rate, self.largest_grant, self.is_lost) = (None, 0.0, false);
        }
    }

    /// The longest jump that HashLife may try toward so many generations, and the most work for now.
    pub fn next_jump(&self, generations: u64) -> (u64, u64) {
        let Some(rate) = self.tile_rate else { return (generations, self.until_timing() as u64) };
        let affordable = (self.funds / (COVER * rate)).max(1.0) as u64;
        // Jumps that grow from a small one keep to the multiples of their own length.
        let length = if affordable >= generations {
            generations
        } else {
            affordable.min(lowest_bit(generations))
        };
        (length, self.until_timing().min(self.funds - self.in_hand) as u64)
    }

    /// HashLife has done so many of the `generations` that were asked for.
    pub fn after_jump(&mut self, done: u64, work: f64, generations: u64) {
        (self.untimed, self.age) = (self.untimed + work, self.age + done as f64);
        let Some(rate) = self.tile_rate else { return };
        self.in_hand += work;
        if done > 0 {
            self.funds += done as f64 * rate - std::mem::take(&mut self.in_hand);
            // What it won long ago must not pay for a long spell of chaos.
            let needed = (COVER * generations as f64 * rate).max(self.least_stake(rate));
            let most = self.largest_grant.max(2.0 * needed);
            if self.funds > most {
                (self.funds, self.stake) = (most, self.stake / 2.0);
            }
        }
        if self.in_hand >= self.funds {
            (self.is_lost, self.funds, self.in_hand) = (true, 0.0, 0.0);
            self.stake = 2.0 * self.least_stake(rate);
        }
    }

    /// Tiles have `done` so many generations for real, and now go at this `rate`, with more `to_go`.
    pub fn after_tiles(&mut self, done: u64, rate: f64, to_go: u64) {
        self.tile_rate = Some(rate);
        (self.untimed, self.put_off_at, self.age) = (0.0, 0.0, self.age + done as f64);
        self.funds += SHARE * rate * done as f64;
        let time_to_gain = self.age + to_go as f64 - TIME_TO_LEARN;
        let to_learn = (SHARE_TO_LEARN * time_to_gain).clamp(0.0, TIME_TO_LEARN);
        let grant = rate * (SHARE * to_go as f64 + to_learn).max(1.0);
        self.funds += (grant - self.largest_grant).max(0.0);
        self.largest_grant = self.largest_grant.max(grant);
        self.is_lost &= self.funds < self.least_stake(rate);
    }

    fn until_timing(&self) -> f64 {
        LEAST_BETWEEN_TIMINGS.max(2.0 * self.put_off_at) - self.untimed
    }

    fn least_stake(&self, rate: f64) -> f64 {
        self.stake.max(LEAST_STAKE * rate)
    }
}

pub fn lowest_bit(number: u64) -> u64 {
    number & number.wrapping_neg()
}
