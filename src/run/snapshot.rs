//! A copy of a world at one generation, without its run's settings or past.

use crate::base::{JobContext, Result};
use crate::world::World;
use std::rc::Rc;

#[derive(Clone)]
pub struct WorldSnapshot {
    pub world: World,
    pub generation: u64,
}

/// Earlier snapshots of a run, in order, with no edit after the first.
pub type PastSnapshots = Vec<Rc<dyn AsRef<WorldSnapshot>>>;

impl WorldSnapshot {
    pub fn reach(&mut self, target: u64, context: &JobContext) -> impl Future<Output = Result<()>> {
        context.until_done(move |budget| {
            self.world.advance(&mut self.generation, target, budget)?;
            Ok(self.generation >= target)
        })
    }

    pub fn fingerprint(&self) -> Result<u64> {
        Ok(self.world.pattern_model()?.engine().fingerprint())
    }
}
