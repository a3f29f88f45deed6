//! A sparse list of non-empty cells, stored as strips of 64.

use super::error::{Result, fail, grouped};
use super::geometry::{Point, Rect};
use super::memory::ensure_memory;

/// No cell lies this far from the origin, so sums of coordinates never overflow.
pub const COORDINATE_LIMIT: i64 = 1 << 60;

/// Enough for the largest bounded two-state board. A strip takes 32 bytes.
pub const MAX_STRIPS: usize = 6_000_000;

/// The cells that have `state`, out of 64 adjacent cells in a row. Bit `i` is the cell at `left +
/// i`, and `left` is a multiple of 64.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strip {
    pub y: i64,
    pub left: i64,
    pub bits: u64,
    pub state: u8,
}

/// A horizontal run of cells in one state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub start: Point,
    pub length: i64,
    pub state: u8,
}

/// A set of cells with their states, as non-empty, distinct strips in reading order. A cell's state
/// is 1 unless another is given. State 0 appears only in an [`eraser`](Self::eraser).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CellSet(Vec<Strip>);

impl CellSet {
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Result<Self> {
        Self::from_cells(points.into_iter().map(|point| (point, 1)))
    }

    pub fn from_cells(cells: impl IntoIterator<Item = (Point, u8)>) -> Result<Self> {
        let mut builder = CellSetBuilder::default();
        cells.into_iter().try_for_each(|(point, state)| builder.add_in_state(point, 1, state))?;
        Ok(builder.finish())
    }

    pub fn strips(&self) -> &[Strip] {
        &self.0
    }

    pub fn into_strips(self) -> Vec<Strip> {
        self.0
    }

    /// Removes and returns the last `strips` strips, or all if there are fewer.
    pub fn take_last(&mut self, strips: usize) -> Self {
        Self(self.0.split_off(self.0.len().saturating_sub(strips)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn population(&self) -> u64 {
        self.0.iter().map(|strip| u64::from(strip.bits.count_ones())).sum()
    }

    pub fn contains(&self, point: Point) -> bool {
        let position = (point.y, point.x & !63);
        let rest = &self.0[self.0.partition_point(|strip| strip.position() < position)..];
        let mut at_position = rest.iter().take_while(|strip| strip.position() == position);
        at_position.any(|strip| strip.bits >> (point.x & 63) & 1 == 1)
    }

    /// The smallest rectangle around the cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        let extent = |strip: &Strip| {
            let (before, after) = (strip.bits.trailing_zeros(), strip.bits.leading_zeros());
            Rect::new(strip.left + i64::from(before), strip.y, i64::from(64 - before - after), 1)
        };
        self.0.iter().map(extent).reduce(Rect::union)
    }

    /// Every cell, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.cells().map(|(point, _)| point)
    }

    /// Every cell with its state, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, u8)> {
        self.0.chunk_by(|one, other| one.position() == other.position()).flat_map(|strips| {
            let Strip { y, left, .. } = strips[0];
            set_bits(strips.iter().fold(0, |all, strip| all | strip.bits)).map(move |bit| {
                let own = strips.iter().find(|strip| strip.bits >> bit & 1 == 1);
                (Point::new(left + i64::from(bit), y), own.map_or(0, |strip| strip.state))
            })
        })
    }

    /// Unbroken spans of cells, in reading order.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let mut cells = self.cells().peekable();
        std::iter::from_fn(move || {
            let (start, state) = cells.next()?;
            let mut length = 1;
            while cells.next_if_eq(&(start.offset(length, 0), state)).is_some() {
                length += 1;
            }
            Some(Span { start, length, state })
        })
    }

    /// Changes each cell's state through `new_state`, dropping the cells that get state 0.
    pub fn map_states(mut self, new_state: &dyn Fn(u8) -> u8) -> Self {
        self.0.retain_mut(|strip| {
            strip.state = new_state(strip.state);
            strip.state != 0
        });
        CellSetBuilder(self.0).finish()
    }

    /// A copy with every cell in state 0. Putting it on a board erases these cells.
    pub fn eraser(&self) -> Self {
        CellSetBuilder(self.0.iter().map(|&strip| Strip { state: 0, ..strip }).collect()).finish()
    }

    pub fn moved(&self, dx: i64, dy: i64) -> Result<Self> {
        let mut builder = CellSetBuilder::default();
        for strip in &self.0 {
            let start = Point::new(strip.left.saturating_add(dx), strip.y.saturating_add(dy));
            builder.add_in_state(start, strip.bits, strip.state)?;
        }
        Ok(builder.finish())
    }

    /// A copy moved so that the top left corner of its bounds is (0, 0).
    pub fn at_origin(&self) -> Result<Self> {
        let bounds = self.bounds().unwrap_or_default();
        self.moved(-bounds.left, -bounds.top)
    }

    pub fn centred_on(&self, middle: Point) -> Result<Self> {
        let own = self.bounds().unwrap_or_default().centre();
        self.moved(middle.x - own.x, middle.y - own.y)
    }

    /// Moves each cell to the point that `to` gives. No two cells may get the same point.
    pub fn rearranged(&self, to: &dyn Fn(Point) -> Point) -> Result<Self> {
        Self::from_cells(self.cells().map(|(point, state)| (to(point), state)))
    }

    /// The eight rotations and reflections of the cells, each moved to the origin.
    pub fn images(&self) -> Result<Vec<Self>> {
        let mut images = vec![self.at_origin()?];
        for turn in 0..7 {
            // Alternating between two reflections visits all eight orientations.
            let mirror =
                |Point { x, y }| if turn % 2 == 0 { Point::new(y, x) } else { Point::new(-x, y) };
            images.push(images[turn].rearranged(&mirror)?.at_origin()?);
        }
        Ok(images)
    }

    /// The cells inside `area`.
    pub fn clipped(&self, area: Rect) -> Self {
        let above = |y| self.0.partition_point(|strip| strip.y < y);
        let rows = self.0.get(above(area.top)..above(area.bottom())).unwrap_or_default();
        let mut cells = Self(rows.to_vec());
        cells.clip(area);
        cells
    }

    /// Drops the cells outside `area`.
    pub fn clip(&mut self, area: Rect) {
        self.0.retain_mut(|strip| {
            if strip.left < area.left || strip.left + 64 > area.right() {
                strip.bits &=
                    low_bits(area.right() - strip.left) & !low_bits(area.left - strip.left);
            }
            strip.bits != 0 && (area.top..area.bottom()).contains(&strip.y)
        });
    }
}

