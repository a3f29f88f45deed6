//! The engine for any rule on any surface, which keeps a byte for each cell. On an unbounded
//! surface, it stores a rectangle around the cells.

mod block_sweep;
mod buffer;
mod counts;
mod larger_sweep;
mod sweep;
mod sweep_rule;

use super::interface::{Engine, EngineSetup};
use crate::base::{
    Budget, CellSet, Cells, Error, Point, Rect, Result, Topology, Window, ensure_memory, grouped,
};
use buffer::CellBuffer;
use std::cell::OnceCell;
use std::rc::Rc;
use sweep::Sweep;
use sweep_rule::SweepRule;

/// How many buffers to allow memory for: the current generation, the next, and snapshots for undo.
const BUFFERS: usize = 4;
/// The empty cells kept around a pattern, so that its buffer seldom has to be reallocated.
const MARGIN: i64 = 16;

pub struct GridEngine {
    setup: EngineSetup,
    sweep_rule: SweepRule,
    /// Clones of the engine share the buffer until one of them changes it.
    buffer: Rc<CellBuffer>,
    sweep_state: Option<SweepState>,
    tally: OnceCell<Vec<u128>>,
}

/// The state that is kept from step to step, until the cells are edited or the buffer is resized.
struct SweepState {
    sweep: Box<dyn Sweep>,
    next: CellBuffer,
    is_mid_step: bool,
}

impl GridEngine {
    pub fn new(setup: &EngineSetup) -> Result<Self> {
        let mut grid =
            Self::of(setup.clone(), SweepRule::new(&setup.automaton.rule), Rc::default());
        if let Some(size) = grid.topology().size() {
            let bytes = CellBuffer::bytes_for(size.rect(), grid.topology()) as usize;
            ensure_memory(bytes.saturating_mul(BUFFERS))?;
            grid.resize(size.rect());
        }
        Ok(grid)
    }

    fn of(setup: EngineSetup, sweep_rule: SweepRule, buffer: Rc<CellBuffer>) -> Self {
        Self { setup, sweep_rule, buffer, sweep_state: None, tally: OnceCell::new() }
    }

    fn topology(&self) -> Topology {
        self.setup.automaton.topology
    }

    fn cached_tally(&self) -> &Vec<u128> {
        self.tally.get_or_init(|| self.buffer.tally())
    }

    fn resize(&mut self, area: Rect) {
        self.sweep_state = None;
        self.buffer = self.buffer.resized(area, self.topology()).into();
    }

    /// Resizes the buffer to cover all that the next generation may reach from `bounds`, and not
    /// much more.
    fn fit_around(&mut self, bounds: Rect) -> Result<()> {
        let (topology, reach) = (self.topology(), self.setup.automaton.rule.reach() as i64);
        let around = |margin| {
            topology.stretched_across_band(bounds.grown(margin)).intersection(topology.limits())
        };
        let (stored, area) = (self.buffer.area, around(reach + MARGIN));
        // The height allows for the row sums that a wide sweep keeps.
        self.check_memory(Rect { height: area.height.max(8 * reach), ..area })?;
        if !covers(stored, around(reach)) || !covers(around(reach + 2 * MARGIN), stored) {
            self.resize(area);
        }
        Ok(())
    }

    fn check_memory(&self, area: Rect) -> Result<()> {
        let (cap, bytes) = (self.setup.memory_cap, CellBuffer::bytes_for(area, self.topology()));
        if bytes > (cap / BUFFERS) as i64 {
            let cap = grouped(cap as u64 >> 20);
            return Err(Error::new(format!(
                "the rectangle around the pattern needs more than the memory cap of {cap} MB"
            )));
        }
        ensure_memory(2 * bytes as usize)
    }

    /// Works on the next generation, and returns whether it is finished.
    fn work(&mut self, budget: &mut Budget) -> bool {
        let mut sweep_state = self.sweep_state.take().unwrap_or_else(|| self.new_sweep_state());
        sweep_state.is_mid_step =
            !sweep_state.sweep.work(&self.buffer, &mut sweep_state.next, budget);
        if sweep_state.is_mid_step {
            self.sweep_state = Some(sweep_state);
            return false;
        }
        if let Some(buffer) = Rc::get_mut(&mut self.buffer) {
            std::mem::swap(buffer, &mut sweep_state.next);
            self.sweep_state = Some(sweep_state);
        } else {
            self.buffer = sweep_state.next.into();
        }
        self.tally.take();
        true
    }

