//! Growing a design.

use super::disc::Disc;
use super::guard::Guard;
use super::layer::{LANES, Layer, Rings};
use super::settings::{
    BIRTH, DENSITY, MAX_AGE, MIRROR, SEED_SIZE, SURVIVAL, SYMMETRY, WIDTH, lattice, shows_trails,
};
use super::trails::Trails;
use crate::base::{
    BoxFuture, Budget, Chance, JobContext, Lattice, Point, Random, Rect, Result, Size, Window,
    fail, grouped,
};
use crate::format::scene::damaged;
use crate::format::{Scene, SceneText};
use crate::settings::Settings;
use crate::settings::common::SEED;
use crate::world::{Model, RunStage, RunState};
use std::any::Any;
use std::rc::Rc;

#[derive(Clone)]
pub struct Mandala {
    disc: Disc,
    inner_ring: Rings,
    outer_ring: Rings,
    rules: Rules,
    layer: Layer,
    trails: Trails,
    population: u64,
    guard: Guard,
    origin: Origin,
    /// The design as it was drawn, while this one is only its copy under other settings. Each further
    /// change starts from it, so that copies do not pile up and cropped cells come back.
    drawing: Option<Rc<Self>>,
    unfinished: Option<Step>,
}

/// Where the design on the board came from.
#[derive(Clone, Copy)]
enum Origin {
    Hand,
    Seed,
    /// A seed that took the place of what the user had drawn, at this step.
    Successor {
        step: u64,
        had_died: bool,
        is_latest_step: bool,
    },
}

/// The coming generation, as far as it is known.
#[derive(Clone)]
struct Step {
    layer: Layer,
    trails: Trails,
    rows_done: usize,
    population: u64,
    spread: Option<u64>,
}

#[derive(Clone)]
struct Rules {
    /// For each age, the neighbour counts with which a cell is on next.
    lives_with: Box<[u32; 256]>,
    seed: u32,
    seed_size: i64,
    density: Chance,
    shows_trails: bool,
}

impl Rules {
    fn of(settings: &Settings) -> Self {
        let mut lives_with = Box::new([0; 256]);
        lives_with[0] = settings.counts(&BIRTH).0;
        lives_with[1..settings.whole(&MAX_AGE) as usize].fill(settings.counts(&SURVIVAL).0);
        Self {
            lives_with,
            seed: settings.whole(&SEED),
            seed_size: settings.whole(&SEED_SIZE).into(),
            density: Chance::new(settings.number(&DENSITY)),
            shows_trails: shows_trails(settings),
        }
    }
}

impl Mandala {
    pub fn new(settings: &Settings) -> Self {
        let (lattice, side) = (lattice(settings), settings.whole(&WIDTH) as usize);
        let layer = Layer::new(side);
        Self {
            disc: Disc::new(lattice, side, settings.whole(&SYMMETRY), settings.is_on(&MIRROR)),
            inner_ring: layer.rings(lattice, 1),
            outer_ring: layer.rings(lattice, 2),
            trails: Trails::for_layer(&layer),
            rules: Rules::of(settings),
            layer,
            population: 0,
            guard: Guard::default(),
            origin: Origin::Hand,
            drawing: None,
            unfinished: None,
        }
    }

    /// Says whether every row is done.
    fn work(&self, step: &mut Step, budget: &mut Budget) -> bool {
        let side = self.size().width;
        let [mut outer, mut counts] = [(); 2].map(|()| vec![[0; LANES]; side.div_ceil(LANES)]);
        for (y, span) in self.disc.spans().iter().enumerate().skip(step.rows_done) {
            let start = Point::new(span.start as i64, y as i64);
            let cells = self.layer.index(start)..self.layer.index(start) + span.len();
            let chunks = span.len().div_ceil(LANES);
            let (outer, counts) = (&mut outer[..chunks], &mut counts[..chunks]);
            outer.fill([0; LANES]);
            self.layer.add_counts(&self.outer_ring, start, outer);
            counts.copy_from_slice(outer);
            self.layer.add_counts(&self.inner_ring, start, counts);
            let row = &mut step.layer.ages[cells.clone()];
            step.population +=
                age(&self.layer.ages[cells], counts.as_flattened(), &self.rules, row);
            let ends = [row.iter().position(|&age| age > 0), row.iter().rposition(|&age| age > 0)];
            for x in ends.into_iter().flatten() {
                step.spread =
                    step.spread.max(Some(self.disc.spread(start.offset(x as i64, 0)) as u64));
            }
            let layers = [&self.layer, &step.layer];
            step.trails.follow(&self.trails, layers, self.layer.index(start), outer);
            step.rows_done += 1;
            budget.spend(3 * side as u64);
            if budget.is_spent() {
                break;
            }
        }
        step.rows_done == self.disc.spans().len()
    }

