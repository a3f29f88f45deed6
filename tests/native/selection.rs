//! Selecting and stamping, on both of Life's engines.

use crate::support::{cells_in, empty_board, place, seeded_cases, soup};
use lifetank::base::{Point, Rect, Result};
use lifetank::format;
use lifetank::library;
use lifetank::settings::Value;
use lifetank::simulation::{Simulation, Turn};
use lifetank::view::Pixel;
use proptest::prelude::*;

const GLIDER: [(i64, i64); 5] = [(3, 2), (4, 3), (2, 4), (3, 4), (4, 4)];

/// A 20×20 board and a plane, each with these cells.
fn both_engines(cells: &[(i64, i64)]) -> [Simulation; 2] {
    [false, true].map(|is_infinite| {
        let mut simulation = empty_board(20, 20);
        simulation.set("infinite", is_infinite.into()).unwrap();
        simulation.resize_screen(Pixel { x: 400.0, y: 400.0 });
        place(&mut simulation, 1, cells);
        simulation
    })
}

fn pixel(simulation: &Simulation, (x, y): (i64, i64)) -> Pixel {
    let frame = simulation.frame();
    let side = frame.cells.width / frame.columns as f64;
    // Either engine's view is centred on its empty board.
    let middle = if simulation.is_infinite() { 0 } else { 10 };
    let along = |cell: i64| 200.0 + ((cell - middle) as f64 + 0.5) * side;
    Pixel { x: along(x), y: along(y) }
}

fn drag(simulation: &mut Simulation, path: &[(i64, i64)]) {
    simulation.press(pixel(simulation, path[0])).unwrap();
    for &cell in path {
        simulation.drag(pixel(simulation, cell)).unwrap();
    }
    simulation.lift().unwrap();
    simulation.release();
}

fn select(simulation: &mut Simulation, from: (i64, i64), to: (i64, i64)) {
    simulation.start_selecting().unwrap();
    drag(simulation, &[from, to]);
}

fn take_glider(simulation: &mut Simulation) {
    simulation.take_stamp(library::find("glider").unwrap().pattern().unwrap()).unwrap();
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn a_move_carries_the_selected_cells_and_harms_no_others(
        seed: u32,
        path in prop::collection::vec((1..16_i64, 1..16_i64), 1..6),
    ) {
        let before = cells_in(&soup(20, 20, seed), 1);
        let (dx, dy) = path.last().map(|(x, y)| (x - 3, y - 3)).unwrap();
        let is_selected = |x, y| Rect::new(2, 2, 4, 5).contains(Point::new(x, y));
        let carry = |&(x, y): &(i64, i64)| if is_selected(x, y) { (x + dx, y + dy) } else { (x, y) };
        let mut expected: Vec<_> = before.iter().map(carry).collect();
        expected.sort_by_key(|&(x, y)| (y, x));
        expected.dedup();

        for mut simulation in both_engines(&before) {
            select(&mut simulation, (5, 6), (2, 2));
            drag(&mut simulation, &[&[(3, 3)], &path[..]].concat());
            prop_assert_eq!(&cells_in(&simulation, 1), &expected);
            if (dx, dy) != (0, 0) {
                simulation.undo();
                prop_assert_eq!(&cells_in(&simulation, 1), &before);
                prop_assert_eq!(simulation.selection(), Some(Rect::new(2, 2, 4, 5)));
            }
        }
    }
}

#[test]
fn keys_select_and_move_and_the_edge_stops_a_move() {
    let mut simulation = empty_board(20, 20);
    simulation.resize_screen(Pixel { x: 400.0, y: 400.0 });
    place(&mut simulation, 1, &[(9, 10), (10, 12)]);
    simulation.start_selecting().unwrap();
    for (dx, dy) in [(-1, 0), (0, 1), (0, 1)] {
        simulation.move_cursor(dx, dy, true).unwrap();
    }
    assert_eq!(simulation.describe_cursor(), "Selection, 2×3 at column 9, row 10");
    simulation.move_cursor(-10, 0, false).unwrap();
    assert_eq!(cells_in(&simulation, 1), [(0, 10), (1, 12)]);
}

