//! Steps a bounded board in tiles, until they fall behind what sweeping would have cost.

use crate::base::{Budget, Point, Topology, ensure_memory, set_bits};
use crate::engine::bits::{BitBoard, BitStepper};
use crate::engine::sliced::{BitTile, Circuit, SIDE};
use crate::engine::tiles::{TileChange, Tiles, WORK_TO_ADD};

/// The common oscillators of most rules have periods that divide this one.
pub const LONG_PERIOD: u64 = 12;
pub const SHORT_PERIOD: u64 = 2;
/// This many tiles of the long period take about 30 MB.
const MAX_TILES_OF_LONG_PERIOD: f64 = 16_384.0;
const GENERATIONS_BETWEEN_CHECKS: u64 = 16;
const WORK_PER_LIVE_CELL: u64 = 3;

pub struct TiledBoard {
    tiles: Tiles,
    rows_read: usize,
    /// The work that switching to tiles cost.
    startup_cost: f64,
    /// How much more work than sweeping the tiles may still take before they are abandoned.
    credit: f64,
    saved: f64,
}

/// The period and the estimated cost of a switch to tiles.
#[derive(Clone, Copy)]
pub struct TilePlan {
    pub period: u64,
    /// The work of reading the board, and of the first period, in which every tile is awake.
    pub startup_cost: f64,
}

impl TilePlan {
    pub fn new(board: &BitBoard, circuit: &Circuit) -> Self {
        let (cells, population) = (board.size().area() as f64, board.population() as f64);
        let tiles = population.min(cells / (SIDE * SIDE) as f64);
        let period = if tiles <= MAX_TILES_OF_LONG_PERIOD { LONG_PERIOD } else { SHORT_PERIOD };
        let reading = cells / 64.0 + population * WORK_PER_LIVE_CELL as f64;
        let first_period = period as f64 * Tiles::work_for(tiles, tiles, circuit, period);
        Self { period, startup_cost: reading + tiles * WORK_TO_ADD as f64 + first_period }
    }
}

impl TiledBoard {
    pub fn new(topology: Topology, TilePlan { period, startup_cost }: TilePlan) -> Self {
        Self {
            tiles: Tiles::new(topology, period),
            rows_read: 0,
            startup_cost,
            credit: startup_cost,
            saved: 0.0,
        }
    }

    pub fn has_fallen_behind(&self) -> bool {
        self.credit < 0.0
    }

    pub fn has_paid_off(&self) -> bool {
        self.saved > self.startup_cost
    }

    /// Works like [`crate::engine::Engine::advance`], and leaves `board` at the last whole
    /// generation.
    pub fn advance(
        &mut self,
        board: &mut BitBoard,
        stepper: &BitStepper,
        generations: u64,
        budget: &mut Budget,
    ) -> u64 {
        if self.rows_read < board.size().height {
            self.read_band(board, budget);
            return 0;
        }
        let (mut done, sweep) = (0, stepper.work(board) as f64);
        loop {
            let batch = GENERATIONS_BETWEEN_CHECKS.min(generations - done);
            let (steps, work) =
                budget.metered(|it| self.tiles.advance(&stepper.circuit, batch, it));
            self.record_saving(steps as f64 * sweep - work);
            done += steps;
            if done == generations || budget.is_spent() || self.has_fallen_behind() {
                break;
            }
        }
        if done > 0 {
            let write = |change: TileChange| write(&change, board);
            let ((), work) = budget.metered(|budget| self.tiles.write_back(budget, write));
            self.record_saving(-work);
        }
        done
    }

    fn record_saving(&mut self, saving: f64) {
        self.saved += saving;
        self.credit = (self.credit + saving).min(self.startup_cost);
        if ensure_memory(2 * self.tiles.bytes()).is_err() {
            self.credit = f64::MIN;
        }
    }

    fn read_band(&mut self, board: &BitBoard, budget: &mut Budget) {
        let (size, top) = (board.size(), self.rows_read);
        let (mut blocks, mut work) = (vec![BitTile::EMPTY; size.width.div_ceil(SIDE)], 0);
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
        self.record_saving(0.0);
        budget.spend(work + (size.width * SIDE / 64) as u64);
    }
}

fn write(TileChange { position, before, after }: &TileChange, board: &mut BitBoard) {
    let (left, top, changes) =
        (SIDE * position.x as usize, SIDE * position.y as usize, *before ^ *after);
    for y in 0..SIDE {
        set_bits(changes.row(y).into()).for_each(|x| board.flip(left + x as usize, top + y));
    }
}
