//! Life as a [`Model`], on whichever engine its settings call for.

use super::{MEMORY, RULE, saving};
use crate::base::{
    Budget, CellSet, Cells, Pacer, Point, Random, Rect, Result, Size, Topology, Window, Work,
    at_once,
};
use crate::engine::{self, Engine, Setup};
use crate::format::{Scene, SceneText};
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
    pub fn new(settings: &Settings) -> Result<Self> {
        let setup = setup_of(settings)?;
        Ok(Self { engine: engine::start(setup)?, setup, size: board_size(settings) })
    }

    pub async fn holding(settings: &Settings, cells: Cells, pacer: &Pacer) -> Result<Self> {
        let setup = setup_of(settings)?;
        let engine = engine::holding(setup, cells, pacer).await?;
        Ok(Self { engine, setup, size: board_size(settings) })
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

    /// The area that a board of that size would keep, or the plane, and how far it would move.
    fn kept_by(&self, size: Option<Size>) -> (Rect, Point) {
        match size {
            None => (self.limits(), self.size.centred().corner()),
            Some(size) if self.is_infinite() => {
                let place = self.place_for_board(size);
                (place, Point::new(-place.left, -place.top))
            }
            Some(size) => (size.rect().intersection(self.limits()), Point::default()),
        }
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
        at_once(async |pacer| self.reshape(settings, pacer).await)
    }

    fn reshape<'a>(&'a mut self, settings: &'a Settings, pacer: &'a Pacer) -> Work<'a, ()> {
        Box::pin(async {
            let setup = setup_of(settings)?;
            let size = setup.automaton.topology.size();
            if size == self.topology().size() {
                self.engine.follow(setup)?;
            } else {
                let (mut engine, (area, shift)) = (engine::start(setup)?, self.kept_by(size));
                let moved = |band| self.engine.cells_in(band)?.moved(shift.x, shift.y);
                engine.pour(area, pacer, moved).await?;
                self.engine = engine;
            }
            (self.setup, self.size) = (setup, board_size(settings));
            Ok(())
        })
    }

    fn randomize<'a>(&'a mut self, settings: &'a Settings, pacer: &'a Pacer) -> Work<'a, ()> {
        let area = if self.is_infinite() { self.size.centred() } else { self.limits() };
        let mut random = Random::for_start(settings.whole(&SEED));
        let density = settings.number(&DENSITY);
        Box::pin(self.engine.pour(area, pacer, move |band| random.soup(band, density)))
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

    fn write<'a>(&'a self, scene: &'a mut SceneText, pacer: &'a Pacer) -> Work<'a, ()> {
        Box::pin(saving::write(&*self.engine, self.topology(), scene, pacer))
    }

    fn read<'a>(&'a mut self, scene: &'a Scene, pacer: &'a Pacer) -> Work<'a, ()> {
        Box::pin(saving::read(&mut self.engine, self.setup, scene, pacer))
    }

    fn step_work(&self) -> Option<u64> {
        self.engine.step_work()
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

    fn cells_beyond(&self, size: Size) -> Result<u128> {
        let count = |band| self.engine.cells_in(band).map(|cells| u128::from(cells.population()));
        Ok(self.population()
            - self.kept_by(Some(size)).0.bands().map(count).sum::<Result<u128>>()?)
    }
}
