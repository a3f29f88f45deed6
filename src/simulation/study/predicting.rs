//! Predict: the pen marks the next generation, which is then checked.

use super::{AddMark, Lesson, MarkKind, Simulation};
use crate::base::{Budget, Point, Rect, Result};
use crate::settings::common::PREDICT;

const MOST_CELLS: u32 = 2000;
/// Pointing explains the rest.
const MOST_REASONS: usize = 12;

impl Simulation {
    pub fn is_predicting(&self) -> bool {
        self.settings().is_on(&PREDICT)
    }

    pub fn check_guesses(&mut self) -> Result<()> {
        self.check_population("Predict", MOST_CELLS)?;
        let mut next = self.copy();
        next.state.world.advance(&mut 0, 1, &mut Budget::unlimited())?;
        next.check_population("Predict", 10 * MOST_CELLS)?;
        let alive = next.state.world.engine()?.cells_in(next.state.world.extent())?;
        let grade = |at| (at, if self.is_guessed(at) { MarkKind::Right } else { MarkKind::Missed });
        let mut graded: Vec<_> = alive.points().map(grade).collect();
        for &at in self.study.moment.guesses.iter().filter(|&&at| !alive.contains(at)) {
            graded.push((at, MarkKind::Wrong));
        }
        (self.study.moment.graded, self.study.pointed) = (Some(graded), None);
        Ok(())
    }

    pub fn guess_again(&mut self) {
        self.study.move_on();
    }

    pub(in crate::simulation) fn is_guessed(&self, cell: Point) -> bool {
        self.is_predicting() && self.study.moment.guesses.contains(&cell)
    }

    pub(in crate::simulation) fn guess(&mut self, cell: Point, is_alive: bool) {
        let moment = &mut self.study.moment;
        if moment.graded.is_none() {
            moment.guesses.retain(|&other| other != cell);
            moment.guesses.extend(is_alive.then_some(cell));
        }
    }

    pub(super) fn mark_guesses(&self, add: AddMark) {
        let moment = &self.study.moment;
        let mut mark = |at, kind| add(Rect::spanning(at, at), kind, "");
        match &moment.graded {
            _ if !self.is_predicting() => {}
            Some(graded) => graded.iter().for_each(|&(at, kind)| mark(at, kind)),
            None => moment.guesses.iter().for_each(|&at| mark(at, MarkKind::Guess)),
        }
    }

    pub(super) fn tell_of_guesses(&self, lesson: &mut Lesson) {
        let Some(explainer) = self.explainer().filter(|_| self.is_predicting()) else { return };
        let Some(graded) = &self.study.moment.graded else {
            lesson.legend = vec![MarkKind::Guess];
            lesson.sentences.push(
                "Mark every cell that will be alive in the next generation: survivors and births."
                    .into(),
            );
            return;
        };
        let count = |kind| graded.iter().filter(|cell| cell.1 == kind).count();
        let kinds = [MarkKind::Right, MarkKind::Missed, MarkKind::Wrong];
        lesson.sentences.push(match kinds.map(count) {
            [_, 0, 0] => "All correct!".into(),
            [right, missed, wrong] => format!("{right} right, {missed} missed, {wrong} wrong."),
        });
        let errors = graded.iter().filter(|cell| cell.1 != MarkKind::Right);
        errors
            .take(MOST_REASONS)
            .for_each(|cell| lesson.sentences.push(explainer.sentence(cell.0)));
        (lesson.legend, lesson.is_checked) = (kinds.into(), true);
    }
}
