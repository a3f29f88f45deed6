//! A student's work on a lesson, as a browser or a course platform keeps it.

use crate::format::lesson::{Lesson, Page};
use crate::run::StudentMoves;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Not;
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct LessonProgress {
    /// The lesson's id.
    pub lesson: String,
    pub title: String,
    pub student: String,
    /// The id of the page that is open.
    pub page: Option<u32>,
    pub work: Vec<PageAnswer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub best: Option<BestResult>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct PageAnswer {
    pub page: u32,
    pub moves: StudentMoves,
    pub is_solved: bool,
    /// The page's checksum when it was last worked on.
    #[ts(optional)]
    pub checksum: Option<u32>,
    /// Whether the moves were left out for lack of room.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub is_dropped: bool,
}

/// The best that a student has reached, whatever they have erased since. It is stored with the
/// answers because some platforms, Open edX among them, do not tell a lesson the score that they
/// hold.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct BestResult {
    pub percent: u32,
    /// Whether they have handed in, or read to the end of a lesson that has no tasks.
    pub is_finished: bool,
    /// The ids of the pages that they have ever solved.
    pub solved: BTreeSet<u32>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ProgressSummary {
    /// Whether each page is solved, or `None` for a page with no task.
    pub pages: Vec<Option<bool>>,
    pub solved: usize,
    pub tasks: usize,
    pub percent: u32,
    /// The numbers, from 1, of the solved pages whose answers were dropped.
    pub dropped: Vec<usize>,
}

impl LessonProgress {
    /// Also true for a copy of the lesson, which has another id but the same title and pages.
    pub fn is_for(&self, lesson: &Lesson) -> bool {
        let shares_a_page = || lesson.pages.iter().any(|page| self.answer_to(page.id).is_some());
        self.lesson == lesson.id || self.title == lesson.title && shares_a_page()
    }

    /// Adapts stored progress to the present version of the lesson. An answer to a page that has
    /// changed counts as unsolved until it has been replayed.
    pub fn resumed(mut self, lesson: &Lesson) -> Self {
        if !self.is_for(lesson) {
            self = Self { best: self.best, ..Self::default() };
        } else if self.best.is_none() {
            self.update_best(lesson, false);
        }
        for work in &mut self.work {
            work.is_solved &= lesson.page(work.page).is_some_and(|page| work.was_given_on(page));
        }
        Self { lesson: lesson.id.clone(), title: lesson.title.clone(), ..self }
    }

    /// Takes back the answers that were dropped, from a copy that had room for them.
    pub fn restore_dropped(&mut self, copy: &Self) {
        let identity = |work: &PageAnswer| (work.checksum, work.is_solved);
        for work in self.work.iter_mut().filter(|work| work.is_dropped) {
            if let Some(whole) =
                copy.answer_to(work.page).filter(|it| identity(it) == identity(work))
            {
                *work = whole.clone();
            }
        }
    }

    /// Adds the same student's progress from elsewhere. An answer from there is taken if the page
    /// has none here, or if only that answer solves the page.
    pub fn merged(mut self, other: Self) -> Self {
        for work in other.work {
            if self.answer_to(work.page).is_none_or(|it| work.is_solved && !it.is_solved) {
                self.work.retain(|it| it.page != work.page);
                self.work.push(work);
            }
        }
        if let Some(best) = other.best {
            self.best.get_or_insert_default().raise_to(best);
        }
        if self.student.is_empty() {
            self.student = other.student;
        }
        self
    }

    pub fn answer_to(&self, page: u32) -> Option<&PageAnswer> {
        self.work.iter().find(|work| work.page == page)
    }

    pub fn has_solved(&self, page: u32) -> bool {
        self.answer_to(page).is_some_and(|work| work.is_solved)
    }

    /// An answer that solved its page is replaced only by another that does.
    pub fn record_answer(&mut self, work: PageAnswer, lesson: &Lesson) {
        let work = PageAnswer { checksum: lesson.page(work.page).map(Page::checksum), ..work };
        if work.is_solved || !self.has_solved(work.page) {
            self.work.retain(|old| old.page != work.page);
            let is_begun = work.is_solved || work.moves != StudentMoves::default();
            self.work.extend((is_begun && work.moves.check_size().is_ok()).then_some(work));
        }
    }

    pub fn update_best(&mut self, lesson: &Lesson, hands_in: bool) {
        let percent = self.summary(lesson).percent;
        let solved = self.work.iter().filter(|it| it.is_solved).map(|it| it.page).collect();
        let present = BestResult { percent, is_finished: hands_in || percent == 100, solved };
        self.best.get_or_insert_default().raise_to(present);
    }

    pub fn summary(&self, lesson: &Lesson) -> ProgressSummary {
        let pages: Vec<_> =
            lesson.pages.iter().map(|it| it.is_task().then(|| self.has_solved(it.id))).collect();
        let tasks = pages.iter().flatten().count();
        let solved = pages.iter().flatten().filter(|&&is_solved| is_solved).count();
        let percent = match tasks {
            0 if self.page == lesson.pages.last().map(|page| page.id) => 100,
            0 => 0,
            _ => (100.0 * solved as f64 / tasks as f64).round() as u32,
        };
        let is_dropped = |id| self.answer_to(id).is_some_and(|it| it.is_solved && it.is_dropped);
        let dropped = (1..).zip(&lesson.pages).filter(|(_, page)| is_dropped(page.id));
        ProgressSummary { pages, solved, tasks, percent, dropped: dropped.map(|it| it.0).collect() }
    }
}

impl PageAnswer {
    /// Whether the page is as it was when this answer was given.
    pub fn was_given_on(&self, page: &Page) -> bool {
        self.checksum == Some(page.checksum())
    }
}

impl BestResult {
    fn raise_to(&mut self, other: Self) {
        self.percent = self.percent.max(other.percent);
        self.is_finished |= other.is_finished;
        self.solved.extend(other.solved);
    }
}
