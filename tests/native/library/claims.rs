//! Every claim of the pattern library is proved by running the pattern.

use super::circuits::{prove_clock, prove_diode, prove_gate};
use super::run::{Run, corner, shape, without};
use lifetank::base::{CellSet, Cells, Point, Rect};
use lifetank::library::{self, Claim, LibraryEntry, Motion};

const GLIDER: Motion = Motion { period: 4, along: 1, across: 1 };

/// When and where the starting shape first comes back.
fn first_return(run: &mut Run) -> Option<Motion> {
    let start = run.after(0);
    (1..200).find_map(|period| {
        let now = run.after(1);
        let dx = (corner(&now).x - corner(&start).x).unsigned_abs() as u32;
        let dy = (corner(&now).y - corner(&start).y).unsigned_abs() as u32;
        let motion = Motion { period, along: dx.max(dy), across: dx.min(dy) };
        (shape(&now) == shape(&start)).then_some(motion)
    })
}

/// Each period leaves the gun as it was, and one more spaceship, whose motion is returned.
fn prove_gun(run: &mut Run, period: u32) -> Motion {
    let gun = run.after(0);
    let lives = |cells: &CellSet| without(&gun, cells).is_empty();
    assert_eq!((1..=period).find(|_| lives(&run.after(1))), Some(period));
    let mut shot = Run::new(Cells::Listed(without(&run.after(0), &gun)), run.rule.clone());
    let size = shot.after(0).population();
    assert_eq!(run.after(9 * period).population(), gun.population() + 10 * size);
    first_return(&mut shot).filter(|motion| motion.along > 0).unwrap()
}

/// Some end of the pattern first repeats with the motion, and there are ever more cells.
fn prove_puffer(run: &mut Run, Motion { period, along, across }: Motion) {
    let start = run.after(8000);
    let generations: Vec<_> = (0..period).map(|_| run.after(1)).collect();
    let (along, across) = (i64::from(along), i64::from(across));
    let repeats = |(dx, dy): (i64, i64), age: u32| {
        let travelled = |speed: i64, time: u32| speed * i64::from(time) / i64::from(period);
        let front = Rect::new(travelled(dx, 8000), travelled(dy, 8000), 1, 1).grown(150);
        let (dx, dy) = (travelled(dx, age), travelled(dy, age));
        let later = generations[age as usize - 1].moved(-dx, -dy).unwrap();
        !start.clipped(front).is_empty() && start.clipped(front) == later.clipped(front)
    };
    let ways = [(along, across), (-along, across), (along, -across), (-along, -across)];
    let first = (1..=period).find(|&age| ways.iter().any(|&way| repeats(way, age)));
    assert_eq!(first, Some(period));
    assert!(run.after(10 * period).population() > start.population());
}

