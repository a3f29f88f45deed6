//! How much long work may be done before the page gets its turn again.

/// Reading the clock is slow, so it is read only once per this many units of work.
const WORK_BETWEEN_READINGS: u64 = 100_000;

/// An allowance of work. One unit is very roughly a nanosecond.
pub struct Budget {
    work_left: u64,
    work_done: u64,
    deadline: Option<Deadline>,
}

struct Deadline {
    now_ms: fn() -> f64,
    at_ms: f64,
}

impl Budget {
    pub fn unlimited() -> Self {
        Self::of_work(u64::MAX)
    }

    /// A budget that runs out at the same point on every machine.
    pub fn of_work(units: u64) -> Self {
        Self { work_left: units, work_done: 0, deadline: None }
    }

    pub fn of_time(duration_ms: f64, now_ms: fn() -> f64) -> Self {
        let deadline = Deadline { now_ms, at_ms: now_ms() + duration_ms };
        Self { work_left: WORK_BETWEEN_READINGS, work_done: 0, deadline: Some(deadline) }
    }

    #[inline]
    pub fn spend(&mut self, units: u64) {
        self.work_done = self.work_done.wrapping_add(units);
        self.work_left = self.work_left.saturating_sub(units);
        if self.work_left == 0 {
            self.renew_if_time_is_left();
        }
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    #[inline]
    pub fn work_done(&self) -> u64 {
        self.work_done
    }

    /// Returns the result of `work`, and the units that it spent.
    pub fn metered<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, f64) {
        let before = self.work_done;
        (work(self), self.work_done.wrapping_sub(before) as f64)
    }

    #[cold]
    fn renew_if_time_is_left(&mut self) {
        if self.deadline.as_ref().is_some_and(|end| (end.now_ms)() < end.at_ms) {
            self.work_left = WORK_BETWEEN_READINGS;
        }
    }
}
