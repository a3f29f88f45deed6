//! A world that the crate has never heard of runs in a tank like any other.

use crate::support::{Driver, count};
use lifetank::base::{BoxFuture, Budget, Color, JobContext, Point, Result, Size, Window};
use lifetank::format::{Scene, SceneText};
use lifetank::look::Look;
use lifetank::run::Run;
use lifetank::settings::Settings;
use lifetank::settings::common::{HEIGHT, SEED, SPEED, WIDTH, board_size};
use lifetank::tank::Tank;
use lifetank::world::{LineSpec, Model, Spec};

const STATES: u8 = 7;

/// Every cell goes on to the next of its states at each step.
#[derive(Clone)]
struct Wheel {
    size: Size,
    cells: Vec<u8>,
}

impl Wheel {
    fn index_of(&self, point: Point) -> usize {
        point.y as usize * self.size.width + point.x as usize
    }
}

impl Model for Wheel {
    fn size(&self) -> Size {
        self.size
    }

    fn configure(&mut self, _: &Settings) -> Result<()> {
        Ok(())
    }

    fn randomize<'a>(&'a mut self, _: &'a Settings, _: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async { Ok(()) })
    }

    fn advance(&mut self, generation: &mut u64, target: u64, _: &mut Budget) -> Result<()> {
        let turn = ((target - *generation) % u64::from(STATES)) as u8;
        self.cells.iter_mut().for_each(|state| *state = (*state + turn) % STATES);
        *generation = target;
        Ok(())
    }

    fn get(&self, point: Point) -> u8 {
        self.cells[self.index_of(point)]
    }

    fn set(&mut self, point: Point, state: u8) -> Result<()> {
        let index = self.index_of(point);
        self.cells[index] = state;
        Ok(())
    }

    fn population(&self) -> u128 {
        self.counts()[1..].iter().sum()
    }

    fn counts(&self) -> Vec<u128> {
        let having = |state| self.cells.iter().filter(|&&cell| cell == state).count() as u128;
        (0..STATES).map(having).collect()
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        window.area().points().for_each(|point| buffer[window.index_of(point)] = self.get(point));
    }

    fn bytes(&self) -> usize {
        self.cells.len()
    }

    fn write<'a>(&'a self, scene: &'a mut SceneText, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(scene.put_layer("cells", &self.cells, context))
    }

    fn read<'a>(&'a mut self, scene: &'a Scene, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            scene.layer("cells", self.cells.len(), context).await.map(|it| self.cells = it)
        })
    }
}

fn wheel() -> Tank {
    let names: Vec<_> = (0..STATES).map(|state| format!("spoke, {state}")).collect();
    let create = |settings: &Settings| {
        let size = board_size(settings);
        Ok(Box::new(Wheel { size, cells: vec![0; size.area()] }) as _)
    };
    let spec = Spec {
        lines: (0..).zip(&names).map(|(byte, name)| LineSpec::new(name, byte)).collect(),
        states: names.clone(),
        counts: names,
        ..Spec::new("Wheel", &[SPEED, WIDTH, HEIGHT, SEED], create, |_, _| {
            Look::new(Color::BLACK, None, &[])
        })
    };
    Tank::new(Run::random(spec.into(), 1).unwrap())
}

#[test]
fn it_is_drawn_on_stepped_and_taken_back() {
    let mut tank = wheel();
    tank.set_cell(Point::new(2, 0), 6).unwrap();
    assert!(tank.set_cell(Point::new(2, 0), STATES).is_err());
    tank.step(3).unwrap();
    assert_eq!(tank.draw()[..4], [3, 3, 2, 3]);
    tank.go_to(1).unwrap();
    assert_eq!((count(&tank, "spoke, 0"), count(&tank, "spoke, 1")), (1, 399));
    tank.undo();
    assert_eq!(tank.population(), 0);
}

#[test]
fn its_seven_counts_are_charted() {
    let mut tank = wheel();
    tank.step(6).unwrap();
    let lines = tank.chart().lines;
    assert_eq!((lines.len(), &*lines[6].high), (7, "high 400 at 6"));
    assert!(lines.windows(2).all(|pair| pair[0].dash != pair[1].dash));
    let csv = tank.counts_csv();
    assert!(csv.starts_with("generation,\"spoke, 0\",\"spoke, 1\","), "{csv}");
    assert!(csv.ends_with("6,0,0,0,0,0,0,400\n"), "{csv}");
}
