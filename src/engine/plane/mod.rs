//! The engine for the plane, which keeps its cells in a quadtree. HashLife steps them while it finds
//! enough to reuse, and tiles while it does not.

mod chooser;
mod tiled;

use super::hashlife::{JumpLimit, Kernel, jump};
use super::interface::{Engine, EngineSetup, Method};
use super::sliced::Circuit;
use crate::base::{Budget, CellSet, Cells, Point, Rect, Result, Topology, Tree, Window};
use crate::rule::Rule;
use chooser::MethodChooser;
use std::cell::OnceCell;
use std::rc::Rc;
use tiled::{TiledPlane, max_starting_tiles, tile_startup_work};

pub struct PlaneEngine {
    /// Holds the current generation between calls, even while tiles do the stepping.
    tree: Tree,
    rule: Rule,
    kernel: Rc<Kernel>,
    jump_limit: JumpLimit,
    chooser: MethodChooser,
    tiled: Option<TiledPlane>,
    tally: OnceCell<Rc<[u128]>>,
}

impl PlaneEngine {
    /// `tree` must have the rule's kind of leaf.
    pub fn new(setup: &EngineSetup, tree: Tree) -> Self {
        let rule = setup.automaton.rule.clone();
        tree.store_mut().cap = setup.memory_cap;
        Self {
            tree,
            kernel: Kernel::new(&rule).into(),
            rule,
            jump_limit: JumpLimit::default(),
            chooser: MethodChooser::default(),
            tiled: None,
            tally: OnceCell::new(),
        }
    }

    fn jump(&mut self, generations: u64, max_work: u64, budget: &mut Budget) -> Result<u64> {
        self.tree.store_mut().retain_futures_for(&self.rule);
        jump(&mut self.tree, &self.kernel, generations, &mut self.jump_limit, budget, max_work)
    }

    /// Runs a HashLife jump, or sets up tiles if they are due to take over or to be timed.
    fn step_with_hashlife(
        &mut self,
        circuit: &Circuit,
        generations: u64,
        budget: &mut Budget,
    ) -> Result<u64> {
        if let Some(allowance) = self.chooser.allowance_for_tiles() {
            let affordable = (allowance / tile_startup_work(circuit)) as usize;
            let max_tiles = max_starting_tiles(&self.tree);
            self.tiled = TiledPlane::new(&self.tree, affordable.min(max_tiles), budget);
            if self.tiled.is_none() {
                self.chooser.postpone_tiles(affordable < max_tiles);
            }
            return Ok(0);
        }
        let (length, max_work) = self.chooser.next_jump(generations);
        let (done, work) = budget.metered(|budget| self.jump(length, max_work, budget));
        self.chooser.after_jump(*done.as_ref().unwrap_or(&0), work, generations);
        done
    }

    fn step_with_tiles(
        &mut self,
        mut tiled: TiledPlane,
        circuit: &Circuit,
        generations: u64,
        budget: &mut Budget,
    ) -> u64 {
        let (tree, chooser) = (&mut self.tree, &mut self.chooser);
        let outcome = match chooser.uses_tiles() {
            true => tiled.advance(tree, circuit, generations, chooser, budget),
            false => tiled.measure(tree, circuit, generations, chooser, budget),
        };
        let Some((done, keeps_tiles)) = outcome else {
            chooser.postpone_tiles(false);
            return 0;
        };
        self.tiled = keeps_tiles.then_some(tiled);
        done
    }

    fn reset_method(&mut self) {
        (self.chooser, self.tiled) = Default::default();
    }
}

/// A clone has no tiles, which keeps snapshots small.
impl Clone for PlaneEngine {
    fn clone(&self) -> Self {
        let Self { tree, rule, kernel, jump_limit, chooser, tally, .. } = self;
        let (tree, rule, kernel) = (tree.clone(), rule.clone(), kernel.clone());
        Self {
            tree,
            rule,
            kernel,
            jump_limit: jump_limit.clone(),
            chooser: *chooser,
            tiled: None,
            tally: tally.clone(),
        }
    }
}

impl Engine for PlaneEngine {
    fn reconfigure(&mut self, setup: &EngineSetup) {
        let rule = &setup.automaton.rule;
        if *rule != self.rule {
            (self.rule, self.kernel) = (rule.clone(), Kernel::new(rule).into());
            self.reset_method();
        }
        self.tree.store_mut().cap = setup.memory_cap;
    }

    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64> {
        let done = match (&*self.kernel.clone(), self.tiled.take()) {
            (Kernel::Bits(circuit), Some(tiled)) => {
                self.step_with_tiles(tiled, circuit, generations, budget)
            }
            (Kernel::Bits(circuit), None) => {
                self.step_with_hashlife(circuit, generations, budget)?
            }
            (Kernel::States(_), _) => self.jump(generations, u64::MAX, budget)?,
        };
        if done > 0 {
            self.tally.take();
        }
        Ok(done)
    }

    fn method(&self) -> Method {
        if self.chooser.uses_tiles() { Method::Tiles } else { Method::HashLife }
    }

    fn step_work(&self) -> Option<u64> {
        None
    }

    fn get(&self, point: Point) -> u8 {
        if Topology::Plane.limits().contains(point) { self.tree.get(point) } else { 0 }
    }

    fn put(&mut self, cells: &CellSet) -> Result<()> {
        self.tally.take();
        self.reset_method();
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

    /// Clones share their nodes, which the memory cap covers, so each counts for only a part of the
    /// store.
    fn bytes(&self) -> usize {
        self.tree.store().bytes() / 8
    }
}
