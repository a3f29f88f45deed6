//! The sweep for Larger than Life rules, which counts neighbours from each row's prefix sums.

use super::buffer::CellBuffer;
use super::counts::CountVector;
use super::sweep::Sweep;
use crate::base::{Budget, Topology};
use crate::engine::byte_rule::{chunks_at, faded, opaque};
use crate::rule::{CountRange, LargerRule, LargerShape};
use std::ops::Range;
use std::sync::Arc;
use wide::bytemuck::{cast, cast_slice};
use wide::{i8x16, i16x16, i32x16, u8x16, u64x2};

const WORK_PER_ROW: usize = 100;

pub fn sweep(rule: &Arc<LargerRule>, width: usize, topology: Topology) -> Box<dyn Sweep> {
    match rule.area() {
        ..0xff => Box::new(LargerSweep::<i8x16>::new(rule, width, topology)),
        0xff..0xffff => Box::new(LargerSweep::<i16x16>::new(rule, width, topology)),
        _ => Box::new(LargerSweep::<i32x16>::new(rule, width, topology)),
    }
}

struct LargerSweep<C> {
    rule: Arc<LargerRule>,
    topology: Topology,
    /// The ranges of `birth` and `survival` apply to counts that include the cell itself.
    birth: Vec<RangeTest<C>>,
    survival: Vec<RangeTest<C>>,
    /// The last row that was read, extended on both sides by the rule's reach.
    row: Vec<u8>,
    rows_read: usize,
    /// A ring buffer with the prefix sums of the last `2 * reach + 1` rows.
    sums: Vec<PrefixSums<C>>,
    /// The neighbour counts for the middle row of `sums`.
    counts: Vec<C>,
}

/// The prefix sums of the non-empty part of a row.
#[derive(Clone)]
struct PrefixSums<C> {
    /// The chunks of sixteen cells that have that part within reach.
    chunks: Range<usize>,
    /// Sixteen zeros, then the number of live cells up to each column within reach of `chunks`.
    running: Vec<C>,
}

impl<C: CountVector> LargerSweep<C> {
    fn new(rule: &Arc<LargerRule>, width: usize, topology: Topology) -> Self {
        let reach = rule.reach as usize;
        let chunks = width.div_ceil(16) + (2 * reach).div_ceil(16);
        let limits = |ranges: &[CountRange], more: u32| {
            ranges.iter().map(|it| RangeTest::of((it.0 + more, it.1 + more))).collect()
        };
        Self {
            rule: rule.clone(),
            topology,
            birth: limits(&rule.birth, 0),
            survival: limits(&rule.survival, (!rule.counts_itself).into()),
            row: vec![0; 16 * chunks],
            rows_read: 0,
            sums: vec![
                PrefixSums { running: vec![C::zeroed(); chunks + 2], chunks: 0..0 };
                2 * reach + 1
            ],
            counts: vec![C::zeroed(); width.div_ceil(16)],
        }
    }

    /// Replaces the oldest prefix sums with those of `row`. For a square neighbourhood, it also
    /// updates `counts`.
    fn add_row(&mut self) {
        let (ring, reach) = (self.sums.len(), self.rule.reach as usize);
        let (sums, counts) = (&mut self.sums[self.rows_read % ring], &mut self.counts[..]);
        let is_square = self.rule.shape == LargerShape::Square;
        if is_square && self.rows_read >= ring {
            sums.apply(counts, reach, reach, |counts, lost| counts - lost);
        }
        let (row, more) = (self.row.as_chunks().0, (2 * reach).div_ceil(16));
        let Range { start, end } = used_chunks(row);
        sums.chunks = start.saturating_sub(more)..end.min(counts.len());
        prefix_sums(&row[sums.chunks.start..sums.chunks.end + more], &mut sums.running[1..]);
        if is_square {
            sums.apply(counts, reach, reach, |counts, gained| counts + gained);
        }
        self.rows_read += 1;
    }

