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
        let mut simulation = soup(width, height, seed);
        simulation.set("rule", rule.to_string().as_str().into()).unwrap();
        simulation.set("wrap", wrap.into()).unwrap();
        let mut expected = rows(&simulation);
        for _ in 0..3 {
            expected = plain_step(&expected, &rule, wrap);
        }
        simulation.step(3).unwrap();
        prop_assert_eq!(simulation.draw().to_vec(), expected.concat());
        let alive = expected.concat().into_iter().map(u128::from).sum::<u128>();
        prop_assert_eq!(simulation.population(), alive);
    }

    #[test]
    fn resizing_keeps_the_cells_that_fit(from in awkward_side(), to in awkward_side(), seed: u32) {
        let mut simulation = soup(from, 9, seed);
        let mut expected = cells_in(&simulation, 1);
        expected.retain(|&(x, y)| x < i64::from(to) && y < 7);
        simulation.set_size(to.into(), 7.into()).unwrap();
        prop_assert_eq!(cells_in(&simulation, 1), expected);
    }

    #[test]
    fn a_lone_cell_shows_at_any_zoom(x in 0..700i64, y in 0..300i64, screen in 5.0..900.0) {
        let mut simulation = empty_board(700, 300);
        place(&mut simulation, 1, &[(x, y)]);
        simulation.resize_screen(Pixel { x: screen, y: screen });
        let frame = simulation.frame();
        let block = (frame.cells.width / frame.columns as f64 / (frame.board.unwrap().width / 700.0)).round() as i64;
        let lit: Vec<_> = simulation.draw().iter().enumerate().filter(|entry| *entry.1 == 1).map(|entry| entry.0).collect();
        prop_assert_eq!(lit, [(y / block) as usize * frame.columns + (x / block) as usize]);
        prop_assert!(frame.columns as f64 <= screen + 1.0);
    }
}

#[test]
fn a_step_cut_into_slices_and_edited_midway_is_still_right() {
    let mut simulation = soup(129, 600, 5);
    simulation.set("wrap", true.into()).unwrap();
    simulation.tick(1000.0, &mut Budget::of_work(1)).unwrap();
    assert_eq!(simulation.generation(), 0);

    place(&mut simulation, 1, &[(0, 0), (1, 0), (2, 0), (128, 599)]);
    let expected = plain_step(&rows(&simulation), &Rule::default(), true);
    while simulation.generation() == 0 {
        simulation.tick(0.0, &mut Budget::of_work(1)).unwrap();
    }
    assert_eq!(rows(&simulation), expected);
}

#[test]
fn the_largest_board_wraps_at_its_far_corner() {
    let mut simulation = empty_board(1, 1);
    simulation.set_size(16_384.into(), 16_384.into()).unwrap();
    simulation.set("wrap", true.into()).unwrap();
    place(&mut simulation, 1, &[(16_382, 16_383), (16_383, 16_383), (0, 16_383)]);
    simulation.step(1).unwrap();
    assert_eq!(simulation.population(), 3);
    assert_eq!(simulation.cell(Point::new(16_383, 0)), Ok(1));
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
fn bands_join_up_on_tall_and_on_wide_boards() {
    for (width, height, wrap) in [(9_u32, 800_u32, true), (9, 800, false), (3000, 70, true)] {
        let size = [("width", width.into()), ("height", height.into()), ("wrap", wrap.into())];
        let mut simulation = world("life", 1, &size);
        let expected = plain_step(&rows(&simulation), &Rule::default(), wrap);
        simulation.step(1).unwrap();
        assert!(rows(&simulation) == expected, "{width}×{height}");
    }
}
