//! Life on a bounded board.

use super::saving::{read_bits, read_few, write_bits, write_few};
use super::{LifeBoard, RULE};
use crate::base::{Budget, CellSet, Point, Random, Rect, Result, Size, Window};
use crate::engine::{BitBoard, Stepper};
use crate::format::Scene;
use crate::rule::Rule;
use crate::settings::Settings;
use crate::settings::common::{DENSITY, SEED, WRAP, board_size};
use crate::world::Model;
use std::cell::OnceCell;

#[derive(Clone)]
pub struct Grid {
    board: BitBoard,
    stepper: Stepper,
    population: OnceCell<u64>,
}

impl Grid {
    pub fn new(settings: &Settings) -> Result<Self> {
        let board = BitBoard::new(board_size(settings));
        Ok(Self { board, stepper: stepper(settings)?, population: OnceCell::new() })
    }

    /// The board, with everything that was worked out from it forgotten.
    fn edit(&mut self) -> &mut BitBoard {
        self.stepper.restart();
        self.population.take();
        &mut self.board
    }
}

fn stepper(settings: &Settings) -> Result<Stepper> {
    Ok(Stepper::new(&Rule::parse(settings.text(&RULE))?, settings.is_on(&WRAP)))
}

impl LifeBoard for Grid {
    fn fingerprint(&self) -> u64 {
        self.board.fingerprint()
    }

    fn cells_in(&self, area: Rect) -> Result<CellSet> {
        self.board.cells_in(area)
    }

    fn put(&mut self, cells: &CellSet, alive: bool) -> Result<()> {
        self.edit().put(cells, alive);
        Ok(())
    }
}

impl Model for Grid {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn configure(&mut self, settings: &Settings) -> Result<()> {
        if board_size(settings) == self.board.size() {
            self.stepper = stepper(settings)?;
        } else {
            let cells = self.cells_in(board_size(settings).rect())?;
            *self = Self::new(settings)?;
            self.put(&cells, true)?;
        }
        Ok(())
    }

    fn randomize(&mut self, settings: &Settings) -> Result<()> {
        let (mut random, density) =
            (Random::for_start(settings.whole(&SEED)), settings.number(&DENSITY));
        self.edit().fill_with(|| random.cells(density));
        Ok(())
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target && self.stepper.step(&mut self.board, budget) {
            *generation += 1;
            self.population.take();
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn get(&self, point: Point) -> u8 {
        self.board.get(point).into()
    }

    fn set(&mut self, point: Point, state: u8) -> Result<()> {
        self.edit().set(point, state != 0);
        Ok(())
    }

    fn population(&self) -> u128 {
        (*self.population.get_or_init(|| self.board.population())).into()
    }

    fn is_slow_to_count(&self) -> bool {
        self.size().area() > 256 * 256
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.board.draw(window, buffer);
    }

    fn write(&self, scene: &mut Scene) -> Result<()> {
        if write_few(self, self.limits(), scene)? { Ok(()) } else { write_bits(self, scene) }
    }

    fn read(&mut self, scene: &Scene) -> Result<()> {
        if read_few(self, scene)? { Ok(()) } else { read_bits(self, scene) }
    }

    fn bytes(&self) -> usize {
        self.board.bytes()
    }
}
