//! Binary search over a run's past generations.

use crate::base::{JobContext, Result};
use crate::run::{PastSnapshots, WorldSnapshot};

/// Finds the first generation from which a property holds. The caller tests each probe, and records
/// the result.
pub struct Bisection {
    past: PastSnapshots,
    /// The latest generation at which the property is known not to hold.
    fails_at: Option<WorldSnapshot>,
    /// The earliest generation at which the property is known to hold.
    pub holds_from: u64,
}

impl Bisection {
    pub fn new(past: PastSnapshots, holds_from: u64) -> Self {
        Self { past, fails_at: None, holds_from }
    }

    /// The next generation to test, or `None` once the search is over.
    pub async fn next_probe(&self, context: &JobContext) -> Result<Option<WorldSnapshot>> {
        let mut known = self.past.iter().map(|moment| (**moment).as_ref());
        let Some(low) = &self.fails_at else {
            return Ok(known.next().filter(|first| first.generation < self.holds_from).cloned());
        };
        let middle = low.generation.midpoint(self.holds_from);
        if middle == low.generation {
            return Ok(None);
        }
        let nearest = known.rfind(|run| (low.generation..=middle).contains(&run.generation));
        let mut probe = nearest.unwrap_or(low).clone();
        probe.reach(middle, context).await?;
        Ok(Some(probe))
    }

    pub fn record(&mut self, probe: WorldSnapshot, holds: bool) {
        if holds {
            self.holds_from = probe.generation;
        } else {
            self.fails_at = Some(probe);
        }
    }
}
