//! A world at some generation, with nothing of how it came there.

use crate::base::{JobContext, Result};
use crate::world::World;
use std::rc::Rc;

#[derive(Clone)]
pub struct Moment {
    pub world: World,
    pub generation: u64,
}

/// Earlier moments of a run, in order, with no edit after the first.
pub type Past = Vec<Rc<dyn AsRef<Moment>>>;

impl Moment {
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