/// Builds a [`CellSet`] from cells in any order. Reading order is the fastest.
#[derive(Debug, Default)]
pub struct CellSetBuilder(Vec<Strip>);

impl CellSetBuilder {
    pub fn add(&mut self, point: Point) -> Result<()> {
        self.add_bits(point, 1)
    }

    /// Adds `length` cells from `start` rightward. A run that cannot fit fails before any is added.
    pub fn add_run(&mut self, start: Point, length: u64, state: u8) -> Result<()> {
        self.check_strip_limit(length / 64)?;
        for done in (0..length as i64).step_by(64) {
            self.add_in_state(start.offset(done, 0), low_bits(length as i64 - done), state)?;
        }
        Ok(())
    }

    /// Adds a row of states from `start` rightward, skipping state 0.
    pub fn add_states(&mut self, start: Point, states: &[u8]) -> Result<()> {
        let mut x = start.x;
        for run in states.chunk_by(|one, other| one == other) {
            if run[0] != 0 {
                self.add_run(Point::new(x, start.y), run.len() as u64, run[0])?;
            }
            x += run.len() as i64;
        }
        Ok(())
    }

    /// Adds the cell `i` to the right of `start` for each set bit `i`.
    pub fn add_bits(&mut self, start: Point, bits: u64) -> Result<()> {
        self.add_in_state(start, bits, 1)
    }

    pub fn add_in_state(&mut self, start: Point, bits: u64, state: u8) -> Result<()> {
        if bits == 0 {
            return Ok(());
        }
        // Only live cells count: a strip may begin beyond the limit, or end beyond it.
        for bit in [bits.trailing_zeros(), bits.ilog2()] {
            check_coordinate_limit(Point::new(start.x.saturating_add(bit.into()), start.y))?;
        }
        let (left, spread) = (start.x & !63, u128::from(bits) << (start.x & 63));
        self.push(Strip { y: start.y, left, bits: spread as u64, state })?;
        self.push(Strip { y: start.y, left: left + 64, bits: (spread >> 64) as u64, state })
    }

    pub fn finish(mut self) -> CellSet {
        self.0.sort_unstable_by_key(|strip| (strip.y, strip.left, strip.state));
        self.0.dedup_by(|later, kept| kept.merge(*later));
        CellSet(self.0)
    }

    fn push(&mut self, strip: Strip) -> Result<()> {
        let mut at_position =
            self.0.iter_mut().rev().take_while(|last| last.position() == strip.position());
        if strip.bits != 0 && !at_position.any(|last| last.merge(strip)) {
            self.check_strip_limit(1)?;
            if self.0.len() == self.0.capacity() {
                // Enough for the vector to double, and for one moved or clipped copy.
                ensure_memory(4 * size_of_val(self.0.as_slice()))?;
            }
            self.0.push(strip);
        }
        Ok(())
    }

    fn check_strip_limit(&self, strips: u64) -> Result<()> {
        if self.0.len() as u64 + strips > MAX_STRIPS as u64 {
            fail!(
                "the pattern is too large to list: its cells fill more than {} strips of 64",
                grouped(MAX_STRIPS as u64)
            );
        }
        Ok(())
    }
}

impl Strip {
    fn position(&self) -> (i64, i64) {
        (self.y, self.left)
    }

    /// Merges `other` into this strip if their position and state match, and returns whether they
    /// did.
    fn merge(&mut self, other: Self) -> bool {
        let can_merge = self.position() == other.position() && self.state == other.state;
        if can_merge {
            self.bits |= other.bits;
        }
        can_merge
    }
}

pub fn check_coordinate_limit(cell: Point) -> Result<()> {
    if cell.x.unsigned_abs().max(cell.y.unsigned_abs()) >= COORDINATE_LIMIT as u64 {
        fail!("the pattern reaches further than 2^60 cells from the origin");
    }
    Ok(())
}

/// A word whose lowest `count` bits are set; `count` may lie outside 0 to 64.
pub fn low_bits(count: i64) -> u64 {
    ((1u128 << count.clamp(0, 64)) - 1) as u64
}

/// The positions of a word's set bits, lowest first.
pub fn set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest)
    })
}
