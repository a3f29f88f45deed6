//! A Workshop world's settings: its own sliders, and the common settings with the defaults that its
//! text gives.

use crate::look::theme::GRID;
use crate::settings::common::{self, EXPLAIN, LONGEST_SIDE, SEED, WRAP};
use crate::settings::{Effect, Group, OwnedSetting, Placement, Setting, SettingKind};
use crate::world::language::{Program, Slider, label};
use std::rc::Rc;

pub fn table(program: &Program) -> Rc<[OwnedSetting]> {
    let group = Group::folded("Board");
    let shared = [
        common::speed(10.0),
        Setting { group, ..common::width(program.size.width as u32, LONGEST_SIDE) },
        Setting { group, ..common::height(program.size.height as u32, LONGEST_SIDE) },
        Setting { group, kind: SettingKind::Switch { default: program.wraps }, ..WRAP },
        Setting { group, ..GRID },
        Setting { help: "Point at a cell to see which rule applies to it, and why.", ..EXPLAIN },
        SEED,
    ];
    program.sliders.iter().map(declaration).chain(shared.iter().map(OwnedSetting::from)).collect()
}

fn declaration(slider: &Slider) -> OwnedSetting {
    let &Slider { min, max, value: default, is_percent, .. } = slider;
    let step = if slider.is_whole && max - min >= 2.0 { 1.0 } else { fine_step(max - min) };
    OwnedSetting {
        name: slider.name.clone(),
        label: label(&slider.name),
        help: slider.help.clone(),
        group: Group { place: Placement::PanelTop, ..Group::open("Sliders") },
        effect: match (slider.is_in_starts, slider.is_in_rules) {
            (true, false) => Effect::Start,
            (true, true) => Effect::StartAndStep,
            (false, _) => Effect::Step,
        },
        kind: SettingKind::Range { min, max, default, step, is_percent },
    }
}

/// The largest power of ten, up to 1, that gives a slider at least forty positions.
fn fine_step(span: f64) -> f64 {
    let steps = std::iter::successors(Some(1_u32), |parts| parts.checked_mul(10));
    steps.map(|parts| 1.0 / f64::from(parts)).find(|step| span >= 40.0 * step).unwrap_or(1e-9)
}
