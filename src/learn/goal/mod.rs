//! Goals: setting one, attempting one, and judging whether a run meets it.
//!
//! A run carries its goal as data. When a student attempts the goal, the document gets a copy of the
//! author's run and a [`StudentPolicy`], which alone decides what the student may do. The student's
//! answer is the difference from the author's board. Try and marking both rebuild the start from
//! that answer under the same policy, so they cannot disagree.

mod allowance;
mod attempt;
mod form;
mod judge;
mod period;
mod policy;
mod progress;
mod replay;
mod shortfall;

pub use form::GoalForm;
pub use judge::{GoalResult, judge_moves, meets};
pub use policy::{
    Permission, StudentAction, StudentPolicy, attempt_in, authors_run, turn_predict_off,
};
pub use progress::{GoalCommand, GoalProgress, GoalStatus};
pub use replay::begin_attempt_on_opened_board;
