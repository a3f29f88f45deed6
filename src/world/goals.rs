//! Templates for goals, with blanks for a lesson's author to fill in.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
pub struct GoalTemplate {
    /// The goal in plain words. Here and in `goal`, a blank is written as its name in braces.
    pub task: String,
    pub goal: String,
    /// Each blank's name and default value.
    pub blanks: &'static [(&'static str, u32)],
}

impl GoalTemplate {
    pub fn new(task: &str, goal: &str, blanks: &'static [(&'static str, u32)]) -> Self {
        Self { task: task.into(), goal: goal.into(), blanks }
    }

    /// Generic templates for the count with this name.
    pub fn for_count(name: &str) -> [Self; 2] {
        let words = name.replace('_', " ");
        [
            Self::new(
                &format!(
                    "Bring “{words}” up to {{number}} within {{steps}} steps, by changing at most {{cells}} cells."
                ),
                &format!("{name} >= {{number}} and drawn <= {{cells}} by step {{steps}}"),
                &[("number", 100), ("steps", 100), ("cells", 5)],
            ),
            Self::new(
                &format!(
                    "Have “{words}” at {{number}} or less after {{steps}} steps, by changing at most {{cells}} cells."
                ),
                &format!("{name} <= {{number}} and drawn <= {{cells}} at step {{steps}}"),
                &[("number", 0), ("steps", 100), ("cells", 5)],
            ),
        ]
    }
}
