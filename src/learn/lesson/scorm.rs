//! What a lesson tells a course platform, in the data model of SCORM 1.2.

use super::progress::{BestResult, LessonProgress};
use crate::base::{Decimal, JobContext, Result};
use crate::format::lesson::{Lesson, Page};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The number of characters that `cmi.suspend_data` is sure to hold.
const MAX_SUSPEND_DATA: usize = 4096;
/// From lowest to highest. Any other status is below these.
const STATUSES: [&str; 4] = ["incomplete", "failed", "completed", "passed"];
/// A SCORM timespan has at most four digits of hours.
const MAX_SECONDS: u32 = 10_000 * 3600 - 1;

/// What the platform said at launch, and the time since then.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct ScormSession {
    pub mode: String,
    pub status: String,
    pub score: String,
    pub seconds: u32,
}

/// The name of an element of the data model, and its value.
type Element = (String, String);

/// The lists are to be sent in this order.
#[derive(Debug, Serialize, TS)]
pub struct ScormReport {
    pub progress: Vec<Element>,
    /// Elements that a platform may refuse without harm.
    pub details: Vec<Element>,
    /// The score comes first, because Open edX publishes it when the status arrives.
    pub grade: Vec<Element>,
    /// The score that the platform then holds.
    pub percent: f64,
}

/// `None` if the student is only reviewing or browsing, when nothing may be written.
pub async fn report(
    lesson: &Lesson,
    progress: LessonProgress,
    session: &ScormSession,
    context: &JobContext,
) -> Result<Option<ScormReport>> {
    if ["review", "browse"].contains(&session.mode.as_str()) {
        return Ok(None);
    }
    let best = progress.best.clone().unwrap_or_default();
    let (percent, platform_score) =
        (f64::from(best.percent), Decimal::parse(&session.score).unwrap_or(0.0));
    let status = status_of(&best, lesson);
    let rank = |status: &str| STATUSES.iter().position(|&known| known == status);

    let mut details = vec![
        element("core.exit", "suspend"),
        element("core.session_time", timespan(session.seconds)),
    ];
    details.extend(interactions(&best, lesson));
    let mut grade = Vec::new();
    // A student who has only opened the lesson has no score yet, rather than one of 0.
    if percent >= platform_score && (best.percent > 0 || best.is_finished) {
        details.extend([element("core.score.min", 0), element("core.score.max", 100)]);
        grade.push(element("core.score.raw", best.percent));
    }
    if rank(status) >= rank(&session.status) {
        grade.push(element("core.lesson_status", status));
    }
    let progress = vec![element("suspend_data", progress.packed(MAX_SUSPEND_DATA, context).await?)];
    Ok(Some(ScormReport { progress, details, grade, percent: percent.max(platform_score) }))
}

fn status_of(best: &BestResult, lesson: &Lesson) -> &'static str {
    if best.percent == 100 && lesson.pages.iter().any(Page::is_task) {
        "passed"
    } else if best.is_finished {
        "completed"
    } else {
        "incomplete"
    }
}

/// One interaction for each task, always at the same index, so that a later session updates it.
fn interactions(best: &BestResult, lesson: &Lesson) -> impl Iterator<Item = Element> {
    let tasks = (1..).zip(&lesson.pages).filter(|(_, page)| page.is_task());
    tasks.enumerate().flat_map(|(index, (number, page))| {
        let result = match best.solved.contains(&page.id) {
            true => "correct",
            false if best.is_finished => "wrong",
            false => "neutral",
        };
        [("id", &*identifier(number, &page.heading)), ("type", "performance"), ("result", result)]
            .map(|(field, value)| element(&format!("interactions.{index}.{field}"), value))
    })
}

/// An id such as `page_3_Running_repairs`. SCORM allows no spaces, and platforms take only ASCII.
fn identifier(number: u32, heading: &str) -> String {
    let words = heading.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).fold(format!("page_{number}"), |id, it| id + "_" + it)
}

fn timespan(seconds: u32) -> String {
    let seconds = seconds.min(MAX_SECONDS);
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn element(name: &str, value: impl ToString) -> Element {
    (format!("cmi.{name}"), value.to_string())
}
