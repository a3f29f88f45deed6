//! Chooses among the readings of an output. A verdict needs one reading that has no rival.

use super::clarification::Clarification;
use super::comparison::OutputComparison;
use super::diagnosis::{self, MistakeSet};
use super::mistake::Mistake;
use super::reading::{self, Ambiguity};
use super::task::{CheckTask, SizeSource};
use super::unclear_reason;
use crate::base::{Edges, JobContext, Result};
use crate::format::printout::{FigureForm, Printout};

/// A board with this many cells of each state matches no mistake by chance.
const CELLS_BEYOND_CHANCE: u64 = 6;

pub enum Finding<'a> {
    Right(OutputComparison<'a>),
    /// A wrong output, with each single mistake that gives exactly that output.
    Wrong(OutputComparison<'a>, Vec<MistakeSet>),
    /// The output can be placed in several ways, which are all wrong. This is the closest.
    WrongEveryWay(OutputComparison<'a>),
    /// An answer from the user would decide the verdict.
    Ask(&'a CheckTask, Clarification),
    Unclear {
        task: &'a CheckTask,
        comparison: Option<OutputComparison<'a>>,
        reason: String,
    },
}

pub struct OutputJudge<'a> {
    /// The live mark, if the user gave it.
    pub alive: Option<&'a str>,
    /// Whether an output that runs past the steps is wrong.
    pub is_strict: bool,
    pub context: &'a JobContext,
}

/// A comparison, and the single mistakes that give exactly its output.
struct CandidateReading<'a> {
    comparison: OutputComparison<'a>,
    explanations: Vec<MistakeSet>,
}

impl<'a> Finding<'a> {
    pub fn wrong(&self) -> Option<&OutputComparison<'a>> {
        if let Self::Wrong(comparison, _) = self { Some(comparison) } else { None }
    }

    pub fn decided(&self) -> Option<&OutputComparison<'a>> {
        if let Self::Right(comparison) = self { Some(comparison) } else { self.wrong() }
    }

    pub fn unclear(comparison: &OutputComparison<'a>, reason: impl Into<String>) -> Self {
        let (task, reason) = (comparison.task, reason.into());
        Self::Unclear { task, comparison: Some(comparison.clone()), reason }
    }
}

