//! What a cell does, as far as its state and its neighbours' counts decide that.
//!
//! A key has a digit for each group of states that the rules count. A neighbour's weight is 1 in the
//! digit of each group that it belongs to, so a cell's key is the sum of its neighbours' weights.

use super::ground::{Ground, Spot};
use crate::engine::ByteBoard;
use crate::world::language::{
    Action, Bounds, Foresight, MOST_STATES, Program, States, counted_groups,
};
use std::cell::Cell;
use std::rc::Rc;
use wide::u16x8;

const MOST_GROUPS: usize = 4;
/// A count goes up to 8.
const RADIX: u16 = 9;
const LANES: usize = 8;

#[derive(Clone, Copy)]
pub enum Outlook {
    /// It may be the state that the cell has.
    Becomes(u8),
    /// This many of its state's rules do not apply, and the next may.
    Open(u8),
}

pub struct Table {
    program: Rc<Program>,
    sliders: Vec<Bounds>,
    groups: Vec<States>,
    weights: [u16; MOST_STATES],
    keys: usize,
    /// Few of them ever occur, so each is worked out when it first does.
    outlooks: Vec<Cell<Option<Outlook>>>,
    /// How many have been, and are not yet paid for.
    fresh: Cell<u64>,
}

/// The keys of one row after another, from the top.
pub struct RowKeys {
    /// The weights of the row and of those above and below it, with a cell more at each end.
    weights: [Vec<u16>; 3],
    keys: Vec<[u16; LANES]>,
}

impl Table {
    pub fn new(program: &Rc<Program>, sliders: &[f64]) -> Self {
        let groups = counted_groups(program, MOST_GROUPS);
        let weight = |state| {
            groups
                .iter()
                .rfold(0, |weight, it| RADIX * weight + u16::from(it.contains(state as u8)))
        };
        let keys = usize::from(RADIX).pow(groups.len() as u32);
        Self {
            program: program.clone(),
            sliders: sliders.iter().copied().map(Bounds::exactly).collect(),
            weights: std::array::from_fn(weight),
            groups,
            keys,
            outlooks: vec![Cell::new(None); keys * program.states.len()],
            fresh: Cell::new(0),
        }
    }

    #[inline(always)]
    pub fn outlook(&self, state: u8, key: u16) -> Outlook {
        let entry = &self.outlooks[usize::from(state) * self.keys + usize::from(key)];
        match entry.get() {
            Some(outlook) => outlook,
            None => self.work_out(state, key, entry),
        }
    }

    #[inline(always)]
    pub fn key(&self, ground: &Ground, cells: &[u8], spot: Spot) -> u16 {
        if self.groups.is_empty() {
            return 0;
        }
        if let Some(ring) = ground.inland_ring(spot, cells) {
            return ring.weight(&self.weights);
        }
        let neighbours =
            ground.ring(spot.y).iter().filter_map(|offset| ground.beside(spot, offset));
        neighbours.map(|index| self.weight(cells[index])).sum()
    }

    /// How many outlooks were worked out since this was last asked.
    pub fn take_fresh(&self) -> u64 {
        self.fresh.take()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.outlooks[..])
    }

    #[inline(always)]
    fn weight(&self, state: u8) -> u16 {
        self.weights[usize::from(state) % MOST_STATES]
    }

    #[cold]
    fn work_out(&self, state: u8, key: u16, entry: &Cell<Option<Outlook>>) -> Outlook {
        let digit = |(place, &group)| (group, u32::from(key / RADIX.pow(place) % RADIX));
        let counts: Vec<_> = (0..).zip(&self.groups).map(digit).collect();
        let neighbours = self.program.neighbours;
        let foresight = Foresight { neighbours, sliders: &self.sliders, counts: &counts };
        let rules = self.program.rules.iter().filter(|rule| rule.subjects.contains(state));
        let first = (0..).zip(rules).find_map(|(passed, rule)| {
            match (foresight.foresee(rule.condition.as_ref()), rule.action) {
                (Some(false), _) => None,
                (Some(true), Action::Become(next)) => Some(Outlook::Becomes(next)),
                _ => Some(Outlook::Open(passed)),
            }
        });
        let outlook = first.unwrap_or(Outlook::Becomes(state));
        entry.set(Some(outlook));
        self.fresh.update(|fresh| fresh + 1);
        outlook
    }
}

impl RowKeys {
    pub fn new(width: usize) -> Self {
        let keys = vec![[0; LANES]; width.div_ceil(LANES)];
        Self { weights: std::array::from_fn(|_| vec![0; keys.len() * LANES + 2]), keys }
    }

    pub fn of(&mut self, table: &Table, ground: &Ground, board: &ByteBoard, y: usize) -> &[u16] {
        if !table.groups.is_empty() {
            for row in if y == 0 { -1..2 } else { y as i32 + 1..y as i32 + 2 } {
                self.weigh(table, ground, board, row);
            }
            self.keys.fill([0; LANES]);
            for offset in ground.ring(y as i32) {
                let row = &self.weights[(offset.rows + 1) as usize];
                let (weights, _) = row[(offset.columns + 1) as usize..].as_chunks();
                for (keys, &weights) in self.keys.iter_mut().zip(weights) {
                    *keys = (u16x8::new(*keys) + u16x8::new(weights)).to_array();
                }
            }
        }
        self.keys.as_flattened()
    }

    /// Makes this row the lowest of the three.
    fn weigh(&mut self, table: &Table, ground: &Ground, board: &ByteBoard, y: i32) {
        self.weights.swap(0, 1);
        self.weights.swap(1, 2);
        let (weights, width) = (&mut self.weights[2], ground.size.width);
        let Some(start) = ground.index_at(0, y) else { return weights.fill(0) };
        for (weight, &state) in weights[1..].iter_mut().zip(&board.cells()[start..][..width]) {
            *weight = table.weight(state);
        }
        if ground.wraps {
            (weights[0], weights[width + 1]) = (weights[width], weights[1]);
        }
    }
}
