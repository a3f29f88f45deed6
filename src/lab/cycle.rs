//! Finds the period of a board that repeats, and the generation at which it began to.

use super::bisection::Bisection;
use crate::base::{JobContext, Result, grouped};
use crate::run::{PastSnapshots, WorldSnapshot};
use std::fmt;

const MAX_PERIOD: u64 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cycle {
    pub period: u64,
    pub since: u64,
    pub is_empty: bool,
}

impl Cycle {
    /// Finds the cycle of a board that had the same fingerprint `distance` generations ago.
    pub async fn trace(
        present: WorldSnapshot,
        past: PastSnapshots,
        distance: u64,
        context: JobContext,
    ) -> Result<Option<Self>> {
        let (mut later, fingerprint) = (present.clone(), present.fingerprint()?);
        let mut period = 0;
        while period == 0 || later.fingerprint()? != fingerprint {
            period += 1;
            if period > distance.min(MAX_PERIOD) {
                return Ok(None);
            }
            later.reach(later.generation + 1, &context).await?;
        }
        let mut bisection = Bisection::new(past, present.generation);
        while let Some(probe) = bisection.next_probe(&context).await? {
            later = probe.clone();
            later.reach(probe.generation + period, &context).await?;
            let repeats = later.fingerprint()? == probe.fingerprint()?;
            bisection.record(probe, repeats);
        }
        let is_empty = period == 1 && present.world.population() == 0;
        Ok(Some(Self { period, since: bisection.holds_from, is_empty }))
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let since = grouped(self.since);
        match self.period {
            _ if self.is_empty => write!(out, "Died out at generation {since}"),
            1 => write!(out, "A still life since generation {since}"),
            period => write!(out, "Period {} since generation {since}", grouped(period)),
        }
    }
}
