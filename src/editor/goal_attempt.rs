//! A board whose goal a student is working on: what they may change, and what they have changed.

use crate::base::{CellSet, JobContext, Point, Rect, Result, fail, quoted};
use crate::library;
use crate::run::{AllowedTools, GoalSpec, Run, StudentMoves};
use crate::settings::Effect;
use crate::world::language::Goal;
use crate::world::{MAX_ZONES, Model, Zone};
use std::rc::Rc;

const WORK_PER_CELL: u64 = 1000;

pub struct GoalAttempt {
    pub author: Run,
    pub goal_spec: Rc<GoalSpec>,
    pub goal: Goal,
    /// The author's board under the student's settings.
    pub base: Run,
}

impl GoalAttempt {
    /// With the run that `moves` make of the author's. Those that the kit does not allow are refused.
    pub async fn new(
        author: &Run,
        moves: &StudentMoves,
        context: &JobContext,
    ) -> Result<(Self, Run)> {
        let Some(goal_spec) = author.goal_spec.clone() else { fail!("this board has no goal") };
        let goal = goal_spec.check(&author.spec, &author.settings, &*author.world)?;
        let mut settings = author.settings.clone();
        for (name, value) in &moves.settings {
            if !goal_spec.tools.settings.contains(name) {
                fail!("this goal does not let you change {}", quoted(name));
            }
            settings.set(name, value.clone())?;
        }
        let base = if settings.differs(&author.settings, Effect::Start) {
            author.cleared(settings)?.seeded(context).await?.briefed_like(author)
        } else if settings.differs_only_in_display(&author.settings) {
            author.without_past()
        } else {
            author.without_past().under(settings, None, context).await?
        };
        let posed = Self { author: author.clone(), goal_spec, goal, base };
        let run = posed.replay(moves, context).await?;
        Ok((posed, run))
    }

    /// Its fence has moved with the cells, if the student has chosen another surface.
    pub fn tools(&self) -> &AllowedTools {
        &self.base.goal_spec.as_ref().unwrap_or(&self.goal_spec).tools
    }

    /// Those that lead to a run at its start.
    pub fn moves_to(&self, start: &Run) -> Result<StudentMoves> {
        let cells = changed_cells(&*self.base.world, &*start.world)?;
        let zones = start.zones().iter().skip(self.base.zones().len());
        let setting = |name: &String| {
            let value = start.settings.get(name).ok()?;
            (self.author.settings.get(name) != Ok(value)).then(|| (name.clone(), value.clone()))
        };
        Ok(StudentMoves {
            cells: cells.into_iter().map(|(cell, state)| (cell.x, cell.y, state)).collect(),
            zones: zones.map(|it| (it.kind, it.centre.x, it.centre.y, it.radius)).collect(),
            settings: self.tools().settings.iter().filter_map(setting).collect(),
            guesses: Vec::new(),
        })
    }

    /// What the pen leaves on a cell. Where it may not have that state, it brings the author's back.
    pub fn ink(&self, cell: Point, state: u8) -> u8 {
        let is_allowed = self.tools().encloses(cell) && self.tools().states.contains(&state);
        if is_allowed { state } else { self.base.world.get(cell) }
    }

    pub fn check_place(&self, area: Rect) -> Result<()> {
        if self.tools().fence.is_some_and(|fence| fence.union(area) != fence) {
            fail!("this goal only lets you change the board inside the dashed fence");
        }
        Ok(())
    }

    pub fn owns_zone(&self, index: usize) -> bool {
        index >= self.base.zones().len()
    }

    /// Whether the student has zones, and the goal allows no more.
    pub fn is_out_of_zones(&self, run: &Run) -> bool {
        let zones = run.zones().len();
        zones > self.base.zones().len()
            && self.goal.upper_limit_of(Goal::ZONES).is_some_and(|most| most <= zones as f64)
    }

