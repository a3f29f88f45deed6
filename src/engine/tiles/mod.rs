//! Two states in tiles of 32×32 cells, of which only those near a change are stepped.
//!
//! A tile holds its latest generations, a period's worth. If nothing in or beside it differs from a
//! period ago, the oldest is also the next. So whatever repeats with that period costs nothing.

mod atlas;
mod ragged;

use super::sliced::{Block, Logic, SIDE};
use crate::base::{Budget, Point, Topology};
use atlas::{Atlas, OWN, VOID};
use std::collections::VecDeque;

/// What it takes of a budget to bring in a tile.
pub const WORK_TO_ADD: u64 = 400;
/// The same to find one that is awake and to wake its neighbours.
const WORK_PER_VISIT: u64 = 40;
/// The same to see whether a tile has changed since it was handed back, and to hand it back.
const WORK_TO_CHECK: u64 = 10;
const WORK_TO_HAND_BACK: u64 = 300;
const WORK_PER_STEP: u64 = 50;
const VISITS_PER_LOOK: u64 = 32;

/// They are a working copy, whose changes are handed back to wherever the cells are kept.
pub struct Tiles {
    atlas: Atlas,
    present: Vec<Block>,
    /// The oldest generation, which a step turns into the next.
    next: Vec<Block>,
    /// Those in between, from the older to the newer.
    past: VecDeque<Vec<Block>>,
    handed_back: Vec<Block>,
    /// A bit for each tile that this step has yet to visit.
    awake: Vec<u64>,
    /// The same for the next step.
    waking: Vec<u64>,
    /// The tile that was last looked at to see if it could be given up.
    tidied: usize,
    /// Those that have yet to be repaid with such a look.
    visits: u64,
    steps: u64,
}

/// A tile's cells as they were when last handed back, and as they are.
pub struct Change<'a> {
    pub place: Point,
    pub before: &'a Block,
    pub after: &'a Block,
}

impl Tiles {
    /// For the plane, walls or a torus, and a rule that leaves empty space alone. The period is 2 or more.
    pub fn new(topology: Topology, period: u64) -> Self {
        let (present, next, handed_back, awake, waking, tidied, visits, steps) = Default::default();
        let (atlas, past) = (Atlas::new(topology), vec![Vec::new(); period as usize - 2].into());
        let mut tiles =
            Self { atlas, present, next, past, handed_back, awake, waking, tidied, visits, steps };
        tiles.make_room_for(VOID);
        tiles
    }

    /// Brings in the cells at a place that is counted in tiles, before the first step.
    pub fn add(&mut self, place: Point, cells: &Block) {
        let tile = self.atlas.tile_at(place);
        self.make_room_for(tile);
        (self.present[tile], self.handed_back[tile]) = (*cells, *cells);
        std::mem::swap(&mut self.awake, &mut self.waking);
        self.wake_around(tile, cells);
        std::mem::swap(&mut self.awake, &mut self.waking);
    }

    /// As [`super::Engine::advance`].
    pub fn advance(&mut self, logic: &Logic, generations: u64, budget: &mut Budget) -> u64 {
        let mut done = 0;
        while done < generations && self.step(logic, budget) {
            done += 1;
            if budget.is_spent() {
                break;
            }
        }
        done
    }

    /// Lends each tile that has changed since the last call.
    pub fn hand_back(&mut self, budget: &mut Budget, mut take: impl FnMut(Change)) {
        let mut work = WORK_TO_CHECK * self.present.len() as u64;
        for (tile, (after, before)) in self.present.iter().zip(&mut self.handed_back).enumerate() {
            if !(after ^ before).is_empty() {
                take(Change { place: self.atlas.place_of(tile), before, after });
                *before = *after;
                work += WORK_TO_HAND_BACK;
            }
        }
        budget.spend(work);
    }

    /// Roughly what a generation takes of a budget, if the tiles are handed back after so many.
    pub fn work_per_generation(&self, logic: &Logic, generations: u64) -> f64 {
        let awake: u32 = self.awake.iter().map(|word| word.count_ones()).sum();
        Self::work_for(self.present.len() as f64, awake.into(), logic, generations)
    }

    /// The same for so many tiles.
    pub fn work_for(tiles: f64, awake: f64, logic: &Logic, generations: u64) -> f64 {
        let handing_back = tiles * WORK_TO_CHECK as f64 + awake * WORK_TO_HAND_BACK as f64;
        let step = WORK_PER_STEP as f64 + tiles / 32.0 + awake * work_per_visit(logic) as f64;
        step + handing_back / generations as f64
    }

    pub fn bytes(&self) -> usize {
        self.present.capacity() * bytes_per_tile(self.period())
    }

