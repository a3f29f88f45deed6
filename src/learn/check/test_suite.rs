//! Grades a program by what it prints for each of the test boards.

use super::boards::{self, SEVERAL_STEPS};
use super::diagnosis;
use super::judge::{Finding, OutputJudge};
use super::mistake::Mistake;
use super::task::{Assignment, CheckTask, counts_of};
use super::verdict::{Judgement, Verdict};
use crate::base::{Edges, JobContext, Result, block_on};
use crate::format::{self, printout::Printout};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use ts_rs::TS;

/// The seed and steps of larger boards, on which a mistake of no known kind is likely to show.
const LARGER_TASKS: [(u32, u64); 2] = [(150, 1), (270, 6)];
pub const NOT_RUN: &str = "This test was not run.";

#[derive(Debug, Deserialize, TS)]
pub struct TestSuite {
    pub rule: String,
    pub edges: Edges,
    pub input: InputForm,
}

/// How a board is given to a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum InputForm {
    Spaced,
    Lines,
    Packed,
    Picture,
    Pairs,
    Json,
    /// The bare grid, which cannot state the steps, so every test takes one.
    Grid,
}

#[derive(Serialize)]
struct JsonInput {
    steps: u64,
    start: Vec<Vec<u8>>,
}

/// The result of running a program on one test.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TestRun {
    Output(#[ts(type = "Uint8Array")] ByteBuf),
    /// Why the program gave no output.
    Failure(String),
}

#[derive(Debug, Serialize, TS)]
pub struct Grade {
    pub tests: Vec<TestResult>,
    pub passed: usize,
    pub diagnosis: String,
}

#[derive(Debug, Serialize, TS)]
pub struct TestResult {
    pub is_passed: bool,
    pub remark: String,
}

impl TestSuite {
    /// What a program is given on its standard input, for each test.
    pub fn inputs(&self) -> Result<Vec<String>> {
        let tasks = block_on(async |context| self.tasks(context).await)?;
        tasks.iter().map(|task| self.input.of(task)).collect()
    }

    /// Grades the runs, which are in the order of [`Self::inputs`]. A test with no run fails.
    pub fn grade(&self, runs: Vec<TestRun>) -> Result<Grade> {
        block_on(async |context| {
            let tasks = self.tasks(context).await?;
            let (mut outputs, mut failures) = (Vec::new(), Vec::new());
            for (task, run) in tasks.iter().zip(&runs) {
                match run {
                    TestRun::Output(bytes) => {
                        outputs.push((task, format::printout(bytes.to_vec(), context).await));
                    }
                    TestRun::Failure(failure) => failures.push(failure.clone()),
                }
            }
            let findings = findings(&outputs, context).await?;
            let mut results = findings.iter().map(TestResult::of);
            let mut tests = Vec::from_iter(runs.iter().filter_map(|run| match run {
                TestRun::Output(_) => results.next(),
                TestRun::Failure(failure) => Some(TestResult::failed(failure)),
            }));
            tests.resize_with(tasks.len(), || TestResult::failed(NOT_RUN));
            let found = Some(diagnosis(&findings, context).await?).filter(|it| !it.is_empty());
            let diagnosis = Vec::from_iter(failures.into_iter().take(1).chain(found)).join(" ");
            Ok(Grade {
                passed: tests.iter().filter(|test| test.is_passed).count(),
                tests,
                diagnosis,
            })
        })
    }

    pub(super) async fn tasks(&self, context: &JobContext) -> Result<Vec<CheckTask>> {
        let max_steps = if self.input == InputForm::Grid { 1 } else { u64::MAX };
        let assignment = Assignment {
            counts: counts_of(&self.rule)?,
            edges: Some(self.edges),
            steps: SEVERAL_STEPS.min(max_steps),
        };
        let mut tasks = boards::test_boards(assignment, context).await?;
        for (seed, steps) in LARGER_TASKS {
            tasks.push(boards::random_task(
                seed,
                Assignment { steps: steps.min(max_steps), ..assignment },
            )?);
        }
        Ok(tasks)
    }
}

