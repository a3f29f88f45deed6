//! How citizens, zombies and the immune are shown.

use super::cell::{self, CITIZEN, IMMUNE, ZOMBIE};
use crate::look::Look;
use crate::look::shapes::{BURST, CROSS, HORNED_SKULL, PERSON, SHIELD, SKULL};
use crate::look::theme::{THEME, Theme};
use crate::settings::{Setting, SettingKind, Settings};

pub const SHADING: Setting = Setting {
    name: "shading",
    label: "Shading",
    help: "Show how strong each zombie is, and who has just been infected or cured.",
    kind: SettingKind::Choice {
        choices: &[("plain", "Plain"), ("events", "Strength and events")],
        default: "events",
    },
    ..THEME
};

// The swatches after those of the four states.
const FED_ZOMBIE: u8 = 4;
const STRONG_ZOMBIE: u8 = 5;
const INFECTION: u8 = 6;
const CURE: u8 = 7;

/// The swatches from palette byte 1 up: the shape, then the colour on a dark board and on a light
/// one.
const SWATCHES: [(&str, u32, u32); 7] = [
    (PERSON, 0xb4c3dc, 0x5a6b94),
    (SKULL, 0x2fae5a, 0x35a83c),
    (SHIELD, 0xffc93c, 0xc77c02),
    (SKULL, 0x5be36b, 0x15802f),
    (HORNED_SKULL, 0xb4ff3c, 0x07501c),
    (BURST, 0xff5470, 0xe11d48),
    (CROSS, 0x4cc9ff, 0x0b74e5),
];

pub fn is_plain(settings: &Settings) -> bool {
    settings.text(&SHADING) == "plain"
}

/// A cell's prominence and swatch. When zoomed out, zombies hide citizens, and events hide both.
pub fn show(cell: u8, is_plain: bool) -> (u8, u8) {
    let swatch = match (cell::state(cell), cell::fresh_steps(cell), cell::victims(cell)) {
        (state, ..) if is_plain => state,
        (CITIZEN, 1.., _) => CURE,
        (ZOMBIE, 1.., _) => INFECTION,
        (ZOMBIE, _, 5..) => STRONG_ZOMBIE,
        (ZOMBIE, _, 2..) => FED_ZOMBIE,
        (state, ..) => state,
    };
    (swatch, swatch)
}

pub fn look(settings: &Settings, page_is_dark: bool) -> Look {
    let mut look = Theme::of(settings, page_is_dark).with_figures(&SWATCHES);
    look.explain("Citizen", &[CITIZEN]);
    look.explain("Immune", &[IMMUNE]);
    if is_plain(settings) {
        look.explain("Zombie", &[ZOMBIE]);
    } else {
        look.explain("Zombie, weak to strong", &[ZOMBIE, FED_ZOMBIE, STRONG_ZOMBIE]);
        look.explain("Just infected", &[INFECTION]);
        look.explain("Just cured", &[CURE]);
    }
    look
}
