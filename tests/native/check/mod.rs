//! Check my program, against separately written programs that each make one mistake.

mod functions;
mod readings;
mod sweep;
mod test_file;

use crate::support::students::{FAULTY, Grid, TWICE_FAULTY, right};
use crate::support::{rows, soup};
use lifetank::base::{Edges, Point, Result};
use lifetank::learn::check::{
    Answers, CheckRequest, InputForm, Judgement, Mistake, TestRun, TestSuite, Verdict,
};
use lifetank::learn::check::{check, test_set};
use serde_json::Value;

const WALLS: Option<Edges> = Some(Edges::Walls);
const EDGES: [(Edges, bool); 2] = [(Edges::Walls, false), (Edges::Wrap, true)];

fn request(start: &str, output: &str, steps: usize, edges: Option<Edges>) -> CheckRequest {
    let [start, output] = [start, output].map(|text| text.as_bytes().to_vec().into());
    CheckRequest {
        start,
        output,
        steps: steps as f64,
        rule: "B3/S23".into(),
        edges,
        answers: Answers::default(),
    }
}

fn answer(request: CheckRequest) -> Result<Verdict> {
    check(request)?.finish()
}

fn verdict(start: &str, output: &str, steps: usize, edges: Option<Edges>) -> Verdict {
    answer(request(start, output, steps, edges)).unwrap()
}

fn judgement(start: &str, output: &str, steps: usize, edges: Option<Edges>) -> Judgement {
    verdict(start, output, steps, edges).checked.verdict
}

fn as_python(grid: &Grid) -> String {
    format!("{grid:?}")
}

fn as_picture(grid: &Grid) -> String {
    let row = |row: &Vec<u8>| row.iter().map(|&cell| [". ", "O "][usize::from(cell)]).collect();
    grid.iter().map(row).collect::<Vec<String>>().join("\n")
}

fn parsed(lines: std::str::Lines) -> Grid {
    lines.map(|row| row.split(' ').map(|cell| cell.parse().unwrap()).collect()).collect()
}

#[test]
fn the_fixture_cases_are_judged_as_listed() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/check-cases.json")).unwrap();
    for case in cases {
        let text = |name: &str| case[name].as_str().unwrap_or_default();
        let (edges, _) = EDGES[usize::from(case["wrap"] == true)];
        let steps = case["steps"].as_u64().unwrap() as usize;
        let checked = verdict(text("start"), text("output"), steps, Some(edges)).checked;
        let name = text("name");
        assert_eq!(serde_json::json!(checked.verdict), case["verdict"], "{name}: {checked:?}");
        let named = checked.mistakes.concat().to_lowercase();
        for words in text("mistake").split(['(', ')']) {
            assert!(named.contains(words.trim()), "{name}: {named}");
        }
    }
}

#[test]
fn each_mistake_is_named_alone_and_a_right_program_passes() {
    let start = rows(&soup(17, 13, 5));
    for (edges, wrap) in EDGES {
        for (steps, print) in [(1, as_python as fn(&Grid) -> String), (2, as_picture)] {
            let judge = |output: Grid| verdict(&print(&start), &print(&output), steps, Some(edges));
            assert_eq!(judge(right(&start, steps, wrap)).checked.verdict, Judgement::Right);
            for (mistake, program) in FAULTY {
                let explanations = judge(program(&start, steps, wrap)).explanations;
                assert_eq!(explanations, [[mistake]], "{steps} steps, {edges:?}");
            }
        }
    }
}

#[test]
fn two_mistakes_are_named_where_no_single_one_fits() {
    let start = rows(&soup(17, 13, 5));
    for (pair, program) in TWICE_FAULTY {
        let verdict = verdict(&as_python(&start), &as_python(&program(&start, 1, false)), 1, WALLS);
        assert_eq!(verdict.explanations, [pair]);
        assert_eq!(verdict.checked.mistakes, pair.map(|mistake| mistake.advice(false)));
    }
}

#[test]
fn a_stray_cell_is_shown_and_no_mistake_is_named() {
    let start = rows(&soup(17, 13, 5));
    let mut output = right(&start, 1, false);
    output[6][8] ^= 1;
    let Verdict { checked, boards, .. } =
        verdict(&as_python(&start), &as_python(&output), 1, WALLS);
    assert_eq!((checked.verdict, checked.missing + checked.extra), (Judgement::Wrong, 1));
    assert!(checked.mistakes.is_empty());
    let wrong = boards[1].cells.iter().filter(|cell| cell.fault.is_some());
    assert_eq!(wrong.map(|cell| cell.at).collect::<Vec<_>>(), [Point::new(8, 6)]);
}

#[test]
fn the_first_wrong_generation_of_several_is_named() {
    let start = rows(&soup(9, 8, 2));
    let mut boards = Vec::from_iter((0..=4).map(|step| right(&start, step, false)));
    boards[3][4][4] ^= 1;
    let output = Vec::from_iter(boards.iter().map(as_picture)).join("\n\n");
    let checked = verdict(&as_python(&start), &output, 4, WALLS).checked;
    assert_eq!(checked.verdict, Judgement::Wrong);
    assert_eq!(checked.notes, ["Generation 3 is the first that is wrong."]);
}

#[test]
fn a_board_that_died_out_is_accepted() {
    let start = "0 0 0 0\n0 1 1 0\n0 0 0 0\n";
    for output in [
        "0 0 0 0\n0 0 0 0\n0 0 0 0",
        "....\n....\n....",
        "    \n    \n    \n",
        "set()",
        "0000\n0000\n0000\n0\n",
        &"\u{1b}[90m....\u{1b}[0m\n".repeat(3),
    ] {
        assert_eq!(judgement(start, output, 1, WALLS), Judgement::Right, "{output:?}");
        assert_ne!(judgement("0100\n0100\n0100", output, 1, WALLS), Judgement::Right, "{output:?}");
    }
}

