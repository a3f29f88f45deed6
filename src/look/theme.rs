//! Board themes, and the settings with which users choose or override them.

use super::{Look, Swatch};
use crate::base::Color;
use crate::settings::{ChoiceOption, Effect, Group, Setting, SettingKind, Settings};

pub const THEME: Setting = Setting {
    name: "theme",
    label: "Board theme",
    help: "A set of colours for the board.",
    group: Group::folded("Appearance"),
    effect: Effect::Display,
    kind: SettingKind::Choice { choices: CHOICES, default: "auto" },
};
pub const LIVE_COLOR: Setting = color_setting("live_color", "Live cells");
pub const DEAD_COLOR: Setting = color_setting("dead_color", "Dead cells");
pub const GRID_COLOR: Setting = color_setting("grid_color", "Grid lines");
pub const GRID: Setting = Setting {
    name: "grid",
    label: "Show the grid",
    help: "Lines between the cells, when they are large enough.",
    kind: SettingKind::Switch { default: true },
    ..THEME
};

pub const fn color_setting(name: &'static str, label: &'static str) -> Setting {
    Setting {
        name,
        label,
        help: "Your own colour in place of the theme's.",
        kind: SettingKind::Color,
        ..THEME
    }
}

const CHOICES: &[ChoiceOption] = &[
    ("auto", "Match the page"),
    ("tank", "Tank"),
    ("paper", "Paper"),
    ("ember", "Ember"),
    ("phosphor", "Phosphor"),
    ("blueprint", "Blueprint"),
    ("candy", "Candy"),
    ("ink", "Ink, for print"),
];

pub struct Theme {
    pub dead: Color,
    pub grid: Option<Color>,
    /// The colours of live cells, from newborn to old.
    pub live: [Color; 3],
}

impl Theme {
    /// A look with one swatch for each figure, given as (shape, colour on dark, colour on light).
    pub fn with_figures(&self, figures: &[(&'static str, u32, u32)]) -> Look {
        let swatch = |&(shape, on_dark, on_light): &_| Swatch {
            color: Color(if self.dead.is_dark() { on_dark } else { on_light }),
            shape,
        };
        Look::new(self.dead, self.grid, &figures.iter().map(swatch).collect::<Vec<_>>())
    }

    pub fn named(name: &str, page_is_dark: bool) -> Self {
        let (dead, live) = match (name, page_is_dark) {
            ("tank", _) | ("auto", true) => (0x0a1520, [0x5eead4, 0x38a8f8, 0x8b7cf8]),
            ("ember", _) => (0x160c0a, [0xffe08a, 0xfb923c, 0xe1424f]),
            ("phosphor", _) => (0x030d06, [0xb6ffb0, 0x4ade80, 0x1d9a4c]),
            ("blueprint", _) => (0x123a75, [0xffffff, 0xbfe0ff, 0x7fb6f5]),
            ("candy", _) => (0xfff5fa, [0xe42c84, 0xa23ce0, 0x4f46e5]),
            ("ink", _) => (0xffffff, [0x000000, 0x3d3d3d, 0x737373]),
            _ => (0xfdfefe, [0x0d9b8c, 0x1677c8, 0x4c3fc0]),
        };
        Self { dead: Color(dead), grid: None, live: live.map(Color) }
    }

    pub fn of(settings: &Settings, page_is_dark: bool) -> Self {
        Self::named(settings.text(&THEME), page_is_dark).with_user_colors(settings)
    }

    /// This theme with the user's own colours and grid setting applied.
    pub fn with_user_colors(self, settings: &Settings) -> Self {
        let own = |setting| Color::parse(settings.text(setting));
        let dead = own(&DEAD_COLOR).unwrap_or(self.dead);
        let dimming = |young: Color| [0.0, 0.25, 0.45].map(|share| young.mix(dead, share));
        let live = own(&LIVE_COLOR).map_or(self.live, dimming);
        let grid = own(&GRID_COLOR).unwrap_or(dead.mix(live[1], 0.14));
        Self { dead, grid: settings.is_on(&GRID).then_some(grid), live }
    }
}