/// Whether there is nothing but gliders and things of period 1 or 2, each on its own course.
fn is_ash(now: &CellSet, after_two: &CellSet, after_four: &CellSet) -> bool {
    let mut moving =
        now.points().filter(|&cell| !after_two.contains(cell) || !after_four.contains(cell));
    let glides = |cell: Point| {
        let near = Rect::spanning(cell, cell).grown(2);
        let group = now.clipped(now.clipped(near).bounds().unwrap());
        let arrives = |(dx, dy)| without(&group.moved(dx, dy).unwrap(), after_four).is_empty();
        group.population() == 5 && [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(arrives)
    };
    now.population() == after_four.population() && moving.all(glides)
}

fn prove_methuselah(run: &mut Run, lifespan: u32, population: u32) {
    let mut ages = vec![run.after(lifespan - 1)];
    ages.extend((0..5).map(|_| run.after(1)));
    assert!(!is_ash(&ages[0], &ages[2], &ages[4]), "it settles sooner");
    assert!(is_ash(&ages[1], &ages[3], &ages[5]), "it settles later");
    assert_eq!(ages[1].population(), u64::from(population));
    assert_eq!(run.after(100_000 - 4).population(), u64::from(population));
}

fn prove_replicator(run: &mut Run, period: u32) {
    let parent = shape(&run.after(0));
    let both = shape(&run.after(period));
    assert_eq!(both.population(), 2 * parent.population());
    assert_eq!(shape(&without(&both, &parent)), parent);
}

/// The ant's state tells its heading and the colour beneath it, and so its next move.
fn prove_highway(run: &mut Run, since: u32, period: u32) {
    let ant = |cells: CellSet| cells.cells().find(|cell| cell.1 > 1).unwrap();
    let mut steps = vec![ant(run.after(since - 1))];
    let chaotic_area = run.after(0).bounds().unwrap();
    steps.extend((0..40 * period).map(|_| ant(run.after(1))));
    let repeats = |from: usize, lag: u32| {
        steps[from..].iter().zip(&steps[from + lag as usize..]).all(|(now, later)| now.1 == later.1)
    };
    assert_eq!((1..=period).find(|&lag| repeats(1, lag)), Some(period));
    assert!(!repeats(0, period), "it starts sooner");
    assert!(!chaotic_area.grown(20).contains(steps.last().unwrap().0), "it stays near the muddle");
}

fn prove_drawing(run: &mut Run, generation: u32, cells: u32) {
    assert!(run.after(generation - 1).population() < u64::from(cells), "it gets there sooner");
    assert_eq!(run.after(1).population(), u64::from(cells));
}

fn prove(entry: &LibraryEntry) {
    let run = &mut Run::of(entry);
    let at_rest = |period| Some(Motion { period, along: 0, across: 0 });
    match entry.claim {
        Claim::StillLife => assert_eq!(first_return(run), at_rest(1)),
        Claim::Oscillator { period } => assert_eq!(first_return(run), at_rest(period)),
        Claim::Spaceship(motion) => assert_eq!(first_return(run), Some(motion)),
        Claim::GliderGun { period } => assert_eq!(prove_gun(run, period), GLIDER),
        Claim::SpaceshipGun { period } => assert_ne!(prove_gun(run, period), GLIDER),
        Claim::Puffer(motion) => prove_puffer(run, motion),
        Claim::Methuselah { lifespan, population } => prove_methuselah(run, lifespan, population),
        Claim::Replicator { period } => prove_replicator(run, period),
        Claim::Clock { period } => prove_clock(run, period),
        Claim::Diode => prove_diode(run),
        Claim::Gate(outputs) => prove_gate(run, outputs),
        Claim::Highway { since, period } => prove_highway(run, since, period),
        Claim::Drawing { generation, cells } => prove_drawing(run, generation, cells),
    }
}

fn holds(entry: &LibraryEntry) -> bool {
    std::panic::catch_unwind(|| prove(entry)).is_ok()
}

#[test]
fn every_claim_holds() {
    let untrue: Vec<_> =
        library::entries().filter(|entry| !holds(entry)).map(|entry| entry.name).collect();
    assert_eq!(untrue, [""; 0]);
}

#[test]
fn a_claim_that_is_nearly_right_fails() {
    let tables = (0..16).map(|bits| Claim::Gate([3, 2, 1, 0].map(|bit| bits >> bit & 1)));
    let gates = ["OR gate", "XOR gate", "AND-NOT gate", "AND gate"];
    let others = [
        ("Star Wars gun", Claim::GliderGun { period: 4 }),
        ("Star Wars gun", Claim::SpaceshipGun { period: 8 }),
        ("Wireworld clock", Claim::Clock { period: 6 }),
        ("Wireworld clock", Claim::Clock { period: 24 }),
        ("OR gate", Claim::Diode),
        ("ant", Claim::Highway { since: 9976, period: 104 }),
        ("ant", Claim::Highway { since: 9978, period: 104 }),
        ("ant", Claim::Highway { since: 9977, period: 208 }),
        ("Rule 90", Claim::Drawing { generation: 63, cells: 728 }),
        ("Rule 90", Claim::Drawing { generation: 64, cells: 729 }),
    ];
    for (name, claim) in tables.flat_map(|table| gates.map(|name| (name, table))).chain(others) {
        let mut entry = library::find(name).unwrap();
        let is_true = std::mem::replace(&mut entry.claim, claim) == claim;
        assert_eq!(holds(&entry), is_true, "{name}: {claim}");
    }
}
