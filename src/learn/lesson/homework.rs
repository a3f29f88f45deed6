//! A student's work on a lesson, as a browser or a course platform keeps it.

use crate::base::{Error, Pacer, Result, fail, pack, unpack};
use crate::format::lesson::{LONGEST_TITLE, Lesson, Page};
use crate::run::Moves;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const VERSION: &str = "1";
const MOST_BYTES: usize = 1 << 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Homework {
    /// The lesson's id and title.
    pub lesson: String,
    pub title: String,
    pub student: String,
    /// The id of the one that is open.
    pub page: Option<u32>,
    pub work: Vec<Work>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Work {
    pub page: u32,
    pub moves: Moves,
    pub is_solved: bool,
    /// That of the page when it was last worked on.
    #[ts(optional)]
    pub checksum: Option<u32>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Standing {
    /// For each page that has a task, whether it is solved.
    pub pages: Vec<Option<bool>>,
    pub solved: usize,
    pub tasks: usize,
    pub percent: u32,
    /// In SCORM's words.
    pub status: &'static str,
}

impl Homework {
    /// A copy of a lesson has another id, but its title and its pages.
    pub fn is_on(&self, lesson: &Lesson) -> bool {
        let shares_a_page = || lesson.pages.iter().any(|page| self.work_on(page.id).is_some());
        self.lesson == lesson.id || self.title == lesson.title && shares_a_page()
    }

    /// As it goes on under the lesson of today. A page whose task has changed must be tried again.
    pub fn resumed(mut self, lesson: &Lesson) -> Self {
        for work in &mut self.work {
            work.is_solved &= work.checksum == lesson.page(work.page).map(Page::checksum);
        }
        Self { lesson: lesson.id.clone(), title: lesson.title.clone(), ..self }
    }

    pub fn work_on(&self, page: u32) -> Option<&Work> {
        self.work.iter().find(|work| work.page == page)
    }

    /// An answer that solved its page gives way only to another that does.
    pub fn note(&mut self, work: Work, lesson: &Lesson) {
        let work = Work { checksum: lesson.page(work.page).map(Page::checksum), ..work };
        if work.is_solved || !self.work_on(work.page).is_some_and(|old| old.is_solved) {
            self.work.retain(|old| old.page != work.page);
            let is_begun = work.is_solved || work.moves != Moves::default();
            self.work.extend((is_begun && work.moves.check_size().is_ok()).then_some(work));
        }
    }

    pub fn standing(&self, lesson: &Lesson) -> Standing {
        let is_solved = |id| self.work_on(id).is_some_and(|work| work.is_solved);
        let pages: Vec<_> =
            lesson.pages.iter().map(|it| it.is_task().then(|| is_solved(it.id))).collect();
        let tasks = pages.iter().flatten().count();
        let solved = pages.iter().flatten().filter(|&&is_solved| is_solved).count();
        let is_read = self.page == lesson.pages.last().map(|page| page.id);
        let (percent, status) = match tasks {
            0 if is_read => (100, "completed"),
            0 => (0, "incomplete"),
            _ if solved == tasks => (100, "passed"),
            _ => ((100.0 * solved as f64 / tasks as f64).round() as u32, "incomplete"),
        };
        Standing { pages, solved, tasks, percent, status }
    }

    /// Where it would take more than the `most` characters, it drops unfinished answers, and then
    /// the longest. What was solved stays so.
    pub async fn packed(mut self, most: usize, pacer: &Pacer) -> Result<String> {
        self.student = self.student.chars().take(LONGEST_TITLE).collect();
        loop {
            let json = serde_json::to_string(&self)?;
            let text = format!("{VERSION}.{}", pack(json.as_bytes(), pacer).await?);
            let size = |moves: &Moves| moves.cells.len() + moves.zones.len() + moves.guesses.len();
            let begun = self.work.iter_mut().filter(|work| size(&work.moves) > 0);
            match begun.max_by_key(|work| (!work.is_solved, size(&work.moves))) {
                Some(work) if text.len() > most || json.len() > MOST_BYTES => {
                    work.moves = Moves::default()
                }
                _ => return Ok(text),
            }
        }
    }

    pub async fn unpacked(text: &str, pacer: &Pacer) -> Result<Self> {
        let damaged = || Error::new("it is cut off or damaged");
        let (version, packed) = text.split_once('.').ok_or_else(damaged)?;
        match version.parse::<u32>() {
            _ if version == VERSION => {}
            Ok(2..) => fail!("it was made by a newer Lifetank"),
            _ => return Err(damaged()),
        }
        let json = unpack(packed, MOST_BYTES, pacer).await?.ok_or_else(damaged)?;
        pacer.spend(20 * json.len() as u64).await;
        let mut homework: Self = serde_json::from_slice(&json).map_err(|_| damaged())?;
        homework.student = homework.student.chars().take(LONGEST_TITLE).collect();
        Ok(homework)
    }
}
