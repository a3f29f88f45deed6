//! The Mandala world, checked against floating-point geometry and a reference implementation.

use crate::support::*;
use lifetank::base::{Color, Point};
use lifetank::settings::{SettingKind, Value};
use lifetank::tank::Tank;
use lifetank::view::{Pixel, ViewCommand};
use proptest::prelude::*;
use std::collections::{BTreeSet, HashSet};
use std::f64::consts::TAU;

type Cell = (i64, i64);
type Position = (f64, f64);

fn mandala(symmetry: u32, width: u32, seed: u32, more: &[(&str, Value)]) -> Tank {
    let outline = [("symmetry", symmetry.into()), ("width", width.into())];
    world("mandala", seed, &[&outline, more].concat())
}

/// A cell's position in the plane. Odd rows of hexagons are half a cell to the right.
fn position_of((x, y): Cell, is_hex: bool) -> Position {
    let (indent, row_height) = if is_hex { (0.5, 0.75_f64.sqrt()) } else { (0.0, 1.0) };
    (x as f64 + indent * (y & 1) as f64, y as f64 * row_height)
}

/// The positions of the live cells, relative to the board's centre.
fn design(tank: &Tank, is_hex: bool) -> Vec<Position> {
    let side = tank.size().width as i64;
    let middle = (side - 1) as f64 / 2.0;
    let centre = if is_hex { position_of((side / 2, side / 2), true) } else { (middle, middle) };
    let places = cells_in(tank, 1).into_iter().map(|cell| position_of(cell, is_hex));
    places.map(|(x, y)| (x - centre.0, y - centre.1)).collect()
}

fn all_unmoved_by(designs: &[Vec<Position>], motion: impl Fn(Position) -> Position) -> bool {
    let rounded = |(x, y): Position| ((x * 100.0).round() as i64, (y * 100.0).round() as i64);
    designs.iter().all(|design| {
        let places: HashSet<_> = design.iter().copied().map(rounded).collect();
        design.iter().all(|&place| places.contains(&rounded(motion(place))))
    })
}

fn rotation(parts: u32) -> impl Fn(Position) -> Position {
    let (sin, cos) = (TAU / f64::from(parts)).sin_cos();
    move |(x, y)| (x * cos - y * sin, x * sin + y * cos)
}

#[test]
fn symmetry_is_exact_after_500_steps() {
    for (symmetry, mirror) in [2, 3, 4, 6].into_iter().flat_map(|n| [(n, true), (n, false)]) {
        let designs = [60, 61, 62, 63].map(|width| {
            let mut tank = mandala(symmetry, width, width, &[("mirror", mirror.into())]);
            tank.step(500).unwrap();
            design(&tank, symmetry % 3 == 0)
        });
        // A young design can gain a symmetry by chance, so only those asked for hold for all.
        let case = format!("{symmetry}-fold, mirror {mirror}");
        assert!(designs.iter().all(|design| !design.is_empty()), "{case}");
        assert!(all_unmoved_by(&designs, rotation(symmetry)), "{case}");
        assert!(!all_unmoved_by(&designs, rotation(2 * symmetry)), "{case}");
        assert_eq!(all_unmoved_by(&designs, |(x, y)| (-x, y)), mirror, "{case}");
    }
}

/// How many of the cells that are `on` lie at distance 1 from a cell, and how many at distance 2.
fn rings_around(cell: Cell, on: &[Cell], is_hex: bool) -> [usize; 2] {
    let distance = |other: Cell| {
        let (from, to) = (position_of(cell, is_hex), position_of(other, is_hex));
        let (dx, dy) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        if is_hex { dx.hypot(dy).round() } else { dx.max(dy) }
    };
    [1.0, 2.0].map(|ring| on.iter().filter(|&&other| distance(other) == ring).count())
}

/// The cells that a board lets one turn on.
fn disc(symmetry: u32, width: u32) -> Vec<Cell> {
    let mut tank = mandala(symmetry, width, 0, &[]);
    let points = tank.size().rect().points();
    points.filter(|&at| tank.set_cell(at, 1).is_ok()).map(|at| (at.x, at.y)).collect()
}

