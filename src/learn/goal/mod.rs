//! Goals: setting one, working on one, and judging whether a run meets it.

mod allowance;
mod form;
mod judge;
mod period;
mod quest;
mod shortfall;

pub use form::GoalForm;
pub use judge::{Ruling, judge, judge_moves, meets};
pub use quest::{GoalCommand, Quest, QuestStatus};
