//! Goals: setting one, working on one, and judging whether a run meets it.

mod allowance;
mod form;
mod goal_progress;
mod judge;
mod period;
mod shortfall;

pub use form::GoalForm;
pub use goal_progress::{GoalCommand, GoalProgress, GoalStatus};
pub use judge::{GoalResult, judge, judge_moves, meets};
