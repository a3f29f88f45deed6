//! The bounded engine against a plain reference.

use crate::support::rules::any_rule;
use crate::support::*;
use lifetank::base::{Budget, Point};
use lifetank::rule::Rule;
use lifetank::view::Pixel;
use proptest::prelude::*;

fn awkward_side() -> impl Strategy<Value = u32> {
    prop_oneof![3 => prop::sample::select(vec![1, 2, 3, 63, 64, 65, 127, 128, 129, 257]), 1 => 1..400u32]
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn steps_as_the_reference_does(
        width in awkward_side(), height in awkward_side(), rule in any_rule(0), wrap: bool, seed: u32,
    ) {
        let mut tank = soup(width, height, seed);
        tank.set("rule", rule.to_string().as_str().into()).unwrap();
        tank.set("wrap", wrap.into()).unwrap();
        let mut expected = rows(&tank);
        for _ in 0..3 {
            expected = plain_step(&expected, &rule, wrap);
        }
        tank.step(3).unwrap();
        prop_assert_eq!(tank.draw().to_vec(), expected.concat());
        let alive = expected.concat().into_iter().map(u128::from).sum::<u128>();
        prop_assert_eq!(tank.population(), alive);
    }

    #[test]
    fn resizing_keeps_the_cells_that_fit(from in awkward_side(), to in awkward_side(), seed: u32) {
        let mut tank = soup(from, 9, seed);
        let mut expected = cells_in(&tank, 1);
        expected.retain(|&(x, y)| x < i64::from(to) && y < 7);
        tank.set_size(to.into(), 7.into()).unwrap();
        prop_assert_eq!(cells_in(&tank, 1), expected);
    }

    #[test]
    fn a_lone_cell_shows_at_any_zoom(x in 0..700i64, y in 0..300i64, screen in 5.0..900.0) {
        let mut tank = empty_board(700, 300);
        place(&mut tank, 1, &[(x, y)]);
        tank.resize_screen(Pixel { x: screen, y: screen });
        let frame = tank.frame();
        let block = (frame.cells.width / frame.columns as f64 / (frame.board.unwrap().width / 700.0)).round() as i64;
        let lit: Vec<_> = tank.draw().iter().enumerate().filter(|entry| *entry.1 == 1).map(|entry| entry.0).collect();
        prop_assert_eq!(lit, [(y / block) as usize * frame.columns + (x / block) as usize]);
        prop_assert!(frame.columns as f64 <= screen + 1.0);
    }
}

#[test]
fn a_step_cut_into_slices_and_edited_midway_is_still_right() {
    let mut tank = soup(129, 600, 5);
    tank.set("wrap", true.into()).unwrap();
    tank.tick(1000.0, &mut Budget::of_work(1)).unwrap();
    assert_eq!(tank.generation(), 0);

    place(&mut tank, 1, &[(0, 0), (1, 0), (2, 0), (128, 599)]);
    let expected = plain_step(&rows(&tank), &Rule::default(), true);
    while tank.generation() == 0 {
        tank.tick(0.0, &mut Budget::of_work(1)).unwrap();
    }
    assert_eq!(rows(&tank), expected);
}

#[test]
fn the_largest_board_wraps_at_its_far_corner() {
    let mut tank = empty_board(1, 1);
    tank.set_size(16_384.into(), 16_384.into()).unwrap();
    tank.set("wrap", true.into()).unwrap();
    place(&mut tank, 1, &[(16_382, 16_383), (16_383, 16_383), (0, 16_383)]);
    tank.step(1).unwrap();
    assert_eq!(tank.population(), 3);
    assert_eq!(tank.cell(Point::new(16_383, 0)), Ok(1));
}

#[test]
fn density_is_the_share_of_live_cells() {
    for (density, least, most) in
        [(0.0, 0, 0), (0.1, 8_700, 9_300), (0.5, 44_500, 45_500), (1.0, 90_000, 90_000)]
    {
        let size = [("width", 300.into()), ("height", 300.into()), ("density", density.into())];
        let population = world("life", 1, &size).population();
        assert!((least..=most).contains(&population), "{population} at {density}");
    }
}

#[test]
fn bands_of_rows_join_up_on_tall_and_on_wide_boards() {
    for (width, height, wrap) in [(9_u32, 800_u32, true), (9, 800, false), (3000, 70, true)] {
        let size = [("width", width.into()), ("height", height.into()), ("wrap", wrap.into())];
        let mut tank = world("life", 1, &size);
        let expected = plain_step(&rows(&tank), &Rule::default(), wrap);
        tank.step(1).unwrap();
        assert!(rows(&tank) == expected, "{width}×{height}");
    }
}

#[test]
fn a_square_board_follows_whichever_side_is_changed() {
    for link in ["width=30&height=30&surface=sphere", "world=mandala&width=30"] {
        let mut tank = page_link(link);
        tank.set_size(40.into(), 30.into()).unwrap();
        assert_eq!((tank.size().width, tank.size().height), (40, 40), "{link}");
        tank.set_size(40.into(), 25.into()).unwrap();
        assert_eq!((tank.size().width, tank.size().height), (25, 25), "{link}");
    }
}
