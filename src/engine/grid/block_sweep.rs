//! The sweep for rules on the 3×3 block, which skips whatever lies far from any change.
//!
//! A row is split into up to 64 segments, so a set of them fits in a word. A skipped segment did
//! not change in the last step either, so the buffer of the generation before already has its
//! cells.

use super::buffer::CellBuffer;
use super::sweep::Sweep;
use crate::base::{Budget, Rect, low_bits};
use crate::engine::byte_rule::{ByteRule, load_chunk};
use std::ops::Range;
use std::rc::Rc;

const WORK_PER_RUN: u64 = 50;
const WORK_PER_ROW: u64 = 4;
/// A row that may cost more than this is stepped in parts, with a check of the budget after each.
const MAX_WORK_AT_ONCE: u64 = 1 << 20;
/// Once most segments are active, changes are not tracked for this many steps, which saves time.
const UNTRACKED_STEPS: u32 = 15;

pub struct BlockSweep {
    byte_rule: Rc<ByteRule>,
    width: usize,
    /// The base-2 logarithm of a segment's width.
    segment_power: u32,
    all_segments: u64,
    longest_run: usize,
    /// For each row, including the two border rows, the segments that had a change in or beside
    /// them in the last step.
    changed: Vec<u64>,
    /// Like `changed`, for the step in progress.
    changing: Vec<u64>,
    untracked_steps_left: u32,
    /// With `y`, the cell at which the step in progress resumes.
    x: usize,
    y: usize,
}

impl BlockSweep {
    pub fn new(byte_rule: Rc<ByteRule>, area: Rect) -> Self {
        let (width, rows) = (area.width as usize, area.height as usize + 2);
        let work_per_cell = byte_rule.max_work_per_cell();
        // The cheaper a cell is to step, the less narrow segments save.
        let narrowest = (128 / work_per_cell).max(16) as usize;
        let segment_width = width.div_ceil(64).max(narrowest).next_power_of_two();
        Self {
            byte_rule,
            width,
            segment_power: segment_width.ilog2(),
            all_segments: low_bits(width.div_ceil(segment_width) as i64),
            longest_run: (MAX_WORK_AT_ONCE / work_per_cell).max(1) as usize,
            changed: vec![u64::MAX; rows],
            changing: vec![0; rows],
            untracked_steps_left: 0,
            x: 0,
            y: 0,
        }
    }

    /// Steps the given segments of the current row, and returns whether the row is finished.
    #[inline(always)]
    fn step_row(
        &mut self,
        segments: u64,
        present: &CellBuffer,
        next: &mut CellBuffer,
        budget: &mut Budget,
    ) -> bool {
        let ([above, middle, below], row) = (present.rows_around(self.y), next.row_mut(self.y));
        while let Some(Range { start, end }) = self.next_run(segments) {
            let rows = [&above[start..], &middle[start..], &below[start..]];
            budget.spend(
                WORK_PER_RUN + self.byte_rule.step_row(rows, &mut row[start..], end - start),
            );
            self.x = end;
            if budget.is_spent() {
                return false;
            }
        }
        CellBuffer::clear_padding(row, self.width);
        if self.untracked_steps_left == 0 {
            self.changing[self.y + 1] = self.changed_segments(segments, &middle[1..], row);
        }
        true
    }

    /// The columns of the next unbroken run of `segments` in the current row.
    #[inline(always)]
    fn next_run(&self, segments: u64) -> Option<Range<usize>> {
        let here = (self.x >> self.segment_power) as u32;
        if self.x == self.width || segments >> here == 0 {
            return None;
        }
        let first = here + (segments >> here).trailing_zeros();
        let last = first + (segments >> first).trailing_ones();
        let start = self.x.max((first as usize) << self.segment_power);
        let end = self.width.min((last as usize) << self.segment_power);
        Some(start..end.min(start + self.longest_run))
    }

    /// The segments in or beside which two rows differ. The rows must be equal outside `segments`.
    #[inline(always)]
    fn changed_segments(&self, mut segments: u64, old: &[u8], new: &[u8]) -> u64 {
        let mut changed_segments = 0;
        while segments != 0 {
            let segment = segments & segments.wrapping_neg();
            let first = (segment.trailing_zeros() as usize) << self.segment_power;
            let (mut x, last) = (first, self.width.min(first + (1 << self.segment_power)) - 1);
            while x + 16 <= last && load_chunk(old, x).simd_eq(load_chunk(new, x)).all() {
                x += 16;
            }
            changed_segments |= (segment
                * u64::from(!load_chunk(old, x).simd_eq(load_chunk(new, x)).all()))
                | ((segment >> 1) * u64::from(old[first] != new[first]))
                | ((segment << 1) * u64::from(old[last] != new[last]));
            segments ^= segment;
        }
        changed_segments
    }

    /// Records this step's changes, which decide the segments that the next step visits.
    fn record_changes(&mut self, present: &CellBuffer, next: &CellBuffer) {
        for ghost in next.ghosts().iter().filter(|ghost| next.at(ghost) != present.at(ghost)) {
            let segment = 1 << (ghost.column >> self.segment_power);
            self.changing[ghost.row] |= segment << 1 | segment | segment >> 1;
        }
        std::mem::swap(&mut self.changed, &mut self.changing);
        self.changing.fill(0);
        let active: usize =
            self.changed.iter().map(|segments| segments.count_ones() as usize).sum();
        if 2 * active > self.changed.len() * self.all_segments.count_ones() as usize {
            self.changed.fill(u64::MAX);
            self.untracked_steps_left = UNTRACKED_STEPS;
        }
    }
}

impl Sweep for BlockSweep {
    fn work(&mut self, present: &CellBuffer, next: &mut CellBuffer, budget: &mut Budget) -> bool {
        while self.y + 2 < self.changed.len() {
            let around = self.changed[self.y] | self.changed[self.y + 1] | self.changed[self.y + 2];
            let segments = around & self.all_segments;
            if segments != 0 && !self.step_row(segments, present, next, budget) {
                return false;
            }
            (self.x, self.y) = (0, self.y + 1);
        }
        next.update_ghosts();
        match self.untracked_steps_left {
            0 => self.record_changes(present, next),
            _ => self.untracked_steps_left -= 1,
        }
        budget.spend(WORK_PER_ROW * (self.y + next.ghosts().len()) as u64);
        self.y = 0;
        true
    }
}