    /// Until a period has passed, every tile is awake.
    pub fn have_settled(&self) -> bool {
        self.steps >= self.period()
    }

    /// Says whether the step was finished.
    fn step(&mut self, logic: &Logic, budget: &mut Budget) -> bool {
        let mut has_begun = false;
        for word in 0..self.awake.len() {
            let tiles = self.awake[word];
            if tiles == 0 {
                continue;
            }
            if has_begun && budget.is_spent() {
                return false;
            }
            (self.awake[word], has_begun) = (0, true);
            self.visit(tiles, 64 * word, logic);
            self.visits += u64::from(tiles.count_ones());
            budget.spend(u64::from(tiles.count_ones()) * work_per_visit(logic));
        }
        self.end_step();
        self.tidy();
        budget.spend(WORK_PER_STEP + 2 * self.awake.len() as u64);
        true
    }

    #[inline(never)]
    fn visit(&mut self, mut tiles: u64, first: usize, logic: &Logic) {
        let changes = &mut { Block::EMPTY };
        while tiles != 0 {
            let tile = first + tiles.trailing_zeros() as usize;
            tiles &= tiles - 1;
            let (site, next) = (self.atlas.site(tile), &mut self.next[tile]);
            if site.is_ragged {
                self.atlas.ragged(tile).step(next, &self.present, &site.links, logic, changes);
            } else {
                next.succeed(&self.present, &site.links, logic, changes);
            }
            self.wake_around(tile, changes);
        }
    }

    fn end_step(&mut self) {
        self.past.push_back(std::mem::replace(&mut self.present, std::mem::take(&mut self.next)));
        self.next = self.past.pop_front().unwrap_or_default();
        std::mem::swap(&mut self.awake, &mut self.waking);
        self.steps += 1;
        // The cells that were brought in are about to come round, and they followed from no step.
        if self.steps + 1 == self.period() {
            for (tile, _) in self.next.iter().enumerate().filter(|it| !it.1.is_empty()) {
                self.awake[tile / 64] |= 1 << (tile % 64);
            }
        }
    }

    fn period(&self) -> u64 {
        self.past.len() as u64 + 2
    }

    /// Has the next step visit the tiles that these cells lie in or beside.
    #[inline(always)]
    fn wake_around(&mut self, tile: usize, cells: &Block) {
        let touched = |row: u32| row & 1 | u32::from(row != 0) << 1 | row >> 31 << 2;
        let mut ways = touched(cells.row(0))
            | touched(cells.columns()) << 3
            | touched(cells.row(SIDE - 1)) << 6;
        if self.atlas.site(tile).is_ragged && ways != 0 {
            ways = 0x1ff;
        }
        while ways != 0 {
            let way = ways.trailing_zeros() as usize;
            ways &= ways - 1;
            let mut neighbour = self.atlas.site(tile).links[way] as usize;
            if neighbour == VOID {
                neighbour = self.atlas.tile_beside(tile, way);
                self.make_room_for(neighbour);
            }
            self.waking[neighbour / 64] |= u64::from(neighbour != VOID) << (neighbour % 64);
        }
    }

    fn make_room_for(&mut self, tile: usize) {
        if tile == self.present.len() {
            let own = [&mut self.present, &mut self.next, &mut self.handed_back];
            for blocks in own.into_iter().chain(&mut self.past) {
                blocks.push(Block::EMPTY);
            }
            for bits in [&mut self.awake, &mut self.waking] {
                bits.resize(tile / 64 + 1, 0);
            }
        }
    }

    /// Gives up empty tiles, such as those that a glider leaves behind, a few at each step.
    fn tidy(&mut self) {
        for _ in 0..self.visits / VISITS_PER_LOOK {
            self.tidied = if self.tidied + 1 < self.present.len() { self.tidied + 1 } else { VOID };
            let tile = self.tidied;
            let is_unused = self.awake[tile / 64] >> (tile % 64) & 1 == 0
                && self.present[tile].is_empty()
                && self.next[tile].is_empty()
                && self.handed_back[tile].is_empty()
                && self.past.iter().all(|blocks| blocks[tile].is_empty());
            if is_unused && self.atlas.site(tile).links[OWN] as usize != VOID {
                self.atlas.remove(tile);
            }
        }
        self.visits %= VISITS_PER_LOOK;
    }
}

pub const fn bytes_per_tile(period: u64) -> usize {
    (period as usize + 1) * size_of::<Block>() + atlas::BYTES_PER_TILE
}

#[inline(always)]
pub fn work_per_visit(logic: &Logic) -> u64 {
    WORK_PER_VISIT + 8 * logic.work()
}
