//! Judges the calls with one form of board, and chooses among the forms.

use super::FunctionGrade;
use super::judged_test::{JudgedTest, SQUARE_ONLY};
use super::report::{Attempt, Failure, Form, Report};
use crate::base::{JobContext, Result};
use crate::learn::check::comparison::OutputComparison;
use crate::learn::check::diagnosis::{self, MistakeSet};
use crate::learn::check::mistake::{Mistake, Sharing};
use crate::learn::check::task::CheckTask;
use crate::learn::check::test_suite::Grade;
use crate::learn::check::verdict::Judgement;

const RETURNS_NOTHING: &str = "It returns no board, and leaves its own unchanged. Return the new board. Assigning it to the parameter, as in grid = new, is not enough.";
const UNCHANGED: &str = "It gives the board back unchanged. It must return the new board, and read its cells as numbers or booleans.";
const NO_CLASSIC_MISTAKE: &str = "None of the classic mistakes gives exactly these boards.";
const MISREADS_ITSELF: &str =
    "Its first step is always right, but it goes wrong when it is given its own result.";

pub struct JudgedAttempt<'a> {
    form: &'a Form,
    tests: Vec<JudgedTest<'a>>,
    /// Each single mistake that gives exactly these results.
    singles: Vec<MistakeSet>,
}

/// The attempt whose form the function was most likely written for. The driver's order breaks ties.
pub fn best_suited<'a, 'b>(attempts: &'b [JudgedAttempt<'a>]) -> Option<&'b JudgedAttempt<'a>> {
    // An array of booleans would turn a wrong 2 into a live cell.
    let is_masked = |it: &JudgedAttempt| {
        it.form.cells == "booleans" && attempts.iter().any(JudgedAttempt::gives_a_count)
    };
    let tried = attempts.iter().filter(|it| it.tests[0].was_run() && !is_masked(it));
    tried.rev().max_by_key(|it| it.signs_of_suiting())
}

impl<'a> JudgedAttempt<'a> {
    pub async fn of(
        attempt: &'a Attempt,
        tasks: &'a [CheckTask],
        context: &JobContext,
    ) -> Result<Self> {
        let mut tests = Vec::new();
        for (index, task) in tasks.iter().enumerate() {
            tests.push(JudgedTest::of(task, attempt.tests.get(index), context).await?);
        }
        let mut this = Self { form: &attempt.form, tests, singles: Vec::new() };
        this.singles = possible(diagnosis::singles(&this.all_steps(), context).await?);
        if this.singles.is_empty() {
            this.singles = possible(diagnosis::singles(&this.first_steps(), context).await?);
        }
        Ok(this)
    }

    /// Whether this form suits the function as well as `best` does, but shows a mistake where
    /// `best` is right. `grid.copy()` copies the rows of a NumPy array, but not those of a list.
    pub fn is_rival_of(&self, best: &Self) -> bool {
        best.is_right()
            && self.form.container != best.form.container
            && self.keeps_container()
            && self.singles.contains(&vec![Mistake::InPlace])
    }

    pub fn doubt_about(&self, best: &Self) -> String {
        let (right, wrong) = (&best.form.container, &self.form.container);
        format!(
            "Unclear. It is right for {right}, but with {wrong} it updates in place, as its copy shares rows with the board. Annotate the parameter as list or np.ndarray."
        )
    }

    pub async fn grade(&self, report: &Report, context: &JobContext) -> Result<FunctionGrade> {
        let tests = Vec::from_iter(self.tests.iter().map(|test| test.result(self.form)));
        let passed = tests.iter().filter(|test| test.is_passed).count();
        let Some(first_failed) = self.tests.iter().position(|test| !test.is_passed()) else {
            let grade = Grade { tests, passed, diagnosis: String::new() };
            let (verdict, mistakes) = (Judgement::Right, Vec::new());
            return Ok(FunctionGrade { grade, verdict, mistakes, first_wrong: None });
        };
        let (mistakes, named) = self.mistakes(context).await?;
        let failure = self.tests.iter().find_map(|test| test.failure_in_words(self.form));
        let is_cut_short = !self.tests.iter().all(JudgedTest::was_run);
        let failure = failure.or_else(|| is_cut_short.then(|| report.obstacle.clone()));
        let mut sentences = Vec::from_iter(failure.into_iter().chain(named));
        if mistakes.is_empty() {
            if sentences.is_empty() {
                sentences.push(tests[first_failed].remark.clone());
            }
            sentences.extend(self.observation().into_iter().chain(report.hints.iter().cloned()));
        }
        Ok(FunctionGrade {
            grade: Grade { tests, passed, diagnosis: sentences.join(" ") },
            verdict: Judgement::Wrong,
            mistakes,
            first_wrong: Some(self.tests[first_failed].wrong_step(context).await?),
        })
    }