fn counts(set: &BTreeSet<usize>) -> Value {
    set.iter().map(usize::to_string).collect::<Vec<_>>().join(",").as_str().into()
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn steps_and_colours_match_a_plain_reference(
        is_hex: bool,
        width in 15..36_u32,
        birth in prop::collection::btree_set(0..=18_usize, 6..12),
        survival in prop::collection::btree_set(0..=24_usize, 0..20),
        max_age in 1..5_u32,
        mut ages in prop::collection::vec(0..=1_u32, 36 * 36),
    ) {
        let symmetry = if is_hex { 6 } else { 4 };
        let mut tank = mandala(symmetry, width, 0, &[
            ("birth", counts(&birth)),
            ("survival", counts(&survival)),
            ("max_age", max_age.into()),
            ("shading", "plain".into()),
        ]);
        let disc = disc(symmetry, width);
        let live = |ages: &[u32]| -> Vec<Cell> {
            disc.iter().zip(ages).filter(|(_, age)| **age > 0).map(|(cell, _)| *cell).collect()
        };
        tank.clear().unwrap();
        place(&mut tank, 1, &live(&ages));

        for _ in 0..5 {
            let on = live(&ages);
            for (&cell, age) in disc.iter().zip(&mut ages) {
                let count = rings_around(cell, &on, is_hex).iter().sum();
                let counts = if *age == 0 { &birth } else { &survival };
                *age = if *age < max_age && counts.contains(&count) { *age + 1 } else { 0 };
            }
            // The reference does not replant a design that dies.
            prop_assume!(!live(&ages).is_empty());
            tank.step(1).unwrap();
            prop_assert_eq!(cells_in(&tank, 1), live(&ages));
        }

        let (on, mut bytes) = (live(&ages), vec![0; (width * width) as usize]);
        for &(x, y) in &on {
            let [_, secondary] = rings_around((x, y), &on, is_hex);
            bytes[(y * i64::from(width) + x) as usize] = 1 + secondary as u8;
        }
        tank.resize_screen(Pixel { x: 800.0, y: 800.0 });
        tank.view(ViewCommand::Fit);
        prop_assert_eq!(tank.draw(), bytes);
    }
}

#[test]
fn every_seed_grows_and_keeps_changing() {
    for symmetry in [4, 6] {
        let disc = disc(symmetry, 101);
        for seed in 0..50 {
            let mut tank = mandala(symmetry, 101, seed, &[]);
            tank.step(400).unwrap();
            let share = tank.population() as f64 / disc.len() as f64;
            assert!(share > 0.2, "{symmetry}-fold seed {seed} covers {share}");

            tank.step(1600).unwrap();
            let mut boards = HashSet::new();
            for _ in 0..12 {
                assert!(boards.insert(rows(&tank)), "{symmetry}-fold seed {seed} repeats");
                tank.step(1).unwrap();
            }
        }
    }
}

#[test]
fn every_preset_grows_and_sets_its_own_look() {
    let mut tank = Tank::random("mandala", 0).unwrap();
    for preset in &tank.spec().clone().presets {
        for name in ["palette=", "shape=", "shading="] {
            assert!(preset.settings.contains(name), "{} lacks {name}", preset.name);
        }
        for seed in 0..10 {
            tank.start_preset(&preset.name, seed).unwrap();
            tank.step(400).unwrap();
            let share = tank.population() as f64 / tank.size().area() as f64;
            assert!(share > 0.08, "{} with seed {seed} covers {share}", preset.name);
        }
    }
}

/// Oklab's lightness, from 0 to 1.
fn lightness(color: Color) -> f64 {
    let linear = color.channels().map(|channel| match f64::from(channel) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    });
    let cone = |weights: [f64; 3]| (0..3).map(|at| weights[at] * linear[at]).sum::<f64>().cbrt();
    0.2105 * cone([0.4122, 0.5363, 0.0514]) + 0.7936 * cone([0.2119, 0.6807, 0.1074])
        - 0.0041 * cone([0.0883, 0.2817, 0.6300])
}

#[test]
fn palettes_move_away_from_the_background_in_even_steps() {
    let settings = lifetank::world::named("mandala").unwrap().settings.clone();
    let palette = settings.iter().find(|setting| setting.name == "palette").unwrap();
    let SettingKind::Choice { choices, .. } = palette.kind else { panic!("a palette is a choice") };
    for &(name, _) in choices {
        let look = mandala(6, 15, 0, &[("palette", name.into())]).look(true);
        let contrast = |&byte: &u8| {
            (lightness(look.swatches[usize::from(byte)].color) - lightness(look.background)).abs()
        };
        let ramp: Vec<_> = look.legend[0].bytes.iter().map(contrast).collect();
        let even_step = (ramp[12] - ramp[0]) / 12.0;
        assert!(ramp[0] > 0.08 && even_step > 0.04, "{name}: {ramp:?}");
        for pair in ramp.windows(2) {
            assert!((pair[1] - pair[0] - even_step).abs() < 0.01, "{name}: {ramp:?}");
        }
    }
}

/// The step at which a square board with only these cells gets a new seed.
fn replanted_at(cells: &[Cell], survival: &str, max_age: u32) -> Option<u64> {
    let rules = [("birth", "".into()), ("survival", survival.into()), ("max_age", max_age.into())];
    let mut tank = mandala(4, 61, 1, &rules);
    tank.clear().unwrap();
    place(&mut tank, 1, cells);
    (1..100).find(|_| {
        tank.step(1).unwrap();
        tank.population() > cells.len() as u128
    })
}

