//! A spell in which tiles step a board. It ends once they fall behind what a sweep would have done.

use crate::base::{Budget, Point, Topology, ensure_memory, set_bits};
use crate::engine::bits::{BitBoard, Stepper};
use crate::engine::sliced::{Block, Logic, SIDE};
use crate::engine::tiles::{Change, Tiles, WORK_TO_ADD};

/// The common oscillators of most rules have periods that divide this one.
pub const LONG_PERIOD: u64 = 12;
pub const SHORT_PERIOD: u64 = 2;
/// They take about 30 MB.
const MOST_TILES_OF_LONG_PERIOD: f64 = 16_384.0;
const GENERATIONS_BETWEEN_RECKONINGS: u64 = 16;
const WORK_PER_LIVE_CELL: u64 = 3;

pub struct Tiled {
    tiles: Tiles,
    rows_read: usize,
    /// What it took to begin.
    stake: f64,
    /// How far they may yet fall behind.
    credit: f64,
    saved: f64,
}

/// How a spell would begin.
#[derive(Clone, Copy)]
pub struct Plan {
    pub period: u64,
    /// What it takes to read the board, and for the first period, in which every tile is awake.
    pub stake: f64,
}

impl Plan {
    pub fn new(board: &BitBoard, logic: &Logic) -> Self {
        let (cells, population) = (board.size().area() as f64, board.population() as f64);
        let tiles = population.min(cells / (SIDE * SIDE) as f64);
        let period = if tiles <= MOST_TILES_OF_LONG_PERIOD { LONG_PERIOD } else { SHORT_PERIOD };
        let reading = cells / 64.0 + population * WORK_PER_LIVE_CELL as f64;
        let first_period = period as f64 * Tiles::work_for(tiles, tiles, logic, period);
        Self { period, stake: reading + tiles * WORK_TO_ADD as f64 + first_period }
    }
}

impl Tiled {
    pub fn new(topology: Topology, Plan { period, stake }: Plan) -> Self {
        Self { tiles: Tiles::new(topology, period), rows_read: 0, stake, credit: stake, saved: 0.0 }
    }

    pub fn has_lost(&self) -> bool {
        self.credit < 0.0
    }

    pub fn has_paid(&self) -> bool {
        self.saved > self.stake
    }

    /// As [`crate::engine::Engine::advance`]. The board is left at the last whole generation.
    pub fn advance(
        &mut self,
        board: &mut BitBoard,
        stepper: &Stepper,
        generations: u64,
        budget: &mut Budget,
    ) -> u64 {
        if self.rows_read < board.size().height {
            self.read_band(board, budget);
            return 0;
        }
        let (mut done, sweep) = (0, stepper.work(board) as f64);
        loop {
            let some = GENERATIONS_BETWEEN_RECKONINGS.min(generations - done);
            let (steps, work) = budget.metered(|it| self.tiles.advance(&stepper.logic, some, it));
            self.reckon(steps as f64 * sweep - work);
            done += steps;
            if done == generations || budget.is_spent() || self.has_lost() {
                break;
            }
        }
        if done > 0 {
            let write = |change: Change| write(&change, board);
            let ((), work) = budget.metered(|budget| self.tiles.hand_back(budget, write));
            self.reckon(-work);
        }
        done
    }

    fn reckon(&mut self, saving: f64) {
        self.saved += saving;
        self.credit = (self.credit + saving).min(self.stake);
        if ensure_memory(2 * self.tiles.bytes()).is_err() {
            self.credit = f64::MIN;
        }
    }

    fn read_band(&mut self, board: &BitBoard, budget: &mut Budget) {
        let (size, top) = (board.size(), self.rows_read);
        let (mut blocks, mut work) = (vec![Block::EMPTY; size.width.div_ceil(SIDE)], 0);
        self.rows_read = size.height.min(top + SIDE);
        for y in top..self.rows_read {
            board.visit_row(y, |x| {
                *blocks[x / SIDE].row_mut(y % SIDE) |= 1 << (x % SIDE);
                work += WORK_PER_LIVE_CELL;
            });
        }
        for (x, block) in (0..).zip(&blocks).filter(|(_, block)| !block.is_empty()) {
            self.tiles.add(Point::new(x, (top / SIDE) as i64), block);
            work += WORK_TO_ADD;
        }
        self.reckon(0.0);
        budget.spend(work + (size.width * SIDE / 64) as u64);
    }
}

fn write(Change { place, before, after }: &Change, board: &mut BitBoard) {
    let (left, top, changes) = (SIDE * place.x as usize, SIDE * place.y as usize, *before ^ *after);
    for y in 0..SIDE {
        set_bits(changes.row(y).into()).for_each(|x| board.flip(left + x as usize, top + y));
    }
}
