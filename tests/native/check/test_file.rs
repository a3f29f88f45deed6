//! The tables in the test files. `tests/library/test-files.test.js` runs the files themselves.

use super::{EDGES, WALLS};
use crate::support::students::{FAULTY, Grid, TWICE_FAULTY, right};
use lifetank::base::Edges;
use lifetank::learn::check::{FunctionSuite, Mistake, TestFramework, test_file};

/// The tables of a pytest file.
struct Tables {
    starts: Vec<Grid>,
    expected: Vec<Grid>,
    mistakes: Vec<(u64, String)>,
}

impl Tables {
    fn of(rule: &str, edges: Edges) -> Self {
        let text = test_file(TestFramework::Pytest, rule.into(), Some(edges)).unwrap().text;
        let (boards, mistakes) =
            text.split_once("\nBOARDS").unwrap().1.split_once("\nMISTAKES").unwrap();
        let grids = |side: usize| {
            let row = |line: &str| {
                let marks = line.split('"').nth(1)?.split_whitespace().nth(side)?;
                Some(marks.chars().map(|mark| u8::from(mark == '#')).collect())
            };
            let grid = |board: &str| board.lines().filter_map(row).collect();
            boards.split("    [\n").skip(1).map(grid).collect()
        };
        let entry = |line: &str| {
            let (key, words) = line.trim().trim_end_matches(',').split_once(": ")?;
            Some((key.trim_matches('"').parse().ok()?, serde_json::from_str(words).unwrap()))
        };
        let mistakes = mistakes.lines().filter_map(entry).collect();
        Self { starts: grids(0), expected: grids(1), mistakes }
    }

    fn diagnosis(&self, step: impl Fn(&Grid) -> Grid) -> Option<&str> {
        let marks = |row: Vec<u8>| row.into_iter().map(|cell| [".", "#"][usize::from(cell)]);
        let rows = self.starts.iter().flat_map(step).map(|row| String::from_iter(marks(row)));
        let text = Vec::from_iter(rows).join("/");
        let key = text.bytes().fold(0, |key, byte| (key * 131 + u64::from(byte)) % 999_999_999_989);
        self.mistakes.iter().find(|entry| entry.0 == key).map(|entry| entry.1.as_str())
    }
}

#[test]
fn a_test_file_names_the_mistake_of_each_faulty_function_and_no_other() {
    for (edges, wrap) in EDGES {
        let tables = Tables::of("Life", edges);
        let plan = FunctionSuite { rule: "Life".into(), edges }.plan().unwrap();
        let steps = plan.lines().filter_map(|line| line.strip_prefix("test\t")?.split('\t').next());
        assert_eq!(
            tables.starts.len(),
            steps.map(|it| it.parse::<usize>().unwrap()).sum::<usize>()
        );
        for (start, expected) in tables.starts.iter().zip(&tables.expected) {
            assert_eq!(&right(start, 1, wrap), expected);
        }
        assert_eq!(tables.diagnosis(|start| right(start, 1, wrap)), None);
        for (mistake, program) in FAULTY {
            let advice = match mistake {
                Mistake::MissingStep => "It leaves the board unchanged.".into(),
                _ => mistake.advice(wrap).replace('×', "x"),
            };
            let diagnosis = tables.diagnosis(|start| program(start, 1, wrap));
            assert!(diagnosis.unwrap().starts_with(&advice), "{diagnosis:?}");
        }
        for (pair, program) in TWICE_FAULTY {
            let diagnosis = tables.diagnosis(|start| program(start, 1, wrap));
            for mistake in pair {
                assert!(diagnosis.unwrap().contains(&mistake.advice(wrap).replace('×', "x")));
            }
        }
    }
}

#[test]
fn a_mistake_that_explains_only_some_boards_is_not_named() {
    let tables = Tables::of("Life", Edges::Walls);
    let wraps_if_small = |start: &Grid| right(start, 1, start.len() < 14);
    assert_eq!(tables.diagnosis(wraps_if_small), None);
}

#[test]
fn mistakes_that_give_the_same_boards_are_named_together() {
    // No cell dies under this rule, so a board also stays as it is if none is born.
    let tables = Tables::of("B3/S012345678", Edges::Walls);
    let diagnosis = tables.diagnosis(Grid::clone).unwrap();
    assert!(diagnosis.starts_with("Several mistakes each give"), "{diagnosis}");
    assert!(
        diagnosis.contains("leaves the board unchanged")
            && diagnosis.contains("acts as B/S012345678")
    );
}

#[test]
fn a_test_file_is_ascii_with_every_blank_filled_in() {
    for framework in [TestFramework::Pytest, TestFramework::Junit, TestFramework::Node] {
        let text = test_file(framework, "HighLife".into(), Some(Edges::Wrap)).unwrap().text;
        assert!(text.is_ascii());
        assert!(text.contains("for the rule B36/S23 with edges that wrap around."));
        assert!(
            !text.split('$').skip(1).any(|after| after.starts_with(char::is_uppercase)),
            "{framework:?}"
        );
    }
}

#[test]
fn the_plane_and_other_kinds_of_rule_are_refused() {
    let refusal = |rule: &str, edges| {
        test_file(TestFramework::Node, rule.into(), edges).unwrap_err().to_string()
    };
    assert!(refusal("Life", None).contains("choose walls or wrap around"));
    assert!(refusal("B2/S/C3", WALLS).contains("counts all eight neighbours"));
}
