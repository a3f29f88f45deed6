//! The engines, compared with the reference rules.

use super::reference::{ReferenceRule, Surface};
use super::{Board, board_of, empty, opened, setting};
use crate::support::{Driver, ask, rows, seeded_cases};
use lifetank::base::{Budget, Point, Random, Rect, Window};
use lifetank::tank::Tank;
use proptest::prelude::*;

fn soup(rule: &ReferenceRule, surface: Surface, seed: u32) -> (Tank, Board) {
    let Surface { name, width, height, shift } = surface;
    let mut tank = empty(&format!("width={width}&height={height}&surface={name}&shift={shift}"));
    tank.set("rule", rule.notation().as_str().into()).unwrap();
    let (mut random, mut board) = (Random::for_start(seed), Board::new());
    for _ in 0..width * height / 2 {
        let (x, y) = (random.below(width as u32).into(), random.below(height as u32).into());
        let state = if random.below(3) == 0 { random.below(rule.states().into()) as u8 } else { 1 };
        let Some((x, y)) = surface.cell(x, y) else { continue };
        tank.set_cell(Point::new(x, y), state).unwrap();
        board.insert((x, y), state);
    }
    board.retain(|_, state| *state != 0);
    (tank, board)
}

proptest! {
    #![proptest_config(seeded_cases(250))]

    #[test]
    fn every_family_steps_as_defined_on_every_surface(
        rule in ReferenceRule::any(), surface in Surface::any(), seed: u32, work in 100..20_000_u64,
    ) {
        let (mut tank, mut board) = soup(&rule, surface, seed);
        let start = board.clone();
        for steps in [1, 4] {
            let target = tank.generation() + steps;
            while tank.generation() < target {
                tank.advance_toward(target, &mut Budget::of_work(work)).unwrap();
            }
            (0..steps).for_each(|_| board = surface.step(&board, &rule));
            prop_assert_eq!(board_of(&tank), board.clone());
        }
        let is_alive = |state: u8| state % 2 == 1 || !matches!(rule, ReferenceRule::History { .. });
        prop_assert_eq!(tank.population(), board.values().filter(|&&it| is_alive(it)).count() as u128);
        for (state, (_, count)) in (0..=u8::MAX).zip(tank.counts()).skip(1) {
            prop_assert_eq!(count, board.values().filter(|&&it| it == state).count() as u128);
        }
        tank.go_to(0).unwrap();
        prop_assert_eq!(board_of(&tank), start);
    }

    #[test]
    fn whatever_is_saved_opens_as_it_was(rule in ReferenceRule::any(), surface in Surface::any(), seed: u32) {
        let (mut tank, _) = soup(&rule, surface, seed);
        tank.step(2).unwrap();
        let files = ["rle", "mc", "scene"].map(|format| opened(&tank.save(format).unwrap()));
        for copy in files.into_iter().chain([Tank::from_link(&tank.link().unwrap(), 1).unwrap()]) {
            prop_assert_eq!(copy.run().world.pattern_model().unwrap().automaton(), tank.run().world.pattern_model().unwrap().automaton());
            prop_assert_eq!((board_of(&copy), copy.generation()), (board_of(&tank), 2));
        }
    }

    #[test]
    fn a_window_shows_one_of_the_states_under_each_entry(
        rule in ReferenceRule::any(), surface in Surface::any(), seed: u32, zoom_out in 0..4_u32,
    ) {
        let (tank, board) = soup(&rule, surface, seed);
        let world = &tank.run().world;
        let window = Window::covering(Rect::new(1, -9, 30, 30).intersection(world.limits()), zoom_out);
        let mut drawn = vec![9; window.entries()];
        world.draw(&window, &mut drawn);
        let cells = board.iter().map(|(&(x, y), &state)| (Point::new(x, y), state));
        let seen: Vec<_> = cells.filter(|cell| window.area().contains(cell.0)).collect();
        // A tree's squares lie one row lower than a window's blocks.
        if zoom_out < 2 || surface.name != "plane" {
            for (entry, &shown) in drawn.iter().enumerate() {
                let mut under = seen.iter().filter(|cell| window.index_of(cell.0) == entry);
                let is_right = if shown == 0 { under.count() == 0 } else { under.any(|it| it.1 == shown) };
                prop_assert!(is_right, "entry {} shows {}", entry, shown);
            }
        }
    }
}

#[test]
fn an_odd_rule_draws_one_row_a_step() {
    for number in [1_u8, 7, 45, 73, 255] {
        let mut tank =
            Tank::from_link(&format!("rule=W{number}&width=21&height=9&wrap"), 1).unwrap();
        let mut expected = vec![vec![0; 21]; 9];
        expected[0][10] = 1;
        for y in 1..9 {
            let above = expected[y - 1].clone();
            let case = |x: usize| 4 * above[(x + 20) % 21] + 2 * above[x] + above[(x + 1) % 21];
            expected[y] = (0..21).map(|x| number >> case(x) & 1).collect();
            tank.step(1).unwrap();
            assert_eq!(rows(&tank), expected, "W{number} at step {y}");
        }
        tank.step(1 << 40).unwrap();
        assert_eq!(rows(&tank), expected);
    }
}

