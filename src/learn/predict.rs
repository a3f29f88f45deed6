//! Predict: grades a student's guesses at the next generation.

use super::commentary::{Commentary, check_population};
use super::explain::Explainer;
use crate::base::{Budget, Point, Result, fail};
use crate::run::Run;
use crate::view::MarkKind;

const MAX_CELLS: u32 = 2000;
const KINDS: [MarkKind; 3] = [MarkKind::Right, MarkKind::Missed, MarkKind::Wrong];
pub const NO_TASK: &str = "Predict needs a rule like Life, with two states and near neighbours.";

pub struct GradedGuesses {
    /// Each cell that was guessed or will be alive.
    pub cells: Vec<(Point, MarkKind)>,
    /// The index of the mistake that is being explained.
    explained_mistake: usize,
}

impl GradedGuesses {
    pub fn of(run: &Run, guesses: &[Point]) -> Result<Self> {
        if run.world.pattern_model()?.automaton().to_block_rule().is_none() {
            fail!("{NO_TASK}");
        }
        check_population(&*run.world, "Predict", MAX_CELLS)?;
        let mut next = run.world.clone();
        next.advance(&mut 0, 1, &mut Budget::unlimited())?;
        check_population(&*next, "Predict", 10 * MAX_CELLS)?;
        let alive = next.pattern_model()?.engine().cells_in(next.extent())?;
        let grade =
            |at| (at, if guesses.contains(&at) { MarkKind::Right } else { MarkKind::Missed });
        let wrong =
            guesses.iter().filter(|&&at| !alive.contains(at)).map(|&at| (at, MarkKind::Wrong));
        Ok(Self { cells: alive.points().map(grade).chain(wrong).collect(), explained_mistake: 0 })
    }

    pub fn right_guesses(&self) -> Vec<Point> {
        self.cells.iter().filter(|cell| cell.1 == MarkKind::Right).map(|cell| cell.0).collect()
    }

    pub fn are_all_right(&self) -> bool {
        self.mistakes().next().is_none()
    }

    /// The cell of the mistake that is being explained.
    pub fn mistake(&self) -> Option<Point> {
        self.mistakes().nth(self.explained_mistake)
    }

    /// Moves to the next or the previous mistake, and wraps round at the ends.
    pub fn browse_mistakes(&mut self, is_forward: bool) {
        let count = self.mistakes().count().max(1);
        self.explained_mistake =
            (self.explained_mistake + if is_forward { 1 } else { count - 1 }) % count;
    }

    pub fn score(&self) -> String {
        match KINDS.map(|kind| self.cells.iter().filter(|cell| cell.1 == kind).count()) {
            [_, 0, 0] => "All correct!".into(),
            [right, missed, wrong] => format!("{right} right, {missed} missed, {wrong} wrong."),
        }
    }

    pub fn add_to_commentary(&self, explainer: &Explainer, commentary: &mut Commentary) {
        commentary.sentences.extend(self.mistake().map(|cell| explainer.sentence(cell)));
        let mistakes = self.mistakes().count();
        commentary.mistake_position =
            (mistakes > 1).then(|| format!("{} of {mistakes}", self.explained_mistake + 1));
        (commentary.legend, commentary.score) = (KINDS.into(), Some(self.score()));
    }

    fn mistakes(&self) -> impl Iterator<Item = Point> {
        self.cells.iter().filter(|cell| cell.1 != MarkKind::Right).map(|cell| cell.0)
    }
}
