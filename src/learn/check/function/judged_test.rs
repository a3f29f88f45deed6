//! Compares the calls of one test with the right boards, and puts a failure into words.

use super::WrongStep;
use super::report::{Failure, Form, TestCalls};
use crate::base::{CellSet, JobContext, Point, Rect, Result};
use crate::learn::check::boards;
use crate::learn::check::comparison::OutputComparison;
use crate::learn::check::mistake::Mistake;
use crate::learn::check::program::SimulatedProgram;
use crate::learn::check::task::CheckTask;
use crate::learn::check::test_suite::{NOT_RUN, TestResult};
use crate::learn::check::verdict;

pub const SQUARE_ONLY: &str =
    "It takes the board to be square. Count the rows and the columns apart.";

pub struct JudgedTest<'a> {
    pub task: &'a CheckTask,
    pub boards: &'a [(Form, Vec<Vec<u8>>)],
    /// Why there are fewer boards than steps, unless the test was never begun.
    pub failure: Option<&'a Failure>,
    pub first_step: Option<OutputComparison<'a>>,
    pub all_steps: Option<OutputComparison<'a>>,
}

impl<'a> JudgedTest<'a> {
    pub async fn of(
        task: &'a CheckTask,
        calls: Option<&'a TestCalls>,
        context: &JobContext,
    ) -> Result<Self> {
        let steps = task.assignment.steps as usize;
        let boards = calls.map_or(&[][..], |it| &it.boards[..it.boards.len().min(steps)]);
        let failure = calls.and_then(|it| it.failure.as_ref()).filter(|_| boards.len() < steps);
        let mut generations = Vec::new();
        for (generation, (_, rows)) in (1..).zip(boards) {
            generations.push((generation, live_cells(rows)?));
        }
        let (mut first_step, mut all_steps) = (None, None);
        if let Some(first) = generations.first().cloned() {
            first_step = Some(OutputComparison::of_boards(task, vec![first], context).await?);
            all_steps = Some(OutputComparison::of_boards(task, generations, context).await?);
        }
        Ok(Self { task, boards, failure, first_step, all_steps })
    }

    pub fn was_run(&self) -> bool {
        self.failure.is_some() || !self.boards.is_empty()
    }

    pub fn is_passed(&self) -> bool {
        self.boards.len() as u64 == self.task.assignment.steps && self.wrong().is_none()
    }

    pub fn result(&self, form: &Form) -> TestResult {
        let is_passed = self.is_passed();
        let remark = match self.all_steps.as_ref().filter(|it| is_passed || !it.is_right()) {
            Some(comparison) => verdict::summary(comparison),
            None => self.failure_in_words(form).unwrap_or(NOT_RUN.into()),
        };
        TestResult { is_passed, remark }
    }

    pub fn failure_in_words(&self, form: &Form) -> Option<String> {
        let Rect { width, height, .. } = self.task.area;
        let board = format!("a board of {height} rows of {width}");
        Some(match self.failure? {
            Failure::Shape { rows, shortest, longest } if shortest == longest => {
                format!("It gives {rows} rows of {longest} for {board}.")
            }
            Failure::Shape { shortest, longest, .. } => {
                format!("It gives rows of {shortest} to {longest} cells for {board}.")
            }
            Failure::Cell { row, column, value } => format!(
                "Its result has {value} in row {row}, column {column}. A cell must be 0, 1 or a boolean."
            ),
            Failure::Value(value) => format!("It returns {value}, which is not a board of rows."),
            Failure::Crash { error, .. } => {
                format!("It crashed on {board}, given as {form}: {error}.")
            }
            Failure::Stop(sentence) => sentence.clone(),
        })
    }

    /// The mistake that the size of the first result shows.
    pub fn advice_on_shape(&self) -> Option<String> {
        let &Failure::Shape { rows, shortest, longest } = self.failure? else { return None };
        let [width, height] = [self.task.area.width, self.task.area.height].map(|it| it as usize);
        match [rows, shortest, longest] {
            shape if shape == [width, height, height] => Some(Mistake::Transposed.advice(false)),
            shape if shape == [height; 3] => Some(SQUARE_ONLY.into()),
            _ => None,
        }
    }

    pub fn is_unchanged(&self) -> bool {
        self.first_result() == Some(&self.task.start.cells)
    }

    pub fn is_all_dead(&self) -> bool {
        self.first_result().is_some_and(CellSet::is_empty)
    }

    /// Whether the columns to the right of the largest square are left dead or unchanged.
    pub fn skips_last_columns(&self) -> bool {
        let area = self.task.area;
        let beyond = Rect { left: area.height, width: area.width - area.height, ..area };
        let result = self.first_result().map(|cells| cells.clipped(beyond));
        result.is_some_and(|it| it.is_empty() || it == self.task.start.cells.clipped(beyond))
    }

    /// The first call that went wrong, in a test that failed.
    pub async fn wrong_step(&self, context: &JobContext) -> Result<WrongStep> {
        let wrong = self.wrong().map(OutputComparison::judged);
        let generation = wrong.map_or(self.boards.len() as u64 + 1, |(_, generation)| generation);
        let rows = |cells: &CellSet| boards::rows(cells, self.task.area).collect();
        let mut program = SimulatedProgram::new(self.task, &[]);
        Ok(WrongStep {
            start: rows(&program.output(generation - 1, context).await?),
            expected: rows(&program.output(generation, context).await?),
            got: wrong.map(|(cells, _)| rows(cells)),
        })
    }

    fn wrong(&self) -> Option<&OutputComparison<'a>> {
        self.all_steps.as_ref().filter(|it| !it.is_right())
    }

    fn first_result(&self) -> Option<&CellSet> {
        self.first_step.as_ref().map(|it| it.judged().0)
    }
}

fn live_cells(rows: &[Vec<u8>]) -> Result<CellSet> {
    let cells = (0..).zip(rows).flat_map(|(y, row)| {
        (0..).zip(row).filter(|(_, state)| **state == 1).map(move |(x, _)| Point::new(x, y))
    });
    CellSet::from_points(cells)
}
