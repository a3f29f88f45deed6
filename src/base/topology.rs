//! Where a step off an edge lands.

use super::cell_set::COORDINATE_LIMIT;
use super::geometry::{Point, Rect, Size};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Topology {
    #[default]
    Plane,
    /// Its top left cell is (0, 0).
    Board(Size, Edges),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Edges {
    Walls,
    Wrap,
}

impl Topology {
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Plane => None,
            Self::Board(size, _) => Some(size),
        }
    }

    pub fn wraps(self) -> bool {
        matches!(self, Self::Board(_, Edges::Wrap))
    }

    /// Where cells may be.
    pub fn limits(self) -> Rect {
        self.size().map_or(Rect::new(0, 0, 1, 1).grown(COORDINATE_LIMIT - 1), Size::rect)
    }

    /// The cell that Golly's files call (0, 0).
    pub fn origin(self) -> Point {
        self.size().map_or(Point::default(), |size| size.rect().centre())
    }

    /// The cell that `point` stands for; none past a wall.
    pub fn resolve(self, point: Point) -> Option<Point> {
        match self {
            Self::Board(size, edges) if !size.rect().contains(point) => match edges {
                Edges::Walls => None,
                Edges::Wrap => Some(size.rect().wrapped(point)),
            },
            _ => Some(point),
        }
    }
}
