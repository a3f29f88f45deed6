//! A table of what a cell does, as far as its state and its neighbour counts decide that.
//!
//! A key has one digit for each group of states that the rules count. A neighbour's weight has a 1
//! in the digit of each group that it belongs to, so a cell's key is the sum of its neighbours'
//! weights.

use super::geometry::{Geometry, Site};
use crate::engine::ByteBoard;
use crate::world::language::{
    Action, Interval, IntervalEvaluator, MAX_STATES, Program, StateSet, counted_groups,
};
use std::cell::Cell;
use std::rc::Rc;
use wide::u16x8;

const MAX_GROUPS: usize = 4;
/// A key's digit is a neighbour count, from 0 to 8.
const RADIX: u16 = 9;
const LANES: usize = 8;

#[derive(Clone, Copy)]
pub enum TableEntry {
    /// The cell's next state, which may be the one that it has.
    Becomes(u8),
    /// The rules must be evaluated, but this many of the state's first rules are known not to
    /// apply.
    Undecided(u8),
}

pub struct LookupTable {
    program: Rc<Program>,
    sliders: Vec<Interval>,
    groups: Vec<StateSet>,
    weights: [u16; MAX_STATES],
    /// How many keys there are for each state.
    keys: usize,
    /// By state and then key. Few entries are ever needed, so each is computed on first use.
    entries: Vec<Cell<Option<TableEntry>>>,
    /// How many entries have been computed and not yet charged to the budget.
    new_entries: Cell<u64>,
}

/// Computes the keys of a whole row at once. Rows must be asked for in order, from the top.
pub struct RowKeys {
    /// The weights of the row above, the row itself and the row below, each with an extra cell at
    /// both ends.
    weights: [Vec<u16>; 3],
    keys: Vec<[u16; LANES]>,
}

impl LookupTable {
    pub fn new(program: &Rc<Program>, sliders: &[f64]) -> Self {
        let groups = counted_groups(program, MAX_GROUPS);
        let weight = |state| {
            groups
                .iter()
                .rfold(0, |weight, it| RADIX * weight + u16::from(it.contains(state as u8)))
        };
        let keys = usize::from(RADIX).pow(groups.len() as u32);
        Self {
            program: program.clone(),
            sliders: sliders.iter().copied().map(Interval::exactly).collect(),
            weights: std::array::from_fn(weight),
            groups,
            keys,
            entries: vec![Cell::new(None); keys * program.states.len()],
            new_entries: Cell::new(0),
        }
    }

    #[inline(always)]
    pub fn entry(&self, state: u8, key: u16) -> TableEntry {
        let slot = &self.entries[usize::from(state) * self.keys + usize::from(key)];
        match slot.get() {
            Some(entry) => entry,
            None => self.compute_entry(state, key, slot),
        }
    }

    #[inline(always)]
    pub fn key(&self, geometry: &Geometry, cells: &[u8], site: Site) -> u16 {
        if self.groups.is_empty() {
            return 0;
        }
        if let Some(neighbours) = geometry.interior_neighbours(site, cells) {
            return neighbours.weight(&self.weights);
        }
        let neighbours = geometry
            .neighbour_offsets(site.y)
            .iter()
            .filter_map(|offset| geometry.index_at_offset(site, offset));
        neighbours.map(|index| self.weight(cells[index])).sum()
    }

    /// How many entries were computed since the last call.
    pub fn take_new_entries(&self) -> u64 {
        self.new_entries.take()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..])
    }

    #[inline(always)]
    fn weight(&self, state: u8) -> u16 {
        self.weights[usize::from(state) % MAX_STATES]
    }

    #[cold]
    fn compute_entry(&self, state: u8, key: u16, slot: &Cell<Option<TableEntry>>) -> TableEntry {
        let digit = |(place, &group)| (group, u32::from(key / RADIX.pow(place) % RADIX));
        let counts: Vec<_> = (0..).zip(&self.groups).map(digit).collect();
        let neighbours = self.program.neighbours;
        let evaluator = IntervalEvaluator { neighbours, sliders: &self.sliders, counts: &counts };
        let rules = self.program.rules.iter().filter(|rule| rule.subjects.contains(state));
        let first = (0..).zip(rules).find_map(|(skipped, rule)| {
            match (evaluator.evaluate(rule.condition.as_ref()), rule.action) {
                (Some(false), _) => None,
                (Some(true), Action::Become(next)) => Some(TableEntry::Becomes(next)),
                _ => Some(TableEntry::Undecided(skipped)),
            }
        });
        let entry = first.unwrap_or(TableEntry::Becomes(state));
        slot.set(Some(entry));
        self.new_entries.update(|new_entries| new_entries + 1);
        entry
    }
}

impl RowKeys {
    pub fn new(width: usize) -> Self {
        let keys = vec![[0; LANES]; width.div_ceil(LANES)];
        Self { weights: std::array::from_fn(|_| vec![0; keys.len() * LANES + 2]), keys }
    }

    pub fn of(
        &mut self,
        table: &LookupTable,
        geometry: &Geometry,
        board: &ByteBoard,
        y: usize,
    ) -> &[u16] {
        if !table.groups.is_empty() {
            for row in if y == 0 { -1..2 } else { y as i32 + 1..y as i32 + 2 } {
                self.push_row(table, geometry, board, row);
            }
            self.keys.fill([0; LANES]);
            for offset in geometry.neighbour_offsets(y as i32) {
                let row = &self.weights[(offset.rows + 1) as usize];
                let (weights, _) = row[(offset.columns + 1) as usize..].as_chunks();
                for (keys, &weights) in self.keys.iter_mut().zip(weights) {
                    *keys = (u16x8::new(*keys) + u16x8::new(weights)).to_array();
                }
            }
        }
        self.keys.as_flattened()
    }

    /// Moves the three rows of weights down, so that row `y` is the lowest.
    fn push_row(&mut self, table: &LookupTable, geometry: &Geometry, board: &ByteBoard, y: i32) {
        self.weights.swap(0, 1);
        self.weights.swap(1, 2);
        let (weights, width) = (&mut self.weights[2], geometry.size.width);
        let Some(start) = geometry.index_at(0, y) else { return weights.fill(0) };
        for (weight, &state) in weights[1..].iter_mut().zip(&board.cells()[start..][..width]) {
            *weight = table.weight(state);
        }
        if geometry.wraps {
            (weights[0], weights[width + 1]) = (weights[width], weights[1]);
        }
    }
}
