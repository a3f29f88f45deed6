//! The search through a run's past.

use crate::base::{JobContext, Result};
use crate::run::{Moment, Past};

/// Finds by halving the first generation from which something holds.
pub struct Search {
    past: Past,
    fails_at: Option<Moment>,
    pub holds_from: u64,
}

impl Search {
    pub fn new(past: Past, holds_from: u64) -> Self {
        Self { past, fails_at: None, holds_from }
    }

    /// The next moment to be judged, until the search is over.
    pub async fn next_probe(&self, context: &JobContext) -> Result<Option<Moment>> {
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

    pub fn judge(&mut self, probe: Moment, holds: bool) {
        if holds {
            self.holds_from = probe.generation;
        } else {
            self.fails_at = Some(probe);
        }
    }
}
