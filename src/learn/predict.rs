//! Predict: a student's guesses at the next generation, held against it.

use super::commentary::{Commentary, check_population};
use super::explain::Explainer;
use crate::base::{Budget, Point, Result};
use crate::run::Run;
use crate::view::MarkKind;

const MOST_CELLS: u32 = 2000;
/// Pointing explains the rest.
const MOST_REASONS: usize = 12;

/// Each cell that was guessed or will be alive.
pub struct Grades(pub Vec<(Point, MarkKind)>);

impl Grades {
    pub fn of(run: &Run, guesses: &[Point]) -> Result<Self> {
        check_population(&*run.world, "Predict", MOST_CELLS)?;
        let mut next = run.world.clone();
        next.advance(&mut 0, 1, &mut Budget::unlimited())?;
        check_population(&*next, "Predict", 10 * MOST_CELLS)?;
        let alive = next.engine()?.cells_in(next.extent())?;
        let grade =
            |at| (at, if guesses.contains(&at) { MarkKind::Right } else { MarkKind::Missed });
        let wrong =
            guesses.iter().filter(|&&at| !alive.contains(at)).map(|&at| (at, MarkKind::Wrong));
        Ok(Self(alive.points().map(grade).chain(wrong).collect()))
    }

    pub fn tell(&self, explainer: &Explainer, commentary: &mut Commentary) {
        let count = |kind| self.0.iter().filter(|cell| cell.1 == kind).count();
        let kinds = [MarkKind::Right, MarkKind::Missed, MarkKind::Wrong];
        commentary.sentences.push(match kinds.map(count) {
            [_, 0, 0] => "All correct!".into(),
            [right, missed, wrong] => format!("{right} right, {missed} missed, {wrong} wrong."),
        });
        let errors = self.0.iter().filter(|cell| cell.1 != MarkKind::Right).take(MOST_REASONS);
        commentary.sentences.extend(errors.map(|cell| explainer.sentence(cell.0)));
        (commentary.legend, commentary.is_checked) = (kinds.into(), true);
    }
}