    /// Recomputes `counts` from all the rows, which diamonds and circles need for every row.
    fn recount(&mut self) {
        let (rule, counts) = (&self.rule, &mut self.counts[..]);
        counts.fill(C::zeroed());
        for row in 0..=2 * rule.reach {
            let sums = &self.sums[(self.rows_read + row as usize) % self.sums.len()];
            let half = rule.half_width(row.abs_diff(rule.reach)) as usize;
            sums.apply(counts, rule.reach as usize, half, |counts, more| counts + more);
        }
    }

    /// The chunks of the middle row that may have cells in the next generation.
    fn active_chunks(&self) -> Range<usize> {
        if self.rule.fills_empty_space() {
            return 0..self.counts.len();
        }
        let (mut start, mut end) = (usize::MAX, 0);
        for PrefixSums { chunks, .. } in &self.sums {
            if chunks.end > 0 {
                (start, end) = (start.min(chunks.start), end.max(chunks.end));
            }
        }
        start.min(end)..end
    }

    fn step_row(&mut self, cells: &[u8], next: &mut [u8]) {
        if self.rule.shape != LargerShape::Square {
            self.recount();
        }
        let Range { start, end } = self.active_chunks();
        if end - start < self.counts.len() {
            next[..16 * self.counts.len()].fill(0);
        }
        let (counts, cells) = (&self.counts[start..end], &cells[16 * start..]);
        let (next, states) = (&mut next[16 * start..], self.rule.states as u8);
        match (&self.birth[..], &self.survival[..]) {
            // Most rules have one range of each kind, which can stay in registers.
            (&[birth], &[survival]) => {
                write_next_states(cells, counts, next, states, move |it| {
                    (birth.contains(it), survival.contains(it))
                });
            }
            (birth, survival) => {
                write_next_states(cells, counts, next, states, |it| {
                    (any_contains(birth, it), any_contains(survival, it))
                });
            }
        }
    }

    fn work_per_row(&self) -> u64 {
        let counting = if self.rule.shape == LargerShape::Square { 4 } else { 4 + self.sums.len() };
        let passes = counting + self.birth.len() + self.survival.len();
        (WORK_PER_ROW
            + self.row.len() / 4
            + self.sums.len()
            + (20 + 2 * C::BYTES * self.counts.len()) * passes) as u64
    }
}

impl<C: CountVector> Sweep for LargerSweep<C> {
    fn work(&mut self, present: &CellBuffer, next: &mut CellBuffer, budget: &mut Budget) -> bool {
        let (area, reach, work) = (present.area, self.rule.reach as usize, self.work_per_row());
        let (width, first) = (area.width as usize, area.grown(reach as i64).corner());
        loop {
            let start = first.offset(0, self.rows_read as i64);
            present.read_row(start, &mut self.row[..width + 2 * reach], self.topology);
            self.add_row();
            if let Some(y) = self.rows_read.checked_sub(2 * reach + 1) {
                let row = next.row_mut(y);
                self.step_row(&present.rows_around(y)[1][1..], row);
                CellBuffer::clear_padding(row, width);
            }
            budget.spend(work);
            if self.rows_read == area.height as usize + 2 * reach {
                self.rows_read = 0;
                self.counts.fill(C::zeroed());
                return true;
            }
            if budget.is_spent() {
                return false;
            }
        }
    }
}

impl<C: CountVector> PrefixSums<C> {
    /// Applies `change` to each count and the number of live cells within `half` columns of it.
    #[inline(never)]
    fn apply(&self, counts: &mut [C], reach: usize, half: usize, change: impl Fn(C, C) -> C) {
        let counts = &mut counts[self.chunks.start..][..self.chunks.end - self.chunks.start];
        let before = self.starting_at(15 + reach - half, counts.len());
        let last = self.starting_at(16 + reach + half, counts.len());
        for (at, counts) in counts.iter_mut().enumerate() {
            *counts = change(*counts, cast::<_, C>(last[at]) - cast(before[at]));
        }
    }

