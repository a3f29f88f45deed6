//! A written world as a [`Model`].

use super::compiled::Compiled;
use super::grid::Grid;
use super::step::{Outcome, Step};
use super::{explain, in_turn, start, together};
use crate::base::{Budget, Job, Lattice, Pacer, Point, Rect, Result, Size, Window, Work, fail};
use crate::format::scene::damaged;
use crate::format::{Scene, SceneText};
use crate::settings::Settings;
use crate::world::language::{Program, States};
use crate::world::{Explanation, MAX_ZONES, Model, Script, Zone, Zones};
use std::any::Any;
use std::rc::Rc;

pub const SCENE_KEYS: &[&str] = &[Script::NAME, CELLS, AGES];
const CELLS: &str = "cells";
const AGES: &str = "ages";

/// The units of work that opening a link may replay.
const REPLAY_WORK: u64 = 1 << 32;

pub struct Workshop {
    compiled: Rc<Compiled>,
    grid: Rc<Grid>,
    zones: Zones,
    is_settled: bool,
    unfinished: Option<Job<Outcome>>,
}

impl Clone for Workshop {
    fn clone(&self) -> Self {
        let Self { compiled, grid, zones, .. } = self;
        let (compiled, grid, zones) = (compiled.clone(), grid.clone(), zones.clone());
        Self { compiled, grid, zones, unfinished: None, ..*self }
    }
}

impl Workshop {
    pub fn new(program: &Rc<Program>, settings: &Settings) -> Result<Self> {
        let compiled = Rc::new(Compiled::new(program, settings)?);
        let grid = Grid::empty(compiled.ground.size, compiled.has_ages).into();
        let declared = (0..).zip(&program.zones).filter_map(|(kind, zone)| {
            zone.disc.map(|(centre, radius)| Zone::new(kind, centre, radius))
        });
        let mut zones = Zones { list: declared.collect(), is_arranged: false };
        zones.keep_on(compiled.ground.size);
        Ok(Self { compiled, grid, zones, is_settled: false, unfinished: None })
    }

    /// The cells, with any step that was begun from them forgotten.
    fn edit(&mut self) -> &mut Grid {
        self.interrupt();
        Rc::make_mut(&mut self.grid)
    }

    fn interrupt(&mut self) {
        (self.unfinished, self.is_settled) = (None, false);
    }

    fn step(&self, generation: u64) -> Step {
        Step::new(&self.compiled, &self.grid, &self.zones.list, generation)
    }

    /// Takes the cells that fit, and whose states still have their names.
    fn inherit_cells(&mut self, earlier: &Self) {
        let now = &self.compiled.program.states;
        let states: Vec<_> = (earlier.compiled.program.states.iter())
            .map(|old| now.iter().position(|new| new.name == old.name).map(|state| state as u8))
            .collect();
        let rows = self.size().height.min(earlier.size().height);
        let grid = self.edit();
        (0..rows).for_each(|y| grid.copy_row(&earlier.grid, y, &states));
    }

    /// Takes the user's zones, except those of a kind whose line now places it elsewhere.
    fn inherit_zones(&mut self, earlier: &Self) {
        let (now, before) = (&self.compiled.program.zones, &earlier.compiled.program.zones);
        let heir = |old: u8| {
            let old = &before[usize::from(old)];
            let kind = now.iter().position(|new| new.name == old.name)?;
            (now[kind].disc.is_none() || now[kind].disc == old.disc).then_some(kind as u8)
        };
        let heirs: Vec<_> = (0..before.len() as u8).filter_map(heir).collect();
        let kept =
            earlier.zones.list.iter().filter_map(|&it| Some(Zone { kind: heir(it.kind)?, ..it }));
        let Zones { list, is_arranged } = &mut self.zones;
        list.retain(|zone| !heirs.contains(&zone.kind));
        list.splice(..0, kept);
        list.truncate(MAX_ZONES);
        *is_arranged = true;
        self.zones.keep_on(self.compiled.ground.size);
    }
}

impl Model for Workshop {
    fn size(&self) -> Size {
        self.compiled.ground.size
    }

    /// Every other row of hexagons reaches half a cell further.
    fn extent(&self) -> Rect {
        let board = self.limits();
        Rect { width: board.width + i64::from(self.lattice() == Lattice::Hex), ..board }
    }

    fn lattice(&self) -> Lattice {
        self.compiled.ground.lattice()
    }

    fn configure(&mut self, settings: &Settings) -> Result<()> {
        let program = &self.compiled.program;
        let compiled = Compiled::new(program, settings)?;
        if compiled.ground.size != self.size() {
            let mut resized = Self::new(program, settings)?;
            resized.inherit(self);
            *self = resized;
        } else if !compiled.runs_like(&self.compiled) {
            self.compiled = compiled.into();
            self.interrupt();
        }
        Ok(())
    }

