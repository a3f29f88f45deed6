//! Explain: neighbour counts, and what the next step will do to each cell.

use super::{AddMark, Lesson, MarkKind, Simulation};
use crate::analysis::explain::{Explainer, Fate};
use crate::base::{Point, Rect, Window};
use crate::settings::common::EXPLAIN;

/// With more cells in view, the digits are too small to read.
const MOST_CELLS: usize = 6000;

impl Simulation {
    /// Whether the pointer and the cursor are needed even while Draw is off.
    pub fn is_studying(&self) -> bool {
        self.settings().is_on(&EXPLAIN) || self.is_predicting()
    }

    pub(super) fn mark_fates(&self, window: &Window, add: AddMark) {
        let Some(explainer) = self.explainer() else { return };
        let cell = |at| Rect::spanning(at, at);
        if self.settings().is_on(&EXPLAIN) && shows_cells(window) {
            for at in window.area().points() {
                let (count, fate) = explainer.fate_of(at);
                let kind = match fate {
                    _ if self.is_predicting() => MarkKind::Count,
                    Fate::Born => MarkKind::Birth,
                    Fate::Lonely => MarkKind::Lonely,
                    Fate::Crowded => MarkKind::Crowded,
                    Fate::Dies => MarkKind::Death,
                    Fate::Survives | Fate::StaysDead => MarkKind::Count,
                };
                if count > 0 || fate != Fate::StaysDead {
                    add(cell(at), kind, &count.to_string());
                }
            }
        }
        if let Some(at) = self.pointed() {
            explainer.neighbours(at).for_each(|near| add(cell(near), MarkKind::Neighbour, ""));
            add(cell(at), MarkKind::Pointed, "");
        }
    }

    pub(super) fn tell_of_fates(&self, lesson: &mut Lesson) {
        let Some(explainer) = self.explainer() else { return };
        // While a student is guessing, that would give the answer away.
        if !self.is_predicting() || lesson.is_checked {
            lesson.pointed = self.pointed().map(|at| explainer.sentence(at));
        }
        if !self.is_predicting() {
            lesson.legend = vec![MarkKind::Birth, MarkKind::Lonely, MarkKind::Crowded];
            lesson.legend.extend(explainer.has_other_deaths().then_some(MarkKind::Death));
            lesson.sentences.push(if shows_cells(&self.window()) {
                "Each number counts a cell's live neighbours. Point at a cell to see what it will do, and why.".into()
            } else {
                "Zoom in to see the neighbour counts.".into()
            });
        }
    }

    pub(super) fn explainer(&self) -> Option<Explainer<'_>> {
        let automaton = self.is_studying().then(|| self.automaton().ok())??;
        Some(Explainer::new(&*self.state.world, automaton))
    }

    fn pointed(&self) -> Option<Point> {
        self.pen.cursor.or(self.study.pointed).filter(|&at| self.state.world.limits().contains(at))
    }
}

fn shows_cells(window: &Window) -> bool {
    window.zoom_out == 0 && window.entries() <= MOST_CELLS
}
