//! Selecting and stamping, on both of Life's engines.

use crate::support::{Driver, ask, cells_in, empty_board, place, seeded_cases, soup, view};
use lifetank::base::{Budget, Point, Rect, Result};
use lifetank::editor::{Change, ToolCommand, Turn};
use lifetank::settings::Value;
use lifetank::tank::{Command, Tank};
use lifetank::view::Pixel;
use proptest::prelude::*;

const GLIDER: [(i64, i64); 5] = [(3, 2), (4, 3), (2, 4), (3, 4), (4, 4)];

/// A 20×20 board and a plane, each with these cells.
fn both_engines(cells: &[(i64, i64)]) -> [Tank; 2] {
    [false, true].map(|is_infinite| {
        let mut tank = empty_board(20, 20);
        tank.set("infinite", is_infinite.into()).unwrap();
        tank.resize_screen(Pixel { x: 400.0, y: 400.0 });
        place(&mut tank, 1, cells);
        tank
    })
}

fn pixel(tank: &Tank, (x, y): (i64, i64)) -> Pixel {
    let frame = tank.frame();
    let side = frame.cells.width / frame.columns as f64;
    // Either engine's view is centred on its empty board.
    let middle = if tank.is_infinite() { 0 } else { 10 };
    let along = |cell: i64| 200.0 + ((cell - middle) as f64 + 0.5) * side;
    Pixel { x: along(x), y: along(y) }
}

fn drag(tank: &mut Tank, path: &[(i64, i64)]) {
    tank.press(pixel(tank, path[0])).unwrap();
    for &cell in path {
        tank.drag(pixel(tank, cell)).unwrap();
    }
    tank.tool(ToolCommand::Lift).unwrap();
    tank.release();
}

fn select(tank: &mut Tank, from: (i64, i64), to: (i64, i64)) {
    tank.tool(ToolCommand::Select).unwrap();
    drag(tank, &[from, to]);
}

fn paste(tank: &mut Tank, text: &str) -> Result<Change> {
    tank.execute(Command::Tool(ToolCommand::Paste(text.into())), &mut Budget::unlimited())
}

fn take_glider(tank: &mut Tank) {
    tank.tool(ToolCommand::TakeStamp("glider".into())).unwrap();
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

        for mut tank in both_engines(&before) {
            select(&mut tank, (5, 6), (2, 2));
            drag(&mut tank, &[&[(3, 3)], &path[..]].concat());
            prop_assert_eq!(&cells_in(&tank, 1), &expected);
            if (dx, dy) != (0, 0) {
                tank.undo();
                prop_assert_eq!(&cells_in(&tank, 1), &before);
                prop_assert_eq!(ask!(tank, Cursor).unwrap(), "Selection, 4×5 at column 2, row 2");
            }
        }
    }
}

#[test]
fn keys_select_and_move_and_the_edge_stops_a_move() {
    let mut tank = empty_board(20, 20);
    tank.resize_screen(Pixel { x: 400.0, y: 400.0 });
    place(&mut tank, 1, &[(9, 10), (10, 12)]);
    tank.tool(ToolCommand::Select).unwrap();
    for (dx, dy) in [(-1, 0), (0, 1), (0, 1)] {
        tank.tool(ToolCommand::MoveCursor { by: Point::new(dx, dy), has_shift: true }).unwrap();
    }
    assert_eq!(ask!(tank, Cursor).unwrap(), "Selection, 2×3 at column 9, row 10");
    tank.tool(ToolCommand::MoveCursor { by: Point::new(-10, 0), has_shift: false }).unwrap();
    assert_eq!(cells_in(&tank, 1), [(0, 10), (1, 12)]);
}

#[test]
fn a_copy_is_rle_without_a_board_and_pastes_at_the_selection() {
    for mut tank in both_engines(&GLIDER) {
        select(&mut tank, (1, 1), (6, 6));
        let text = ask!(tank, Selected).unwrap();
        assert!(text.ends_with("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"), "{text}");
        tank.tool(ToolCommand::DeleteSelection).unwrap();
        assert_eq!(paste(&mut tank, &text), Ok(Change::ViewOnly));
        tank.tool(ToolCommand::PressCursor).unwrap();
        assert_eq!(cells_in(&tank, 1), GLIDER);
        tank.undo();
        assert_eq!(tank.population(), 0);
        tank.undo();
        assert_eq!(cells_in(&tank, 1), GLIDER);
    }
}

#[test]
fn a_fill_stays_inside_and_follows_the_density() {
    for mut tank in both_engines(&[(0, 0)]) {
        select(&mut tank, (2, 2), (7, 5));
        for (density, population) in [(1.0, 25), (0.0, 1)] {
            tank.set("density", Value::Number(density)).unwrap();
            tank.tool(ToolCommand::FillSelection { seed: 7 }).unwrap();
            assert_eq!(tank.population(), population);
        }
    }
}