    /// `generation` is the one that the step leaves.
    fn finish(&mut self, Step { layer, trails, population, spread, .. }: Step, generation: u64) {
        (self.layer, self.trails, self.population) = (layer, trails, population);
        if let Origin::Successor { is_latest_step, .. } = &mut self.origin {
            *is_latest_step = false;
        }
        if self.guard.is_stuck(self.layer.fingerprint(), spread, self.disc.rim() as u64) {
            self.plant(Random::for_step(self.rules.seed, generation));
            self.origin = match self.origin {
                Origin::Hand => Origin::Successor {
                    step: generation + 1,
                    had_died: population == 0,
                    is_latest_step: true,
                },
                _ => Origin::Seed,
            };
        }
    }

    /// Replaces the middle of the board with a new symmetric seed.
    fn plant(&mut self, mut random: Random) {
        let (centre, radius) = (self.size().rect().centre(), self.rules.seed_size);
        for cell in Rect::of_cell(centre).grown(2 * radius).points() {
            if self.disc.contains(cell) && self.disc.spread(cell) <= 4 * radius * radius {
                let orbit = self.disc.orbit(cell);
                if orbit.iter().min() == Some(&cell) {
                    let is_on = random.hits(self.rules.density);
                    orbit.into_iter().for_each(|cell| self.switch(cell, is_on));
                }
            }
        }
        self.guard = Guard::default();
    }

    fn switch(&mut self, cell: Point, is_on: bool) {
        let index = self.layer.index(cell);
        self.trails.erase(index);
        let was_on = std::mem::replace(&mut self.layer.ages[index], is_on.into()) > 0;
        self.population = self.population + u64::from(is_on) - u64::from(was_on);
    }
}

/// Writes the next ages of a row, and returns how many of its cells are on.
fn age(ages: &[u8], counts: &[u8], rules: &Rules, next: &mut [u8]) -> u64 {
    let (ages, counts) = (&ages[..next.len()], &counts[..next.len()]);
    let mut population = 0;
    for x in 0..next.len() {
        let is_on = rules.lives_with[usize::from(ages[x])] >> counts[x] & 1;
        next[x] = is_on as u8 * (ages[x] + 1);
        population += is_on;
    }
    population.into()
}

impl Model for Mandala {
    fn size(&self) -> Size {
        self.disc.size()
    }

    fn lattice(&self) -> Lattice {
        self.disc.lattice
    }

    fn configure(&mut self, settings: &Settings) -> Result<()> {
        (self.rules, self.unfinished) = (Rules::of(settings), None);
        Ok(())
    }

    /// Draws the earlier design about this one's centre, with this one's symmetry.
    fn inherit(&mut self, earlier: &dyn Model) {
        let Some(earlier) = (earlier as &dyn Any).downcast_ref::<Self>() else { return };
        let drawing = earlier.drawing.clone().unwrap_or_else(|| earlier.clone().into());
        for cell in drawing.limits().points().filter(|&cell| drawing.get(cell) != 0) {
            for image in self.reflections(self.disc.cell_like(cell, &drawing.disc)) {
                self.switch(image, true);
            }
        }
        self.drawing = Some(drawing);
    }

