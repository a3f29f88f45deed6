//! The period of a board at one step after another, allowing for travel.

use crate::base::{JobContext, Point, Result, fail, grouped};
use crate::run::Moment;
use crate::world::Model;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

const LONGEST_PERIOD: usize = 1024;
const MOST_CELLS: u32 = 50_000;

pub struct Periods {
    /// It runs ahead as far as is needed.
    scout: Moment,
    /// From the next step to be asked about to the scout's. A board that is too large has none.
    shapes: VecDeque<Option<Shape>>,
    has_begun: bool,
}

#[derive(Clone, Copy)]
struct Shape {
    /// It is the same wherever the cells lie. An empty board has none.
    hash: Option<u64>,
    corner: Point,
}

impl From<Moment> for Periods {
    fn from(scout: Moment) -> Self {
        Self { scout, shapes: VecDeque::new(), has_begun: false }
    }
}

impl Periods {
    /// With the cells that it travels in one. Both are 0 if it does not come back.
    pub async fn next(&mut self, context: &JobContext) -> Result<(u64, u64)> {
        let Some(Shape { hash, corner }) = self.shape_after(0, context).await? else {
            fail!("a period is only found on a board of at most {} cells", grouped(MOST_CELLS));
        };
        self.shapes.pop_front();
        context.spend(10 * LONGEST_PERIOD as u64).await;
        for period in (1..=LONGEST_PERIOD).take_while(|_| hash.is_some()) {
            if let Some(later) =
                self.shape_after(period - 1, context).await?.filter(|it| it.hash == hash)
            {
                let [width, height] = laps(&*self.scout.world);
                let (across, down) = (later.corner.x - corner.x, later.corner.y - corner.y);
                return Ok((period as u64, shortest(across, width).max(shortest(down, height))));
            }
        }
        Ok((0, 0))
    }

    async fn shape_after(&mut self, steps: usize, context: &JobContext) -> Result<Option<Shape>> {
        if steps == self.shapes.len() {
            let next =
                self.scout.generation + u64::from(std::mem::replace(&mut self.has_begun, true));
            self.scout.reach(next, context).await?;
            let world = &*self.scout.world;
            let population = world.population();
            self.shapes.push_back(
                (population <= MOST_CELLS.into()).then(|| Shape::of(world)).transpose()?,
            );
            context
                .spend(
                    2000 + 4 * world.bytes().min(1 << 20) as u64
                        + 100 * population.min(1 << 16) as u64,
                )
                .await;
        }
        Ok(self.shapes[steps])
    }
}

impl Shape {
    fn of(world: &dyn Model) -> Result<Self> {
        let (mut cells, [width, height]) = (world.live_cells()?, laps(world));
        let corner = Point::new(
            beginning(cells.iter().map(|it| it.0.x).collect(), width),
            beginning(cells.iter().map(|it| it.0.y).collect(), height),
        );
        let from = |at: i64, start: i64, lap: Option<i64>| {
            lap.map_or(at - start, |it| (at - start).rem_euclid(it))
        };
        for (cell, _) in &mut cells {
            *cell = Point::new(from(cell.x, corner.x, width), from(cell.y, corner.y, height));
        }
        cells.sort_unstable();
        let mut hasher = DefaultHasher::new();
        cells.hash(&mut hasher);
        Ok(Self { hash: (!cells.is_empty()).then(|| hasher.finish()), corner })
    }
}

/// The way round a torus, across and down.
fn laps(world: &dyn Model) -> [Option<i64>; 2] {
    let (wraps, limits) = (
        world.as_pattern_model().is_some_and(|it| it.automaton().topology.wraps()),
        world.limits(),
    );
    [limits.width, limits.height].map(|lap| wraps.then_some(lap))
}

/// The first column or row. Round a torus, that is the one after the widest gap.
fn beginning(mut places: Vec<i64>, lap: Option<i64>) -> i64 {
    places.sort_unstable();
    let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return 0 };
    let Some(lap) = lap else { return first };
    let gaps = places.windows(2).map(|pair| (pair[1] - pair[0], pair[1]));
    gaps.chain([(first + lap - last, first)]).max_by_key(|gap| gap.0).map_or(first, |gap| gap.1)
}

fn shortest(distance: i64, lap: Option<i64>) -> u64 {
    lap.map_or(distance, |lap| distance.rem_euclid(lap).min((-distance).rem_euclid(lap)))
        .unsigned_abs()
}
