//! Steps two-state cells in tiles of 32×32, visiting only the tiles near a change.
//!
//! A tile keeps its last `period` generations. If nothing in or beside it differs from a period
//! ago, its oldest generation is also its next, and it sleeps. So whatever repeats with that period
//! costs nothing.

mod index;
mod overhang;

use super::sliced::{BitTile, Circuit, SIDE};
use crate::base::{Budget, Point, Topology};
use index::{CENTRE, EMPTY_TILE, TileIndex};
use std::collections::VecDeque;

/// The budget units for loading a tile.
pub const WORK_TO_ADD: u64 = 400;
/// The budget units for finding an awake tile and waking its neighbours.
const WORK_PER_VISIT: u64 = 40;
/// The budget units for checking whether a tile has changed since it was last written back.
const WORK_TO_CHECK: u64 = 10;
const WORK_TO_WRITE_BACK: u64 = 300;
const WORK_PER_STEP: u64 = 50;
const VISITS_PER_REMOVAL_CHECK: u64 = 32;

/// A working copy of a board's cells. Its changes are written back to the board or tree that owns
/// them.
pub struct Tiles {
    index: TileIndex,
    present: Vec<BitTile>,
    /// The oldest generation of each tile, which a step turns into the next.
    next: Vec<BitTile>,
    /// The generations between `next` and `present`, oldest first.
    past: VecDeque<Vec<BitTile>>,
    written_back: Vec<BitTile>,
    /// A bit for each tile that this step has yet to visit.
    awake: Vec<u64>,
    /// A bit for each tile that the next step must visit.
    waking: Vec<u64>,
    /// The tile that was last checked for removal.
    last_checked: usize,
    /// The tile visits since the last check for removal.
    visits: u64,
    steps: u64,
}

/// A tile's cells as they were last written back, and as they are now.
pub struct TileChange<'a> {
    pub position: Point,
    pub before: &'a BitTile,
    pub after: &'a BitTile,
}

impl Tiles {
    /// `topology` must be the plane, walls or a torus, and `period` 2 or more. The rule must leave
    /// empty space empty.
    pub fn new(topology: Topology, period: u64) -> Self {
        let (present, next, written_back, awake, waking, last_checked, visits, steps) =
            Default::default();
        let (index, past) =
            (TileIndex::new(topology), vec![Vec::new(); period as usize - 2].into());
        let mut tiles = Self {
            index,
            present,
            next,
            past,
            written_back,
            awake,
            waking,
            last_checked,
            visits,
            steps,
        };
        tiles.allocate(EMPTY_TILE);
        tiles
    }

    /// Loads the cells of the tile at `position`, counted in tiles. Call it only before the first
    /// step.
    pub fn add(&mut self, position: Point, cells: &BitTile) {
        let tile = self.index.tile_at(position);
        self.allocate(tile);
        (self.present[tile], self.written_back[tile]) = (*cells, *cells);
        std::mem::swap(&mut self.awake, &mut self.waking);
        self.wake_around(tile, cells);
        std::mem::swap(&mut self.awake, &mut self.waking);
    }

    /// Works like [`super::Engine::advance`].
    pub fn advance(&mut self, circuit: &Circuit, generations: u64, budget: &mut Budget) -> u64 {
        let mut done = 0;
        while done < generations && self.step(circuit, budget) {
            done += 1;
            if budget.is_spent() {
                break;
            }
        }
        done
    }

    /// Calls `take` for each tile that has changed since the last call.
    pub fn write_back(&mut self, budget: &mut Budget, mut take: impl FnMut(TileChange)) {
        let mut work = WORK_TO_CHECK * self.present.len() as u64;
        for (tile, (after, before)) in self.present.iter().zip(&mut self.written_back).enumerate() {
            if !(after ^ before).is_empty() {
                take(TileChange { position: self.index.position_of(tile), before, after });
                *before = *after;
                work += WORK_TO_WRITE_BACK;
            }
        }
        budget.spend(work);
    }

    /// The estimated budget units for one generation, if the tiles are written back every
    /// `generations`.
    pub fn work_per_generation(&self, circuit: &Circuit, generations: u64) -> f64 {
        let awake: u32 = self.awake.iter().map(|word| word.count_ones()).sum();
        Self::work_for(self.present.len() as f64, awake.into(), circuit, generations)
    }

    /// [`Self::work_per_generation`] for given numbers of tiles and of awake tiles.
    pub fn work_for(tiles: f64, awake: f64, circuit: &Circuit, generations: u64) -> f64 {
        let writing_back = tiles * WORK_TO_CHECK as f64 + awake * WORK_TO_WRITE_BACK as f64;
        let step = WORK_PER_STEP as f64 + tiles / 32.0 + awake * work_per_visit(circuit) as f64;
        step + writing_back / generations as f64
    }

