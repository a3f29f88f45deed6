//! Grades a function that is given a board and gives the next.
//!
//! A driver in the student's language reads the plan, calls the function and writes a `report`.
//! It never sees a right answer. As it cannot know which form of board the function takes, it
//! makes an `attempt` with each likely one, and the attempt that suits the function is graded.

mod attempt;
mod judged_test;
mod report;

use super::boards;
use super::task::CheckTask;
use super::test_suite::{Grade, InputForm, TestResult, TestSuite};
use super::verdict::Judgement;
use crate::base::{Edges, JobContext, Result, block_on};
use attempt::JudgedAttempt;
use report::Report;

/// What a parameter or a global variable stands for, by its name in lower case without
/// underscores. A width may be either side, as some programs write `grid[x][y]`. A cell's size in
/// pixels is set to 1, so that a window's `WIDTH // CELL_SIZE` is the board's width.
pub(super) const ROLES: [(&str, &str); 6] = [
    ("rows", "(grid|board|world|total|max)?(n|num|numof|numberof)?(rows?|r)(count)?"),
    ("columns", "(grid|board|world|total|max)?(n|num|numof|numberof)?(cols?|columns?|c)(count)?"),
    ("height", "(grid|board|world)?(height|h|m|ny|ysize|sizey)"),
    ("width", "(grid|board|world)?(width|w|n|nx|xsize|sizex|size)"),
    ("pixels", "(cell|tile|square|block|pixel)(size|width|height)|cell|tile|resolution|scale"),
    ("output", "(next|new|out|dest|dst|target|result|buffer|future).*"),
];

#[derive(Debug)]
pub struct FunctionSuite {
    pub rule: String,
    pub edges: Edges,
}

#[derive(Debug)]
pub struct FunctionGrade {
    pub grade: Grade,
    pub verdict: Judgement,
    pub mistakes: Vec<String>,
    pub first_wrong: Option<WrongStep>,
}

/// One call that went wrong. Each board is its rows, with 1 for alive.
#[derive(Debug, PartialEq)]
pub struct WrongStep {
    pub start: Vec<Vec<u8>>,
    pub expected: Vec<Vec<u8>>,
    /// `None` if the call gave no board of the right size.
    pub got: Option<Vec<Vec<u8>>>,
}

impl FunctionSuite {
    /// What a driver is given: lines of `role NAME PATTERN` and of `test STEPS 010/110`, with tabs
    /// between their fields. In a test of several steps, each call gets the result of the last.
    pub fn plan(&self) -> Result<String> {
        let tasks = block_on(async |context| self.tasks(context).await)?;
        let roles = ROLES.map(|(role, pattern)| format!("role\t{role}\t{pattern}\n"));
        let tests = tasks.iter().map(|task| {
            let rows = boards::drawn(task, ["0", "1"], "").join("/");
            format!("test\t{}\t{rows}\n", task.assignment.steps)
        });
        Ok(roles.into_iter().chain(tests).collect())
    }

    /// What each test gives a function, for a student who failed it.
    pub fn tests_in_words(&self) -> Result<Vec<String>> {
        let tasks = block_on(async |context| self.tasks(context).await)?;
        let in_words = |task: &CheckTask| {
            let calls = match task.assignment.steps {
                1 => "once".into(),
                steps => format!("{steps} times, each time on its last result"),
            };
            let rows = boards::drawn(task, ["0", "1"], "").join("\n");
            format!("It was called {calls}. The board was:\n{rows}\n")
        };
        Ok(tasks.iter().map(in_words).collect())
    }

    /// Grades a driver's report, which may be cut short or hold anything at all.
    pub fn grade(&self, report: &str) -> Result<FunctionGrade> {
        let report = Report::from_text(report);
        block_on(async |context| {
            let tasks = self.tasks(context).await?;
            let mut judged = Vec::new();
            for attempt in &report.attempts {
                judged.push(JudgedAttempt::of(attempt, &tasks, context).await?);
            }
            let Some(best) = attempt::best_suited(&judged) else {
                return Ok(FunctionGrade::unclear(&report.obstacle, tasks.len()));
            };
            match judged.iter().find(|other| other.is_rival_of(best)) {
                Some(rival) => Ok(FunctionGrade::unclear(&rival.doubt_about(best), tasks.len())),
                None => best.grade(&report, context).await,
            }
        })
    }

    pub(super) async fn tasks(&self, context: &JobContext) -> Result<Vec<CheckTask>> {
        let (rule, edges) = (self.rule.clone(), self.edges);
        TestSuite { rule, edges, input: InputForm::Spaced }.tasks(context).await
    }
}

impl FunctionGrade {
    /// The verdict in words, and then all that is known of its cause.
    pub fn sentences(&self) -> Vec<String> {
        let Grade { tests, passed, diagnosis } = &self.grade;
        let tests = tests.len();
        match self.verdict {
            Judgement::Right => vec![format!("Right! It passes all {tests} tests.")],
            Judgement::Wrong => {
                vec![format!("Wrong. It passes {passed} of {tests} tests."), diagnosis.clone()]
            }
            Judgement::Unclear => vec![diagnosis.clone()],
        }
    }

    fn unclear(reason: &str, test_count: usize) -> Self {
        let tests = (0..test_count).map(|_| TestResult::failed(reason)).collect();
        Self {
            grade: Grade { tests, passed: 0, diagnosis: reason.into() },
            verdict: Judgement::Unclear,
            mistakes: Vec::new(),
            first_wrong: None,
        }
    }
}