/// Judges each output. A program prints all its boards alike, so a live mark that is certain in
/// some outputs is applied to the others.
async fn findings<'a>(
    outputs: &[(&'a CheckTask, Result<Printout>)],
    context: &JobContext,
) -> Result<Vec<Finding<'a>>> {
    let judge_all = async |alive: Option<&str>| {
        let (judge, mut findings) = (OutputJudge { alive, is_strict: true, context }, Vec::new());
        for &(task, ref output) in outputs {
            findings.push(judge.finding(std::slice::from_ref(task), output).await?);
        }
        Ok(findings)
    };
    let findings: Vec<_> = judge_all(None).await?;
    let marks = findings.iter().filter_map(|it| it.decided()?.reading.marks.alive.as_deref());
    let mut marks = Vec::from_iter(marks.map(str::trim));
    marks.dedup();
    match marks[..] {
        [mark] if findings.iter().any(|it| it.decided().is_none()) => judge_all(Some(mark)).await,
        _ => Ok(findings),
    }
}

/// Names the mistakes that explain every test, which is far surer than a diagnosis from one test.
async fn diagnosis(findings: &[Finding<'_>], context: &JobContext) -> Result<String> {
    let comparisons = Vec::from_iter(findings.iter().filter_map(Finding::decided));
    let wraps = comparisons.iter().any(|comparison| comparison.task.assignment.wraps());
    let singles = diagnosis::singles(&comparisons, context).await?;
    let explanations = diagnosis::singles_or_pairs(singles, &comparisons, context).await?;
    // A transposed board is wrong, even where its cells look the same.
    let is_transposed = explanations == [[Mistake::Transposed]];
    let is_unclear = |it: &&Finding| matches!(it, Finding::Ask(..) | Finding::Unclear { .. });
    if let Some(unclear) = findings.iter().find(is_unclear).filter(|_| !is_transposed) {
        let count = findings.iter().filter(is_unclear).count();
        let remark = TestResult::of(unclear).remark;
        return Ok(format!("{remark} Tests left to mark by eye: {count}."));
    }
    let (lead, _) = diagnosis::in_words(&explanations, wraps);
    let failed = findings.iter().map(TestResult::of).find(|test| !test.is_passed);
    let failed = failed.map(|test| test.remark).unwrap_or_default();
    Ok(match diagnosis::in_one_text(&explanations, wraps) {
        Some(mistakes) => mistakes,
        None if comparisons.iter().all(|comparison| comparison.is_right()) => failed,
        None => format!("{failed} {lead}"),
    })
}

impl TestResult {
    pub(super) fn failed(remark: impl Into<String>) -> Self {
        Self { is_passed: false, remark: remark.into() }
    }

    fn of(finding: &Finding) -> Self {
        let Verdict { checked, summary, .. } = Verdict::of(finding, Vec::new());
        let lead = if checked.verdict == Judgement::Unclear { "Unclear.".into() } else { summary };
        let sentences: Vec<_> =
            std::iter::once(lead).chain(checked.notes.into_iter().take(1)).collect();
        Self { is_passed: checked.verdict == Judgement::Right, remark: sentences.join(" ") }
    }
}

impl InputForm {
    fn of(self, task: &CheckTask) -> Result<String> {
        let (rows, columns, steps) = (task.area.height, task.area.width, task.assignment.steps);
        let heading = vec![format!("{rows} {columns} {steps}")];
        let digits = |separator| boards::drawn(task, ["0", "1"], separator);
        let lines = match self {
            Self::Spaced => [heading, digits(" ")].concat(),
            Self::Lines => [vec![format!("{rows}\n{columns}\n{steps}")], digits(" ")].concat(),
            Self::Packed => [heading, digits("")].concat(),
            Self::Picture => [heading, boards::drawn(task, [".", "*"], "")].concat(),
            Self::Pairs => {
                let pairs = task.start.cells.points().map(|cell| format!("{} {}", cell.y, cell.x));
                [heading, vec![task.start.cells.population().to_string()], pairs.collect()].concat()
            }
            Self::Json => {
                let start = boards::rows(&task.start.cells, task.area).collect();
                vec![serde_json::to_string(&JsonInput { steps, start })?]
            }
            Self::Grid => digits(" "),
        };
        Ok(lines.join("\n") + "\n")
    }
}
