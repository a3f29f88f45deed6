//! The shape of a board's space: its limits, and how its edges are joined.

use super::cell_set::COORDINATE_LIMIT;
use super::geometry::{Point, Rect, Size};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Topology {
    #[default]
    Plane,
    /// A bounded board, whose top left cell is (0, 0).
    Board(Size, Edges),
    /// A strip that is infinite along one axis and `breadth` cells across. If it wraps, it is a
    /// tube.
    Band { along: Axis, breadth: usize, wraps: bool },
}

/// How a board's edges are joined. An axis names the two edges that run along it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Edges {
    Walls,
    Wrap,
    /// A torus with one pair of edges shifted against each other by this many cells.
    #[serde(skip)]
    Shifted(Axis, usize),
    /// A Klein bottle: one pair of edges is joined with a twist, and shifted by a cell if `true`.
    #[serde(skip)]
    Klein(Axis, bool),
    /// A cross-surface: both pairs of edges are joined with a twist.
    #[serde(skip)]
    Cross,
    /// The top of a square is joined to its left side, and the bottom to its right.
    #[serde(skip)]
    Sphere,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Topology {
    /// The size of a bounded board, or `None` for the plane and for bands.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Board(size, _) => Some(size),
            Self::Plane | Self::Band { .. } => None,
        }
    }

    /// Whether this is a torus with no shift.
    pub fn wraps(self) -> bool {
        matches!(self, Self::Board(_, Edges::Wrap))
    }

    /// Whether any edges are joined.
    pub fn has_joined_edges(self) -> bool {
        !matches!(
            self,
            Self::Plane | Self::Board(_, Edges::Walls) | Self::Band { wraps: false, .. }
        )
    }

    /// Whether this is the plane, a board with walls, or a torus with no shift.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Plane | Self::Board(_, Edges::Walls | Edges::Wrap))
    }

    /// The rectangle in which cells may lie.
    pub fn limits(self) -> Rect {
        let plane = Rect::new(0, 0, 1, 1).grown(COORDINATE_LIMIT - 1);
        match self {
            Self::Plane => plane,
            Self::Board(size, _) => size.rect(),
            Self::Band { along, breadth, .. } => {
                let Rect { left, top, width, height } = Size::new(breadth, breadth).centred();
                match along {
                    Axis::Across => Rect { top, height, ..plane },
                    Axis::Down => Rect { left, width, ..plane },
                }
            }
        }
    }

    /// `area`, stretched from one side of a band to the other.
    pub fn stretched_across_band(self, area: Rect) -> Rect {
        let Rect { left, top, width, height } = self.limits();
        match self {
            Self::Band { along: Axis::Across, .. } => Rect { top, height, ..area },
            Self::Band { along: Axis::Down, .. } => Rect { left, width, ..area },
            _ => area,
        }
    }

    /// The cell that Golly's files call (0, 0).
    pub fn origin(self) -> Point {
        self.size().map_or(Point::default(), |size| size.rect().centre())
    }

    /// The cell that `point` refers to after following joined edges, or `None` beyond a wall.
    pub fn resolve(self, point: Point) -> Option<Point> {
        match self {
            Self::Plane => Some(point),
            _ if self.limits().contains(point) => Some(point),
            Self::Board(size, edges) => edges.resolve(size.rect(), point),
            Self::Band { wraps, .. } => wraps.then(|| self.limits().wrapped(point)),
        }
    }
}

impl Edges {
    fn resolve(self, board: Rect, Point { x, y }: Point) -> Option<Point> {
        let Rect { width, height, .. } = board;
        let (laps_across, laps_down) = (x.div_euclid(width), y.div_euclid(height));
        let twisted = |coordinate: i64, laps: i64, is_shifted: bool| match laps % 2 {
            0 => coordinate,
            _ => -1 - coordinate - i64::from(is_shifted),
        };
        let (x, y) = match self {
            Self::Walls => return None,
            Self::Wrap => (x, y),
            Self::Shifted(Axis::Across, by) => (x + laps_down % width * by as i64, y),
            Self::Shifted(Axis::Down, by) => (x, y + laps_across % height * by as i64),
            Self::Klein(Axis::Across, is_shifted) => (twisted(x, laps_down, is_shifted), y),
            Self::Klein(Axis::Down, is_shifted) => (x, twisted(y, laps_across, is_shifted)),
            Self::Cross => (twisted(x, laps_down, false), twisted(y, laps_across, false)),
            Self::Sphere if laps_across != 0 && laps_down != 0 => {
                return Some(board.nearest(Point::new(x, y)));
            }
            Self::Sphere => (twisted(y, laps_down, false), twisted(x, laps_across, false)),
        };
        Some(board.wrapped(Point::new(x, y)))
    }
}