#[test]
fn a_right_output_is_not_blamed_for_what_stands_around_it() {
    let result_then_start = "Result:\n110\n110\n000\nIt began as:\n110\n100\n000";
    assert_eq!(judgement("110\n100\n000", result_then_start, 1, WALLS), Judgement::Right);
    assert_eq!(judgement("XXX\nXOX\nXXX", "XXX\nXXX\nXXX", 1, WALLS), Judgement::Right);
    for start in ["3 3 2\n010\n010\n010", r#"{"steps":2,"start":[[0,1,0],[0,1,0],[0,1,0]]}"#] {
        let checked = verdict(start, "010\n010\n010", 1, WALLS).checked;
        assert_eq!(checked.verdict, Judgement::Unclear);
        assert!(checked.notes[0].contains("seems to ask for 2"), "{checked:?}");
    }
}

#[test]
fn what_cannot_be_read_for_sure_is_unclear_and_says_why() {
    let blinker = "00000\n00100\n00100\n00100\n00000";
    for (output, reason) in [
        ("", "No board was found"),
        ("Traceback (most recent call last):\nIndexError", "No board was found"),
        ("x = 3, y = 1\n3o!", "does not show where it lies"),
        ("11111\n11111\n10001\n11111\n11111", "alive and dead exchanged"),
        ("0000\n0000\n0111\n0000", "4 rows of 4 cells"),
        ("0\n0\n0\n1\n1\n1\n0\n0\n0\n", "do not make a whole board"),
        (&"\u{1b}[30m##\u{1b}[32m#\u{1b}[30m##\n".repeat(5), "only in colour"),
        ("\u{1b}[42m \u{1b}[40m    \n\u{1b}[40m     \n", "only in colour"),
    ] {
        let checked = verdict(blinker, output, 1, WALLS).checked;
        assert_eq!(checked.verdict, Judgement::Unclear, "{output:?}");
        assert!(checked.notes[0].contains(reason) && checked.mistakes.is_empty(), "{checked:?}");
    }
}

#[test]
fn when_several_fit_the_board_that_is_offered_tells_them_apart() {
    let blinker = "00000\n00100\n00100\n00100\n00000";
    let first = verdict(blinker, blinker, 1, WALLS);
    let explanations = [Mistake::Transposed, Mistake::ExtraStep, Mistake::MissingStep];
    assert!(explanations.iter().all(|&mistake| first.explanations.contains(&vec![mistake])));

    let offered = first.distinguishing_board.unwrap();
    let (grid, steps) = (parsed(offered.text.lines()), offered.steps as usize);
    for (mistake, program) in FAULTY.into_iter().filter(|faulty| explanations.contains(&faulty.0)) {
        let second =
            verdict(&offered.text, &as_python(&program(&grid, steps, false)), steps, WALLS);
        assert_eq!(second.explanations, [[mistake]]);
    }
}

#[test]
fn the_test_boards_pass_a_right_program_and_catch_every_faulty_one() {
    for (edges, wrap) in EDGES {
        let set: Value = serde_json::from_str(&test_set("Life", Some(edges)).unwrap()).unwrap();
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
fn a_test_suite_passes_a_right_program_and_names_the_mistake_of_every_other() {
    for (edges, wrap) in EDGES {
        let suite = TestSuite { rule: "Life".into(), edges, input: InputForm::Spaced };
        let inputs = suite.inputs().unwrap();
        let grade = |program: fn(&Grid, usize, bool) -> Grid| {
            let output = |input: &String| {
                let mut lines = input.lines();
                let steps = lines.next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
                TestRun::Output(
                    as_picture(&program(&parsed(lines), steps, wrap)).into_bytes().into(),
                )
            };
            suite.grade(inputs.iter().map(output).collect()).unwrap()
        };
        assert!(grade(right).tests.iter().all(|test| test.is_passed));
        for (mistake, program) in FAULTY {
            assert_eq!(grade(program).diagnosis, mistake.advice(wrap));
        }
    }
}

#[test]
fn a_glider_must_move_on_the_plane_too() {
    let glider = "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2";
    assert_eq!(judgement(glider, "2 1\n3 2\n1 3\n2 3\n3 3", 4, None), Judgement::Right);
    assert_eq!(judgement(glider, glider, 4, None), Judgement::Wrong);
    let cropped = "x = 3, y = 3\nbo$2bo$3o!";
    assert_eq!(judgement(cropped, cropped, 4, None), Judgement::Unclear);
    assert!(verdict(cropped, cropped, 3, None).explanations.contains(&vec![Mistake::ExtraStep]));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let fine = || request("010\n010", "000\n000", 1, WALLS);
    for (request, cause) in [
        (request("", "010", 1, WALLS), "the starting board"),
        (request("0 1 0\n0 7 0", "010", 1, WALLS), "the starting board: line 2"),
        (request("x = 9000, y = 9000\no!", "o!", 1, WALLS), "65,536 cells"),
        (request("010", &"0".repeat(1 << 21), 1, WALLS), "the output is longer than 1 MiB"),
        (CheckRequest { steps: -1.0, ..fine() }, "0 to 1,000"),
        (CheckRequest { rule: "B2-a/S12".into(), ..fine() }, "all eight neighbours"),
    ] {
        let message = answer(request).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
