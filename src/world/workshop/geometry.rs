//! Which cells lie near which, on squares or hexagons, with walls or wrapped edges.

use crate::base::{Lattice, Point, Size};
use crate::world::Zone;
use crate::world::language::{Adjacency, Direction, MAX_STATES, StateSet};
use rustc_hash::FxHashSet;

/// A loop over eight neighbours, unrolled by hand because a build optimised for size would not do
/// it.
macro_rules! unrolled {
    ($at:ident => $body:expr) => {
        unrolled!($at => $body; 0 1 2 3 4 5 6 7)
    };
    ($at:ident => $body:expr; $($place:literal)*) => {
        $({ let $at: usize = $place; $body; })*
    };
}

pub struct Geometry {
    pub size: Size,
    pub wraps: bool,
    pub neighbours: Adjacency,
    /// The offsets for even rows and for odd rows, which differ on hexagons.
    offset_lists: [OffsetLists; 2],
}

/// Each list is sorted by distance, and in reading order among equal distances.
#[derive(Default)]
struct OffsetLists {
    /// The neighbours. As in Life, a wrapped board under three cells wide or high has some cells
    /// twice.
    adjacent: Vec<CellOffset>,
    /// Indexed by reach: every other cell within that reach, once each.
    within_reach: Vec<Vec<CellOffset>>,
    /// The `index_delta` of each neighbour, padded with zeros.
    index_deltas: [isize; 8],
}

/// The position of a cell on the board.
#[derive(Clone, Copy)]
pub struct Site {
    pub x: i32,
    pub y: i32,
    pub index: usize,
    /// How many cells lie between this one and the nearest edge.
    edge_distance: i32,
}

/// The displacement from one cell to another.
#[derive(Clone, Copy)]
pub struct CellOffset {
    pub columns: i32,
    pub rows: i32,
    /// The true distance to the right, in half cells, as hexagons are indented on odd rows.
    half_columns: i32,
    /// The distance in steps from neighbour to neighbour.
    steps: i32,
    /// The difference between the two cells' indices, if no edge lies between them.
    index_delta: isize,
}

/// The neighbours of a cell that touches no edge. Reading them needs no loop and no test for walls.
pub struct InteriorNeighbours<'a> {
    /// The difference between each neighbour's index and the cell's.
    pub index_deltas: &'a [isize; 8],
    states: [u8; 8],
    /// A bit for each of the eight slots that is in use, as a cell may have only four or six
    /// neighbours.
    present: u32,
}

impl InteriorNeighbours<'_> {
    /// A bit for each neighbour that has one of these states.
    #[inline(always)]
    pub fn matches(&self, states: StateSet) -> u32 {
        let mut bits = 0;
        unrolled!(at => bits |= u32::from(states.contains(self.states[at])) << at);
        bits & self.present
    }

    /// The sum of the neighbours' weights, which is the cell's key in the lookup table.
    #[inline(always)]
    pub fn weight(&self, weights: &[u16; MAX_STATES]) -> u16 {
        let mut sum = 0;
        unrolled!(at => sum += weights[usize::from(self.states[at]) % MAX_STATES] * (self.present >> at & 1) as u16);
        sum
    }
}

impl Geometry {
    /// `max_reach` is the largest reach that will be asked for.
    pub fn new(size: Size, wraps: bool, neighbours: Adjacency, max_reach: u32) -> Self {
        let mut geometry = Self { size, wraps, neighbours, offset_lists: Default::default() };
        geometry.offset_lists =
            [0, 1].map(|row| geometry.offset_lists_for(row, max_reach.max(1) as i32));
        geometry
    }

    pub fn lattice(&self) -> Lattice {
        if self.neighbours == Adjacency::Six { Lattice::Hex } else { Lattice::Square }
    }

    #[inline(always)]
    pub fn site(&self, x: usize, y: usize) -> Site {
        let Size { width, height } = self.size;
        let edge_distance = x.min(y).min(width - 1 - x).min(height - 1 - y) as i32;
        Site { x: x as i32, y: y as i32, index: y * width + x, edge_distance }
    }

    pub fn point(&self, index: usize) -> Point {
        Point::new((index % self.size.width) as i64, (index / self.size.width) as i64)
    }

    #[inline(always)]
    pub fn neighbour_offsets(&self, row: i32) -> &[CellOffset] {
        &self.offset_lists[(row & 1) as usize].adjacent
    }

