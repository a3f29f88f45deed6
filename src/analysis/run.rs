//! A world at some generation, to be moved on within a job.

use crate::error::Result;
use crate::job::Pacer;
use crate::world::World;

#[derive(Clone)]
pub struct Run {
    pub world: World,
    pub generation: u64,
}

impl Run {
    pub fn reach(&mut self, target: u64, pacer: &Pacer) -> impl Future<Output = Result<()>> {
        pacer.until_done(move |budget| {
            self.world.advance(&mut self.generation, target, budget)?;
            Ok(self.generation >= target)
        })
    }

    pub fn fingerprint(&self) -> Result<u64> {
        Ok(self.world.life()?.fingerprint())
    }
}
