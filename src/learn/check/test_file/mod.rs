//! Writes a test file for a student's own function, which needs nothing but its test runner.
//!
//! The file holds no logic of Life. It has each step that `grade --function` asks for, and a
//! fingerprint of what each classic mistake gives on all of them. Each template is a source file
//! with `$NAME` for what is filled in.

use super::boards;
use super::diagnosis::{self, MistakeSet};
use super::function::{FunctionSuite, ROLES};
use super::mistake::{Mistake, Sharing};
use super::task::CheckTask;
use crate::base::{Edges, JobContext, Rect, Result, block_on, fail};
use crate::rule::BlockRule;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const UNKNOWN: &str = "None of the classic mistakes gives all these boards. Check that it:
- reads the board that it is given, and not a global one
- counts the rows and the columns apart, as no board is square
- gives cells of the kind that it takes, numbers or booleans";
const UNCHANGED: &str = "It leaves the board unchanged. It must return the new board, or write into the one that it is given.";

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

/// A file's template, and how its language writes lists and maps.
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
    entry: ["{", ", ", "}"],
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
        let tasks = single_steps(FunctionSuite { rule, edges }, context).await?;
        let expected = results(&tasks, &[], context).await?;
        let diagnoses = diagnoses(&tasks, &expected, context).await?;
        let assignment = tasks[0].assignment;
        let edges = if assignment.wraps() { "edges that wrap around" } else { "walls" };
        let rule = format!("the rule {} with {edges}", BlockRule::from_counts(assignment.counts));

        let text =
            template.source.replace("$RULE", &rule).replace("\"$UNKNOWN\"", &quoted(UNKNOWN)?);
        let text = with_table(&text, "$BOARDS", &template.boards(&tasks, &expected));
        let text = with_table(&text, "$MISTAKES", &template.map(&diagnoses)?);
        let text = with_table(&text, "$ROLES", &template.map(&ROLES)?);
        Ok(TestFile { name: template.name, text })
    })
}

/// A task for each call that a right function gets in the suite.
async fn single_steps(suite: FunctionSuite, context: &JobContext) -> Result<Vec<CheckTask>> {
    let mut steps = Vec::new();
    for mut task in suite.tasks(context).await? {
        for _ in 0..std::mem::replace(&mut task.assignment.steps, 1) {
            steps.push(task.clone());
            task.start.cells = boards::output(&task, &[], context).await?;
        }
    }
    Ok(steps)
}

/// What a function with these mistakes gives for each task.
async fn results(
    tasks: &[CheckTask],
    mistakes: &[Mistake],
    context: &JobContext,
) -> Result<Vec<Picture>> {
    let mut pictures = Vec::new();
    for task in tasks {
        let gets_own_result = pictures.last() == Some(&boards::drawn(task, [".", "#"], ""));
        let mistakes = match mistakes {
            [Mistake::InPlaceLater] if gets_own_result => &[Mistake::InPlace],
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
) -> Result<Vec<(String, String)>> {
    let assignment = tasks[0].assignment;
    let mut groups: Vec<(u64, Vec<MistakeSet>)> = Vec::new();
    let mut singles = Mistake::all(assignment.counts, assignment.steps, true);
    let pairs = diagnosis::pairs(&Vec::from_iter(singles.iter().copied().filter(is_paired)));
    singles.push(Mistake::InPlaceLater);
    for mistakes in singles.into_iter().map(|mistake| vec![mistake]).chain(pairs) {
        let results = results(tasks, &mistakes, context).await?;
        // Too many different mistakes leave every board empty.
        let is_blank = !results.iter().flatten().any(|row| row.contains('#'));
        if is_blank || results == expected {
            continue;
        }
        let fingerprint = fingerprint(&results);
        match groups.iter_mut().find(|group| group.0 == fingerprint) {
            Some((_, explanations)) if explanations[0].len() < mistakes.len() => {}
            Some((_, explanations)) => explanations.push(mistakes),
            None => groups.push((fingerprint, vec![mistakes])),
        }
    }
    let in_words = |(fingerprint, explanations): (u64, Vec<MistakeSet>)| {
        let (lead, advice) = diagnosis::in_words(&explanations, assignment.wraps());
        let words = match &advice[..] {
            [] => UNKNOWN.into(),
            [one] => one.clone(),
            _ => format!("{lead}\n- {}", advice.join("\n- ")),
        };
        (fingerprint.to_string(), words.replace(&Mistake::MissingStep.advice(false), UNCHANGED))
    };
    Ok(groups.into_iter().map(in_words).collect())
}

/// Whether a mistake is also tried together with another. Pairs with a wrong count would add a
/// thousand lines to the file, and the others here are mistakes of a whole program.
fn is_paired(mistake: &Mistake) -> bool {
    let is_of_program =
        matches!(mistake, Mistake::Transposed | Mistake::SharedRows(Sharing::Start));
    !(mistake.is_wrong_count() || mistake.is_wrong_steps() || is_of_program)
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

    fn map<T: AsRef<str>>(&self, entries: &[(T, T)]) -> Result<Vec<String>> {
        let [before, between, after] = self.entry;
        let entry = |(key, value): &(T, T)| {
            Ok(format!(
                "{before}{}{between}{}{after}",
                quoted(key.as_ref())?,
                quoted(value.as_ref())?
            ))
        };
        entries.iter().map(entry).collect()
    }
}

/// A string in any of the languages. It is ASCII, as Java's encoding may be the system's own.
fn quoted(text: &str) -> Result<String> {
    Ok(serde_json::to_string(&text.replace('×', "x"))?)
}

/// Puts the items, with commas between them, in place of the comment that has `name`.
fn with_table(source: &str, name: &str, items: &[String]) -> String {
    let comment = source.lines().find(|line| line.ends_with(name)).expect("each template has it");
    let indent = &comment[..comment.len() - comment.trim_start().len()];
    let table = items.join(",\n").replace('\n', &format!("\n{indent}"));
    source.replace(comment, &format!("{indent}{table}"))
}
