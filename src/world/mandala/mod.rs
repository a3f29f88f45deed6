//! Symmetric art: a small seed grows by a local rule, and keeps its symmetry.

mod disc;
mod guard;
mod layer;
mod look;
mod model;
mod palette;
mod presets;
mod settings;

use super::{Line, Spec};
use crate::look::Shading;
use model::Mandala;

pub static SPEC: Spec = Spec {
    name: "mandala",
    title: "Mandala",
    synopsis: "",
    settings: settings::TABLE,
    states: &["Off", "On"],
    zone_kinds: &[],
    presets: presets::PRESETS,
    lines: &[Line { label: "On", byte: 8 }],
    scene_keys: &["ages", "guard"],
    reconcile: settings::reconcile,
    create: |settings| Ok(Box::new(Mandala::new(settings))),
    look: |settings, _| look::look(settings),
    shading: |settings| Shading {
        ages: false,
        trails: settings.text(&settings::SHADING) == "trails",
    },
};
