//! What becomes of a lesson: a student's work on it, their hand-in, and its marking.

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