    fn randomize<'a>(&'a mut self, _: &'a Settings, _: &'a JobContext) -> BoxFuture<'a, ()> {
        self.plant(Random::for_start(self.rules.seed));
        self.origin = Origin::Seed;
        Box::pin(async { Ok(()) })
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target {
            let mut step = self.unfinished.take().unwrap_or_else(|| Step {
                layer: Layer::new(self.size().width),
                trails: Trails::for_layer(&self.layer),
                rows_done: 0,
                population: 0,
                spread: None,
            });
            if !self.work(&mut step, budget) {
                self.unfinished = Some(step);
                break;
            }
            self.finish(step, *generation);
            self.drawing = None;
            *generation += 1;
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn get(&self, point: Point) -> u8 {
        u8::from(self.disc.contains(point) && self.layer.ages[self.layer.index(point)] > 0)
    }

    fn set(&mut self, point: Point, state: u8) -> Result<()> {
        if state != 0 && !self.disc.contains(point) {
            fail!("({}, {}) is outside the mandala's disc", point.x, point.y);
        }
        self.switch(point, state != 0);
        self.drawing = None;
        (self.guard, self.origin, self.unfinished) = (Guard::default(), Origin::Hand, None);
        Ok(())
    }

    fn reflections(&self, point: Point) -> Vec<Point> {
        if self.disc.contains(point) { self.disc.orbit(point) } else { Vec::new() }
    }

    fn population(&self) -> u128 {
        self.population.into()
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        let block = window.block() as usize;
        let mut counts = vec![[0; LANES]; ((window.columns - 1) * block + 1).div_ceil(LANES)];
        for (row, entries) in buffer.chunks_exact_mut(window.columns).enumerate() {
            let start = window.corner.offset(0, (row * block) as i64);
            counts.fill([0; LANES]);
            self.layer.add_counts(&self.outer_ring, start, &mut counts);
            let cells =
                self.layer.ages[self.layer.index(start)..].iter().zip(counts.as_flattened());
            for (entry, (&age, &count)) in entries.iter_mut().zip(cells.step_by(block)) {
                *entry = if age > 0 { 1 + count } else { 0 };
            }
        }
    }

    fn draw_trails(&self, window: &Window, buffer: &mut [u8]) -> bool {
        self.trails.draw(&self.layer, window, buffer);
        true
    }

    fn write<'a>(&'a self, scene: &'a mut SceneText, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            let age = |cell| self.layer.ages[self.layer.index(cell)];
            let ages: Vec<u8> = self.limits().points().map(age).collect();
            scene.put_layer("ages", &ages, context).await?;
            self.guard.write(scene);
            if self.rules.shows_trails {
                self.trails.write((&self.layer, self.limits()), scene, context).await?;
            }
            Ok(())
        })
    }

    fn read<'a>(&'a mut self, scene: &'a Scene, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            let ages = scene.layer("ages", self.size().area(), context).await?;
            for (cell, age) in self.limits().points().zip(ages) {
                if age == u8::MAX {
                    return Err(damaged("ages"));
                }
                self.set(cell, age)?;
                let index = self.layer.index(cell);
                self.layer.ages[index] = age;
            }
            let is_off = |cell| self.disc.contains(cell) && self.get(cell) == 0;
            self.trails =
                Trails::read((&self.layer, self.limits()), is_off, scene, context).await?;
            self.guard.read(scene)
        })
    }

    fn run_state(&self) -> RunState {
        let Origin::Successor { step, had_died, is_latest_step } = self.origin else {
            return RunState::default();
        };
        let fate = if had_died { "No cell was left" } else { "The design had stopped growing" };
        let way_back = if is_latest_step {
            "Step back undoes that.".into()
        } else {
            format!("Go back to step {} to have yours again.", grouped(step - 1))
        };
        let message =
            format!("{fate} at step {}, so a new seed was planted. {way_back}", grouped(step));
        RunState {
            stage: RunStage::Running,
            message: Some(message),
            pause_at: had_died.then_some(step),
        }
    }

    fn bytes(&self) -> usize {
        // The ages and the trails.
        2 * self.layer.ages.len()
    }
}