impl OutputJudge<'_> {
    pub async fn finding<'a>(
        &self,
        tasks: &'a [CheckTask],
        output: &Result<Printout>,
    ) -> Result<Finding<'a>> {
        let output = match output {
            Ok(output) => output,
            Err(error) => {
                let reason = format!("No board was found in the output: {error}.");
                return Ok(Finding::Unclear { task: &tasks[0], comparison: None, reason });
            }
        };
        let comparisons = self.comparisons(tasks, output).await?;
        let task = comparisons[0].task;
        // Coordinates never show where a board wraps, and there the plane stands in for no board.
        let may_wrap = task.assignment.edges != Some(Edges::Walls);
        if task.size_source == SizeSource::Tried
            && task.form == FigureForm::Listed
            && (may_wrap || !comparisons[0].is_right())
        {
            return Ok(Finding::Ask(task, Clarification::of_size()));
        }
        let mut candidates = Vec::new();
        for comparison in comparisons {
            let explanations = diagnosis::singles(&[&comparison], self.context).await?;
            candidates.push(CandidateReading { comparison, explanations });
        }
        // A reading that is right for more generations is the true one, unless another is exact.
        let plain = candidates.iter().filter(|it| it.comparison.reading.ambiguity.is_none());
        let most = plain.map(|it| it.comparison.right_boards()).max().unwrap_or(0);
        candidates.retain(|it| it.is_exact() || it.comparison.right_boards() >= most);
        self.decide(&candidates, output)
    }

    /// The readings that use the most of the output, with the fewest wrong cells first.
    async fn comparisons<'a>(
        &self,
        tasks: &'a [CheckTask],
        output: &Printout,
    ) -> Result<Vec<OutputComparison<'a>>> {
        let mut readings = Vec::new();
        for task in tasks {
            let own = reading::all(task, &output.figures, self.alive, self.context).await?;
            readings.extend(own.into_iter().map(|reading| (task, reading)));
        }
        let min_unused = readings.iter().map(|(_, reading)| reading.unused).min();
        let mut all = Vec::new();
        for (task, reading) in readings.into_iter().filter(|it| Some(it.1.unused) == min_unused) {
            all.push(OutputComparison::of(task, reading, self.is_strict, self.context).await?);
        }
        all.retain(|it| it.is_right() || it.reading.ambiguity != Some(Ambiguity::Inverted));
        // A test suite captures a program's whole output, so no boards can have been lost.
        all.retain(|it| !self.is_strict || it.reading.ambiguity != Some(Ambiguity::LostBoards));
        // The user's live mark also gives a cell's width, and a printed generation 0 shows how to
        // read the rest.
        let mark =
            |it: &OutputComparison| it.reading.marks.alive.clone().map(|it| it.trim().to_owned());
        prefer(&mut all, |it| self.alive.is_some() && mark(it).as_deref() == self.alive);
        if all.iter().any(|it| it.shows_start && it.reading.ambiguity.is_none()) {
            all.retain(|it| it.shows_start || it.is_right());
        }
        all.sort_by_key(|it| (it.wrong_cells, it.reading.ambiguity.is_some()));
        Ok(all)
    }

    fn decide<'a>(
        &self,
        candidates: &[CandidateReading<'a>],
        output: &Printout,
    ) -> Result<Finding<'a>> {
        let matched = candidates.iter().find(|it| it.is_exact());
        let plain = candidates.iter().find(|it| it.comparison.reading.ambiguity.is_none());
        let best = matched.or(plain).unwrap_or(&candidates[0]);
        let rivals = Vec::from_iter(candidates.iter().filter(|it| it.is_rival_of(best)));
        let CandidateReading { comparison, explanations } = best;
        let open = Vec::from_iter([best].iter().chain(&rivals).map(|it| &it.comparison));
        if let Some(clarification) = Clarification::among(&open, self.alive.is_some()) {
            return Ok(Finding::Ask(comparison.task, clarification));
        }
        let is_size_certain = match comparison.task.size_source {
            SizeSource::Stated => true,
            SizeSource::Output => {
                best.is_exact() || comparison.shows_start || comparison.right_boards() > 0
            }
            SizeSource::Tried => {
                let is_sure = comparison.is_right() || best.is_exact() && !best.may_be_chance();
                is_sure && comparison.reading.ambiguity.is_none()
            }
        };
        if !is_size_certain {
            return Ok(Finding::Ask(comparison.task, Clarification::of_size()));
        }
        if let Some(reason) = unclear_reason::of(comparison, explanations, output)? {
            return Ok(Finding::unclear(comparison, reason));
        }
        for rival in &rivals {
            if let Some(reason) =
                unclear_reason::of(&rival.comparison, &rival.explanations, output)?
            {
                return Ok(Finding::unclear(comparison, reason));
            }
        }
        Ok(match (comparison.is_right(), rivals.is_empty()) {
            (true, true) => Finding::Right(comparison.clone()),
            (false, true) => Finding::Wrong(comparison.clone(), explanations.clone()),
            (false, false) => Finding::WrongEveryWay(comparison.clone()),
            (true, false) => Finding::unclear(
                comparison,
                "The output can be read in two ways: one is right, and the other is not.",
            ),
        })
    }
}

impl CandidateReading<'_> {
    /// Whether the output is exactly the right answer, or exactly what a classic mistake gives.
    fn is_exact(&self) -> bool {
        self.comparison.is_right() || !self.explanations.is_empty()
    }

    /// Among seventy mistakes, one may fit a misreading of a few cells by chance.
    fn may_be_chance(&self) -> bool {
        let (alive, area) = (self.comparison.judged().0.population(), self.comparison.task.area);
        alive.min(alive.abs_diff((area.width * area.height) as u64)) < CELLS_BEYOND_CHANCE
    }

    /// Whether this may be the true reading instead of `best`, and would change the verdict.
    fn is_rival_of(&self, best: &Self) -> bool {
        let (own, other) = (&self.comparison, &best.comparison);
        let has_same_cells =
            own.reading.marks == other.reading.marks && own.task.area == other.task.area;
        // A list of pairs is as good in one order as in the other.
        let is_other_order = own.reading.marks.printed().count() == 0
            && self.explanations.contains(&vec![Mistake::Transposed]);
        let says_the_same = self.explanations == best.explanations
            && own.faults() == other.faults()
            && own.reading.ambiguity.is_none();
        match own.reading.ambiguity {
            _ if std::ptr::eq(self, best) => false,
            Some(Ambiguity::OneMark) => true,
            Some(Ambiguity::LostBoards) if !self.is_exact() => false,
            _ if other.is_right() && own.is_right() => false,
            _ if other.is_right() => self.is_exact() && !is_other_order || own.wrong_cells == 1,
            _ if says_the_same
                && (has_same_cells || best.is_exact() && own.judged() == other.judged()) =>
            {
                false
            }
            _ if best.is_exact() => {
                self.is_exact()
                    || best.may_be_chance()
                        && !has_same_cells
                        && own.wrong_cells < other.wrong_cells
            }
            _ => true,
        }
    }
}

/// Keeps only the items that are wanted, if there are any.
fn prefer<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) {
    if items.iter().any(&is_wanted) {
        items.retain(is_wanted);
    }
}
