//! What the page asks about lessons and backups. Each request has the reply of the same name.

use super::homework::{Homework, Standing, Work};
use super::marking::{self, Markbook, Sheet};
use super::restoring::Restoration;
use super::scorm::{self, ScormReport, ScormSession};
use super::{hand_in, replay};
use crate::base::{Job, JobContext, Result};
use crate::format::backup::Backup;
use crate::format::lesson::{Lesson, Page, Solution};
use crate::format::{check_size, plain_text};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The reply is null if the file is no lesson.
    Read(#[ts(type = "Uint8Array")] ByteBuf),
    FromLink(String),
    File(Lesson),
    Link(Lesson),
    Solutions(Lesson),
    /// Gives back to a lesson the solutions that its link left out.
    WithSolutions {
        lesson: Lesson,
        solutions: Vec<Solution>,
    },
    /// What is wrong with its goal, if anything.
    Doubt(Page),
    /// From what was stored, if that is whole and for this lesson.
    Resume {
        lesson: Lesson,
        stored: String,
        /// A copy that may have the answers for which `stored` had no room.
        backup: String,
    },
    /// Adds what another tab has stored.
    Merge {
        lesson: Lesson,
        homework: Homework,
        stored: String,
    },
    /// Replays the answers that do not count as solved, and gives those that are.
    Recheck {
        lesson: Lesson,
        homework: Homework,
    },
    /// Takes in the latest work, and gives what is to be stored in so many characters.
    Keep {
        lesson: Lesson,
        homework: Homework,
        work: Option<Work>,
        hands_in: bool,
        most: usize,
    },
    /// What to send a course platform. The reply is null if nothing may be sent.
    Report {
        lesson: Lesson,
        homework: Homework,
        session: ScormSession,
    },
    HandIn(Homework),
    Mark {
        lesson: Lesson,
        sheets: Vec<Sheet>,
    },
    BackUp(Backup),
    /// What the backup in this file adds to the work that is present.
    Restore {
        #[ts(type = "Uint8Array")]
        file: ByteBuf,
        present: Backup,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Read(Option<Lesson>),
    FromLink(Lesson),
    File(String),
    Link(String),
    Solutions(Vec<Solution>),
    WithSolutions(Lesson),
    Doubt(Option<String>),
    Resume(Homework),
    Merge(Homework),
    Recheck(Vec<Work>),
    Keep { homework: Homework, standing: Standing, stored: String },
    Report(Option<ScormReport>),
    HandIn(String),
    Mark(Markbook),
    BackUp(String),
    Restore(Restoration),
}

impl Request {
    pub fn begin(self) -> Job<Reply> {
        Job::new(async move |context| self.reply(&context).await)
    }

    async fn reply(self, context: &JobContext) -> Result<Reply> {
        Ok(match self {
            Self::Read(bytes) => Reply::Read(match plain_text(bytes.into_vec(), context).await {
                Ok(text) => Lesson::parse(&text)?,
                Err(_) => None,
            }),
            Self::FromLink(text) => Reply::FromLink(Lesson::from_link(&text, context).await?),
            Self::File(lesson) => Reply::File(lesson.to_file()?),
            Self::Link(lesson) => Reply::Link(lesson.to_link(context).await?),
            Self::Solutions(lesson) => Reply::Solutions(lesson.solutions()),
            Self::WithSolutions { lesson, solutions } => {
                Reply::WithSolutions(lesson.with_solutions(&solutions))
            }
            Self::Doubt(page) => Reply::Doubt(replay::doubt_of(&page, context).await?),
            Self::Resume { lesson, stored, backup } => {
                let mut homework = Homework::unpacked(&stored, context).await.unwrap_or_default();
                homework.restore_dropped(
                    &Homework::unpacked(&backup, context).await.unwrap_or_default(),
                );
                Reply::Resume(homework.resumed(&lesson))
            }
            Self::Merge { lesson, homework, stored } => {
                let other = Homework::unpacked(&stored, context).await.unwrap_or_default();
                Reply::Merge(homework.merged(other.resumed(&lesson)))
            }
            Self::Recheck { lesson, homework } => {
                Reply::Recheck(replay::newly_solved(&lesson, homework, context).await)
            }
            Self::Keep { lesson, mut homework, work, hands_in, most } => {
                work.into_iter().for_each(|work| homework.note(work, &lesson));
                homework.raise_best(&lesson, hands_in);
                let stored = homework.clone().packed(most, context).await?;
                Reply::Keep { standing: homework.standing(&lesson), homework, stored }
            }
            Self::Report { lesson, homework, session } => {
                Reply::Report(scorm::report(&lesson, homework, &session, context).await?)
            }
            Self::HandIn(homework) => Reply::HandIn(hand_in::write(homework, context).await?),
            Self::BackUp(backup) => Reply::BackUp(backup.to_file(context).await?),
            Self::Restore { file, present } => {
                check_size(file.len())?;
                let text = plain_text(file.into_vec(), context).await.unwrap_or_default();
                let backup = Backup::from_file(&text, context).await?;
                Reply::Restore(Restoration::of(backup, &present, context).await?)
            }
            Self::Mark { lesson, sheets } => {
                Reply::Mark(marking::mark(&lesson, sheets, context).await?)
            }
        })
    }
}
