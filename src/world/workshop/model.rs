//! A Workshop world as a [`Model`].

use super::compiled::CompiledProgram;
use super::dropped_cells::{self, DroppedCells};
use super::dropped_zones::{self, DroppedZones};
use super::grid::StateGrid;
use super::step::{StepResult, WorkshopStep};
use super::{explain, in_turn, start, together};
use crate::base::{
    BoxFuture, Budget, Job, JobContext, Lattice, Point, Rect, Result, Size, Window, fail,
};
use crate::format::{Scene, SceneText};
use crate::settings::Settings;
use crate::world::language::{Program, StateSet};
use crate::world::model::LineMapper;
use crate::world::pending_step::PendingStep;
use crate::world::{Explanation, MAX_ZONES, Model, RulesText, RunStage, RunState, Zone, Zones};
use std::any::Any;
use std::rc::Rc;

pub const SCENE_KEYS: &[&str] = {
    let ([cells, ages], [dropped, dropped_cells, dropped_ages]) =
        (GRID_KEYS, dropped_cells::SCENE_KEYS);
    &[RulesText::NAME, cells, ages, dropped, dropped_cells, dropped_ages, dropped_zones::SCENE_KEY]
};
const GRID_KEYS: [&str; 2] = ["cells", "ages"];

/// The budget units that opening a link may spend on replaying steps.
const REPLAY_WORK: u64 = 1 << 32;

#[derive(Clone)]
pub struct Workshop {
    compiled: Rc<CompiledProgram>,
    grid: Rc<StateGrid>,
    zones: Zones,
    dropped_cells: Option<Rc<DroppedCells>>,
    dropped_zones: DroppedZones,
    /// Whether the last step changed nothing, and no later step can.
    is_settled: bool,
    pending_step: PendingStep<StepResult>,
}

impl Workshop {
    pub fn new(program: &Rc<Program>, settings: &Settings) -> Result<Self> {
        let compiled = Rc::new(CompiledProgram::new(program, settings)?);
        let grid = StateGrid::empty(compiled.geometry.size, compiled.has_ages).into();
        let declared = (0..).zip(&program.zones).filter_map(|(kind, zone)| {
            zone.disc.map(|(centre, radius)| Zone::new(kind, centre, radius))
        });
        let mut zones = Zones { list: declared.collect(), is_arranged: false };
        zones.clamp_to(compiled.geometry.size);
        let (dropped_cells, dropped_zones, is_settled) = Default::default();
        let pending_step = PendingStep::NONE;
        Ok(Self { compiled, grid, zones, dropped_cells, dropped_zones, is_settled, pending_step })
    }

    /// The grid, for changing. Any step under way is cancelled.
    fn edit(&mut self) -> &mut StateGrid {
        self.cancel_step();
        Rc::make_mut(&mut self.grid)
    }

    fn cancel_step(&mut self) {
        self.pending_step.cancel();
        self.is_settled = false;
    }

    /// Copies the cells and zones of `earlier`. After a change of text, whatever does not fit is
    /// kept in case the text is changed back. A change of size alone crops for good.
    fn copy_board_from(&mut self, earlier: &Self, has_new_text: bool) {
        let (program, size) = (self.compiled.program.clone(), self.size());
        let before = (&*earlier.grid, &*earlier.compiled.program);
        let dropped = earlier.dropped_cells.as_deref();
        let still_dropped =
            DroppedCells::carry_over((self.edit(), &program), before, dropped, has_new_text);
        self.dropped_cells = still_dropped.map(Rc::new);

        self.dropped_zones = earlier.dropped_zones.clone();
        if has_new_text {
            self.dropped_zones.keep(&earlier.zones, &earlier.compiled.program, &program, size);
        }
        if earlier.zones.is_arranged {
            self.inherit_zones(earlier);
        }
        self.dropped_zones.restore(&mut self.zones, &program, size);
    }

    /// Copies the user's zones, except for a kind whose `zone` line gives it a new position.
    fn inherit_zones(&mut self, earlier: &Self) {
        let (now, before) = (&self.compiled.program.zones, &earlier.compiled.program.zones);
        let new_kind = |old: u8| {
            let old = &before[usize::from(old)];
            let kind = now.iter().position(|new| new.name == old.name)?;
            (now[kind].disc.is_none() || now[kind].disc == old.disc).then_some(kind as u8)
        };
        let inherited_kinds: Vec<_> = (0..before.len() as u8).filter_map(new_kind).collect();
        let kept = earlier
            .zones
            .list
            .iter()
            .filter_map(|&it| Some(Zone { kind: new_kind(it.kind)?, ..it }));
        let Zones { list, is_arranged } = &mut self.zones;
        list.retain(|zone| !inherited_kinds.contains(&zone.kind));
        list.splice(..0, kept);
        list.truncate(MAX_ZONES);
        *is_arranged = true;
        self.zones.clamp_to(self.compiled.geometry.size);
    }
}

