//! Which cells lie near which, on squares or hexagons, between walls or wrapped around.

use crate::base::{Lattice, Point, Size};
use crate::world::Zone;
use crate::world::language::{Direction, MOST_STATES, Neighbours, States};
use rustc_hash::FxHashSet;

/// A loop over the eight places of a ring, which a build for size would not unroll.
macro_rules! unrolled {
    ($at:ident => $body:expr) => {
        unrolled!($at => $body; 0 1 2 3 4 5 6 7)
    };
    ($at:ident => $body:expr; $($place:literal)*) => {
        $({ let $at: usize = $place; $body; })*
    };
}

pub struct Ground {
    pub size: Size,
    pub wraps: bool,
    pub neighbours: Neighbours,
    /// For even rows and for odd ones, which differ on hexagons.
    surroundings: [Surroundings; 2],
}

/// Each list has the nearest first, and is in reading order among equals.
#[derive(Default)]
struct Surroundings {
    /// As in Life, a wrapped board under three cells wide or high has some of these twice.
    ring: Vec<Offset>,
    /// For each reach, every other cell that lies within it, once.
    discs: Vec<Vec<Offset>>,
    /// The ring's shifts, and then zeros.
    shifts: [isize; 8],
}

/// A cell of the board.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub index: usize,
    /// The steps that can be taken from it in any direction before an edge.
    clearance: i32,
}

/// The way from one cell to another.
#[derive(Clone, Copy)]
pub struct Offset {
    pub columns: i32,
    pub rows: i32,
    /// To the right, in half cells.
    across: i32,
    /// How many steps from neighbour to neighbour it takes.
    steps: i32,
    shift: isize,
}

pub struct InlandRing<'a> {
    /// From the cell's index to each neighbour's.
    pub shifts: &'a [isize; 8],
    states: [u8; 8],
    /// A bit for each of the eight places that is in use.
    present: u32,
}

impl InlandRing<'_> {
    /// A bit for each neighbour that has one of these states.
    #[inline(always)]
    pub fn matches(&self, states: States) -> u32 {
        let mut bits = 0;
        unrolled!(at => bits |= u32::from(states.contains(self.states[at])) << at);
        bits & self.present
    }

    #[inline(always)]
    pub fn weight(&self, weights: &[u16; MOST_STATES]) -> u16 {
        let mut sum = 0;
        unrolled!(at => sum += weights[usize::from(self.states[at]) % MOST_STATES] * (self.present >> at & 1) as u16);
        sum
    }
}

impl Ground {
    pub fn new(size: Size, wraps: bool, neighbours: Neighbours, farthest: u32) -> Self {
        let mut ground = Self { size, wraps, neighbours, surroundings: Default::default() };
        ground.surroundings = [0, 1].map(|row| ground.survey(row, farthest.max(1) as i32));
        ground
    }

    pub fn lattice(&self) -> Lattice {
        if self.neighbours == Neighbours::Six { Lattice::Hex } else { Lattice::Square }
    }

    #[inline(always)]
    pub fn spot(&self, x: usize, y: usize) -> Spot {
        let Size { width, height } = self.size;
        let clearance = x.min(y).min(width - 1 - x).min(height - 1 - y) as i32;
        Spot { x: x as i32, y: y as i32, index: y * width + x, clearance }
    }

    pub fn point(&self, index: usize) -> Point {
        Point::new((index % self.size.width) as i64, (index / self.size.width) as i64)
    }

    #[inline(always)]
    pub fn ring(&self, row: i32) -> &[Offset] {
        &self.surroundings[(row & 1) as usize].ring
    }

    /// The ring of a cell that touches no edge, which needs no loop and no test for walls.
    #[inline(always)]
    pub fn inland_ring(&self, spot: Spot, cells: &[u8]) -> Option<InlandRing<'_>> {
        if spot.clearance == 0 {
            return None;
        }
        let shifts = &self.surroundings[(spot.y & 1) as usize].shifts;
        let mut states = [0; 8];
        unrolled!(at => states[at] = cells[spot.index.wrapping_add_signed(shifts[at])]);
        Some(InlandRing { shifts, states, present: (1 << self.neighbours as u32) - 1 })
    }

    #[inline(always)]
    pub fn disc(&self, row: i32, reach: u32) -> &[Offset] {
        &self.surroundings[(row & 1) as usize].discs[reach as usize]
    }

    #[inline(always)]
    pub fn straight(&self, row: i32, Direction { right, down }: Direction) -> Offset {
        let is_slanted = self.neighbours == Neighbours::Six && down != 0;
        let columns = if is_slanted { (row & 1) - i32::from(right < 0) } else { right.into() };
        self.offset(row, columns, down.into())
    }

    /// The index of the cell that lies that way; none past a wall.
    #[inline(always)]
    pub fn beside(&self, spot: Spot, offset: &Offset) -> Option<usize> {
        if offset.steps <= spot.clearance {
            Some(spot.index.wrapping_add_signed(offset.shift))
        } else {
            self.index_at(spot.x + offset.columns, spot.y + offset.rows)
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

    /// Between the cells that lie those ways from one, in a straight line, squared and times four.
    #[inline(always)]
    pub fn distance(&self, from: &Offset, to: &Offset) -> i32 {
        self.length(to.across - from.across, to.rows - from.rows)
    }

    #[inline(always)]
    pub fn length_of(&self, offset: &Offset) -> i32 {
        self.length(offset.across, offset.rows)
    }

    #[inline(always)]
    pub fn is_in(&self, spot: Spot, zone: &Zone) -> bool {
        let (x, y) = (zone.centre.x as i32, zone.centre.y as i32);
        self.length_of(&self.offset(y, spot.x - x, spot.y - y)) <= 4 * (zone.radius as i32).pow(2)
    }

    #[inline(always)]
    fn length(&self, across: i32, rows: i32) -> i32 {
        across * across + rows * rows * if self.neighbours == Neighbours::Six { 3 } else { 4 }
    }

    #[inline(always)]
    fn offset(&self, from_row: i32, columns: i32, rows: i32) -> Offset {
        let indent = ((from_row + rows) & 1) - (from_row & 1);
        let (across, steps) = match self.neighbours {
            Neighbours::Four => (2 * columns, columns.abs() + rows.abs()),
            Neighbours::Eight => (2 * columns, columns.abs().max(rows.abs())),
            Neighbours::Six => {
                let across = 2 * columns + indent;
                (across, rows.abs().max((across.abs() + rows.abs()) / 2))
            }
        };
        let shift = rows as isize * self.size.width as isize + columns as isize;
        Offset { columns, rows, across, steps, shift }
    }

    fn survey(&self, row: i32, farthest: i32) -> Surroundings {
        let span = || -farthest..=farthest;
        let square = span().flat_map(|rows| span().map(move |it| self.offset(row, it, rows)));
        let mut all: Vec<_> = square.collect();
        all.sort_by_key(|offset| self.length_of(offset));
        let disc = |reach| {
            let mut met = FxHashSet::default();
            let is_new =
                |it: &&Offset| !self.wraps || met.insert(self.index_at(it.columns, it.rows));
            // The first is the cell itself.
            all.iter().filter(|it| it.steps <= reach).filter(is_new).skip(1).copied().collect()
        };
        let ring: Vec<_> = all.iter().filter(|offset| offset.steps == 1).copied().collect();
        let shifts = std::array::from_fn(|at| ring.get(at).map_or(0, |offset| offset.shift));
        Surroundings { ring, discs: (0..=farthest).map(disc).collect(), shifts }
    }
}
