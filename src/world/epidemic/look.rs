//! How the people are shown.

use super::person::{STATE_NAMES, STATES, VACCINATED, state};
use crate::look::Look;
use crate::look::shapes::{BURST, CROSS, NONE, PERSON, RING, SHIELD, SKULL};
use crate::look::theme::{THEME, Theme};
use crate::settings::{Effect, Group, Placement, Setting, SettingKind, Settings};

pub const SHADING: Setting = Setting {
    name: "shading",
    label: "Shading",
    help: "A cell's byte is always its state here.",
    group: Group::HIDDEN,
    kind: SettingKind::Choice { choices: &[("plain", "Plain")], default: "plain" },
    ..THEME
};

pub const PREDICTION: Setting = Setting {
    name: "prediction",
    label: "Well-mixed prediction",
    help: "Dotted lines show what would happen if everyone met everyone, with no zones.",
    group: Group::at(Placement::Chart),
    effect: Effect::Display,
    kind: SettingKind::Switch { default: false },
};

/// A swatch for the chart's line of the susceptible. They fill the board, so their own colour is
/// too faint for a line.
pub const SUSCEPTIBLE_LINE: u8 = STATES as u8;

/// The swatches from palette byte 1 up: the shape, then the colour on a dark board and on a light
/// one.
const SWATCHES: [(&str, u32, u32); STATES] = [
    (PERSON, 0x2b3a50, 0xd3dce8),
    (RING, 0xffc93c, 0xe59400),
    (BURST, 0xff5470, 0xd9173f),
    (CROSS, 0x3584d6, 0x62a8ee),
    (SKULL, 0xf1f5f9, 0x111827),
    (SHIELD, 0x2a9d68, 0x4fb883),
    (NONE, 0x9aabbe, 0x64748b),
];

/// A person's prominence and swatch. When zoomed out, the ill hide everyone else.
pub fn show(person: u8) -> (u8, u8) {
    const PROMINENCE: [u8; 8] = [0, 1, 5, 6, 4, 3, 2, 0];
    (PROMINENCE[usize::from(state(person))], state(person))
}

pub fn look(settings: &Settings, page_is_dark: bool) -> Look {
    let mut look = Theme::of(settings, page_is_dark).with_figures(&SWATCHES);
    (1..=VACCINATED).for_each(|state| look.explain(STATE_NAMES[usize::from(state)], &[state]));
    look
}
