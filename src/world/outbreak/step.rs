//! One step, which can stop after any row or move and go on later.
//!
//! Every decision reads the town as it was, and changes a copy that replaces it at the end.

use super::cell::{self, CITIZEN, EMPTY, ZOMBIE};
use super::compass::Heading;
use super::survey::{LANES, Survey};
use super::tallies::Tallies;
use super::town::{Spot, Town};
use super::zones::{self, Ground};
use crate::base::{Job, Random};
use crate::engine::ByteBoard;
use std::rc::Rc;

const WORK_TO_SURVEY_A_CELL: u64 = 2;
const WORK_TO_DECIDE_A_CELL: u64 = 15;
const WORK_TO_SETTLE_A_MOVE: u64 = 15;
const MOVES_PER_CHUNK: usize = 1000;

/// Roughly the memory that a step under way takes.
pub const BYTES_PER_CELL: usize = 5;

pub struct Step {
    pub random: Random,
    pub survey: Survey,
    pub ground: Vec<Ground>,
    pub cells: Vec<u8>,
    pub routes: Vec<u8>,
    pub tallies: Tallies,
    /// The moves still to be settled: from which cell to which.
    moves: Vec<(u32, u32)>,
    /// How many of those end on each cell.
    claims: Vec<u8>,
}

/// The step from `generation`. Its result is the town of the next generation.
pub fn job(town: Rc<Town>, generation: u64) -> Job<Town> {
    Job::new(async move |context| {
        let (mut step, size) = (Step::new(&town, generation), town.cells.size());
        for y in 0..size.height {
            step.survey_row(&town, y);
            context.spend(WORK_TO_SURVEY_A_CELL * size.width as u64).await;
        }
        for y in 0..size.height {
            step.decide_row(&town, y);
            context.spend(WORK_TO_DECIDE_A_CELL * size.width as u64).await;
        }
        // The moves go last to first. The order decides the random draws, so seeds depend on it.
        for moves in std::mem::take(&mut step.moves).rchunks(MOVES_PER_CHUNK) {
            for &(from, to) in moves.iter().rev() {
                step.settle(from as usize, to as usize);
            }
            context.spend(WORK_TO_SETTLE_A_MOVE * moves.len() as u64).await;
        }
        Ok(step.finish(&town, generation + 1))
    })
}

impl Step {
    fn new(town: &Town, generation: u64) -> Self {
        let size = town.cells.size();
        Self {
            random: Random::for_step(town.rules.seed, generation),
            survey: Survey::new(size, town.rules.sight, town.rules.wrap),
            ground: Vec::with_capacity(size.area()),
            cells: Vec::with_capacity(size.area()),
            routes: Vec::with_capacity(size.area()),
            tallies: town.tallies.clone(),
            moves: Vec::new(),
            claims: vec![0; size.area()],
        }
    }

    /// Lets the dead zones spawn zombies and drift, and returns the new town.
    fn finish(mut self, town: &Town, next_generation: u64) -> Town {
        let (size, mut next_zones) = (town.cells.size(), town.zones.clone());
        for zone in next_zones.list.iter_mut().filter(|zone| zones::is_dead(zone)) {
            if town.rules.spawn.is_some_and(|spawn| self.random.hits(spawn)) {
                let index = town.cells.index_of(zones::any_cell(zone, size, &mut self.random));
                if self.cells[index] == EMPTY {
                    self.put(index, ZOMBIE);
                }
            }
            if town.rules.drift.is_some_and(|pace| self.random.hits(pace)) {
                zones::drift(zone, size, &mut self.random);
            }
        }
        self.tallies.note_endings(&town.tallies, next_generation);
        Town {
            cells: ByteBoard::from_cells(size, self.cells),
            routes: ByteBoard::from_cells(size, self.routes),
            zones: next_zones,
            tallies: self.tallies,
            rules: town.rules.clone(),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, index: usize, cell: u8) {
        self.tallies.replace(self.cells[index], cell);
        self.cells[index] = cell;
    }

    /// Where a cell's events are tallied: outside or inside the dead zones.
    #[inline(always)]
    pub fn place_of(&self, index: usize) -> usize {
        self.ground[index].is_dead().into()
    }

    /// Asks for a move along `heading`, and returns whether there is room for one.
    #[inline(always)]
    pub fn walk(&mut self, town: &Town, from: Spot, heading: Heading) -> bool {
        let Some(to) = town.room_beside(from, heading) else { return false };
        self.claims[to] += 1;
        self.moves.push((from.index as u32, to as u32));
        true
    }

    /// Walks along `heading`, or else to either side of it.
    pub fn push_on(&mut self, town: &Town, from: Spot, heading: Heading) {
        if !self.walk(town, from, heading) {
            heading.sides(&mut self.random).into_iter().any(|side| self.walk(town, from, side));
        }
    }

    fn survey_row(&mut self, town: &Town, y: usize) {
        let start = self.cells.len();
        self.survey.add_row(&town.cells, y);
        self.cells.extend_from_slice(town.cells.row(y));
        self.routes.extend_from_slice(town.routes.row(y));
        self.ground.resize(self.cells.len(), Ground::default());
        Ground::mark(&mut self.ground[start..], y, &town.zones.list);
    }

    fn decide_row(&mut self, town: &Town, y: usize) {
        let row = town.cells.row(y);
        for word in 0..row.len().div_ceil(LANES) {
            for (lane, neighbours) in self.survey.busy(word * LANES, y) {
                let x = word * LANES + lane;
                let Some(&cell) = row.get(x) else { break };
                let spot = Spot { x, y, index: y * row.len() + x };
                self.cells[spot.index] = cell::aged(self.cells[spot.index]);
                match cell::state(cell) {
                    EMPTY => self.give_birth(spot),
                    CITIZEN => self.decide_citizen(town, spot, neighbours),
                    ZOMBIE => self.decide_zombie(town, spot),
                    _immune => {}
                }
            }
        }
    }

    /// Of the n claims left on a cell, this one wins with chance 1/n, so all have the same chance.
    #[inline(always)]
    fn settle(&mut self, from: usize, to: usize) {
        let claims = self.claims[to];
        self.claims[to] -= 1;
        if self.cells[to] != EMPTY || claims > 1 && self.random.below(claims.into()) != 0 {
            return;
        }
        self.cells[to] = std::mem::take(&mut self.cells[from]);
        self.routes[to] = std::mem::take(&mut self.routes[from]);
        if cell::state(self.cells[to]) == CITIZEN && self.place_of(from) != self.place_of(to) {
            self.tallies.crossings[self.place_of(from)] += 1;
        }
    }
}