    fn inherit(&mut self, earlier: &dyn Model) {
        let Some(earlier) = (earlier as &dyn Any).downcast_ref::<Self>() else { return };
        self.inherit_cells(earlier);
        if earlier.zones.is_arranged {
            self.inherit_zones(earlier);
        }
    }

    fn randomize<'a>(&'a mut self, _: &'a Settings, pacer: &'a Pacer) -> Work<'a, ()> {
        Box::pin(async {
            let compiled = self.compiled.clone();
            start::fill(self.edit(), &compiled, pacer).await;
            Ok(())
        })
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target {
            let mut job = self.unfinished.take().unwrap_or_else(|| {
                let step = self.step(*generation);
                Job::new(async move |pacer| match step.compiled.program.is_in_turn {
                    true => Ok(in_turn::take(&step, &pacer).await),
                    false => Ok(together::take(&step, &pacer).await),
                })
            });
            let Some(Outcome { grid, has_acted, has_asked }) = job.advance(budget)? else {
                self.unfinished = Some(job);
                break;
            };
            self.grid = grid.into();
            self.is_settled = !(has_acted || has_asked && self.compiled.is_fickle);
            *generation += 1;
        }
        Ok(())
    }

    fn get(&self, point: Point) -> u8 {
        self.grid.board.get(point)
    }

    fn set(&mut self, point: Point, state: u8) -> Result<()> {
        if usize::from(state) >= self.compiled.program.states.len() {
            fail!("this world has no other state to draw with; add one to its rules");
        }
        let grid = self.edit();
        grid.put(grid.board.index_of(point), state, 0);
        Ok(())
    }

    fn population(&self) -> u128 {
        (self.size().area() as u32 - self.grid.total(States::BACKGROUND)).into()
    }

    fn counts(&self) -> Vec<u128> {
        let states = 0..self.compiled.program.states.len();
        states.map(|state| self.grid.total(States(1 << state)).into()).collect()
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.grid.board.draw(window, buffer, &|state| (state, state));
    }

    fn bytes(&self) -> usize {
        self.grid.bytes() + self.compiled.table.bytes()
    }

    fn write<'a>(&'a self, scene: &'a mut SceneText, pacer: &'a Pacer) -> Work<'a, ()> {
        Box::pin(async {
            scene.put_layer(CELLS, self.grid.board.cells(), pacer).await?;
            if !self.grid.has_ages() {
                return Ok(());
            }
            // The lowest byte of every age, then the next of every age, and so on, packs well.
            let (mut bytes, area) = (Vec::new(), self.size().area());
            for shift in [0, 8, 16, 24] {
                bytes.extend((0..area).map(|index| (self.grid.age(index) >> shift) as u8));
                pacer.spend(2 * area as u64).await;
            }
            scene.put_layer(AGES, &bytes, pacer).await
        })
    }

    fn read<'a>(&'a mut self, scene: &'a Scene, pacer: &'a Pacer) -> Work<'a, ()> {
        Box::pin(async {
            let (size, states) = (self.size(), self.compiled.program.states.len());
            let (cells, area) = (scene.layer(CELLS, size.area(), pacer).await?, size.area());
            if cells.iter().any(|&state| usize::from(state) >= states) {
                return Err(damaged(CELLS));
            }
            let ages = match scene.find(AGES) {
                Some(_) => scene.layer(AGES, 4 * area, pacer).await?,
                None => vec![0; 4 * area],
            };
            let grid = self.edit();
            for y in 0..size.height {
                for index in y * size.width..(y + 1) * size.width {
                    let age = [0, 1, 2, 3].map(|byte| ages[byte * area + index]);
                    grid.put(index, cells[index], u32::from_le_bytes(age));
                }
                pacer.spend(10 * size.width as u64).await;
            }
            Ok(())
        })
    }

    fn replay_allowance(&self) -> u64 {
        REPLAY_WORK / self.compiled.cell_work
    }

    fn step_work(&self) -> Option<u64> {
        let Size { width, height } = self.size();
        Some(((width + 8) * height) as u64 * self.compiled.cell_work)
    }

    fn zones(&self) -> Option<&Zones> {
        Some(&self.zones).filter(|_| !self.compiled.program.zones.is_empty())
    }

    fn zones_mut(&mut self) -> Option<&mut Zones> {
        self.interrupt();
        Some(&mut self.zones)
    }

    fn is_settled(&self) -> Option<bool> {
        Some(self.is_settled)
    }

    fn explain(&self, cell: Point, generation: u64) -> Option<Explanation> {
        Some(explain::explain(&self.step(generation).chooser(&self.grid), cell))
    }
}
