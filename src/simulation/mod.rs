//! A world with its settings, clock, history and view: all that a page or a program drives.

mod clock;
mod editing;
mod files;
mod history;
mod links;
mod opening;
mod pen;
mod pictures;
mod presets;
mod results;
mod running;
mod scenes;
mod selection;
mod series;
mod stamp;
mod state;
mod study;
mod timeline;
mod tool;
mod viewing;
mod zoning;

pub use opening::Opening;
pub use pictures::{Picture, Recording};
pub use running::read_generation;
pub use series::Chart;
pub use stamp::Turn;
pub use study::{Lesson, Mark, MarkKind};
pub use viewing::Frame;

use crate::base::{Point, Result, Size};
use crate::format::About;
use crate::settings::Settings;
use crate::settings::common::SEED;
use crate::view::{Afterglow, Camera, FlashGuard};
use crate::world::{self, Spec};
use clock::Clock;
use history::History;
use pen::Pen;
use state::State;
use std::rc::Rc;
use study::Study;

pub struct Simulation {
    state: State,
    history: History,
    clock: Clock,
    pen: Pen,
    study: Study,
    camera: Camera,
    afterglow: Afterglow,
    flash_guard: FlashGuard,
    buffer: Vec<u8>,
    warnings: Vec<String>,
    /// Whether it came with its own speed and colours, as a scene does and a pattern does not.
    has_own_looks: bool,
}

impl Simulation {
    /// A random board of the named world, with its default settings.
    pub fn new(world: &str, seed: u32) -> Result<Self> {
        let spec = world::named(world)?;
        let mut settings = spec.default_settings();
        settings.set(SEED.name, seed.into())?;
        State::empty(spec, settings)?.seeded().map(Self::from_state)
    }

    fn from_state(state: State) -> Self {
        let mut camera = Camera::default();
        camera.fit(state.world.extent(), state.world.lattice());
        Self {
            state,
            history: History::default(),
            clock: Clock::default(),
            pen: Pen::default(),
            study: Study::default(),
            camera,
            afterglow: Afterglow::default(),
            flash_guard: FlashGuard::default(),
            buffer: Vec::new(),
            warnings: Vec::new(),
            has_own_looks: false,
        }
    }

    /// The same moment and view, with nothing to undo.
    pub fn copy(&self) -> Self {
        Self {
            camera: self.camera.clone(),
            has_own_looks: true,
            ..Self::from_state(self.state.clone())
        }
    }

    pub fn spec(&self) -> &Rc<Spec> {
        &self.state.spec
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