    /// The advice for each mistake that is certain, and all of it as one text.
    async fn mistakes(&self, context: &JobContext) -> Result<(Vec<String>, Option<String>)> {
        let only = |advice: &str| Ok((vec![advice.to_owned()], Some(advice.to_owned())));
        if self.tests.iter().all(JudgedTest::is_unchanged) {
            let is_in_place = self.results().all(Form::is_in_place);
            return only(if is_in_place { RETURNS_NOTHING } else { UNCHANGED });
        }
        if let Some(advice) = self.tests[0].advice_on_shape() {
            return only(&advice);
        }
        let mut explanations = self.singles.clone();
        for comparisons in [self.all_steps(), self.first_steps()] {
            explanations =
                possible(diagnosis::singles_or_pairs(explanations, &comparisons, context).await?);
        }
        let wraps = self.tests[0].task.assignment.wraps();
        let (_, mistakes) = diagnosis::in_words(&explanations, wraps);
        if mistakes.is_empty()
            && !self.is_blind()
            && self.tests.iter().all(JudgedTest::skips_last_columns)
        {
            return only(SQUARE_ONLY);
        }
        Ok((mistakes, diagnosis::in_one_text(&explanations, wraps)))
    }

    /// What can be said of results that no classic mistake explains.
    fn observation(&self) -> Option<String> {
        if self.tests.iter().all(JudgedTest::is_all_dead) {
            return Some(format!("Given {}, it leaves every cell dead.", self.form));
        }
        let is_stopped = |test: &JudgedTest| matches!(test.failure, Some(Failure::Stop(_)));
        if !self.has_right_first_steps() || self.tests.iter().any(is_stopped) {
            let is_unexplained = self.first_steps().iter().any(|it| !it.is_right());
            return is_unexplained.then(|| NO_CLASSIC_MISTAKE.into());
        }
        Some(match self.results().find(|form| form.cells != self.form.cells) {
            Some(Form { cells, .. }) => {
                format!("{MISREADS_ITSELF} It takes {}, and gives {cells}.", self.form.cells)
            }
            None => MISREADS_ITSELF.into(),
        })
    }

    /// The strongest sign comes first. A function that misreads a form sees every cell as dead, and
    /// may then seem to have a wrong count, so that mistake is only a weak sign.
    fn signs_of_suiting(&self) -> [bool; 10] {
        let has_boards = self.results().next().is_some();
        let failure = self.tests[0].failure;
        [
            self.is_right(),
            self.has_right_first_steps(),
            has_boards && !self.is_blind(),
            has_boards && self.keeps_container(),
            self.singles.iter().flatten().any(|mistake| !mistake.is_wrong_count()),
            has_boards && self.results().all(|form| form.cells == self.form.cells),
            !self.singles.is_empty(),
            has_boards,
            !matches!(failure, Some(Failure::Crash { .. })),
            !matches!(failure, Some(Failure::Crash { is_refusal: true, .. })),
        ]
    }

    fn is_right(&self) -> bool {
        self.tests.iter().all(JudgedTest::is_passed)
    }

    fn has_right_first_steps(&self) -> bool {
        self.tests.iter().all(|test| test.first_step.as_ref().is_some_and(|it| it.is_right()))
    }

    /// Whether the function seems to see no live cells at all.
    fn is_blind(&self) -> bool {
        self.tests.iter().all(JudgedTest::is_unchanged)
            || self.tests.iter().all(JudgedTest::is_all_dead)
    }

    fn keeps_container(&self) -> bool {
        self.results().all(|form| form.is_in_place() || form.container == self.form.container)
    }

    /// Whether a result has a cell of 2 or more.
    fn gives_a_count(&self) -> bool {
        self.tests.iter().any(|test| {
            matches!(test.failure, Some(Failure::Cell { value, .. }) if value.parse::<u32>().is_ok())
        })
    }

    fn results(&self) -> impl Iterator<Item = &Form> {
        self.tests.iter().flat_map(|test| test.boards.iter().map(|(form, _)| form))
    }

    fn all_steps(&self) -> Vec<&OutputComparison<'a>> {
        self.tests.iter().filter_map(|test| test.all_steps.as_ref()).collect()
    }

    /// A mistake may show in these alone, if the function also misreads its own results.
    fn first_steps(&self) -> Vec<&OutputComparison<'a>> {
        self.tests.iter().filter_map(|test| test.first_step.as_ref()).collect()
    }
}

/// Leaves out the mistakes that only a whole program can make, in reading, looping or printing.
fn possible(mut explanations: Vec<MistakeSet>) -> Vec<MistakeSet> {
    use Mistake::*;
    let impossible = [SharedRows(Sharing::Start), Transposed, MissingStep, OneStep, NoStep];
    explanations.retain(|mistakes| !mistakes.iter().any(|it| impossible.contains(it)));
    explanations
}