#[test]
fn a_count_may_pass_sixteen_bits() {
    let mut tank = Tank::from_link("width=300&height=300&density=1", 1).unwrap();
    tank.set("rule", "R140,C0,M1,S78961..78961,B1..1,NM".into()).unwrap();
    tank.step(1).unwrap();
    assert_eq!(tank.population(), 20 * 20);
}

#[test]
fn a_table_runs_in_hashlife_on_the_plane() {
    let mut ant = opened("x = 1, y = 1, rule = Langtons-Ant\nB!");
    ant.step(20_000).unwrap();
    let before = ant.population();
    ant.step(104 << 30).unwrap();
    assert_eq!(ant.population() - before, 12 << 30);
}

#[test]
fn cells_pass_from_rule_to_rule_and_from_surface_to_surface() {
    let mut tank = opened("x = 6, y = 1, rule = LifeHistory\nABCDEF!");
    let states = |tank: &Tank| board_of(tank).into_values().collect::<Vec<_>>();
    for surface in ["tube_across", "sphere", "plane"] {
        tank.set("surface", surface.into()).unwrap();
        assert_eq!(states(&tank), [1, 2, 3, 4, 5, 6], "{surface}");
    }
    for rule in ["Life", "Bosco", "/2/3", "WireWorld", "LifeHistory"] {
        tank.set("rule", rule.into()).unwrap();
        assert_eq!((states(&tank), tank.population()), (vec![1; 3], 3), "{rule}");
    }
    (0..5).for_each(|_| tank.undo());
    assert_eq!((states(&tank), tank.spec().states.len()), (vec![1, 2, 3, 4, 5, 6], 7));
}

#[test]
fn the_surface_and_the_switches_stay_consistent() {
    let mut tank = empty("width=30&height=20");
    for (name, value, expected) in [
        ("wrap", true.into(), "torus true false"),
        ("infinite", true.into(), "plane true true"),
        ("surface", "klein_down".into(), "klein_down true false"),
        ("wrap", false.into(), "walls false false"),
        ("surface", "tube_down".into(), "tube_down true true"),
        ("wrap", false.into(), "strip_down false true"),
        ("wrap", true.into(), "tube_down true true"),
        ("infinite", false.into(), "torus true false"),
        ("surface", "sphere".into(), "sphere true false"),
    ] {
        tank.set(name, value).unwrap();
        assert_eq!(
            ["surface", "wrap", "infinite"].map(|it| setting(&tank, it)).join(" "),
            expected
        );
    }
    tank.set("height", 12.into()).unwrap();
    assert_eq!((tank.size().width, tank.size().height), (12, 12));
}

#[test]
fn a_pattern_that_outgrows_its_rectangle_stops_with_the_cause() {
    let mut tank = opened("x = 1, y = 1, rule = R9,C0,M1,S1..361,B1..361,NM\no!");
    tank.set("memory", 1.into()).unwrap();
    assert!(tank.step(100).unwrap_err().to_string().contains("memory cap of 1 MB"));
    assert_eq!(tank.population(), u128::from(18 * tank.generation() + 1).pow(2));
}

#[test]
fn an_odd_rule_goes_on_below_the_lowest_cells_at_any_generation() {
    let mut tank = empty("width=5&height=5&wrap");
    tank.step(50).unwrap();
    tank.set("rule", "W45".into()).unwrap();
    tank.set_cell(Point::new(2, 2), 1).unwrap();
    tank.step(1).unwrap();
    assert_eq!(rows(&tank)[1..], [[0; 5], [0, 0, 1, 0, 0], [1, 0, 1, 0, 1], [0; 5]]);
}

#[test]
fn a_tube_is_laid_through_the_pattern_and_says_what_it_would_lose() {
    let mut glider = Tank::from_link("pattern=glider", 1).unwrap();
    glider.step(1000).unwrap();
    glider.set("surface", "tube_across".into()).unwrap();
    assert_eq!(glider.population(), 5);

    let mut tall = opened("2o$2o99$2o$2o!");
    tall.set("height", 20.into()).unwrap();
    let loss = |surface: &str| {
        ask!(tall, CellsLostBySetting { name: "surface".into(), value: surface.into() })
    };
    assert_eq!(
        loss("tube_across"),
        Ok(Some("Cells that do not fit on the new surface: 8.".into()))
    );
    assert_eq!(loss("tube_down"), Ok(None));
}
