//! The engine for two-state rules on a board with walls or a torus. It sweeps every cell while much
//! is changing, and steps only active tiles while little is.

mod sampler;
mod tiled;

use super::bits::{BitBoard, BitStepper};
use super::interface::{Engine, EngineSetup, Method};
use crate::base::{Budget, CellSet, Cells, Point, Rect, Result, Size, Window};
use crate::rule::Automaton;
use sampler::ActivitySampler;
use std::cell::OnceCell;
use tiled::TiledBoard;

pub struct BoardEngine {
    automaton: Automaton,
    /// Holds the current generation between calls, even while tiles do the stepping.
    bits: BitBoard,
    stepper: BitStepper,
    sampler: ActivitySampler,
    tiled: Option<TiledBoard>,
    population: OnceCell<u64>,
}

impl BoardEngine {
    pub fn new(setup: &EngineSetup, size: Size) -> Self {
        Self::of(setup.automaton.clone(), BitBoard::new(size), stepper(&setup.automaton))
    }

    fn of(automaton: Automaton, bits: BitBoard, stepper: BitStepper) -> Self {
        let sampler = ActivitySampler::new(&automaton);
        Self { automaton, bits, stepper, sampler, tiled: None, population: OnceCell::new() }
    }

    /// Steps every cell, until the sampler finds that tiles would be faster.
    fn sweep(&mut self, generations: u64, budget: &mut Budget) -> u64 {
        let mut plan = self.sampler.plan_for_new_board(&self.bits, &self.stepper, generations);
        let mut done = 0;
        while plan.is_none() && done < generations && self.stepper.step(&mut self.bits, budget) {
            done += 1;
            plan = self.sampler.after_step(&self.bits, &self.stepper, generations);
            if budget.is_spent() {
                break;
            }
        }
        self.tiled = plan.map(|plan| TiledBoard::new(self.automaton.topology, plan));
        done
    }
}

fn stepper(Automaton { rule, topology }: &Automaton) -> BitStepper {
    BitStepper::new(&rule.as_block().unwrap_or_default(), topology.wraps())
}

/// A clone has no step in progress, which keeps snapshots small.
impl Clone for BoardEngine {
    fn clone(&self) -> Self {
        let Self { automaton, bits, stepper, population, .. } = self;
        Self {
            population: population.clone(),
            ..Self::of(automaton.clone(), bits.clone(), stepper.clone())
        }
    }
}

impl Engine for BoardEngine {
    fn reconfigure(&mut self, EngineSetup { automaton, .. }: &EngineSetup) {
        if *automaton != self.automaton {
            (self.stepper, self.sampler) = (stepper(automaton), ActivitySampler::new(automaton));
            (self.automaton, self.tiled) = (automaton.clone(), None);
        }
    }

    fn advance(&mut self, generations: u64, budget: &mut Budget) -> Result<u64> {
        let done = match &mut self.tiled {
            Some(tiled) => tiled.advance(&mut self.bits, &self.stepper, generations, budget),
            None => self.sweep(generations, budget),
        };
        if let Some(tiled) = self.tiled.take_if(|tiled| tiled.has_fallen_behind()) {
            self.sampler.after_tiles(tiled.has_paid_off());
        }
        if done > 0 {
            self.population.take();
        }
        Ok(done)
    }

    fn method(&self) -> Method {
        if self.tiled.is_some() { Method::Tiles } else { Method::Sweep }
    }

    fn step_work(&self) -> Option<u64> {
        Some(self.stepper.work(&self.bits))
    }

    fn get(&self, point: Point) -> u8 {
        self.bits.get(point).into()
    }

    fn put(&mut self, cells: &CellSet) -> Result<()> {
        self.bits.put(cells);
        self.stepper.restart();
        (self.sampler, self.tiled) = (ActivitySampler::new(&self.automaton), None);
        self.population.take();
        Ok(())
    }

    fn cells_in(&self, area: Rect) -> Result<CellSet> {
        self.bits.cells_in(area)
    }

    fn cells(&self) -> Result<Cells> {
        self.cells_in(self.bits.size().rect()).map(Cells::Listed)
    }

    fn population(&self) -> u128 {
        (*self.population.get_or_init(|| self.bits.population())).into()
    }

    fn fingerprint(&self) -> u64 {
        self.bits.fingerprint()
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.bits.draw(window, buffer);
    }

    fn bytes(&self) -> usize {
        self.bits.bytes()
    }
}
