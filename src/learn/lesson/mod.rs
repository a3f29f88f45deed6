//! A student's progress in a lesson: storing it, handing it in, marking it, and reporting it to a
//! course platform.

mod compact;
mod hand_in;
mod marking;
mod packing;
mod progress;
mod replay;
mod request;
mod restoring;
mod scorm;

pub use marking::{Gradebook, GradebookRow, HandInFile};
pub use progress::{BestResult, LessonProgress, PageAnswer, ProgressSummary};
pub use replay::TaskResult;
pub use request::{LessonReply, LessonRequest};
pub use restoring::RestorePlan;
pub use scorm::{ScormReport, ScormSession};