    /// `None` for a cell on an edge.
    #[inline(always)]
    pub fn interior_neighbours(&self, site: Site, cells: &[u8]) -> Option<InteriorNeighbours<'_>> {
        if site.edge_distance == 0 {
            return None;
        }
        let index_deltas = &self.offset_lists[(site.y & 1) as usize].index_deltas;
        let mut states = [0; 8];
        unrolled!(at => states[at] = cells[site.index.wrapping_add_signed(index_deltas[at])]);
        Some(InteriorNeighbours {
            index_deltas,
            states,
            present: (1 << self.neighbours as u32) - 1,
        })
    }

    #[inline(always)]
    pub fn offsets_within(&self, row: i32, reach: u32) -> &[CellOffset] {
        &self.offset_lists[(row & 1) as usize].within_reach[reach as usize]
    }

    #[inline(always)]
    pub fn offset_towards(&self, row: i32, Direction { right, down }: Direction) -> CellOffset {
        let is_slanted = self.neighbours == Adjacency::Six && down != 0;
        let columns = if is_slanted { (row & 1) - i32::from(right < 0) } else { right.into() };
        self.offset(row, columns, down.into())
    }

    /// The index of the cell at `offset` from `site`, or `None` past a wall.
    #[inline(always)]
    pub fn index_at_offset(&self, site: Site, offset: &CellOffset) -> Option<usize> {
        if offset.steps <= site.edge_distance {
            Some(site.index.wrapping_add_signed(offset.index_delta))
        } else {
            self.index_at(site.x + offset.columns, site.y + offset.rows)
        }
    }

    pub fn index_at(&self, x: i32, y: i32) -> Option<usize> {
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            Some((y * width + x) as usize)
        } else {
            self.wraps.then(|| (y.rem_euclid(height) * width + x.rem_euclid(width)) as usize)
        }
    }

    /// The squared straight-line distance between the cells at two offsets, in half cells.
    #[inline(always)]
    pub fn squared_distance(&self, from: &CellOffset, to: &CellOffset) -> i32 {
        self.squared_norm(to.half_columns - from.half_columns, to.rows - from.rows)
    }

    /// The squared straight-line length of an offset, in half cells.
    #[inline(always)]
    pub fn squared_length(&self, offset: &CellOffset) -> i32 {
        self.squared_norm(offset.half_columns, offset.rows)
    }

    #[inline(always)]
    pub fn is_in(&self, site: Site, zone: &Zone) -> bool {
        let (x, y) = (zone.centre.x as i32, zone.centre.y as i32);
        self.squared_length(&self.offset(y, site.x - x, site.y - y))
            <= 4 * (zone.radius as i32).pow(2)
    }

    #[inline(always)]
    fn squared_norm(&self, half_columns: i32, rows: i32) -> i32 {
        half_columns * half_columns
            + rows * rows * if self.neighbours == Adjacency::Six { 3 } else { 4 }
    }

    #[inline(always)]
    fn offset(&self, from_row: i32, columns: i32, rows: i32) -> CellOffset {
        let indent = ((from_row + rows) & 1) - (from_row & 1);
        let (half_columns, steps) = match self.neighbours {
            Adjacency::Four => (2 * columns, columns.abs() + rows.abs()),
            Adjacency::Eight => (2 * columns, columns.abs().max(rows.abs())),
            Adjacency::Six => {
                let half_columns = 2 * columns + indent;
                (half_columns, rows.abs().max((half_columns.abs() + rows.abs()) / 2))
            }
        };
        let index_delta = rows as isize * self.size.width as isize + columns as isize;
        CellOffset { columns, rows, half_columns, steps, index_delta }
    }

    fn offset_lists_for(&self, row: i32, max_reach: i32) -> OffsetLists {
        let span = || -max_reach..=max_reach;
        let square = span().flat_map(|rows| span().map(move |it| self.offset(row, it, rows)));
        let mut all: Vec<_> = square.collect();
        all.sort_by_key(|offset| self.squared_length(offset));
        let within = |reach| {
            let mut visited = FxHashSet::default();
            let is_new = |it: &&CellOffset| {
                !self.wraps || visited.insert(self.index_at(it.columns, it.rows))
            };
            // The first is the cell itself.
            all.iter().filter(|it| it.steps <= reach).filter(is_new).skip(1).copied().collect()
        };
        let adjacent: Vec<_> = all.iter().filter(|offset| offset.steps == 1).copied().collect();
        let index_deltas =
            std::array::from_fn(|at| adjacent.get(at).map_or(0, |offset| offset.index_delta));
        OffsetLists { adjacent, within_reach: (0..=max_reach).map(within).collect(), index_deltas }
    }
}