    #[inline(always)]
    fn starting_at(&self, position: usize, chunks: usize) -> &[C::Bytes] {
        let bytes: &[u8] = cast_slice(&self.running);
        &cast_slice(&bytes[C::BYTES * position..][..chunks * size_of::<C>()])[..chunks]
    }
}

/// The chunks from the first non-empty one to the last, or `0..0` if all are empty.
#[inline(always)]
fn used_chunks(row: &[[u8; 16]]) -> Range<usize> {
    let (mut start, mut end) = (0, row.len());
    while end > 0 && is_empty(row[end - 1]) {
        end -= 1;
    }
    while start < end && is_empty(row[start]) {
        start += 1;
    }
    start..end
}

#[inline(always)]
fn is_empty(chunk: [u8; 16]) -> bool {
    cast::<_, u8x16>(chunk).simd_eq(u8x16::ZERO).all()
}

/// Writes the next states of a row. `birth_and_survival` gives the masks of the counts that cause
/// each.
#[inline(never)]
fn write_next_states<C: CountVector>(
    cells: &[u8],
    counts: &[C],
    next: &mut [u8],
    states: u8,
    birth_and_survival: impl Fn(C) -> (u8x16, u8x16),
) {
    let (cells, states) = (chunks_at(cells, 0, counts.len()), u8x16::splat(states));
    let one = opaque(u8x16::ONE);
    for (at, next) in next.as_chunks_mut::<16>().0[..counts.len()].iter_mut().enumerate() {
        let (born, survives) = birth_and_survival(counts[at]);
        let cells: u8x16 = cast(cells[at]);
        let stays = cells.simd_eq(u8x16::ZERO) & !born | cells.simd_eq(one) & survives;
        *next = cast(faded(cells, !stays, states));
    }
}

#[inline(never)]
fn prefix_sums<C: CountVector>(row: &[[u8; 16]], sums: &mut [C]) {
    const WEST_TO_EAST: u8x16 =
        u8x16::new([16, 16, 16, 16, 16, 16, 16, 16, 7, 7, 7, 7, 7, 7, 7, 7]);
    let (one, west_to_east, last) =
        (opaque(u8x16::ONE), opaque(WEST_TO_EAST), opaque(u8x16::splat(15)));
    let mut before = C::zeroed();
    for (chunk, &cells) in row.iter().enumerate() {
        // Three shifted additions give the prefix sums within each half of the vector.
        let live = cast::<_, u8x16>(cells).simd_eq(one) & one;
        let halves = add_shifted(add_shifted(add_shifted(live, 1), 2), 4);
        let running = halves + halves.shuffle_zeroing(west_to_east);
        sums[chunk] = before + C::widened(running);
        before = before + C::widened(running.shuffle_zeroing(last));
    }
}

/// Adds to each byte the one `lanes` before it in its half of the vector.
#[inline(always)]
fn add_shifted(bytes: u8x16, lanes: u32) -> u8x16 {
    bytes + cast::<_, u8x16>(cast::<_, u64x2>(bytes) << (8 * lanes))
}

/// A range of counts, offset to start at the lowest signed number so that one comparison tests it.
#[derive(Clone, Copy)]
struct RangeTest<C> {
    offset: C,
    max: C,
}

impl<C: CountVector> RangeTest<C> {
    fn of((min, max): CountRange) -> Self {
        let lowest = 1 << (8 * C::BYTES - 1);
        Self { offset: C::all(lowest + min), max: C::all(lowest + max - min) }
    }

    /// A mask of the counts that lie in the range.
    #[inline(always)]
    fn contains(self, counts: C) -> u8x16 {
        !(counts - self.offset).above(self.max)
    }
}

#[inline(always)]
fn any_contains<C: CountVector>(limits: &[RangeTest<C>], counts: C) -> u8x16 {
    limits.iter().fold(u8x16::ZERO, |found, limits| found | limits.contains(counts))
}
