//! The engine for the plane: each node of a quadtree remembers its own future.

mod jump;
mod kernel;

use super::sliced::Logic;
use super::{Engine, Setup};
use crate::base::{Budget, CellSet, Cells, Point, Rect, Result, Topology, Tree, Window, fail};
use crate::rule::Rule;
use jump::{Pace, jump};
use std::rc::Rc;

const WORK_PER_JUMP: u64 = 2000;

#[derive(Clone)]
pub struct HashLife {
    tree: Tree,
    rule: Rule,
    logic: Rc<Logic>,
    pace: Pace,
}

impl HashLife {
    pub fn new(setup: Setup, tree: Tree) -> Result<Self> {
        let mut engine =
            Self { tree, rule: Rule::default(), logic: Logic::Life.into(), pace: Pace::default() };
        engine.follow(setup)?;
        Ok(engine)
    }
}

impl Engine for HashLife {
    fn follow(&mut self, setup: Setup) -> Result<()> {
        let rule = setup.automaton.rule;
        if rule.fills_empty_space() {
            fail!("a B0 rule would fill the infinite plane at once; it runs on a bounded board");
        }
        if rule != self.rule {
            (self.rule, self.logic) = (rule, Logic::new(&rule).into());
        }
        self.tree.store_mut().cap = setup.memory_cap;
        Ok(())
    }

    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64> {
        self.tree.store_mut().keep_futures_of(self.rule.table());
        let done = jump(&mut self.tree, &self.logic, generations, &mut self.pace, budget)?;
        budget.spend(WORK_PER_JUMP);
        Ok(done)
    }

    fn step_work(&self) -> Option<u64> {
        None
    }

    fn get(&self, point: Point) -> u8 {
        (Topology::Plane.limits().contains(point) && self.tree.get(point)).into()
    }

    fn put(&mut self, cells: &CellSet, state: u8) -> Result<()> {
        self.tree.put(cells, state != 0)
    }

    fn cells_in(&self, area: Rect) -> Result<CellSet> {
        self.tree.cells_in(area)
    }

    fn cells(&self) -> Result<Cells> {
        Ok(Cells::Tree(self.tree.clone()))
    }

    fn population(&self) -> u128 {
        self.tree.population()
    }

    fn fingerprint(&self) -> u64 {
        let (root, level) = self.tree.root();
        u64::from(root.0) << 8 | u64::from(level)
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.tree.draw(window, buffer);
    }

    /// Copies share their nodes, which the memory cap covers.
    fn bytes(&self) -> usize {
        self.tree.store().bytes() / 8
    }
}