    /// The cells that give way to a stamp of so many: the last one's, if there is room for just one.
    pub fn displaced_by_stamp(&self, cells: u64, run: &Run) -> Result<CellSet> {
        let has_one =
            self.goal.upper_limit_of(Goal::DRAWN).is_some_and(|most| most < 2.0 * cells as f64);
        match has_one && self.tools().states.is_empty() {
            true => CellSet::from_cells(changed_cells(&*self.base.world, &*run.world)?),
            false => Ok(CellSet::default()),
        }
    }

    /// The nearest that the kit allows, in that place of the list.
    pub fn fitted(&self, index: usize, zone: Zone) -> Result<Zone> {
        let tools = self.tools();
        if !self.owns_zone(index) || !tools.zones.contains(&zone.kind) {
            fail!("this goal does not let you place or change that zone");
        }
        let centre = tools.fence.map_or(zone.centre, |fence| fence.nearest(zone.centre));
        Ok(Zone::new(zone.kind, centre, zone.radius.min(tools.largest_radius)))
    }

    async fn replay(&self, moves: &StudentMoves, context: &JobContext) -> Result<Run> {
        let (mut run, mut stamped) = (self.base.clone(), Vec::new());
        if !moves.cells.is_empty() || !moves.zones.is_empty() {
            run.branch();
        }
        for &(x, y, state) in &moves.cells {
            let cell = Point::new(x, y);
            run.cell(cell)?;
            run.spec.check_state(state)?;
            self.check_place(Rect::of_cell(cell))?;
            // A pen can make any part of a stamp out of a whole one.
            let AllowedTools { states, stamps, .. } = self.tools();
            let is_drawn =
                states.contains(&state) || state != 0 && !states.is_empty() && !stamps.is_empty();
            stamped.extend((!is_drawn).then_some(cell));
            run.world.set(cell, state)?;
            context.spend(WORK_PER_CELL).await;
        }
        self.check_stamped(&stamped, &*run.world, context).await?;
        for &(kind, x, y, radius) in &moves.zones {
            let (zone, index) = (Zone::new(kind, Point::new(x, y), radius), run.zones().len());
            zone.check(run.world.size())?;
            if self.fitted(index, zone)? != zone || index == MAX_ZONES {
                fail!("a zone is larger than this goal allows, outside its fence, or one too many");
            }
            run.world.zones_mut().into_iter().for_each(|zones| zones.list.push(zone));
        }
        Ok(run)
    }

    /// Each of these cells must be part of a whole stamp.
    async fn check_stamped(
        &self,
        cells: &[Point],
        world: &dyn Model,
        context: &JobContext,
    ) -> Result<()> {
        let mut shapes: Vec<Vec<Point>> = Vec::new();
        for name in self.tools().stamps.iter().filter(|_| !cells.is_empty()) {
            let images = library::pattern(name)?.cells.into_list()?.images()?;
            shapes.extend(images.iter().map(|image: &CellSet| image.points().collect()));
        }
        for cell in cells {
            let lies_there = |shape: &[Point], own: &Point| {
                let place = |other: &Point| cell.offset(other.x - own.x, other.y - own.y);
                shape.iter().all(|other| world.get(place(other)) != 0)
            };
            if !shapes.iter().any(|shape| shape.iter().any(|own| lies_there(shape, own))) {
                fail!("none of this goal's tools makes the cell at ({}, {})", cell.x, cell.y);
            }
            context.spend(100 * shapes.iter().map(|shape| shape.len() as u64).sum::<u64>()).await;
        }
        Ok(())
    }
}

/// With the states that they have `after`.
pub fn changed_cells(before: &dyn Model, after: &dyn Model) -> Result<Vec<(Point, u8)>> {
    let new = after.live_cells()?.into_iter().filter(|&(cell, state)| before.get(cell) != state);
    let gone = before.live_cells()?.into_iter().filter(|&(cell, _)| after.get(cell) == 0);
    Ok(new.chain(gone.map(|(cell, _)| (cell, 0))).collect())
}
