//! Live cells, listed in strips.

use super::error::{Result, fail, grouped};
use super::geometry::{Point, Rect};
use super::memory::ensure_room;

/// No cell lies this far from the origin, so sums of coordinates never overflow.
pub const COORDINATE_LIMIT: i64 = 1 << 60;

/// Enough for the largest bounded board; 24 bytes each.
pub const MAX_STRIPS: usize = 6_000_000;

/// Sixty-four cells of one row. Bit `i` is the cell at `left + i`; `left` is a multiple of 64.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strip {
    pub y: i64,
    pub left: i64,
    pub bits: u64,
}

/// Live cells side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub start: Point,
    pub length: i64,
}

/// Strips in reading order, none empty and none repeated.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CellSet(Vec<Strip>);

impl CellSet {
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Result<Self> {
        let mut builder = CellSetBuilder::default();
        points.into_iter().try_for_each(|point| builder.add(point))?;
        Ok(builder.finish())
    }

    pub fn strips(&self) -> &[Strip] {
        &self.0
    }

    pub fn into_strips(self) -> Vec<Strip> {
        self.0
    }

    /// Takes out the last cells in reading order, up to so many strips of them.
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
        self.0
            .binary_search_by_key(&(point.y, point.x & !63), |strip| (strip.y, strip.left))
            .is_ok_and(|index| self.0[index].bits >> (point.x & 63) & 1 == 1)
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
        self.0.iter().flat_map(|strip| {
            set_bits(strip.bits).map(|bit| Point::new(strip.left + i64::from(bit), strip.y))
        })
    }

    /// Unbroken spans of cells, in reading order.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let mut points = self.points().peekable();
        std::iter::from_fn(move || {
            let start = points.next()?;
            let mut length = 1;
            while points.next_if_eq(&start.offset(length, 0)).is_some() {
                length += 1;
            }
            Some(Span { start, length })
        })
    }

    pub fn moved(&self, dx: i64, dy: i64) -> Result<Self> {
        let mut builder = CellSetBuilder::default();
        for strip in &self.0 {
            let start = Point::new(strip.left.saturating_add(dx), strip.y.saturating_add(dy));
            builder.add_bits(start, strip.bits)?;
        }
        Ok(builder.finish())
    }

    /// The same shape, with the corner of its bounds at (0, 0).
    pub fn at_origin(&self) -> Result<Self> {
        let bounds = self.bounds().unwrap_or_default();
        self.moved(-bounds.left, -bounds.top)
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

/// Gathers cells in any order; reading order is the fastest.
#[derive(Debug, Default)]
pub struct CellSetBuilder(Vec<Strip>);

impl CellSetBuilder {
    pub fn add(&mut self, point: Point) -> Result<()> {
        self.add_bits(point, 1)
    }

    /// Adds `length` cells from `start` rightward. A run that could never fit is refused at once.
    pub fn add_run(&mut self, start: Point, length: u64) -> Result<()> {
        self.check_room_for(length / 64)?;
        for done in (0..length as i64).step_by(64) {
            self.add_bits(start.offset(done, 0), low_bits(length as i64 - done))?;
        }
        Ok(())
    }

    /// Adds the cell `i` to the right of `start` for each set bit `i`.
    pub fn add_bits(&mut self, start: Point, bits: u64) -> Result<()> {
        if bits == 0 {
            return Ok(());
        }
        // Only live cells count: a strip may begin beyond the limit, or end beyond it.
        for bit in [bits.trailing_zeros(), bits.ilog2()] {
            check_reach(Point::new(start.x.saturating_add(bit.into()), start.y))?;
        }
        let (left, spread) = (start.x & !63, u128::from(bits) << (start.x & 63));
        self.push(Strip { y: start.y, left, bits: spread as u64 })?;
        self.push(Strip { y: start.y, left: left + 64, bits: (spread >> 64) as u64 })
    }

    pub fn finish(mut self) -> CellSet {
        self.0.sort_unstable_by_key(|strip| (strip.y, strip.left));
        self.0.dedup_by(|later, kept| kept.absorb(*later));
        CellSet(self.0)
    }

    fn push(&mut self, strip: Strip) -> Result<()> {
        if strip.bits != 0 && !self.0.last_mut().is_some_and(|last| last.absorb(strip)) {
            self.check_room_for(1)?;
            if self.0.len() == self.0.capacity() {
                // For the list as it doubles, and for a copy that is moved or clipped.
                ensure_room(4 * size_of_val(self.0.as_slice()))?;
            }
            self.0.push(strip);
        }
        Ok(())
    }

    fn check_room_for(&self, strips: u64) -> Result<()> {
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
    /// Takes in the cells of `other` if it covers the same place.
    fn absorb(&mut self, other: Self) -> bool {
        let same_place = (self.y, self.left) == (other.y, other.left);
        if same_place {
            self.bits |= other.bits;
        }
        same_place
    }
}

pub fn check_reach(cell: Point) -> Result<()> {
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
