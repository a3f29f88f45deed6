//! The headings under which the page lists settings.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Group {
    pub title: &'static str,
    pub place: Placement,
    pub is_initially_open: bool,
    /// Whether the group has a button that restores its defaults.
    pub has_defaults: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    Panel,
    /// In the panel, above the chart.
    PanelTop,
    /// In the panel, but only while the board is the infinite plane.
    PanelOnPlane,
    Transport,
    Chart,
    Learn,
    Nowhere,
}

impl Group {
    pub const BOARD: Self = Self::open("Board");
    pub const HIDDEN: Self = Self::at(Placement::Nowhere);

    pub const fn open(title: &'static str) -> Self {
        Self { title, place: Placement::Panel, is_initially_open: true, has_defaults: true }
    }

    pub const fn folded(title: &'static str) -> Self {
        Self { is_initially_open: false, ..Self::open(title) }
    }

    /// A group with no heading, for settings that are shown outside the panel.
    pub const fn at(place: Placement) -> Self {
        Self { place, ..Self::open("") }
    }
}