    fn new_sweep_state(&mut self) -> SweepState {
        if matches!(self.sweep_rule, SweepRule::Block(_)) && !self.buffer.are_ghosts_current() {
            Rc::make_mut(&mut self.buffer).update_ghosts();
        }
        let sweep = self.sweep_rule.sweep(self.buffer.area, self.topology());
        SweepState { sweep, next: self.buffer.blank(), is_mid_step: false }
    }
}

fn covers(outer: Rect, inner: Rect) -> bool {
    outer.intersection(inner) == inner
}

/// A clone has no step in progress, which keeps snapshots small.
impl Clone for GridEngine {
    fn clone(&self) -> Self {
        Self::of(self.setup.clone(), self.sweep_rule.clone(), self.buffer.clone())
    }
}

impl Engine for GridEngine {
    fn reconfigure(&mut self, setup: &EngineSetup) {
        let earlier = std::mem::replace(&mut self.setup, setup.clone()).automaton;
        if setup.automaton.rule != earlier.rule {
            (self.sweep_rule, self.sweep_state) = (SweepRule::new(&setup.automaton.rule), None);
        }
        if setup.automaton.topology != earlier.topology {
            self.resize(self.buffer.area);
        }
    }

    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64> {
        let is_mid_step =
            self.sweep_state.as_ref().is_some_and(|sweep_state| sweep_state.is_mid_step);
        if self.topology().size().is_none() && !is_mid_step {
            let Some(bounds) = self.bounds() else { return Ok(generations) };
            budget.spend(self.buffer.bytes() as u64 / 8);
            self.fit_around(bounds)?;
        }
        // Each call takes one step, so that an error cannot lose the count of finished steps.
        Ok(self.work(budget).into())
    }

    fn step_work(&self) -> Option<u64> {
        let (size, reach) = (self.topology().size()?, self.setup.automaton.rule.reach());
        let cells = (size.width + 2 * reach + 100) as u64 * (size.height + 2 * reach) as u64;
        Some(cells * self.sweep_rule.max_work_per_cell())
    }

    fn get(&self, point: Point) -> u8 {
        self.buffer.get(point)
    }

    fn put(&mut self, cells: &CellSet) -> Result<()> {
        let (stored, limits) = (self.buffer.area, self.topology().limits());
        let wanted = cells.bounds().unwrap_or_default().intersection(limits);
        if !wanted.is_empty() && !covers(stored, wanted) {
            let area = if stored.is_empty() { wanted } else { stored.union(wanted) };
            self.check_memory(area)?;
            // With a margin, a pen stroke that runs outward seldom reallocates the buffer.
            let (across, down) = (area.width / 8, area.height / 8);
            let padded = Rect::new(
                area.left - across,
                area.top - down,
                area.width + 2 * across,
                area.height + 2 * down,
            );
            self.resize(padded.intersection(limits));
        }
        Rc::make_mut(&mut self.buffer).put(cells);
        (self.sweep_state, self.tally) = Default::default();
        Ok(())
    }

    fn cells_in(&self, area: Rect) -> Result<CellSet> {
        self.buffer.cells_in(area)
    }

    fn cells(&self) -> Result<Cells> {
        self.cells_in(self.buffer.area).map(Cells::Listed)
    }

    fn bounds(&self) -> Option<Rect> {
        self.buffer.bounds()
    }

    fn population(&self) -> u128 {
        self.cached_tally().iter().sum()
    }

    fn tally(&self) -> Vec<u128> {
        self.cached_tally().clone()
    }

    fn fingerprint(&self) -> u64 {
        self.buffer.fingerprint()
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.buffer.draw(window, buffer);
    }

    fn bytes(&self) -> usize {
        self.buffer.bytes()
    }
}
