//! Turning and flipping a selection or a stamp.

use crate::base::{CellSet, Point, Rect, Result};
use crate::rule::Rule;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Clockwise,
    /// Left and right change places.
    Flip,
}

impl Turn {
    /// Turns the cells of `area` about its middle, and returns them with their new area. On a
    /// square grid, four turns bring both back to where they were.
    pub fn apply(self, cells: &CellSet, area: Rect, rule: &Rule) -> Result<(CellSet, Rect)> {
        let Rect { left, top, width, height } = area;
        let cells = cells.moved(-left, -top)?;
        if rule.is_hexagonal() && !cells.is_empty() {
            return self.on_hexagons(&cells, area.centre());
        }
        let shift = (width - height) / 2;
        let to = match self {
            Self::Clockwise => Rect::new(left + shift, top - shift, height, width),
            Self::Flip => area,
        };
        let turned = cells.rearranged(&|Point { x, y }| match self {
            Self::Clockwise => to.corner().offset(height - 1 - y, x),
            Self::Flip => to.corner().offset(width - 1 - x, y),
        })?;
        Ok((turned, to))
    }

    /// Turns by a sixth, because a quarter turn would separate hexagonal neighbours.
    fn on_hexagons(self, cells: &CellSet, middle: Point) -> Result<(CellSet, Rect)> {
        let turned = cells.rearranged(&|Point { x, y }| match self {
            Self::Clockwise => Point::new(x - y, x),
            Self::Flip => Point::new(y - x, y),
        })?;
        let turned = turned.centred_on(middle)?;
        let area = turned.bounds().unwrap_or_default();
        Ok((turned, area))
    }
}