#[test]
fn a_copy_is_rle_without_a_board_and_pastes_at_the_selection() {
    for mut simulation in both_engines(&GLIDER) {
        select(&mut simulation, (1, 1), (6, 6));
        let text = simulation.copy_selection().unwrap();
        assert!(text.ends_with("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"), "{text}");
        simulation.delete_selection().unwrap();
        assert_eq!(simulation.paste(&text), Ok(true));
        simulation.press_cursor().unwrap();
        assert_eq!(cells_in(&simulation, 1), GLIDER.map(|(x, y)| (x - 1, y - 1)));
        simulation.undo();
        assert_eq!(simulation.population(), 0);
        simulation.undo();
        assert_eq!(cells_in(&simulation, 1), GLIDER);
    }
}

#[test]
fn a_fill_stays_inside_and_follows_the_density() {
    for mut simulation in both_engines(&[(0, 0)]) {
        select(&mut simulation, (2, 2), (7, 5));
        for (density, population) in [(1.0, 25), (0.0, 1)] {
            simulation.set("density", Value::Number(density)).unwrap();
            simulation.fill_selection(7).unwrap();
            assert_eq!(simulation.population(), population);
        }
    }
}

#[test]
fn a_stamp_turns_flips_and_lands_where_the_pointer_is_lifted() {
    for mut simulation in both_engines(&[]) {
        take_glider(&mut simulation);
        simulation.turn_stamp(Turn::Clockwise).unwrap();
        drag(&mut simulation, &[(8, 8), (3, 3)]);
        assert_eq!(cells_in(&simulation, 1), [(2, 2), (2, 3), (4, 3), (2, 4), (3, 4)]);
        simulation.undo();
        simulation.turn_stamp(Turn::Flip).unwrap();
        drag(&mut simulation, &[(3, 3)]);
        assert_eq!(cells_in(&simulation, 1), [(4, 2), (2, 3), (4, 3), (3, 4), (4, 4)]);
    }
}

#[test]
fn a_pinch_stamps_nothing() {
    let [mut simulation, _] = both_engines(&[]);
    take_glider(&mut simulation);
    simulation.press(pixel(&simulation, (5, 5))).unwrap();
    simulation.cancel_stroke();
    simulation.lift().unwrap();
    assert_eq!(simulation.population(), 0);
}

#[test]
fn a_stamp_for_another_rule_says_so() {
    let mut simulation = empty_board(20, 20);
    simulation.take_stamp(library::find("replicator").unwrap().pattern().unwrap()).unwrap();
    assert!(simulation.warnings()[0].contains("B36/S23"));
}

#[test]
fn what_is_too_large_is_refused_with_the_limit() {
    let names = |limit: &str, result: Result<()>| {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    };
    let [mut board, mut plane] = both_engines(&[]);
    names("20×20", board.take_stamp(format::read(b"21o!").unwrap()));
    names("1,048,576", plane.paste("2000000o!").map(drop));
    assert_eq!(plane.paste("Dear Sir,"), Ok(false));

    place(&mut plane, 1, &[(0, 0), (1 << 40, 1 << 40)]);
    plane.select_all().unwrap();
    names("1,048,576", plane.fill_selection(1));
    plane.delete_selection().unwrap();
    assert_eq!(plane.population(), 0);

    let mut crowded = soup(2000, 2000, 1);
    let population = crowded.population();
    crowded.select_all().unwrap();
    names("1,048,576", crowded.copy_selection().map(drop));
    names("1,048,576", crowded.delete_selection());
    assert_eq!(crowded.population(), population);
    names("Life", Simulation::new("outbreak", 1).unwrap().select_all());
}