#[test]
fn a_design_that_dies_is_replanted_at_once() {
    assert_eq!(replanted_at(&[(30, 2)], "0", 3), Some(3));
}

#[test]
fn a_design_that_stalls_is_replanted_only_if_it_is_small() {
    assert_eq!(replanted_at(&[(30, 25)], "0", 100), Some(25));
    assert_eq!(replanted_at(&[(30, 2)], "0", 100), None);
}

#[test]
fn a_design_that_cycles_is_replanted() {
    // Under this rule the whole disc blinks, but for a cell on the rim that is out of step.
    let rules = [("birth", "0-24".into()), ("max_age", 1_u32.into())];
    let mut tank = mandala(4, 61, 1, &rules);
    tank.clear().unwrap();
    tank.set_cell(Point::new(30, 0), 1).unwrap();
    tank.step(2).unwrap();
    assert_eq!(tank.population(), 1);
    tank.step(2).unwrap();
    assert!(tank.population() > 1);
}

/// A ring of cells, drawn on an empty disc.
fn drawn_seed() -> Tank {
    let mut tank = mandala(6, 41, 1, &[]);
    tank.clear().unwrap();
    for cell in tank.run().world.reflections(Point::new(24, 19)) {
        tank.set_cell(cell, 1).unwrap();
    }
    tank
}

#[test]
fn a_drawn_seed_survives_a_change_of_mirrors_or_size() {
    let mut tank = drawn_seed();
    let (drawn, board) = (design(&tank, true), tank.status().board);
    for (setting, value) in [("mirror", false.into()), ("width", 45.into()), ("width", 29.into())] {
        tank.adjust(setting, value).unwrap();
        let is_kept = |&(x, y): &Position| drawn.iter().any(|it| (it.0 - x).hypot(it.1 - y) < 0.01);
        assert!(design(&tank, true).iter().all(is_kept), "{setting}");
        assert_eq!((tank.population(), tank.status().board), (12, board), "{setting}");
    }
    tank.step(3).unwrap();
    tank.adjust("mirror", true.into()).unwrap();
    assert_eq!((tank.generation(), tank.population()), (0, 12));
    tank.adjust("symmetry", 4.into()).unwrap();
    assert!(all_unmoved_by(&[design(&tank, false)], rotation(4)) && tank.population() <= 8 * 12);
    assert!(tank.status().board.is_own);
}

#[test]
fn a_drawn_seed_is_the_same_when_its_symmetry_comes_back() {
    let mut tank = drawn_seed();
    let (drawn, symmetry) = (cells_in(&tank, 1), tank.run().get("symmetry").unwrap());
    for other in [4, 3, 2] {
        tank.adjust("symmetry", other.into()).unwrap();
        tank.step(2).unwrap();
    }
    tank.adjust("symmetry", symmetry).unwrap();
    assert_eq!(cells_in(&tank, 1), drawn);
}

#[test]
fn the_message_names_the_step_that_has_the_replaced_design() {
    let mut tank = drawn_seed();
    tank.set("birth", "18".into()).unwrap();
    tank.set("survival", "0-18".into()).unwrap();
    tank.set("max_age", 100.into()).unwrap();
    while tank.ending().is_none() {
        tank.step(1).unwrap();
    }
    assert!(tank.ending().unwrap().ends_with("Step back undoes that."));
    let last = tank.generation() - 1;
    tank.step(5).unwrap();
    assert!(
        tank.ending().unwrap().ends_with(&format!("Go back to step {last} to have yours again."))
    );
    tank.go_to(last).unwrap();
    assert_eq!(cells_in(&tank, 1), cells_in(&drawn_seed(), 1));
}

#[test]
fn trails_fade_for_eight_steps_and_come_with_a_link() {
    for (symmetry, width) in [(6, 41), (4, 25)] {
        let mut tank = mandala(symmetry, width, 3, &[]);
        tank.set_cell(Point::new(12, 12), 1).unwrap();
        let mut before = tank.draw().to_vec();
        for _ in 0..12 {
            tank.step(1).unwrap();
            let (shown, cells) = (tank.draw().to_vec(), rows(&tank).concat());
            for index in (0..cells.len()).filter(|&index| cells[index] == 0) {
                let faded =
                    if (1..=8 * 24).contains(&before[index]) { before[index] + 24 } else { 0 };
                assert_eq!(shown[index], faded);
            }
            before = shown;
        }
        assert!(before.iter().any(|&byte| byte > 24));
        assert_eq!(Tank::from_link(&tank.link().unwrap(), 0).unwrap().draw(), before);
    }
}
