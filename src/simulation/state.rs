//! One moment of a run: what undo brings back.

use crate::error::{Result, fail};
use crate::geometry::Point;
use crate::pattern::About;
use crate::settings::Settings;
use crate::world::{Spec, World};

#[derive(Clone)]
pub struct State {
    pub spec: &'static Spec,
    pub settings: Settings,
    pub world: World,
    pub generation: u64,
    pub about: About,
    /// Whether the cells came from the seed alone, with no edit since.
    pub is_seeded: bool,
}

impl State {
    pub fn empty(spec: &'static Spec, settings: Settings) -> Result<Self> {
        let world = (spec.create)(&settings)?;
        Ok(Self { spec, settings, world, generation: 0, about: About::default(), is_seeded: false })
    }

    pub fn seeded(spec: &'static Spec, settings: Settings) -> Result<Self> {
        let mut state = Self::empty(spec, settings)?;
        state.world.randomize(&state.settings)?;
        state.is_seeded = true;
        Ok(state)
    }

    pub fn check_on_board(&self, point: Point) -> Result<()> {
        let size = self.world.size();
        if !size.rect().contains(point) {
            fail!("({}, {}) is outside the {}×{} board", point.x, point.y, size.width, size.height);
        }
        Ok(())
    }
}
