//! Compares one reading of an output with the right answer.

use super::mistake::Mistake;
use super::numbering::RunFacts;
use super::program::SimulatedProgram;
use super::reading::{Ambiguity, OutputReading};
use super::task::CheckTask;
use crate::base::{CellSet, JobContext, Result};

#[derive(Clone)]
pub struct OutputComparison<'a> {
    pub task: &'a CheckTask,
    pub reading: OutputReading,
    /// The boards with their generations, without the copies of the start.
    pub boards: Vec<(u64, CellSet)>,
    /// The index of the first wrong board, or else of the last board.
    judged: usize,
    /// The right cells for the judged board.
    pub expected: CellSet,
    /// The number of wrong cells in all the boards together.
    pub wrong_cells: u64,
    /// Whether the output has a generation 0 that is the start.
    pub shows_start: bool,
    /// The output's last generation, if all its boards are right but it ends at the wrong step.
    pub ends_at: Option<u64>,
}

impl<'a> OutputComparison<'a> {
    /// Compares a reading with the task. With `is_strict`, an output that runs past the steps is
    /// wrong.
    pub async fn of(
        task: &'a CheckTask,
        mut reading: OutputReading,
        is_strict: bool,
        context: &JobContext,
    ) -> Result<Self> {
        let (steps, mut program) = (task.assignment.steps, SimulatedProgram::new(task, &[]));
        let start = reading.visible.of(task.start.cells.clone())?;
        let first_generation = reading.visible.of(program.output(1, context).await?)?;
        let run = RunFacts { start, first_generation, steps, title: task.title };
        let (generations, ambiguity) = run.number(&reading);
        reading.ambiguity = reading.ambiguity.or(ambiguity);
        let cells = reading.boards.iter().map(|board| board.cells.clone());
        let mut boards = Vec::from_iter(generations.into_iter().zip(cells));
        let is_start = |board: &(u64, CellSet)| board.0 == 0 && board.1 == run.start;
        let shows_start = boards.iter().any(is_start);
        let last = boards.iter().max_by_key(|board| board.0).cloned().unwrap_or_default();
        boards.retain(|board| !is_start(board) && board.0 <= task.horizon);

        let mut this = Self { shows_start, ..Self::uncompared(task, reading, boards) };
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
                let ambiguity = "The generation that was asked for is not among the boards, though one of them looks the same.";
                this.reading.ambiguity =
                    this.reading.ambiguity.or(Some(Ambiguity::Numbering(ambiguity)));
            }
        }
        if !this.is_right() {
            this.reading
                .ambiguity
                .take_if(|ambiguity| matches!(ambiguity, Ambiguity::NumberingIfRight(_)));
        }
        Ok(this)
    }

    /// Compares boards whose cells and generations are certain. There must be at least one.
    pub async fn of_boards(
        task: &'a CheckTask,
        boards: Vec<(u64, CellSet)>,
        context: &JobContext,
    ) -> Result<Self> {
        let mut this = Self::uncompared(task, OutputReading::default(), boards);
        this.compare(&mut SimulatedProgram::new(task, &[]), context).await?;
        Ok(this)
    }

    fn uncompared(
        task: &'a CheckTask,
        reading: OutputReading,
        boards: Vec<(u64, CellSet)>,
    ) -> Self {
        let (expected, judged, wrong_cells) = (CellSet::default(), 0, 0);
        let (shows_start, ends_at) = (false, None);
        Self { task, reading, boards, judged, expected, wrong_cells, shows_start, ends_at }
    }

    async fn compare(
        &mut self,
        program: &mut SimulatedProgram<'_>,
        context: &JobContext,
    ) -> Result<()> {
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

    /// The number of non-empty boards that are right before the judged one.
    pub fn right_boards(&self) -> usize {
        self.boards[..self.judged].iter().filter(|board| !board.1.is_empty()).count()
    }

    /// The first wrong board, or else the last, and its generation.
    pub fn judged(&self) -> (&CellSet, u64) {
        let (generation, cells) = &self.boards[self.judged];
        (cells, *generation)
    }

    /// How many cells of the judged board are missing, and how many are extra.
    pub fn faults(&self) -> (u64, u64) {
        differences(self.judged().0, &self.expected)
    }

    /// Whether a program with just these mistakes prints every one of the boards.
    pub async fn is_explained_by(
        &self,
        mistakes: &[Mistake],
        context: &JobContext,
    ) -> Result<bool> {
        let mut program = SimulatedProgram::new(self.task, mistakes);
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
