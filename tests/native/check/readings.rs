//! What decides how an output is read, and what the user is asked where nothing does.

use super::{WALLS, answer, as_picture, as_python, judgement, request, verdict};
use crate::support::students::{FAULTY, Grid, right};
use crate::support::{rows, soup};
use lifetank::base::{Budget, Edges};
use lifetank::learn::check::Judgement::{Right, Unclear, Wrong};
use lifetank::learn::check::{
    Answers, CheckRequest, InputForm, Mistake, TestRun, TestSuite, Verdict, check,
};

const WRAP: Option<Edges> = Some(Edges::Wrap);
const BLINKER: &str = "00000\n00100\n00100\n00100\n00000";
const TURNED: &str = "00000\n00000\n01110\n00000\n00000";
const GLIDER: &str = "01000\n00100\n11100\n00000\n00000";

fn grid(digits: &str) -> Grid {
    digits.lines().map(|row| row.bytes().map(|digit| digit - b'0').collect()).collect()
}

fn drawn(grid: &Grid, marks: [&str; 2]) -> String {
    let row =
        |row: &Vec<u8>| String::from_iter(row.iter().map(|&it| marks[usize::from(it)])) + "\n";
    grid.iter().map(row).collect()
}

fn answered(start: &str, output: &str, edges: Option<Edges>, answers: Answers) -> Verdict {
    answer(CheckRequest { answers, ..request(start, output, 1, edges) }).unwrap()
}

fn alive(mark: &str) -> Answers {
    Answers { alive: Some(mark.into()), ..Answers::default() }
}

fn size(rows: f64, columns: f64) -> Answers {
    Answers { alive: None, rows: Some(rows), columns: Some(columns) }
}

#[test]
fn titles_decide_the_generations() {
    let (start, empty) = ("00000\n01100\n00010\n00000\n00000", "00000\n".repeat(5));
    let titled = (1..=3).map(|generation| format!("Generation {generation}\n{empty}"));
    for output in [String::from_iter(titled), [&empty[..]; 3].join("\n")] {
        let verdict = verdict(start, &format!("{start}\n\n{output}"), 3, WALLS);
        assert_eq!(verdict.checked.notes[0], "Generation 1 is the first that is wrong.");
        assert!(verdict.explanations.contains(&vec![Mistake::InPlace]));
    }
    for (output, steps, expected) in [
        (format!("Generation 2\n{TURNED}"), 1, Wrong),
        (format!("After 2 steps:\n{TURNED}"), 1, Wrong),
        (format!("Generation 1\n{TURNED}"), 3, Unclear),
        (format!("Generation 0\n{TURNED}"), 1, Unclear),
        (format!("Generation 1\n{BLINKER}\nGeneration 2\n{TURNED}"), 1, Right),
        (format!("{BLINKER}\nGeneration 0\n{TURNED}\nGeneration 1"), 1, Right),
        (format!("Running 1 generation on a 5 by 5 board\n{TURNED}"), 1, Right),
        (format!("Enter the last generation: 3\n{BLINKER}\n\n{TURNED}"), 3, Right),
        (format!("~~~~~~~~\n{BLINKER}\n~~~~~~~~\n{TURNED}\n~~~~~~~~"), 1, Right),
        (format!("{BLINKER}\n\n{BLINKER}"), 2, Unclear),
    ] {
        assert_eq!(judgement(BLINKER, &output, steps, WALLS), expected, "{output}");
    }
    let [start, output] = [(5, BLINKER), (6, TURNED)].map(|(at, it)| format!("Step {at}\n{it}"));
    assert_eq!(judgement(&start, &output, 1, WALLS), Right);
}

#[test]
fn an_exact_match_decides_the_live_mark_and_the_width() {
    for start in ["010\n010\n010", GLIDER] {
        for marks in [["  ", "██"], ["⬛", "⬜"], ["⬜", "⬛"], ["  ", "[]"], ["X", "O"]] {
            let output = drawn(&right(&grid(start), 1, false), marks);
            for start in [start, &drawn(&grid(start), marks)] {
                assert_eq!(judgement(start, &output, 1, WALLS), Right, "{start}\n{output}");
            }
        }
    }
}

#[test]
fn a_mistake_in_wide_cells_is_named_as_in_digits() {
    let (start, wide) = (grid(BLINKER), ["  ", "██"]);
    let output = FAULTY[0].1(&start, 1, false);
    let in_digits = verdict(BLINKER, &as_python(&output), 1, WALLS).explanations;
    assert!(in_digits.contains(&vec![Mistake::InPlace]));
    assert_eq!(verdict(BLINKER, &drawn(&output, wide), 1, WALLS).explanations, in_digits);
    let (start, output) = (drawn(&start, wide), drawn(&output, wide));
    assert_eq!(verdict(&start, &output, 1, WALLS).checked.notes, ["How large is the board?"]);
    assert_eq!(answered(&start, &output, WALLS, size(5.0, 5.0)).explanations, in_digits);
}

#[test]
fn an_output_of_one_unknown_mark_asks_what_it_is() {
    let (start, output) = ("000\n010\n000", "XXX\nXXX\nXXX");
    let options = verdict(start, output, 1, WALLS).clarification.unwrap().options;
    let outcomes = options.iter().map(|option| {
        let verdict = answered(start, output, WALLS, option.answers.clone()).checked.verdict;
        (&option.board.caption[..], option.board.cells.len(), verdict)
    });
    assert_eq!(
        Vec::from_iter(outcomes),
        [("\"X\" is dead", 0, Right), ("\"X\" is alive", 9, Wrong)]
    );
    assert_eq!(answered(start, output, WALLS, alive("O")).checked.verdict, Right);
    assert_eq!(judgement(start, &format!("XXX\nXOX\nXXX\n\n{output}"), 1, WALLS), Right);
}

