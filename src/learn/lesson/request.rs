//! What the page asks about lessons and backups. Each request has the reply of the same name.

use super::marking::{self, Gradebook, HandInFile};
use super::progress::{LessonProgress, PageAnswer, ProgressSummary};
use super::restoring::RestorePlan;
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
pub enum LessonRequest {
    /// Reads a lesson file. The reply is null if the file is no lesson.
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
    /// Says what is wrong with the page's goal, if anything.
    CheckGoal(Page),
    /// Reads stored progress. If that is damaged or is for another lesson, the student starts
    /// afresh.
    Resume {
        lesson: Lesson,
        stored: String,
        /// A copy that may have the answers for which `stored` had no room.
        backup: String,
    },
    /// Adds the progress that another tab has stored.
    Merge {
        lesson: Lesson,
        progress: LessonProgress,
        stored: String,
    },
    /// Replays the answers that do not count as solved, and returns those that do solve their
    /// pages.
    Recheck {
        lesson: Lesson,
        progress: LessonProgress,
    },
    /// Records the latest answer, and returns the text to store, of at most `max_chars` characters.
    Save {
        lesson: Lesson,
        progress: LessonProgress,
        work: Option<PageAnswer>,
        hands_in: bool,
        max_chars: usize,
    },
    /// What to send a course platform. The reply is null if nothing may be sent.
    Report {
        lesson: Lesson,
        progress: LessonProgress,
        session: ScormSession,
    },
    HandIn(LessonProgress),
    Mark {
        lesson: Lesson,
        files: Vec<HandInFile>,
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
pub enum LessonReply {
    Read(Option<Lesson>),
    FromLink(Lesson),
    File(String),
    Link(String),
    Solutions(Vec<Solution>),
    WithSolutions(Lesson),
    CheckGoal(Option<String>),
    Resume(LessonProgress),
    Merge(LessonProgress),
    Recheck(Vec<PageAnswer>),
    Save { progress: LessonProgress, summary: ProgressSummary, stored: String },
    Report(Option<ScormReport>),
    HandIn(String),
    Mark(Gradebook),
    BackUp(String),
    Restore(RestorePlan),
}

impl LessonRequest {
    pub fn begin(self) -> Job<LessonReply> {
        Job::new(async move |context| self.reply(&context).await)
    }

    async fn reply(self, context: &JobContext) -> Result<LessonReply> {
        Ok(match self {
            Self::Read(bytes) => {
                LessonReply::Read(match plain_text(bytes.into_vec(), context).await {
                    Ok(text) => Lesson::parse(&text)?,
                    Err(_) => None,
                })
            }
            Self::FromLink(text) => LessonReply::FromLink(Lesson::from_link(&text, context).await?),
            Self::File(lesson) => LessonReply::File(lesson.to_file()?),
            Self::Link(lesson) => LessonReply::Link(lesson.to_link(context).await?),
            Self::Solutions(lesson) => LessonReply::Solutions(lesson.solutions()),
            Self::WithSolutions { lesson, solutions } => {
                LessonReply::WithSolutions(lesson.with_solutions(&solutions))
            }
            Self::CheckGoal(page) => {
                LessonReply::CheckGoal(replay::goal_problem(&page, context).await?)
            }
            Self::Resume { lesson, stored, backup } => {
                let mut progress =
                    LessonProgress::unpacked(&stored, context).await.unwrap_or_default();
                progress.restore_dropped(
                    &LessonProgress::unpacked(&backup, context).await.unwrap_or_default(),
                );
                LessonReply::Resume(progress.resumed(&lesson))
            }
            Self::Merge { lesson, progress, stored } => {
                let other = LessonProgress::unpacked(&stored, context).await.unwrap_or_default();
                LessonReply::Merge(progress.merged(other.resumed(&lesson)))
            }
            Self::Recheck { lesson, progress } => {
                LessonReply::Recheck(replay::newly_solved(&lesson, progress, context).await)
            }
            Self::Save { lesson, mut progress, work, hands_in, max_chars } => {
                work.into_iter().for_each(|work| progress.record_answer(work, &lesson));
                progress.update_best(&lesson, hands_in);
                let stored = progress.clone().packed(max_chars, context).await?;
                LessonReply::Save { summary: progress.summary(&lesson), progress, stored }
            }
            Self::Report { lesson, progress, session } => {
                LessonReply::Report(scorm::report(&lesson, progress, &session, context).await?)
            }
            Self::HandIn(progress) => LessonReply::HandIn(hand_in::write(progress, context).await?),
            Self::BackUp(backup) => LessonReply::BackUp(backup.to_file(context).await?),
            Self::Restore { file, present } => {
                check_size(file.len())?;
                let text = plain_text(file.into_vec(), context).await.unwrap_or_default();
                let backup = Backup::from_file(&text, context).await?;
                LessonReply::Restore(RestorePlan::of(backup, &present, context).await?)
            }
            Self::Mark { lesson, files } => {
                LessonReply::Mark(marking::mark(&lesson, files, context).await?)
            }
        })
    }
}