impl Model for Workshop {
    fn size(&self) -> Size {
        self.compiled.geometry.size
    }

    /// On hexagons, every other row reaches half a cell further to the right.
    fn extent(&self) -> Rect {
        let board = self.limits();
        Rect { width: board.width + i64::from(self.lattice() == Lattice::Hex), ..board }
    }

    fn lattice(&self) -> Lattice {
        self.compiled.geometry.lattice()
    }

    fn configure(&mut self, settings: &Settings) -> Result<()> {
        let program = &self.compiled.program;
        let compiled = CompiledProgram::new(program, settings)?;
        if compiled.geometry.size != self.size() {
            let mut resized = Self::new(program, settings)?;
            resized.copy_board_from(self, false);
            *self = resized;
        } else if !compiled.differs_only_in_display(&self.compiled) {
            self.compiled = compiled.into();
            self.cancel_step();
        }
        Ok(())
    }

    fn inherit(&mut self, earlier: &dyn Model) {
        if let Some(earlier) = (earlier as &dyn Any).downcast_ref() {
            self.copy_board_from(earlier, true);
        }
    }

    fn randomize<'a>(&'a mut self, _: &'a Settings, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            let compiled = self.compiled.clone();
            start::fill(self.edit(), &compiled, context).await;
            Ok(())
        })
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target {
            let start = || {
                let step =
                    WorkshopStep::new(&self.compiled, &self.grid, &self.zones.list, *generation);
                Job::new(async move |context| match step.compiled.program.is_in_turn {
                    true => Ok(in_turn::run(&step, &context).await),
                    false => Ok(together::run(&step, &context).await),
                })
            };
            let Some(result) = self.pending_step.advance(budget, start)? else { break };
            let StepResult { grid, has_acted, has_undecided } = result;
            self.grid = grid.into();
            self.is_settled = !(has_acted || has_undecided && self.compiled.may_change_unprompted);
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
        if let Some(dropped) = self.dropped_cells.as_mut().filter(|it| it.has(point)) {
            Rc::make_mut(dropped).forget(point);
        }
        let grid = self.edit();
        grid.put(grid.board.index_of(point), state, 0);
        Ok(())
    }

    fn population(&self) -> u128 {
        (self.size().area() as u32 - self.grid.total(StateSet::BACKGROUND)).into()
    }

    fn counts(&self) -> Vec<u128> {
        let states = 0..self.compiled.program.states.len();
        states.map(|state| self.grid.total(StateSet(1 << state)).into()).collect()
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.grid.board.draw(window, buffer, &|state| (state, state));
    }

    fn bytes(&self) -> usize {
        let dropped = self.dropped_cells.as_ref().map_or(0, |it| it.bytes());
        self.grid.bytes() + dropped + self.compiled.table.bytes()
    }

    fn write<'a>(&'a self, scene: &'a mut SceneText, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            self.grid.write(scene, GRID_KEYS, context).await?;
            if let Some(dropped) = &self.dropped_cells {
                dropped.write(scene, context).await?;
            }
            self.dropped_zones.write(scene)
        })
    }

    fn read<'a>(&'a mut self, scene: &'a Scene, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            let states = self.compiled.program.states.len();
            self.edit().read(scene, GRID_KEYS, states, context).await?;
            self.dropped_cells = DroppedCells::read(scene, context).await?.map(Rc::new);
            self.dropped_zones = DroppedZones::read(scene)?;
            Ok(())
        })
    }

    fn forget_dropped(&mut self) {
        (self.dropped_cells, self.dropped_zones) = Default::default();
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
        self.cancel_step();
        self.dropped_zones.forget_kinds_of(&self.compiled.program);
        Some(&mut self.zones)
    }

    fn run_state(&self) -> RunState {
        let stage = if self.is_settled { RunStage::Settled } else { RunStage::Running };
        RunState { stage, ..RunState::default() }
    }

    fn explain(&self, cell: Point, generation: u64, map_line: LineMapper) -> Option<Explanation> {
        let step = WorkshopStep::new(&self.compiled, &self.grid, &self.zones.list, generation);
        Some(explain::explain(&step.evaluator(&self.grid), cell, map_line))
    }
}