#[test]
fn an_output_that_matches_nothing_asks_for_the_live_mark() {
    let start = rows(&soup(9, 8, 2));
    let mut output = right(&start, 1, false);
    output[4][4] ^= 1;
    for marks in [["X", "O"], ["⬛️", "⬜️"], ["[X]", "[O]"]] {
        let (start, output) = (as_python(&start), drawn(&output, marks));
        assert_eq!(
            verdict(&start, &output, 1, WALLS).checked.notes,
            ["Which mark is a live cell?"]
        );
        let checked = answered(&start, &output, WALLS, alive(marks[1])).checked;
        assert_eq!((checked.verdict, checked.missing + checked.extra), (Wrong, 1));
    }
}

#[test]
fn cells_that_may_be_one_or_two_wide_ask_for_the_size() {
    let (start, output) = ("..##..\n......\n......", "......\n......\n....##");
    let options = verdict(start, output, 1, WALLS).clarification.unwrap().options;
    let answers = Vec::from_iter(options.into_iter().map(|option| option.answers));
    assert_eq!(answers, [size(3.0, 3.0), size(3.0, 6.0)]);
    assert_eq!(answered(start, output, WALLS, size(3.0, 3.0)).checked.extra, 1);
    assert_eq!(answered(start, output, WALLS, size(3.0, 6.0)).checked.extra, 2);
}

#[test]
fn coordinates_that_wrap_ask_for_the_size() {
    let start = "(2, 0), (3, 0), (4, 0)";
    let (wrapped, on_plane) = ("(3, 0), (3, 1), (3, 5)", "(3, -1), (3, 0), (3, 1)");
    for (output, expected) in [(wrapped, Right), (on_plane, Wrong)] {
        assert!(verdict(start, output, 1, WRAP).clarification.unwrap().options.is_empty());
        assert_eq!(answered(start, output, WRAP, size(6.0, 6.0)).checked.verdict, expected);
    }
    let (start, output) = ("(2, 3), (3, 3), (4, 3)", "(3, 2), (3, 3), (3, 4)");
    assert_eq!([WRAP, WALLS].map(|edges| judgement(start, output, 1, edges)), [Unclear, Right]);
}

#[test]
fn the_blanks_of_a_start_in_ones_are_dead_cells() {
    assert_eq!(judgement("1  1\n\n\n1", "0000\n0000\n0000\n0000", 1, WALLS), Right);
    assert_eq!(judgement("1\n1\n1\n\n", "000\n110\n000\n000", 1, WALLS), Right);
}

#[test]
fn an_empty_board_of_equals_signs_is_no_divider() {
    assert_eq!(
        judgement("0000\n0100\n0000", "====\n=%==\n====\n\n====\n====\n====", 1, WALLS),
        Right
    );
}

#[test]
fn a_cell_in_angle_brackets_does_not_end_a_prompt() {
    assert_eq!(judgement("000\n111\n000", "Steps?   <>  \n  <>  \n  <>  ", 1, WALLS), Right);
}

#[test]
fn bad_answers_are_refused_with_their_cause() {
    for (answers, cause) in [
        (alive(" "), "the live mark must be"),
        (size(2.5, 5.0), "the rows must be a whole number"),
        (size(5.0, f64::NAN), "type a number for the columns"),
        (size(5.0, 6.0), "does not fit the rows and columns"),
    ] {
        let error =
            answer(CheckRequest { answers, ..request(BLINKER, TURNED, 1, WALLS) }).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_test_suite_gives_the_same_grade_however_a_program_prints() {
    let suite = TestSuite { rule: "Life".into(), edges: Edges::Walls, input: InputForm::Packed };
    let inputs = suite.inputs().unwrap();
    let grade = |program: fn(&Grid, usize, bool) -> Grid, marks| {
        let output = |input: &String| {
            let (heading, start) = input.split_once('\n').unwrap();
            let steps = heading.rsplit(' ').next().unwrap().parse().unwrap();
            TestRun::Output(drawn(&program(&grid(start), steps, false), marks).into_bytes().into())
        };
        let grade = suite.grade(inputs.iter().map(output).collect()).unwrap();
        (grade.passed, grade.diagnosis)
    };
    for program in FAULTY.map(|faulty| faulty.1).into_iter().chain([right as fn(&_, _, _) -> _]) {
        let in_digits = grade(program, ["0", "1"]);
        for marks in [["X", "O"], ["⬛", "⬜"], ["  ", "██"], ["  ", "[]"], [" ", "*"]] {
            assert_eq!(grade(program, marks), in_digits, "{marks:?}");
        }
    }
    let (passed, diagnosis) =
        grade(|start, _, _| vec![vec![0; start[0].len()]; start.len()], ["X", "O"]);
    assert!(passed == 0 && diagnosis.starts_with("Unclear. Which mark"), "{diagnosis}");
}

#[test]
fn a_long_run_is_searched_for_mistakes_with_little_work() {
    let start = rows(&soup(60, 60, 1));
    let mut output = right(&start, 100, false);
    output[30][30] ^= 1;
    let mut job = check(request(&as_python(&start), &as_picture(&output), 100, WALLS)).unwrap();
    // Some seventy programs run, so this is about six units for each cell and step of each.
    let verdict = job.advance(&mut Budget::of_work(150_000_000)).unwrap().expect("it should end");
    assert_eq!(
        (verdict.checked.verdict, verdict.checked.missing + verdict.checked.extra),
        (Wrong, 1)
    );
}