    pub fn bytes(&self) -> usize {
        self.present.capacity() * bytes_per_tile(self.period())
    }

    /// Whether a whole period has passed. Until then, every tile is awake.
    pub fn have_run_a_period(&self) -> bool {
        self.steps >= self.period()
    }

    /// Works on the next generation, and returns whether it is finished.
    fn step(&mut self, circuit: &Circuit, budget: &mut Budget) -> bool {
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
            self.visit(tiles, 64 * word, circuit);
            self.visits += u64::from(tiles.count_ones());
            budget.spend(u64::from(tiles.count_ones()) * work_per_visit(circuit));
        }
        self.end_step();
        self.remove_empty_tiles();
        budget.spend(WORK_PER_STEP + 2 * self.awake.len() as u64);
        true
    }

    #[inline(never)]
    fn visit(&mut self, mut tiles: u64, first: usize, circuit: &Circuit) {
        let changes = &mut { BitTile::EMPTY };
        while tiles != 0 {
            let tile = first + tiles.trailing_zeros() as usize;
            tiles &= tiles - 1;
            let (info, next) = (self.index.info(tile), &mut self.next[tile]);
            if info.has_overhang {
                self.index.overhang(tile).step(next, &self.present, &info.links, circuit, changes);
            } else {
                next.step_from(&self.present, &info.links, circuit, changes);
            }
            self.wake_around(tile, changes);
        }
    }

    fn end_step(&mut self) {
        self.past.push_back(std::mem::replace(&mut self.present, std::mem::take(&mut self.next)));
        self.next = self.past.pop_front().unwrap_or_default();
        std::mem::swap(&mut self.awake, &mut self.waking);
        self.steps += 1;
        // The loaded cells are about to be the oldest generation. No step produced them, so their
        // tiles cannot sleep.
        if self.steps + 1 == self.period() {
            for (tile, _) in self.next.iter().enumerate().filter(|it| !it.1.is_empty()) {
                self.awake[tile / 64] |= 1 << (tile % 64);
            }
        }
    }

    fn period(&self) -> u64 {
        self.past.len() as u64 + 2
    }

    /// Makes the next step visit the tiles that `cells` lie in or beside.
    #[inline(always)]
    fn wake_around(&mut self, tile: usize, cells: &BitTile) {
        let touched = |row: u32| row & 1 | u32::from(row != 0) << 1 | row >> 31 << 2;
        let mut directions = touched(cells.row(0))
            | touched(cells.columns()) << 3
            | touched(cells.row(SIDE - 1)) << 6;
        if self.index.info(tile).has_overhang && directions != 0 {
            directions = 0x1ff;
        }
        while directions != 0 {
            let direction = directions.trailing_zeros() as usize;
            directions &= directions - 1;
            let mut neighbour = self.index.info(tile).links[direction] as usize;
            if neighbour == EMPTY_TILE {
                neighbour = self.index.tile_beside(tile, direction);
                self.allocate(neighbour);
            }
            self.waking[neighbour / 64] |= u64::from(neighbour != EMPTY_TILE) << (neighbour % 64);
        }
    }

    fn allocate(&mut self, tile: usize) {
        if tile == self.present.len() {
            let own = [&mut self.present, &mut self.next, &mut self.written_back];
            for blocks in own.into_iter().chain(&mut self.past) {
                blocks.push(BitTile::EMPTY);
            }
            for bits in [&mut self.awake, &mut self.waking] {
                bits.resize(tile / 64 + 1, 0);
            }
        }
    }

    /// Removes a few empty tiles at each step, such as those that a glider leaves behind.
    fn remove_empty_tiles(&mut self) {
        for _ in 0..self.visits / VISITS_PER_REMOVAL_CHECK {
            self.last_checked = if self.last_checked + 1 < self.present.len() {
                self.last_checked + 1
            } else {
                EMPTY_TILE
            };
            let tile = self.last_checked;
            let is_unused = self.awake[tile / 64] >> (tile % 64) & 1 == 0
                && self.present[tile].is_empty()
                && self.next[tile].is_empty()
                && self.written_back[tile].is_empty()
                && self.past.iter().all(|blocks| blocks[tile].is_empty());
            if is_unused && self.index.info(tile).links[CENTRE] as usize != EMPTY_TILE {
                self.index.remove(tile);
            }
        }
        self.visits %= VISITS_PER_REMOVAL_CHECK;
    }
}

pub const fn bytes_per_tile(period: u64) -> usize {
    (period as usize + 1) * size_of::<BitTile>() + index::BYTES_PER_TILE
}

#[inline(always)]
pub fn work_per_visit(circuit: &Circuit) -> u64 {
    WORK_PER_VISIT + 8 * circuit.work()
}
