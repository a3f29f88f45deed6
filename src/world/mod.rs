//! The worlds. Each is a [`Model`] that runs and a [`Spec`] that describes it to the page.

pub mod epidemic;
pub mod life;
pub mod mandala;
mod model;
pub mod outbreak;
mod spec;
mod zone;

pub use model::{Model, Prediction, Report, World};
pub use spec::{Line, Preset, Spec};
pub use zone::{MAX_RADIUS, MAX_ZONES, Zone, ZoneKind, Zones};

pub static SPECS: [&Spec; 4] = [&life::SPEC, &outbreak::SPEC, &epidemic::SPEC, &mandala::SPEC];
