//! Explain and Predict.

use crate::support::{Driver, empty_board, place, rows, seeded_cases, world};
use lifetank::base::{Budget, Point};
use lifetank::editor::ToolCommand;
use lifetank::learn::LearnCommand;
use lifetank::tank::{Command, Tank};
use lifetank::view::{MarkKind, Pixel};
use proptest::prelude::*;

/// A screen that fits ten cells of ten pixels beside their numbers, starting at `CORNER`.
const SCREEN: Pixel = Pixel { x: 121.0, y: 121.0 };
const CORNER: i64 = 18;

fn pixel(x: i64, y: i64) -> Pixel {
    Pixel { x: (CORNER + 5 + 10 * x) as f64, y: (CORNER + 5 + 10 * y) as f64 }
}

fn click(tank: &mut Tank, cells: &[(i64, i64)]) {
    for &(x, y) in cells {
        tank.press(pixel(x, y)).unwrap();
        tank.release();
    }
}

fn board(tool: &str, cells: &[(i64, i64)]) -> Tank {
    let mut tank = empty_board(10, 10);
    tank.resize_screen(SCREEN);
    place(&mut tank, 1, cells);
    tank.set(tool, true.into()).unwrap();
    tank
}

fn marked(tank: &Tank, kinds: &[MarkKind]) -> Vec<(i64, i64)> {
    let marks = tank.frame().marks.into_iter().filter(|mark| kinds.contains(&mark.kind));
    let cell = |pixel: f64| (pixel as i64 - CORNER) / 10;
    let mut cells: Vec<_> = marks.map(|mark| (cell(mark.bounds.x), cell(mark.bounds.y))).collect();
    cells.sort();
    cells
}

fn sentence_at(tank: &mut Tank, x: i64, y: i64) -> String {
    tank.tool(ToolCommand::Hover(Some(pixel(x, y)))).unwrap();
    tank.commentary().pointed.unwrap_or_default()
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn the_marks_match_the_next_step(
        seed: u32,
        wrap: bool,
        rule in prop::sample::select(&["B3/S23", "B36/S125", "B2/S", "B2-a/S12", "B2/S34H", "B01/S1V"][..]),
    ) {
        let size = [("width", 10.into()), ("height", 10.into())];
        let mut tank = world("life", seed, &size);
        for (name, value) in [("wrap", wrap.into()), ("rule", rule.into()), ("explain", true.into())] {
            tank.set(name, value).unwrap();
        }
        tank.resize_screen(SCREEN);
        let mut expected = rows(&tank);
        for (x, y) in marked(&tank, &[MarkKind::Birth]) {
            expected[y as usize][x as usize] += 1;
        }
        for (x, y) in marked(&tank, &[MarkKind::Lonely, MarkKind::Crowded, MarkKind::Death]) {
            expected[y as usize][x as usize] -= 1;
        }
        tank.step(1).unwrap();
        prop_assert_eq!(rows(&tank), expected);
    }
}

#[test]
fn a_sentence_says_why_under_the_present_rule() {
    let mut plus = board("explain", &[(4, 3), (3, 4), (4, 4), (5, 4), (4, 5), (8, 8)]);
    assert_eq!(marked(&plus, &[MarkKind::Crowded]), [(4, 4)]);
    assert_eq!(marked(&plus, &[MarkKind::Lonely]), [(8, 8)]);
    assert_eq!(
        sentence_at(&mut plus, 4, 4),
        "The live cell at column 4, row 4 has 4 live neighbours, so it will die of crowding: survival takes 2 or 3."
    );
    plus.set("rule", "HighLife".into()).unwrap();
    assert!(sentence_at(&mut plus, 3, 3).ends_with("be born: a birth takes 3 or 6."));
}

#[test]
fn neighbours_light_up_across_a_wrapped_edge() {
    let mut tank = board("explain", &[]);
    tank.tool(ToolCommand::Hover(Some(pixel(0, 0)))).unwrap();
    assert_eq!(marked(&tank, &[MarkKind::Neighbour]), [(0, 1), (1, 0), (1, 1)]);
    tank.set("wrap", true.into()).unwrap();
    let around = [(0, 1), (0, 9), (1, 0), (1, 1), (1, 9), (9, 0), (9, 1), (9, 9)];
    assert_eq!(marked(&tank, &[MarkKind::Neighbour]), around);
}

