//! A world with its settings, clock, history and view: all that a page or a program drives.

mod clock;
mod editing;
mod files;
mod history;
mod pen;
#[cfg(feature = "app")]
mod pictures;
mod presets;
mod results;
mod running;
mod series;
mod state;
mod viewing;
mod zoning;

#[cfg(feature = "app")]
pub use pictures::{Picture, Recording};
pub use running::read_generation;
pub use series::Chart;
pub use viewing::Frame;

use crate::error::Result;
use crate::geometry::{Point, Size};
use crate::pattern::About;
use crate::settings::Settings;
use crate::settings::common::SEED;
use crate::view::{Afterglow, Camera};
use crate::world::Spec;
use clock::Clock;
use history::History;
use pen::Pen;
use state::State;

pub struct Simulation {
    state: State,
    history: History,
    clock: Clock,
    pen: Pen,
    camera: Camera,
    afterglow: Afterglow,
    buffer: Vec<u8>,
    warnings: Vec<String>,
}

impl Simulation {
    /// A random board of the named world, with its default settings.
    pub fn new(world: &str, seed: u32) -> Result<Self> {
        let spec = Spec::named(world)?;
        let mut settings = spec.default_settings();
        settings.set(SEED.name, seed.into())?;
        State::empty(spec, settings)?.seeded().map(Self::from_state)
    }

    fn from_state(state: State) -> Self {
        Self {
            state,
            history: History::default(),
            clock: Clock::default(),
            pen: Pen::default(),
            camera: Camera::default(),
            afterglow: Afterglow::default(),
            buffer: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn spec(&self) -> &'static Spec {
        self.state.spec
    }

    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    pub fn about(&self) -> &About {
        &self.state.about
    }

    pub fn generation(&self) -> u64 {
        self.state.generation
    }

    pub fn population(&self) -> u128 {
        self.state.world.population()
    }

    pub fn size(&self) -> Size {
        self.state.world.size()
    }

    pub fn is_infinite(&self) -> bool {
        self.state.world.is_infinite()
    }

    pub fn cell(&self, point: Point) -> Result<u8> {
        self.state.check_on_board(point)?;
        Ok(self.state.world.get(point))
    }
}
