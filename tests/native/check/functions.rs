//! The grading of functions, from reports such as a driver writes.

use super::EDGES;
use crate::support::students::{FAULTY, Grid, right};
use lifetank::base::Edges;
use lifetank::learn::check::{FunctionGrade, FunctionSuite, Judgement, Mistake};

fn suite(edges: Edges) -> FunctionSuite {
    FunctionSuite { rule: "Life".into(), edges }
}

/// The report of one attempt, in which `step` gives the same form of board as it takes.
fn attempt(form: &str, edges: Edges, step: impl Fn(&Grid) -> Grid) -> String {
    let mut report = format!("form\t{form}\n");
    for line in suite(edges).plan().unwrap().lines() {
        let ["test", steps, rows] = Vec::from_iter(line.split('\t'))[..] else { continue };
        let mut board: Grid =
            rows.split('/').map(|row| row.bytes().map(|cell| cell - b'0').collect()).collect();
        report += "test\n";
        for _ in 0..steps.parse().unwrap() {
            board = step(&board);
            let rows = board.iter().map(|row| String::from_iter(row.iter().map(u8::to_string)));
            report += &format!("board\t{form}\t{}\n", Vec::from_iter(rows).join("/"));
        }
    }
    report
}

fn with_walls(form: &str, mistake: Option<Mistake>) -> String {
    let program = FAULTY.iter().find(|it| Some(it.0) == mistake).map_or(right as _, |it| it.1);
    attempt(form, Edges::Walls, |board| program(board, 1, false))
}

fn grade(report: &str) -> FunctionGrade {
    suite(Edges::Walls).grade(report).unwrap()
}

const LISTS: &str = "lists\tnumbers";

#[test]
fn a_right_function_passes_and_every_other_has_its_mistake_named() {
    for (edges, wrap) in EDGES {
        let graded = |step: &dyn Fn(&Grid) -> Grid| {
            suite(edges).grade(&attempt(LISTS, edges, step)).unwrap()
        };
        let FunctionGrade { grade, verdict, first_wrong, .. } = graded(&|it| right(it, 1, wrap));
        assert_eq!(
            (verdict, grade.passed, first_wrong),
            (Judgement::Right, grade.tests.len(), None)
        );
        for (mistake, program) in FAULTY {
            if matches!(mistake, Mistake::Transposed | Mistake::MissingStep) {
                continue;
            }
            let graded = graded(&|it| program(it, 1, wrap));
            assert_eq!(graded.verdict, Judgement::Wrong);
            assert_eq!(graded.mistakes, [mistake.advice(wrap)]);
            assert_eq!(graded.grade.diagnosis, mistake.advice(wrap));
            let step = graded.first_wrong.unwrap();
            assert_eq!(step.expected, right(&step.start, 1, wrap));
            assert_eq!(step.got, Some(program(&step.start, 1, wrap)));
            assert_ne!(step.got, Some(step.expected));
        }
    }
}

#[test]
fn a_report_that_is_cut_short_keeps_its_results_and_never_has_full_marks() {
    let whole = with_walls(LISTS, None);
    let lines = Vec::from_iter(whole.lines());
    let mut passed = 0;
    for count in 0..lines.len() {
        let graded = grade(&format!("{}\nstop\tIt hung.", lines[..count].join("\n")));
        assert_ne!(graded.verdict, Judgement::Right);
        assert!(graded.grade.diagnosis.contains("It hung."), "{}", graded.grade.diagnosis);
        assert!(graded.mistakes.is_empty() && graded.grade.passed >= passed);
        passed = graded.grade.passed;
    }
    assert_eq!(passed, grade(&whole).grade.passed - 1);
}

#[test]
fn a_form_that_the_function_misreads_is_set_aside() {
    let unchanged = attempt("lists\tbooleans", Edges::Walls, Grid::clone);
    assert!(grade(&unchanged).mistakes[0].starts_with("It gives the board back unchanged."));
    let right = with_walls(LISTS, None);
    assert_eq!(grade(&(unchanged.clone() + &right)).verdict, Judgement::Right);
    let faulty = with_walls(LISTS, Some(Mistake::NoDiagonals));
    assert_eq!(grade(&(unchanged + &faulty)).mistakes, [Mistake::NoDiagonals.advice(false)]);
}

#[test]
fn a_function_that_is_right_for_one_likely_container_alone_is_unclear() {
    let report =
        with_walls(LISTS, Some(Mistake::InPlace)) + &with_walls("NumPy arrays\tnumbers", None);
    let graded = grade(&report);
    assert_eq!((graded.verdict, graded.grade.passed), (Judgement::Unclear, 0));
    assert!(graded.grade.diagnosis.contains("right for NumPy arrays, but with lists"));
}

#[test]
fn booleans_do_not_hide_a_cell_of_two() {
    let report =
        format!("form\t{LISTS}\ntest\ncell\t1\t4\t2\n") + &with_walls("lists\tbooleans", None);
    assert!(grade(&report).grade.diagnosis.starts_with("Its result has 2 in row 1, column 4."));
}

#[test]
fn any_text_is_a_report() {
    for report in
        ["", "test\nboard", "form\ta\tb", "form\ta\tb\ntest\nboard\ta\tb\t/é/\nshape\tx\t1\t1"]
    {
        let graded = grade(report);
        assert_eq!(graded.grade.passed, 0);
        assert!(!graded.grade.diagnosis.is_empty());
    }
}