#[test]
fn guesses_leave_the_board_alone_and_are_graded_with_reasons() {
    let mut blinker = board("predict", &[(3, 4), (4, 4), (5, 4)]);
    click(&mut blinker, &[(4, 3), (4, 4), (3, 4), (0, 0), (0, 0)]);
    assert_eq!((blinker.population(), blinker.cell(Point::new(4, 3))), (3, Ok(0)));
    assert_eq!(sentence_at(&mut blinker, 4, 5), "", "no answer before the check");

    blinker.send(Command::Learn(LearnCommand::CheckGuesses)).unwrap();
    assert_eq!(marked(&blinker, &[MarkKind::Right]), [(4, 3), (4, 4)]);
    for (page, (x, y), fate) in [
        ("1 of 2", (4, 5), "be born"),
        ("2 of 2", (3, 4), "loneliness"),
        ("1 of 2", (4, 5), "be born"),
    ] {
        let commentary = blinker.commentary();
        let [reason] = &commentary.sentences[..] else { panic!("one reason at a time") };
        assert_eq!(
            (commentary.score.as_deref(), commentary.mistake_position.as_deref()),
            (Some("2 right, 1 missed, 1 wrong."), Some(page))
        );
        assert!(reason.contains(&format!("column {x}, row {y}")) && reason.contains(fate));
        assert_eq!(marked(&blinker, &[MarkKind::Pointed]), [(x, y)]);
        blinker.send(Command::Learn(LearnCommand::BrowseMistakes { is_forward: true })).unwrap();
    }

    let mut shared = Tank::from_link(&blinker.link().unwrap(), 0).unwrap();
    shared.resize_screen(SCREEN);
    click(&mut shared, &[(4, 3), (4, 4), (4, 5)]);
    shared.send(Command::Learn(LearnCommand::CheckGuesses)).unwrap();
    assert_eq!(shared.commentary().score.unwrap(), "All correct!");
}

#[test]
fn an_exercise_on_the_plane_stays_large_and_in_view() {
    let mut glider = Tank::from_link("pattern=glider&predict=true", 0).unwrap();
    glider.resize_screen(SCREEN);
    glider.advance_toward(100, &mut Budget::unlimited()).unwrap();
    glider.send(Command::Learn(LearnCommand::CheckGuesses)).unwrap();
    let mut marks = glider.frame().marks;
    marks.retain(|mark| mark.kind == MarkKind::Missed);
    assert_eq!(marks.len(), 5);
    assert!(marks.iter().all(|mark| mark.bounds.width >= 10.0));
}

#[test]
fn another_try_keeps_the_right_guesses() {
    let mut blinker = board("predict", &[(3, 4), (4, 4), (5, 4)]);
    click(&mut blinker, &[(4, 3), (4, 4), (3, 4)]);
    for command in [LearnCommand::CheckGuesses, LearnCommand::GuessAgain] {
        blinker.send(Command::Learn(command)).unwrap();
    }
    assert_eq!(marked(&blinker, &[MarkKind::Guess]), [(4, 3), (4, 4)]);
    click(&mut blinker, &[(4, 5)]);
    blinker.send(Command::Learn(LearnCommand::CheckGuesses)).unwrap();
    assert_eq!(blinker.commentary().score.unwrap(), "All correct!");
}

#[test]
fn columns_and_rows_have_the_numbers_that_sentences_give() {
    let screen = Pixel { x: 400.0, y: 300.0 };
    for (link, zoom) in
        [("width=8&height=6", 1.0), ("width=60&height=50", 3.0), ("pattern=glider", 1.0)]
    {
        let mut tank = Tank::from_link(link, 0).unwrap();
        tank.resize_screen(screen);
        assert!(tank.frame().axis_labels.is_empty());
        tank.set("explain", true.into()).unwrap();
        tank.zoom(Pixel { x: 200.0, y: 150.0 }, zoom);
        let numbers = tank.frame().axis_labels;
        let top = numbers[0].bounds.y;
        let (columns, rows): (Vec<_>, Vec<_>) =
            numbers.iter().partition(|label| label.bounds.y == top);
        assert!(columns.len() >= 6 && rows.len() >= 6, "{link}");
        for (column, row) in columns.iter().zip(rows) {
            assert!(column.bounds.y >= 0.0 && row.bounds.x >= 0.0);
            let x = column.bounds.x + column.bounds.width / 2.0;
            let y = row.bounds.y + row.bounds.height / 2.0;
            tank.tool(ToolCommand::Hover(Some(Pixel { x, y }))).unwrap();
            let place = format!("column {}, row {} ", column.text, row.text);
            assert!(tank.commentary().pointed.unwrap().contains(&place), "{link}: {place}");
        }
    }
}

#[test]
fn the_numbers_cover_no_cell_of_a_fitted_board() {
    let frame = board("predict", &[]).frame();
    let cells = frame.board.unwrap();
    assert_eq!(frame.axis_labels.len(), 10, "every second one has room");
    for label in frame.axis_labels.iter().map(|label| label.bounds) {
        assert!(label.x + label.width <= cells.x || label.y + label.height <= cells.y);
    }
}
