//! Going back to any generation, exactly, through edits and setting changes.

use crate::support::{seeded_cases, soup, world};
use lifetank::base::{Budget, Point};
use lifetank::settings::Value;
use lifetank::simulation::Simulation;
use proptest::prelude::*;

fn go_to(simulation: &mut Simulation, generation: u64) {
    simulation.seek(generation).unwrap();
    while simulation.generation() < generation {
        simulation.advance_toward(generation, &mut Budget::of_work(20_000)).unwrap();
    }
}

fn scene(simulation: &Simulation) -> String {
    simulation.save("scene").unwrap()
}

/// A small board of each world and of the plane, with a setting that changes its course.
fn boards(seed: u32) -> Vec<(Simulation, &'static str, Value)> {
    let small = [("width", 30.into()), ("height", 24.into())];
    let boards = vec![
        (world("life", seed, &small), "wrap", true.into()),
        (world("life", seed, &[("infinite", true.into())]), "rule", "B36/S23".into()),
        (world("outbreak", seed, &small), "width", 40.into()),
        (world("epidemic", seed, &small), "transmission", 0.2.into()),
        (world("mandala", seed, &[]), "max_age", 3.into()),
    ];
    assert_eq!(boards.len(), lifetank::world::all().len() + 1);
    boards
}

proptest! {
    #![proptest_config(seeded_cases(4))]

    #[test]
    fn every_generation_comes_back_as_it_was(
        seed: u32,
        change_at in 0..90_u64,
        edits in prop::collection::vec(0..90_u64, 3),
        visits in prop::collection::vec(0..=90_u64, 12),
    ) {
        for (mut simulation, setting, value) in boards(seed) {
            let mut seen = Vec::new();
            for generation in 0..=90 {
                simulation.step(u64::from(generation > 0)).unwrap();
                if edits.contains(&generation) {
                    let middle = simulation.size().rect().centre();
                    (0..3).for_each(|x| simulation.set_cell(middle.offset(x, 0), 1).unwrap());
                }
                if generation == change_at {
                    simulation.set(setting, value.clone()).unwrap();
                }
                seen.push(scene(&simulation));
            }
            for &generation in &visits {
                go_to(&mut simulation, generation);
                prop_assert_eq!(&scene(&simulation), &seen[generation as usize]);
            }
            go_to(&mut simulation, 0);
            simulation.step(90).unwrap();
            prop_assert_eq!(&scene(&simulation), &seen[90]);
        }
    }
}

#[test]
fn an_edit_in_the_past_starts_a_new_future_and_undo_brings_back_the_old_one() {
    let mut simulation = soup(20, 20, 1);
    simulation.step(50).unwrap();
    simulation.set("wrap", true.into()).unwrap();
    simulation.step(50).unwrap();
    let end = scene(&simulation);

    go_to(&mut simulation, 10);
    assert_eq!(simulation.latest_generation(), 100);
    simulation.set_cell(Point::new(5, 5), 1).unwrap();
    assert_eq!(simulation.latest_generation(), 10);
    simulation.step(90).unwrap();
    assert_eq!(simulation.settings().get("wrap"), Ok(&false.into()));

    simulation.undo();
    go_to(&mut simulation, 100);
    assert_eq!(scene(&simulation), end);
}

#[test]
fn a_long_run_can_be_revisited_anywhere() {
    let (mut simulation, mut straight) = (soup(64, 64, 2), soup(64, 64, 2));
    (0..500).for_each(|_| simulation.step(40).unwrap());
    go_to(&mut simulation, 333);
    straight.step(333).unwrap();
    assert_eq!(scene(&simulation), scene(&straight));
}

#[test]
fn past_the_cap_the_oldest_edits_are_forgotten_and_it_says_so() {
    let mut simulation = soup(20, 20, 3);
    let start = scene(&simulation);
    for _ in 0..1100 {
        simulation.step(1).unwrap();
        simulation.set_cell(Point::new(9, 9), 1).unwrap();
    }
    go_to(&mut simulation, 1000);
    let refusal = simulation.seek(5).unwrap_err().to_string();
    assert!(refusal.contains("generations from 78 on"), "{refusal}");
    assert_eq!(simulation.generation(), 1000);
    go_to(&mut simulation, 0);
    assert_eq!((scene(&simulation), simulation.latest_generation()), (start, 0));
}

#[test]
fn a_file_has_no_past() {
    let mut simulation = Simulation::load(b"#CXRLE Gen=500\nx = 3, y = 1\n3o!").unwrap();
    simulation.step(5).unwrap();
    assert!(simulation.seek(499).unwrap_err().to_string().contains("opened at generation 500"));
    go_to(&mut simulation, 500);
    assert_eq!(simulation.first_generation(), 500);
}
