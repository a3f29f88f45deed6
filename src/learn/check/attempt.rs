//! One reading of an output, with each board matched to its generation.

use super::fitting::{Board, Reading};
use super::mistake::Mistake;
use super::program::Program;
use super::task::Task;
use crate::base::{CellSet, Pacer, Result};

/// A program may print its input, and then generation 0.
const MOST_ECHOES: usize = 2;

#[derive(Clone)]
pub struct Attempt<'a> {
    pub task: &'a Task,
    /// Without the copies of the start.
    pub reading: Reading,
    /// For each of its boards.
    pub generations: Vec<u64>,
    /// How many of them are right, from the first.
    pub right: usize,
    /// What the first wrong board should be, or else the last.
    pub expected: CellSet,
    /// Where the output ends, if it is right as far as it goes but that is not the step asked for.
    pub ends_at: Option<u64>,
}

/// The right generations of a task, worked out as they are needed.
pub struct History<'a> {
    program: Program<'a>,
    generations: Vec<CellSet>,
}

impl<'a> History<'a> {
    pub fn of(task: &'a Task) -> Self {
        Self { program: Program::new(task, &[]), generations: Vec::new() }
    }

    pub async fn at(&mut self, generation: u64, pacer: &Pacer) -> Result<CellSet> {
        for next in self.generations.len() as u64..=generation {
            self.generations.push(self.program.output(next, pacer).await?);
        }
        Ok(self.generations[generation as usize].clone())
    }
}

impl<'a> Attempt<'a> {
    /// Takes the match that is right for longest. If `is_strict`, going on past the steps is wrong.
    pub async fn best(
        task: &'a Task,
        reading: Reading,
        history: &mut History<'_>,
        is_strict: bool,
        pacer: &Pacer,
    ) -> Result<Self> {
        let (steps, start) = (task.demand.steps, reading.sight.of(task.start.cells.clone())?);
        let mut best: Option<Self> = None;
        for (boards, generations) in schedules(&reading.boards, &start, task) {
            let reading = Reading {
                boards: boards[..generations.len()].to_vec(),
                marks: reading.marks.clone(),
                ..reading
            };
            let attempt = Self::compared(task, reading, generations, history, pacer).await?;
            let merit =
                |it: &Self| (it.is_right() && it.last() >= steps, it.right, it.last() == steps);
            best = best.filter(|best| merit(best) >= merit(&attempt)).or(Some(attempt));
        }
        let mut best = best.expect("a reading has a board, and so a schedule");
        let last = best.last();
        if best.is_right() && (last < steps || last > steps && is_strict) {
            best.reading.boards.drain(..best.right - 1);
            best = Self::compared(task, best.reading, vec![steps], history, pacer).await?;
        }
        Ok(Self {
            ends_at: (last != steps && (best.is_right() || best.last() != last)).then_some(last),
            ..best
        })
    }

    async fn compared(
        task: &'a Task,
        reading: Reading,
        generations: Vec<u64>,
        history: &mut History<'_>,
        pacer: &Pacer,
    ) -> Result<Self> {
        let (mut right, mut expected) = (0, CellSet::default());
        for (board, &generation) in reading.boards.iter().zip(&generations) {
            expected = reading.sight.of(history.at(generation, pacer).await?)?;
            if board.cells != expected {
                break;
            }
            right += 1;
        }
        Ok(Self { task, reading, generations, right, expected, ends_at: None })
    }

    pub fn is_right(&self) -> bool {
        self.right == self.generations.len()
    }

    pub fn last(&self) -> u64 {
        self.generations[self.generations.len() - 1]
    }

    /// The first wrong board, or else the last, and its generation.
    pub fn judged(&self) -> (&CellSet, u64) {
        let index = self.right.min(self.generations.len() - 1);
        (&self.reading.boards[index].cells, self.generations[index])
    }

    /// How many cells of that board are missing, and how many too many.
    pub fn faults(&self) -> (u64, u64) {
        let (printed, _) = self.judged();
        let shared = self.expected.points().filter(|&cell| printed.contains(cell)).count() as u64;
        (self.expected.population() - shared, printed.population() - shared)
    }

    /// Whether a program with just these mistakes prints every one of the boards.
    pub async fn is_explained_by(&self, mistakes: &[Mistake], pacer: &Pacer) -> Result<bool> {
        let mut program = Program::new(self.task, mistakes);
        for (board, &generation) in self.reading.boards.iter().zip(&self.generations) {
            if self.reading.sight.of(program.output(generation, pacer).await?)? != board.cells {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The usual ways in which programs print a run: each with the boards that count, and their generations.
fn schedules<'a>(
    boards: &'a [Board],
    start: &CellSet,
    task: &Task,
) -> Vec<(&'a [Board], Vec<u64>)> {
    let steps = task.demand.steps;
    let copies = boards.iter().take_while(|board| board.cells == *start).count();
    let echoes =
        if copies == boards.len() { usize::from(copies > 1) } else { copies.min(MOST_ECHOES) };
    // The last generation may be printed again as the result, or the start below it.
    let has_encore = matches!(boards, [.., before, last] if before.cells == last.cells)
        || matches!(boards, [_, last] if last.cells == *start && steps != 2);
    let mut schedules = Vec::new();
    for first in (echoes.min(1)..=echoes).rev().chain((echoes > 0).then_some(0)) {
        for end in
            (boards.len() - usize::from(has_encore)..=boards.len()).rev().filter(|&end| end > first)
        {
            let (rest, count) = (&boards[first..end], (end - first) as u64);
            if count > 1 && steps > 0 {
                schedules.push((rest, (1..=count.min(task.horizon)).collect()));
            }
            if count < steps || count == 1 {
                schedules.push((rest, (steps + 1 - count..=steps).collect()));
            }
            let titles: Option<Vec<u64>> = rest.iter().map(|board| board.title).collect();
            let titles =
                titles.filter(|titles| titles.is_sorted() && titles.last() == Some(&steps));
            schedules.extend(titles.map(|titles| (rest, titles)));
        }
    }
    if schedules.is_empty() {
        schedules.push((&boards[..1], vec![steps]));
    }
    schedules
}
