//! The worlds. Each is a [`Model`] that runs and a [`Spec`] that describes it to the page.

pub mod epidemic;
pub mod life;
pub mod mandala;
mod model;
pub mod outbreak;
mod spec;
mod zone;

pub use model::{Model, Prediction, Report};
pub use spec::{Line, Preset, Spec};
pub use zone::{MAX_RADIUS, MAX_ZONES, Zone, ZoneKind, Zones};

use crate::base::{Result, fail};
use crate::settings::Settings;
use life::LifeBoard;
use std::ops::{Deref, DerefMut};

pub static SPECS: [&Spec; 4] = [&life::SPEC, &outbreak::SPEC, &epidemic::SPEC, &mandala::SPEC];

const ONLY_LIFE: &str = "that works in the Life world only";

#[derive(Clone)]
pub enum World {
    Grid(life::Grid),
    Plane(life::Plane),
    Mandala(mandala::Mandala),
    Outbreak(Box<outbreak::Outbreak>),
    Epidemic(Box<epidemic::Epidemic>),
}

impl World {
    /// Takes up changed settings, or fails and stays as it was.
    pub fn adopt(&mut self, settings: &Settings) -> Result<()> {
        match life::moved(self, settings)? {
            Some(moved) => *self = moved,
            None => self.configure(settings)?,
        }
        Ok(())
    }

    pub fn arrange(&mut self, mut arrangement: Zones) {
        arrangement.keep_on(self.size());
        if let Some(zones) = self.zones_mut() {
            *zones = arrangement;
        }
    }

    /// The zones that outlast a restart, back where the user put them.
    pub fn arranged_zones(&self) -> Option<Zones> {
        self.zones().filter(|zones| zones.is_arranged).map(Zones::at_home)
    }

    pub fn is_infinite(&self) -> bool {
        matches!(self, Self::Plane(_))
    }

    pub fn life(&self) -> Result<&dyn LifeBoard> {
        match self {
            Self::Grid(grid) => Ok(grid),
            Self::Plane(plane) => Ok(plane),
            _ => fail!("{ONLY_LIFE}"),
        }
    }

    pub fn life_mut(&mut self) -> Result<&mut dyn LifeBoard> {
        match self {
            Self::Grid(grid) => Ok(grid),
            Self::Plane(plane) => Ok(plane),
            _ => fail!("{ONLY_LIFE}"),
        }
    }
}

impl Deref for World {
    type Target = dyn Model;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Grid(model) => model,
            Self::Plane(model) => model,
            Self::Mandala(model) => model,
            Self::Outbreak(model) => &**model,
            Self::Epidemic(model) => &**model,
        }
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Grid(model) => model,
            Self::Plane(model) => model,
            Self::Mandala(model) => model,
            Self::Outbreak(model) => &mut **model,
            Self::Epidemic(model) => &mut **model,
        }
    }
}
