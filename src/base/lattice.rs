//! How cells tile the plane, as squares or hexagons. Positions are measured in cell widths.

use super::geometry::{Point, Rect};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lattice {
    #[default]
    Square,
    /// Pointy-topped hexagons. Odd rows sit half a cell to the right.
    Hex,
    /// Pointy-topped hexagons with each row half a cell to the left of the one above, as in Golly's
    /// rules.
    Slanted,
}

/// A rectangle with fractional coordinates, in cell widths.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Extent {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Lattice {
    pub fn row_height(self) -> f64 {
        match self {
            Self::Square => 1.0,
            Self::Hex | Self::Slanted => 0.866_025_403_784_438_6,
        }
    }

    pub fn indent(self, row: i64) -> f64 {
        match self {
            Self::Hex if row & 1 == 1 => 0.5,
            Self::Square | Self::Hex => 0.0,
            Self::Slanted => -0.5 * row as f64,
        }
    }

    pub fn centre_of(self, cell: Point) -> (f64, f64) {
        (cell.x as f64 + 0.5 + self.indent(cell.y), (cell.y as f64 + 0.5) * self.row_height())
    }

    /// The cell whose centre is nearest to a position.
    pub fn cell_at(self, (x, y): (f64, f64)) -> Point {
        // The clamp lies beyond every cell, yet keeps differences of coordinates within an i64.
        let floor = |position: f64| position.floor().clamp(-2e18, 2e18) as i64;
        let in_row = |row: i64| Point::new(floor(x - self.indent(row)), row);
        if self == Self::Square {
            return in_row(floor(y));
        }
        let upper = floor(y / self.row_height() - 0.5);
        let (above, below) = (in_row(upper), in_row(upper + 1));
        let distance = |cell| {
            let centre = self.centre_of(cell);
            (centre.0 - x).powi(2) + (centre.1 - y).powi(2)
        };
        if distance(above) <= distance(below) { above } else { below }
    }

    /// How far the last row of `cells` begins to the left of the first, on a slanted lattice.
    pub fn overhang(self, cells: Rect) -> f64 {
        if self == Self::Slanted { -self.indent(cells.height - 1) } else { 0.0 }
    }

    /// The extent of `cells`, including the overhang of slanted rows.
    pub fn hull_of(self, cells: Rect) -> Extent {
        let (extent, overhang) = (self.extent_of(cells), self.overhang(cells));
        Extent { left: extent.left - overhang, width: extent.width + overhang, ..extent }
    }

    /// The extent of `cells` if every row were indented like the first.
    pub fn extent_of(self, cells: Rect) -> Extent {
        Extent {
            left: cells.left as f64 + self.indent(cells.top),
            top: cells.top as f64 * self.row_height(),
            width: cells.width as f64,
            height: cells.height as f64 * self.row_height(),
        }
    }
}