#[test]
fn a_stamp_turns_flips_and_lands_where_the_pointer_is_lifted() {
    for mut tank in both_engines(&[]) {
        take_glider(&mut tank);
        tank.tool(ToolCommand::Turn(Turn::Clockwise)).unwrap();
        drag(&mut tank, &[(8, 8), (3, 3)]);
        assert_eq!(cells_in(&tank, 1), [(2, 2), (2, 3), (4, 3), (2, 4), (3, 4)]);
        tank.undo();
        tank.tool(ToolCommand::Turn(Turn::Flip)).unwrap();
        drag(&mut tank, &[(3, 3)]);
        assert_eq!(cells_in(&tank, 1), [(4, 2), (2, 3), (4, 3), (3, 4), (4, 4)]);
    }
}

#[test]
fn a_pinch_stamps_nothing() {
    let [mut tank, _] = both_engines(&[]);
    take_glider(&mut tank);
    tank.press(pixel(&tank, (5, 5))).unwrap();
    tank.tool(ToolCommand::CancelStroke).unwrap();
    tank.tool(ToolCommand::Lift).unwrap();
    assert_eq!(tank.population(), 0);
}

#[test]
fn a_stamp_for_another_rule_says_so() {
    let mut tank = empty_board(20, 20);
    tank.tool(ToolCommand::TakeStamp("replicator".into())).unwrap();
    assert!(view!(tank, tools).warning.unwrap().contains("B36/S23"));
}

#[test]
fn what_is_too_large_is_refused_with_the_limit() {
    let names = |limit: &str, result: Result<()>| {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    };
    let [mut board, mut plane] = both_engines(&[]);
    names("20×20", paste(&mut board, "21o!").map(drop));
    names("1,048,576", paste(&mut plane, "2000000o!").map(drop));
    assert!(
        paste(&mut plane, "Dear Sir,")
            .unwrap_err()
            .to_string()
            .contains("does not begin a pattern")
    );
    assert_eq!(paste(&mut plane, "Lifetank scene 1\nworld life\nend"), Ok(Change::Nothing));

    place(&mut plane, 1, &[(0, 0), (1 << 40, 1 << 40)]);
    plane.tool(ToolCommand::SelectAll).unwrap();
    names("1,048,576", plane.tool(ToolCommand::FillSelection { seed: 1 }));
    plane.tool(ToolCommand::DeleteSelection).unwrap();
    assert_eq!(plane.population(), 0);

    let mut crowded = soup(2000, 2000, 1);
    let population = crowded.population();
    crowded.tool(ToolCommand::SelectAll).unwrap();
    names("1,048,576", ask!(crowded, Selected).map(drop));
    names("1,048,576", crowded.tool(ToolCommand::DeleteSelection));
    assert_eq!(crowded.population(), population);
    names("Life", Tank::random("outbreak", 1).unwrap().tool(ToolCommand::SelectAll));
}

#[test]
fn a_selection_never_picks_up_the_cells_that_it_comes_to_lie_over() {
    let (bar, bystanders) = ([(4, 6), (5, 6), (6, 6), (7, 6), (8, 6)], [(6, 4), (7, 8)]);
    let mut all = [&bar[..], &bystanders].concat();
    all.sort_by_key(|&(x, y)| (y, x));
    for mut tank in both_engines(&all) {
        select(&mut tank, (4, 5), (8, 7));
        for _ in 0..2 {
            tank.tool(ToolCommand::Turn(Turn::Clockwise)).unwrap();
        }
        assert_eq!(cells_in(&tank, 1), all, "after two turns");

        drag(&mut tank, &[(6, 6), (6, 8)]);
        drag(&mut tank, &[(6, 8), (6, 3)]);
        tank.undo();
        drag(&mut tank, &[(6, 8), (6, 6)]);
        assert_eq!(cells_in(&tank, 1), all, "after moves and an undo");

        drag(&mut tank, &[(6, 6), (6, 5)]);
        assert!(ask!(tank, Selected).unwrap().ends_with("\n5o!\n"));
        tank.tool(ToolCommand::DeleteSelection).unwrap();
        assert_eq!(cells_in(&tank, 1), bystanders);
    }
}

#[test]
fn a_pinch_that_begins_outside_a_selection_keeps_it() {
    for mut tank in both_engines(&GLIDER) {
        select(&mut tank, (1, 1), (6, 6));
        let selection = ask!(tank, Cursor);
        tank.press(pixel(&tank, (12, 12))).unwrap();
        tank.drag(pixel(&tank, (13, 13))).unwrap();
        tank.tool(ToolCommand::CancelStroke).unwrap();
        assert_eq!(ask!(tank, Cursor), selection);
    }
}

#[test]
fn a_drawing_that_is_deleted_or_filled_over_is_saved_apart_from_what_follows() {
    let commands = || [ToolCommand::DeleteSelection, ToolCommand::FillSelection { seed: 1 }];
    for (corner, is_kept_apart) in [((5, 5), true), ((3, 2), false)] {
        for command in commands() {
            let [mut tank, _] = both_engines(&GLIDER);
            let drawing = tank.status().board;
            select(&mut tank, (1, 1), corner);
            tank.tool(command).unwrap();
            assert_eq!(tank.status().board != drawing, is_kept_apart);
        }
    }
}
