//! The sweep for a rule on the 3×3 block, which passes over whatever lies far from any change.
//!
//! A row has up to 64 zones, so a set of them is a word. A zone that is passed over did not change
//! in the last step either, so the sheet of the generation before already has its cells.

use super::sheet::Sheet;
use super::sweep::Sweep;
use crate::base::{Budget, Rect, low_bits};
use crate::engine::law::{ByteRule, sixteen};
use std::ops::Range;
use std::rc::Rc;

const WORK_PER_RUN: u64 = 50;
const WORK_PER_ROW: u64 = 4;
/// A row that may take more is stepped in parts, with a look at the budget after each.
const MOST_WORK_AT_ONCE: u64 = 1 << 20;
/// Once most zones are astir, it saves time not to keep track for so many steps.
const BLIND_STEPS: u32 = 15;

pub struct Near {
    law: Rc<ByteRule>,
    width: usize,
    /// A zone is two to this power wide.
    zone_power: u32,
    all_zones: u64,
    longest_run: usize,
    /// For each row and those of the frame, the zones with a change in or beside them in the last step.
    changed: Vec<u64>,
    /// The same for this step.
    changing: Vec<u64>,
    blind_steps_left: u32,
    /// Where it goes on.
    x: usize,
    y: usize,
}

impl Near {
    pub fn new(law: Rc<ByteRule>, area: Rect) -> Self {
        let (width, rows) = (area.width as usize, area.height as usize + 2);
        let work_per_cell = law.most_work_per_cell();
        // The cheaper a cell is, the less it pays to keep close track.
        let narrowest = (128 / work_per_cell).max(16) as usize;
        let zone_width = width.div_ceil(64).max(narrowest).next_power_of_two();
        Self {
            law,
            width,
            zone_power: zone_width.ilog2(),
            all_zones: low_bits(width.div_ceil(zone_width) as i64),
            longest_run: (MOST_WORK_AT_ONCE / work_per_cell).max(1) as usize,
            changed: vec![u64::MAX; rows],
            changing: vec![0; rows],
            blind_steps_left: 0,
            x: 0,
            y: 0,
        }
    }

    /// Says whether the row is finished.
    #[inline(always)]
    fn step_row(
        &mut self,
        zones: u64,
        present: &Sheet,
        next: &mut Sheet,
        budget: &mut Budget,
    ) -> bool {
        let ([above, middle, below], row) = (present.rows_around(self.y), next.row_mut(self.y));
        while let Some(Range { start, end }) = self.next_run(zones) {
            let rows = [&above[start..], &middle[start..], &below[start..]];
            budget.spend(WORK_PER_RUN + self.law.step_row(rows, &mut row[start..], end - start));
            self.x = end;
            if budget.is_spent() {
                return false;
            }
        }
        Sheet::trim(row, self.width);
        if self.blind_steps_left == 0 {
            self.changing[self.y + 1] = self.stirred(zones, &middle[1..], row);
        }
        true
    }

    /// The next cells of the row that lie side by side in these zones.
    #[inline(always)]
    fn next_run(&self, zones: u64) -> Option<Range<usize>> {
        let here = (self.x >> self.zone_power) as u32;
        if self.x == self.width || zones >> here == 0 {
            return None;
        }
        let first = here + (zones >> here).trailing_zeros();
        let last = first + (zones >> first).trailing_ones();
        let start = self.x.max((first as usize) << self.zone_power);
        let end = self.width.min((last as usize) << self.zone_power);
        Some(start..end.min(start + self.longest_run))
    }

    /// The zones in or beside which two rows differ, given that they are the same outside `zones`.
    #[inline(always)]
    fn stirred(&self, mut zones: u64, old: &[u8], new: &[u8]) -> u64 {
        let mut stirred = 0;
        while zones != 0 {
            let zone = zones & zones.wrapping_neg();
            let first = (zone.trailing_zeros() as usize) << self.zone_power;
            let (mut x, last) = (first, self.width.min(first + (1 << self.zone_power)) - 1);
            while x + 16 <= last && sixteen(old, x).simd_eq(sixteen(new, x)).all() {
                x += 16;
            }
            stirred |= (zone * u64::from(!sixteen(old, x).simd_eq(sixteen(new, x)).all()))
                | ((zone >> 1) * u64::from(old[first] != new[first]))
                | ((zone << 1) * u64::from(old[last] != new[last]));
            zones ^= zone;
        }
        stirred
    }

    /// Takes what this step has changed as the guide for the next.
    fn note_changes(&mut self, present: &Sheet, next: &Sheet) {
        for seam in next.seams().iter().filter(|seam| next.at(seam) != present.at(seam)) {
            let zone = 1 << (seam.column >> self.zone_power);
            self.changing[seam.row] |= zone << 1 | zone | zone >> 1;
        }
        std::mem::swap(&mut self.changed, &mut self.changing);
        self.changing.fill(0);
        let astir: usize = self.changed.iter().map(|zones| zones.count_ones() as usize).sum();
        if 2 * astir > self.changed.len() * self.all_zones.count_ones() as usize {
            self.changed.fill(u64::MAX);
            self.blind_steps_left = BLIND_STEPS;
        }
    }
}

impl Sweep for Near {
    fn work(&mut self, present: &Sheet, next: &mut Sheet, budget: &mut Budget) -> bool {
        while self.y + 2 < self.changed.len() {
            let around = self.changed[self.y] | self.changed[self.y + 1] | self.changed[self.y + 2];
            let zones = around & self.all_zones;
            if zones != 0 && !self.step_row(zones, present, next, budget) {
                return false;
            }
            (self.x, self.y) = (0, self.y + 1);
        }
        next.sew();
        match self.blind_steps_left {
            0 => self.note_changes(present, next),
            _ => self.blind_steps_left -= 1,
        }
        budget.spend(WORK_PER_ROW * (self.y + next.seams().len()) as u64);
        self.y = 0;
        true
    }
}
