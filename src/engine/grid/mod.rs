//! The engine for any rule on any surface, which keeps a byte for each cell. Where the surface has
//! no end, it holds a rectangle around the cells.

mod counts;
mod near;
mod sheet;
mod stepper;
mod sweep;
mod wide;

use super::contract::{Engine, Setup};
use crate::base::{
    Budget, CellSet, Cells, Error, Point, Rect, Result, Topology, Window, ensure_memory, grouped,
};
use sheet::Sheet;
use std::cell::OnceCell;
use std::rc::Rc;
use stepper::Stepper;
use sweep::Sweep;

/// The present, the next generation, and copies for going back.
const SHEETS: usize = 4;
/// With so much room to grow into, a pattern seldom needs another sheet.
const MARGIN: i64 = 16;

pub struct Grid {
    setup: Setup,
    stepper: Stepper,
    /// Copies share it until one of them changes.
    sheet: Rc<Sheet>,
    steps: Option<Steps>,
    tally: OnceCell<Vec<u128>>,
}

/// What is kept from step to step, until the sheet is changed in some other way.
struct Steps {
    sweep: Box<dyn Sweep>,
    next: Sheet,
    is_halfway: bool,
}

impl Grid {
    pub fn new(setup: &Setup) -> Result<Self> {
        let mut grid = Self::of(setup.clone(), Stepper::new(&setup.automaton.rule), Rc::default());
        if let Some(size) = grid.topology().size() {
            let bytes = Sheet::bytes_for(size.rect(), grid.topology()) as usize;
            ensure_memory(bytes.saturating_mul(SHEETS))?;
            grid.reframe(size.rect());
        }
        Ok(grid)
    }

    fn of(setup: Setup, stepper: Stepper, sheet: Rc<Sheet>) -> Self {
        Self { setup, stepper, sheet, steps: None, tally: OnceCell::new() }
    }

    fn topology(&self) -> Topology {
        self.setup.automaton.topology
    }

    fn counted(&self) -> &Vec<u128> {
        self.tally.get_or_init(|| self.sheet.tally())
    }

    fn reframe(&mut self, area: Rect) {
        self.steps = None;
        self.sheet = self.sheet.reframed(area, self.topology()).into();
    }

    /// Makes the sheet cover all that the next generation may reach from `bounds`, and not much more.
    fn fit_around(&mut self, bounds: Rect) -> Result<()> {
        let (topology, reach) = (self.topology(), self.setup.automaton.rule.reach() as i64);
        let around = |margin| {
            topology.with_whole_breadth(bounds.grown(margin)).intersection(topology.limits())
        };
        let (held, area) = (self.sheet.area, around(reach + MARGIN));
        // A step also holds the sums of some rows.
        self.check_room(Rect { height: area.height.max(8 * reach), ..area })?;
        if !covers(held, around(reach)) || !covers(around(reach + 2 * MARGIN), held) {
            self.reframe(area);
        }
        Ok(())
    }

    fn check_room(&self, area: Rect) -> Result<()> {
        let (cap, bytes) = (self.setup.memory_cap, Sheet::bytes_for(area, self.topology()));
        if bytes > (cap / SHEETS) as i64 {
            let cap = grouped(cap as u64 >> 20);
            return Err(Error::new(format!(
                "the rectangle around the pattern needs more than the memory cap of {cap} MB"
            )));
        }
        ensure_memory(2 * bytes as usize)
    }

    /// Says whether a step was finished.
    fn work(&mut self, budget: &mut Budget) -> bool {
        let mut steps = self.steps.take().unwrap_or_else(|| self.begin_steps());
        steps.is_halfway = !steps.sweep.work(&self.sheet, &mut steps.next, budget);
        if steps.is_halfway {
            self.steps = Some(steps);
            return false;
        }
        if let Some(sheet) = Rc::get_mut(&mut self.sheet) {
            std::mem::swap(sheet, &mut steps.next);
            self.steps = Some(steps);
        } else {
            self.sheet = steps.next.into();
        }
        self.tally.take();
        true
    }

    fn begin_steps(&mut self) -> Steps {
        if matches!(self.stepper, Stepper::Near(_)) && !self.sheet.is_sewn() {
            Rc::make_mut(&mut self.sheet).sew();
        }
        let sweep = self.stepper.sweep(self.sheet.area, self.topology());
        Steps { sweep, next: self.sheet.blank(), is_halfway: false }
    }
}

fn covers(outer: Rect, inner: Rect) -> bool {
    outer.intersection(inner) == inner
}

/// A copy starts with no work in hand, which keeps snapshots small.
impl Clone for Grid {
    fn clone(&self) -> Self {
        Self::of(self.setup.clone(), self.stepper.clone(), self.sheet.clone())
    }
}

impl Engine for Grid {
    fn follow(&mut self, setup: &Setup) {
        let earlier = std::mem::replace(&mut self.setup, setup.clone()).automaton;
        if setup.automaton.rule != earlier.rule {
            (self.stepper, self.steps) = (Stepper::new(&setup.automaton.rule), None);
        }
        if setup.automaton.topology != earlier.topology {
            self.reframe(self.sheet.area);
        }
    }

    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64> {
        let is_halfway = self.steps.as_ref().is_some_and(|steps| steps.is_halfway);
        if self.topology().size().is_none() && !is_halfway {
            let Some(bounds) = self.bounds() else { return Ok(generations) };
            budget.spend(self.sheet.bytes() as u64 / 8);
            self.fit_around(bounds)?;
        }
        // One step a call, so that an error loses none that were done.
        Ok(self.work(budget).into())
    }

    fn step_work(&self) -> Option<u64> {
        let (size, reach) = (self.topology().size()?, self.setup.automaton.rule.reach());
        let cells = (size.width + 2 * reach + 100) as u64 * (size.height + 2 * reach) as u64;
        Some(cells * self.stepper.most_work_per_cell())
    }

    fn get(&self, point: Point) -> u8 {
        self.sheet.get(point)
    }

    fn put(&mut self, cells: &CellSet) -> Result<()> {
        let (held, limits) = (self.sheet.area, self.topology().limits());
        let wanted = cells.bounds().unwrap_or_default().intersection(limits);
        if !wanted.is_empty() && !covers(held, wanted) {
            let area = if held.is_empty() { wanted } else { held.union(wanted) };
            self.check_room(area)?;
            // With a margin, a stroke that runs outward seldom copies the sheet.
            let (across, down) = (area.width / 8, area.height / 8);
            let roomy = Rect::new(
                area.left - across,
                area.top - down,
                area.width + 2 * across,
                area.height + 2 * down,
            );
            self.reframe(roomy.intersection(limits));
        }
        Rc::make_mut(&mut self.sheet).put(cells);
        (self.steps, self.tally) = Default::default();
        Ok(())
    }

    fn cells_in(&self, area: Rect) -> Result<CellSet> {
        self.sheet.cells_in(area)
    }

    fn cells(&self) -> Result<Cells> {
        self.cells_in(self.sheet.area).map(Cells::Listed)
    }

    fn bounds(&self) -> Option<Rect> {
        self.sheet.bounds()
    }

    fn population(&self) -> u128 {
        self.counted().iter().sum()
    }

    fn tally(&self) -> Vec<u128> {
        self.counted().clone()
    }

    fn fingerprint(&self) -> u64 {
        self.sheet.fingerprint()
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.sheet.draw(window, buffer);
    }

    fn bytes(&self) -> usize {
        self.sheet.bytes()
    }
}
