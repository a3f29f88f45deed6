//! Check my program, against separately written programs that each make one mistake.

use crate::support::students::{FAULTY, Grid, right};
use crate::support::{rows, soup};
use lifetank::base::{Edges, Point};
use lifetank::learn::check::{Mistake, Verdict, check, test_set};

const EDGES: [(Option<Edges>, bool); 2] = [(Some(Edges::Walls), false), (Some(Edges::Wrap), true)];

fn verdict(start: &str, output: &str, steps: usize, edges: Option<Edges>) -> Verdict {
    check(start, output, steps as f64, "B3/S23", edges).unwrap().finish().unwrap()
}

fn as_python(grid: &Grid) -> String {
    format!("{grid:?}")
}

fn as_picture(grid: &Grid) -> String {
    let row = |row: &Vec<u8>| row.iter().map(|&cell| [". ", "O "][usize::from(cell)]).collect();
    grid.iter().map(row).collect::<Vec<String>>().join("\n")
}

#[test]
fn each_mistake_is_named_alone_and_a_right_program_passes() {
    let start = rows(&soup(17, 13, 5));
    for (edges, wrap) in EDGES {
        for (steps, print) in [(1, as_python as fn(&Grid) -> String), (2, as_picture)] {
            let judge = |output: Grid| verdict(&print(&start), &print(&output), steps, edges);
            assert!(judge(right(&start, steps, wrap)).is_right);
            for (mistake, program) in FAULTY {
                assert_eq!(judge(program(&start, steps, wrap)).mistakes, [mistake]);
            }
        }
    }
}

#[test]
fn a_stray_cell_is_shown_and_no_mistake_is_named() {
    let start = rows(&soup(17, 13, 5));
    let mut output = right(&start, 1, false);
    output[6][8] ^= 1;
    let verdict = verdict(&as_python(&start), &as_python(&output), 1, Some(Edges::Walls));
    assert!(!verdict.is_right && verdict.mistakes.is_empty());
    let wrong = verdict.cells.iter().filter(|cell| cell.fault.is_some());
    assert_eq!(wrong.map(|cell| cell.at).collect::<Vec<_>>(), [Point::new(8, 6)]);
}

#[test]
fn when_several_fit_the_board_that_is_offered_tells_them_apart() {
    let blinker = "00000\n00100\n00100\n00100\n00000";
    let first = verdict(blinker, blinker, 1, Some(Edges::Walls));
    let suspects = [Mistake::Transposed, Mistake::ExtraStep, Mistake::MissingStep];
    assert!(suspects.iter().all(|suspect| first.mistakes.contains(suspect)));

    let offered = first.telling_board.unwrap();
    let grid =
        offered.lines().map(|row| row.split(' ').map(|cell| cell.parse().unwrap()).collect());
    let grid: Grid = grid.collect();
    for (mistake, program) in FAULTY.into_iter().filter(|faulty| suspects.contains(&faulty.0)) {
        let second =
            verdict(&offered, &as_python(&program(&grid, 1, false)), 1, Some(Edges::Walls));
        assert_eq!(second.mistakes, [mistake]);
    }
}

#[test]
fn the_test_boards_pass_a_right_program_and_catch_every_faulty_one() {
    for (edges, wrap) in EDGES {
        let set: serde_json::Value =
            serde_json::from_str(&test_set("Life", edges).unwrap()).unwrap();
        assert_eq!((set["rule"].as_str(), set["wrap"].as_bool()), (Some("B3/S23"), Some(wrap)));
        let passes = |program: fn(&Grid, usize, bool) -> Grid| {
            set["tests"].as_array().unwrap().iter().all(|test| {
                let grid = |name: &str| serde_json::from_value::<Grid>(test[name].clone()).unwrap();
                program(&grid("start"), test["steps"].as_u64().unwrap() as usize, wrap)
                    == grid("expected")
            })
        };
        assert!(passes(right));
        FAULTY.into_iter().for_each(|(mistake, program)| assert!(!passes(program), "{mistake:?}"));
    }
}

#[test]
fn formats_without_edges_are_run_on_the_plane() {
    let glider = "x = 3, y = 3\nbo$2bo$3o!";
    assert!(verdict(glider, glider, 4, None).is_right);
    assert!(verdict("#Life 1.06\n0 0\n1 0\n2 0", "1 -1\n1 0\n1 1", 1, Some(Edges::Walls)).is_right);
    assert!(verdict(glider, glider, 3, None).mistakes.contains(&Mistake::ExtraStep));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let refusal = |start: &str, output: &str, steps, rule| {
        check(start, output, steps, rule, Some(Edges::Walls)).err().unwrap().to_string()
    };
    assert!(refusal("010\n010", "0 1 0\n0 7 0", 1.0, "Life").starts_with("your output: line 2"));
    assert!(refusal("", "010", 1.0, "Life").starts_with("the starting board"));
    assert!(refusal("010", "010", -1.0, "Life").contains("0 to 1,000"));
    assert!(refusal("010", "010", 1.0, "B2-a/S12").contains("all eight neighbours"));
    assert!(refusal("x = 9000, y = 9000\no!", "o!", 1.0, "Life").contains("65,536 cells"));
}
