//! The engine for the plane, which keeps its cells in a quadtree. HashLife steps them while it finds
//! enough to reuse, and tiles while it does not.

mod tiled;
mod wager;

use super::contract::{Engine, Method, Setup};
use super::hashlife::{Kernel, Pace, jump};
use super::sliced::Logic;
use crate::base::{Budget, CellSet, Cells, Point, Rect, Result, Topology, Tree, Window};
use crate::rule::Rule;
use std::cell::OnceCell;
use std::rc::Rc;
use tiled::{Tiled, room_for_tiles, work_to_begin_a_tile};
use wager::MethodChooser;

pub struct Plane {
    /// Between calls this is the present, whatever steps it.
    tree: Tree,
    rule: Rule,
    kernel: Rc<Kernel>,
    pace: Pace,
    wager: MethodChooser,
    tiled: Option<Tiled>,
    tally: OnceCell<Rc<[u128]>>,
}

impl Plane {
    /// The tree has the rule's grain.
    pub fn new(setup: &Setup, tree: Tree) -> Self {
        let rule = setup.automaton.rule.clone();
        tree.store_mut().cap = setup.memory_cap;
        Self {
            tree,
            kernel: Kernel::new(&rule).into(),
            rule,
            pace: Pace::default(),
            wager: MethodChooser::default(),
            tiled: None,
            tally: OnceCell::new(),
        }
    }

    fn jump(&mut self, generations: u64, most_work: u64, budget: &mut Budget) -> Result<u64> {
        self.tree.store_mut().keep_futures_of(&self.rule);
        jump(&mut self.tree, &self.kernel, generations, &mut self.pace, budget, most_work)
    }

    /// Gives a turn to HashLife, or sets up tiles to take over from it or to be timed.
    fn hash(&mut self, logic: &Logic, generations: u64, budget: &mut Budget) -> Result<u64> {
        if let Some(allowance) = self.wager.allowance_for_tiles() {
            let affordable = (allowance / work_to_begin_a_tile(logic)) as usize;
            let room = room_for_tiles(&self.tree);
            self.tiled = Tiled::new(&self.tree, affordable.min(room), budget);
            if self.tiled.is_none() {
                self.wager.do_without_tiles(affordable < room);
            }
            return Ok(0);
        }
        let (length, most_work) = self.wager.next_jump(generations);
        let (done, work) = budget.metered(|budget| self.jump(length, most_work, budget));
        self.wager.after_jump(*done.as_ref().unwrap_or(&0), work, generations);
        done
    }

    fn tile(
        &mut self,
        mut tiled: Tiled,
        logic: &Logic,
        generations: u64,
        budget: &mut Budget,
    ) -> u64 {
        let (tree, wager) = (&mut self.tree, &mut self.wager);
        let turn = match wager.is_lost() {
            true => tiled.advance(tree, logic, generations, wager, budget),
            false => tiled.time(tree, logic, generations, wager, budget),
        };
        let Some((done, goes_on)) = turn else {
            wager.do_without_tiles(false);
            return 0;
        };
        self.tiled = goes_on.then_some(tiled);
        done
    }

    fn start_afresh(&mut self) {
        (self.wager, self.tiled) = Default::default();
    }
}

/// A copy starts with no tiles, which keeps snapshots small.
impl Clone for Plane {
    fn clone(&self) -> Self {
        let Self { tree, rule, kernel, pace, wager, tally, .. } = self;
        let (tree, rule, kernel) = (tree.clone(), rule.clone(), kernel.clone());
        Self {
            tree,
            rule,
            kernel,
            pace: pace.clone(),
            wager: *wager,
            tiled: None,
            tally: tally.clone(),
        }
    }
}

impl Engine for Plane {
    fn follow(&mut self, setup: &Setup) {
        let rule = &setup.automaton.rule;
        if *rule != self.rule {
            (self.rule, self.kernel) = (rule.clone(), Kernel::new(rule).into());
            self.start_afresh();
        }
        self.tree.store_mut().cap = setup.memory_cap;
    }

    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64> {
        let done = match (&*self.kernel.clone(), self.tiled.take()) {
            (Kernel::Bits(logic), Some(tiled)) => self.tile(tiled, logic, generations, budget),
            (Kernel::Bits(logic), None) => self.hash(logic, generations, budget)?,
            (Kernel::States(_), _) => self.jump(generations, u64::MAX, budget)?,
        };
        if done > 0 {
            self.tally.take();
        }
        Ok(done)
    }

    fn method(&self) -> Method {
        if self.wager.is_lost() { Method::Tiles } else { Method::HashLife }
    }

    fn step_work(&self) -> Option<u64> {
        None
    }

    fn get(&self, point: Point) -> u8 {
        if Topology::Plane.limits().contains(point) { self.tree.get(point) } else { 0 }
    }

    fn put(&mut self, cells: &CellSet) -> Result<()> {
        self.tally.take();
        self.start_afresh();
        self.tree.put(cells)
    }

    fn cells_in(&self, area: Rect) -> Result<CellSet> {
        self.tree.cells_in(area)
    }

    fn cells(&self) -> Result<Cells> {
        Ok(Cells::Tree(self.tree.clone()))
    }

    fn tree(&self) -> Option<&Tree> {
        Some(&self.tree)
    }

    fn population(&self) -> u128 {
        self.tree.population()
    }

    fn tally(&self) -> Vec<u128> {
        self.tally.get_or_init(|| self.tree.tally().into()).to_vec()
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
