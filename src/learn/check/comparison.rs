//! One reading of an output, held against the right answer.

use super::mistake::Mistake;
use super::numbering::Run;
use super::program::Program;
use super::reading::{Doubt, Reading};
use super::task::Task;
use crate::base::{CellSet, JobContext, Result};

#[derive(Clone)]
pub struct Comparison<'a> {
    pub task: &'a Task,
    pub reading: Reading,
    /// The boards with their generations, without the copies of the start.
    pub boards: Vec<(u64, CellSet)>,
    /// The first wrong board, or else the last.
    judged: usize,
    /// What that board should be.
    pub expected: CellSet,
    /// In all the boards together.
    pub wrong_cells: u64,
    /// Whether the output has a generation 0 that is the start.
    pub shows_start: bool,
    /// Where the output ends, if it is right as far as it goes but that is not the step asked for.
    pub ends_at: Option<u64>,
}

impl<'a> Comparison<'a> {
    /// If `is_strict`, going on past the steps is wrong.
    pub async fn of(
        task: &'a Task,
        mut reading: Reading,
        is_strict: bool,
        context: &JobContext,
    ) -> Result<Self> {
        let (steps, mut program) = (task.assignment.steps, Program::new(task, &[]));
        let start = reading.visible.of(task.start.cells.clone())?;
        let first_generation = reading.visible.of(program.output(1, context).await?)?;
        let run = Run { start, first_generation, steps, title: task.title };
        let (generations, doubt) = run.number(&reading);
        reading.doubt = reading.doubt.or(doubt);
        let cells = reading.boards.iter().map(|board| board.cells.clone());
        let mut boards = Vec::from_iter(generations.into_iter().zip(cells));
        let is_start = |board: &(u64, CellSet)| board.0 == 0 && board.1 == run.start;
        let shows_start = boards.iter().any(is_start);
        let last = boards.iter().max_by_key(|board| board.0).cloned().unwrap_or_default();
        boards.retain(|board| !is_start(board) && board.0 <= task.horizon);

        let (expected, judged, wrong_cells, ends_at) = (CellSet::default(), 0, 0, None);
        let mut this =
            Self { task, reading, boards, judged, expected, wrong_cells, shows_start, ends_at };
        this.compare(&mut program, context).await?;
        if this.is_right() && last.0 != steps {
            this.ends_at = Some(last.0);
        }
        let has_asked =
            this.boards.iter().any(|board| board.0 == steps) || shows_start && steps == 0;
        if this.is_right() && (!has_asked || is_strict || this.boards.is_empty()) {
            this.boards = vec![(steps, last.1)];
            this.compare(&mut program, context).await?;
            let next = this.reading.visible.of(program.output(steps + 1, context).await?)?;
            if this.is_right() && !has_asked && next != this.expected {
                let doubt = "The generation that was asked for is not among the boards, though one of them looks the same.";
                this.reading.doubt = this.reading.doubt.or(Some(Doubt::Numbering(doubt)));
            }
        }
        if !this.is_right() {
            this.reading.doubt.take_if(|doubt| matches!(doubt, Doubt::NumberingIfRight(_)));
        }
        Ok(this)
    }

    async fn compare(&mut self, program: &mut Program<'_>, context: &JobContext) -> Result<()> {
        for (index, (generation, printed)) in self.boards.iter().enumerate() {
            let expected = self.reading.visible.of(program.output(*generation, context).await?)?;
            let (missing, extra) = differences(printed, &expected);
            if self.is_right() {
                (self.judged, self.expected) = (index, expected);
            }
            self.wrong_cells += missing + extra;
        }
        Ok(())
    }

    pub fn is_right(&self) -> bool {
        self.wrong_cells == 0
    }

    /// How many boards with life in them are right, before the first that is wrong.
    pub fn right_boards(&self) -> usize {
        self.boards[..self.judged].iter().filter(|board| !board.1.is_empty()).count()
    }

    /// The first wrong board, or else the last, and its generation.
    pub fn judged(&self) -> (&CellSet, u64) {
        let (generation, cells) = &self.boards[self.judged];
        (cells, *generation)
    }

    /// How many cells of that board are missing, and how many too many.
    pub fn faults(&self) -> (u64, u64) {
        differences(self.judged().0, &self.expected)
    }

    /// Whether a program with just these mistakes prints every one of the boards.
    pub async fn is_explained_by(
        &self,
        mistakes: &[Mistake],
        context: &JobContext,
    ) -> Result<bool> {
        let mut program = Program::new(self.task, mistakes);
        for (generation, printed) in &self.boards {
            if self.reading.visible.of(program.output(*generation, context).await?)? != *printed {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn differences(printed: &CellSet, expected: &CellSet) -> (u64, u64) {
    let shared = expected.points().filter(|&cell| printed.contains(cell)).count() as u64;
    (expected.population() - shared, printed.population() - shared)
}
