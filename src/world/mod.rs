//! The worlds. Each is a [`Model`] that runs and a [`Spec`] that describes it to the page.

pub mod life;
pub mod mandala;
mod model;
pub mod outbreak;
mod spec;

pub use model::{Model, Report};
pub use spec::{Line, Preset, Spec};

use std::ops::{Deref, DerefMut};

pub static SPECS: [&Spec; 3] = [&life::SPEC, &outbreak::SPEC, &mandala::SPEC];

#[derive(Clone)]
pub enum World {
    Grid(life::Grid),
    Mandala(mandala::Mandala),
    Outbreak(Box<outbreak::Outbreak>),
}

impl Deref for World {
    type Target = dyn Model;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Grid(model) => model,
            Self::Mandala(model) => model,
            Self::Outbreak(model) => &**model,
        }
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Grid(model) => model,
            Self::Mandala(model) => model,
            Self::Outbreak(model) => &mut **model,
        }
    }
}
