//! Going back to any generation, exactly, through edits and setting changes.

use crate::support::{Driver, reloaded, seeded_cases, soup, world};
use lifetank::base::{Budget, Point};
use lifetank::editor::{Brush, Edit, ToolCommand};
use lifetank::settings::Value;
use lifetank::tank::{Tank, TaskCommand};
use lifetank::view::Pixel;
use proptest::prelude::*;

fn scene(tank: &Tank) -> String {
    tank.save("scene").unwrap()
}

const RAIN: &str = "world Rain\nboard 30 by 24\nstate ash gray\nstate tree green\ntree moves down";

/// A small board of each world and of the plane, with a setting that changes its course.
fn boards(seed: u32) -> Vec<(Tank, &'static str, Value)> {
    let small = [("width", 30.into()), ("height", 24.into())];
    let boards = vec![
        (world("life", seed, &small), "wrap", true.into()),
        (world("life", seed, &[("infinite", true.into())]), "rule", "B36/S23".into()),
        (world("outbreak", seed, &small), "width", 40.into()),
        (world("epidemic", seed, &small), "transmission", 0.2.into()),
        (world("mandala", seed, &[]), "max_age", 3.into()),
        (world("workshop", seed, &small), "rules", RAIN.into()),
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
        for (mut tank, setting, value) in boards(seed) {
            let mut seen = Vec::new();
            for generation in 0..=90 {
                tank.step(u64::from(generation > 0)).unwrap();
                if edits.contains(&generation) {
                    let middle = tank.size().rect().centre();
                    (0..3).for_each(|x| tank.set_cell(middle.offset(x, 0), 1).unwrap());
                }
                if generation == change_at {
                    tank.set(setting, value.clone()).unwrap();
                }
                seen.push(scene(&tank));
            }
            for &generation in &visits {
                tank.go_to(generation).unwrap();
                prop_assert_eq!(&scene(&tank), &seen[generation as usize]);
            }
            tank.go_to(0).unwrap();
            tank.step(90).unwrap();
            prop_assert_eq!(&scene(&tank), &seen[90]);
        }
    }
}

#[test]
fn an_edit_in_the_past_starts_a_new_future_and_undo_brings_back_the_old_one() {
    let mut tank = soup(20, 20, 1);
    tank.step(50).unwrap();
    tank.set("wrap", true.into()).unwrap();
    tank.step(50).unwrap();
    let end = scene(&tank);

    tank.go_to(10).unwrap();
    assert_eq!(tank.run().generations().into_inner().1, 100);
    tank.set_cell(Point::new(5, 5), 1).unwrap();
    assert_eq!(tank.run().generations().into_inner().1, 10);
    tank.step(90).unwrap();
    assert_eq!(tank.settings().get("wrap"), Ok(&false.into()));

    tank.undo();
    tank.go_to(100).unwrap();
    assert_eq!(scene(&tank), end);
}

#[test]
fn a_long_run_can_be_revisited_anywhere() {
    let (mut tank, mut straight) = (soup(64, 64, 2), soup(64, 64, 2));
    (0..500).for_each(|_| tank.step(40).unwrap());
    tank.go_to(333).unwrap();
    straight.step(333).unwrap();
    assert_eq!(scene(&tank), scene(&straight));
}

#[test]
fn past_the_cap_the_oldest_edits_are_forgotten_and_it_says_so() {
    let mut tank = soup(20, 20, 3);
    let start = scene(&tank);
    for _ in 0..1100 {
        tank.step(1).unwrap();
        tank.set_cell(Point::new(9, 9), 1).unwrap();
    }
    tank.go_to(1000).unwrap();
    let refusal = tank.go_to(5).unwrap_err().to_string();
    assert!(refusal.contains("generations from 78 on"), "{refusal}");
    assert_eq!(tank.generation(), 1000);
    tank.go_to(0).unwrap();
    assert_eq!((scene(&tank), tank.run().generations().into_inner().1), (start, 0));
}

#[test]
fn an_opened_file_has_no_earlier_generations() {
    let mut tank = Tank::load(b"#CXRLE Gen=500\nx = 3, y = 1\n3o!").unwrap();
    tank.step(5).unwrap();
    assert!(tank.go_to(499).unwrap_err().to_string().contains("opened at generation 500"));
    tank.go_to(500).unwrap();
    assert_eq!(tank.run().generations().into_inner().0, 500);
}

#[test]
fn a_drag_during_play_is_compared_with_the_run_without_the_drag() {
    let slider = |tank: &mut Tank, moves: u32| {
        tank.adjust("transmission", (0.055 - 0.00125 * f64::from(moves)).into()).unwrap();
    };
    let zone = |tank: &mut Tank, _| {
        tank.tool(ToolCommand::MoveCursor { by: Point::new(1, 0), has_shift: true }).unwrap();
    };
    type Move = fn(&mut Tank, u32);
    let drags: [(_, Move); 2] =
        [("world=epidemic&preset=flatten-the-curve", slider), ("world=outbreak", zone)];
    for (link, drag) in drags {
        let [mut tank, mut left_alone] = [(); 2].map(|()| Tank::from_link(link, 1).unwrap());
        tank.resize_screen(Pixel { x: 400.0, y: 400.0 });
        tank.tool(ToolCommand::SetBrush(Brush::Zone(0))).unwrap();
        tank.step(20).unwrap();
        for moves in 1..=20 {
            drag(&mut tank, moves);
            let generation = tank.generation();
            while tank.generation() == generation {
                tank.tick(10.0, &mut Budget::unlimited()).unwrap();
            }
        }
        tank.edit(Edit::Finish).unwrap();
        drag(&mut tank, 21);
        let marks: Vec<_> = tank.chart().changes.iter().map(|mark| mark.generation).collect();
        assert_eq!(marks, [20.0, 40.0], "{link}");

        left_alone.go_to(60).unwrap();
        // A saved board keeps fewer edits than the drag made.
        for mut tank in [reloaded(&tank), tank] {
            tank.run_task(TaskCommand::Retry(marks[0]), 20_000).unwrap();
            tank.go_to(60).unwrap();
            assert_eq!(tank.counts(), left_alone.counts(), "{link}");
        }
    }
}
