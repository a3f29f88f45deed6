//! Life as a [`Model`], on whichever engine its settings call for.

use super::{MEMORY, RULE, saving};
use crate::base::{Budget, CellSet, Cells, Point, Random, Rect, Result, Size, Topology, Window};
use crate::engine::{self, Engine, Setup};
use crate::format::Scene;
use crate::rule::{Automaton, Rule};
use crate::settings::Settings;
use crate::settings::common::{DENSITY, SEED, board_size, topology};
use crate::world::Model;

#[derive(Clone)]
pub struct Life {
    engine: Box<dyn Engine>,
    setup: Setup,
    /// On the plane: the patch that Randomize fills, and the board to go back to.
    size: Size,
}

impl Life {
    pub fn new(settings: &Settings, cells: Cells) -> Result<Self> {
        let setup = setup_of(settings)?;
        Ok(Self { engine: engine::start(setup, cells)?, setup, size: board_size(settings) })
    }

    fn topology(&self) -> Topology {
        self.setup.automaton.topology
    }

    /// On the plane, the smallest rectangle around the cells.
    fn bounds(&self) -> Option<Rect> {
        self.engine.cells().ok()?.bounds()
    }

    /// The part of the plane that a board takes over: its own place, unless the pattern has left it.
    fn place_for_board(&self, size: Size) -> Rect {
        let home = size.centred();
        match self.bounds().filter(|&bounds| home.union(bounds) != home).map(Rect::centre) {
            Some(Point { x, y }) => Rect { left: x + home.left, top: y + home.top, ..home },
            None => home,
        }
    }

    /// The cells that a board of that size would keep, or the plane, where they would lie there.
    fn cells_for(&self, size: Option<Size>) -> Result<CellSet> {
        let (area, shift) = match size {
            None => (self.limits(), self.size.centred().corner()),
            Some(size) if self.is_infinite() => {
                let place = self.place_for_board(size);
                (place, Point::new(-place.left, -place.top))
            }
            Some(size) => return self.engine.cells_in(size.rect()),
        };
        self.engine.cells_in(area)?.moved(shift.x, shift.y)
    }
}

fn setup_of(settings: &Settings) -> Result<Setup> {
    let automaton =
        Automaton { rule: Rule::parse(settings.text(&RULE))?, topology: topology(settings) };
    Ok(Setup { automaton, memory_cap: (settings.whole(&MEMORY) as usize) << 20 })
}

impl Model for Life {
    fn size(&self) -> Size {
        self.size
    }

    fn is_infinite(&self) -> bool {
        self.topology() == Topology::Plane
    }

    fn limits(&self) -> Rect {
        self.topology().limits()
    }

    fn extent(&self) -> Rect {
        if !self.is_infinite() {
            return self.limits();
        }
        let Some(bounds) = self.bounds() else { return self.size.centred() };
        bounds.grown(8 + bounds.width.max(bounds.height) / 16)
    }

    fn configure(&mut self, settings: &Settings) -> Result<()> {
        let setup = setup_of(settings)?;
        let size = setup.automaton.topology.size();
        if size == self.topology().size() {
            self.engine.follow(setup)?;
        } else {
            let mut engine = engine::start(setup, Cells::default())?;
            engine.put(&self.cells_for(size)?, 1)?;
            self.engine = engine;
        }
        (self.setup, self.size) = (setup, board_size(settings));
        Ok(())
    }

    fn randomize(&mut self, settings: &Settings) -> Result<()> {
        let mut random = Random::for_start(settings.whole(&SEED));
        self.engine.fill(self.size.centred(), &mut random, settings.number(&DENSITY))
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target {
            *generation += self.engine.advance(target - *generation, budget)?;
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn get(&self, point: Point) -> u8 {
        self.engine.get(point)
    }

    fn set(&mut self, point: Point, state: u8) -> Result<()> {
        self.engine.put(&CellSet::from_points([point])?, state)
    }

    fn population(&self) -> u128 {
        self.engine.population()
    }

    fn is_slow_to_count(&self) -> bool {
        self.is_infinite() || self.size.area() > 256 * 256
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.engine.draw(window, buffer);
    }

    fn bytes(&self) -> usize {
        self.engine.bytes()
    }

    fn write(&self, scene: &mut Scene) -> Result<()> {
        saving::write(&*self.engine, self.topology(), scene)
    }

    fn read(&mut self, scene: &Scene) -> Result<()> {
        saving::read(&mut self.engine, self.setup, scene)
    }

    fn replay_allowance(&self) -> u64 {
        if self.is_infinite() { 0 } else { 1 << 33 }
    }

    fn automaton(&self) -> Result<Automaton> {
        Ok(self.setup.automaton)
    }

    fn engine(&self) -> Result<&dyn Engine> {
        Ok(&*self.engine)
    }

    fn engine_mut(&mut self) -> Result<&mut dyn Engine> {
        Ok(&mut *self.engine)
    }

    fn cells_beyond_board(&self) -> Result<u128> {
        if !self.is_infinite() {
            return Ok(0);
        }
        let kept = self.engine.cells_in(self.place_for_board(self.size))?;
        Ok(self.population() - u128::from(kept.population()))
    }
}
