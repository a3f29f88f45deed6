//! Writes a test file for a student's own function, which needs nothing but its test runner.
//!
//! The file holds no logic of Life. It has the test boards, and a fingerprint of what each classic
//! mistake gives on all of them. Each template is a source file with `$NAME` for what is filled in.

use super::boards;
use super::diagnosis::{self, MistakeSet};
use super::mistake::Mistake;
use super::task::CheckTask;
use super::test_suite::{InputForm, TestSuite};
use crate::base::{Edges, JobContext, Rect, Result, block_on, fail};
use crate::rule::BlockRule;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const UNKNOWN: &str = "No single classic mistake gives all these boards.";
const UNCHANGED: &str = "\nIt must return the new board, or write into the board that it is given.";
/// The index of the task that starts where the first one ends. The function gets its own result.
const SECOND_STEP: usize = 1;

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TestFramework {
    Pytest,
    Junit,
    Node,
}

#[derive(Debug, Serialize, TS)]
pub struct TestFile {
    pub name: &'static str,
    pub text: String,
}

/// A file's template, and how its language writes the two tables.
struct Template {
    name: &'static str,
    source: &'static str,
    indent: &'static str,
    list_brackets: [&'static str; 2],
    /// What stands before a map's key, between it and its value, and after that.
    entry: [&'static str; 3],
}

const PYTEST: Template = Template {
    name: "test_life.py",
    source: include_str!("test_life.py"),
    indent: "    ",
    list_brackets: ["[", "]"],
    entry: ["", ": ", ""],
};
const JUNIT: Template = Template {
    name: "LifeTest.java",
    source: include_str!("LifeTest.java"),
    indent: "  ",
    list_brackets: ["{", "}"],
    entry: ["Map.entry(", "L, ", ")"],
};
const NODE: Template = Template {
    name: "life.test.mjs",
    source: include_str!("life.test.mjs"),
    indent: "  ",
    ..PYTEST
};

/// A board's rows, with `#` for a live cell and `.` for a dead one.
type Picture = Vec<String>;

pub fn test_file(framework: TestFramework, rule: String, edges: Option<Edges>) -> Result<TestFile> {
    let Some(edges) = edges else {
        fail!("a test file's boards have edges: choose walls or wrap around");
    };
    let template = match framework {
        TestFramework::Pytest => PYTEST,
        TestFramework::Junit => JUNIT,
        TestFramework::Node => NODE,
    };
    block_on(async |context| {
        // A function takes one step, as a program does that is given the bare grid.
        let mut tasks = TestSuite { rule, edges, input: InputForm::Grid }.tasks(context).await?;
        let mut second_step = tasks[0].clone();
        second_step.start.cells = boards::output(&tasks[0], &[], context).await?;
        tasks.insert(SECOND_STEP, second_step);
        let expected = results(&tasks, &[], context).await?;
        let diagnoses = diagnoses(&tasks, &expected, context).await?;
        let assignment = tasks[0].assignment;
        let edges = if assignment.wraps() { "edges that wrap around" } else { "walls" };
        let rule = format!("the rule {} with {edges}", BlockRule::from_counts(assignment.counts));

        let text = template.source.replace("$RULE", &rule).replace("$UNKNOWN", UNKNOWN);
        let text = with_table(&text, "$BOARDS", &template.boards(&tasks, &expected));
        let text = with_table(&text, "$MISTAKES", &template.mistakes(&diagnoses)?);
        Ok(TestFile { name: template.name, text })
    })
}

/// What a function with these mistakes gives for each task.
async fn results(
    tasks: &[CheckTask],
    mistakes: &[Mistake],
    context: &JobContext,
) -> Result<Vec<Picture>> {
    let mut pictures = Vec::new();
    for (index, task) in tasks.iter().enumerate() {
        let mistakes = match mistakes {
            [Mistake::InPlaceLater] if index == SECOND_STEP => &[Mistake::InPlace],
            _ => mistakes,
        };
        let Rect { width, height, .. } = task.area;
        let area = match mistakes {
            [Mistake::Transposed] => Rect { width: height, height: width, ..task.area },
            _ => task.area,
        };
        let cells = boards::output(task, mistakes, context).await?;
        let mark = |state: u8| if state == 1 { '#' } else { '.' };
        let rows = boards::rows(&cells, area).map(|row| row.into_iter().map(mark).collect());
        pictures.push(rows.collect());
    }
    Ok(pictures)
}

/// Each fingerprint that a classic mistake gives, and what to say of the mistakes that give it.
async fn diagnoses(
    tasks: &[CheckTask],
    expected: &[Picture],
    context: &JobContext,
) -> Result<Vec<(u64, String)>> {
    let assignment = tasks[0].assignment;
    let mut groups: Vec<(u64, Vec<MistakeSet>)> = Vec::new();
    let of_one_step = Mistake::all(assignment.counts, assignment.steps, true);
    for mistake in of_one_step.into_iter().chain([Mistake::InPlaceLater]) {
        let results = results(tasks, &[mistake], context).await?;
        // Too many different mistakes leave every board empty.
        let is_blank = !results.iter().flatten().any(|row| row.contains('#'));
        if is_blank || results == expected {
            continue;
        }
        let fingerprint = fingerprint(&results);
        match groups.iter_mut().find(|group| group.0 == fingerprint) {
            Some((_, explanations)) => explanations.push(vec![mistake]),
            None => groups.push((fingerprint, vec![vec![mistake]])),
        }
    }
    let in_words = |(fingerprint, explanations): (u64, Vec<MistakeSet>)| {
        let (lead, advice) = diagnosis::in_words(&explanations, assignment.wraps());
        let mut words = match &advice[..] {
            [one] => one.clone(),
            _ => format!("{lead}\n- {}", advice.join("\n- ")),
        };
        if explanations.contains(&vec![Mistake::MissingStep]) {
            words += UNCHANGED;
        }
        (fingerprint, words)
    };
    Ok(groups.into_iter().map(in_words).collect())
}

/// As each template works it out. Every step is exact in JavaScript's numbers too.
fn fingerprint(boards: &[Picture]) -> u64 {
    let text = boards.concat().join("/");
    text.bytes().fold(0, |number, byte| (number * 131 + u64::from(byte)) % 999_999_999_989)
}

impl Template {
    fn boards(&self, tasks: &[CheckTask], expected: &[Picture]) -> Vec<String> {
        let [open, close] = self.list_brackets;
        let board = |(task, expected): (&CheckTask, &Picture)| {
            let mut text = format!("{open}\n");
            for (before, after) in boards::drawn(task, [".", "#"], "").iter().zip(expected) {
                text += &format!("{}\"{before}   {after}\",\n", self.indent);
            }
            text + close
        };
        tasks.iter().zip(expected).map(board).collect()
    }

    fn mistakes(&self, diagnoses: &[(u64, String)]) -> Result<Vec<String>> {
        let [before, between, after] = self.entry;
        let entry = |(fingerprint, words): &(u64, String)| {
            // Before Java 18, the compiler's encoding depends on the system, so the file is ASCII.
            let string = serde_json::to_string(&words.replace('×', "x"))?;
            Ok(format!("{before}{fingerprint}{between}{string}{after}"))
        };
        diagnoses.iter().map(entry).collect()
    }
}

/// Puts the items, with commas between them, in place of the comment that has `name`.
fn with_table(source: &str, name: &str, items: &[String]) -> String {
    let comment = source.lines().find(|line| line.ends_with(name)).expect("each template has it");
    let indent = &comment[..comment.len() - comment.trim_start().len()];
    let table = items.join(",\n").replace('\n', &format!("\n{indent}"));
    source.replace(comment, &format!("{indent}{table}"))
}
