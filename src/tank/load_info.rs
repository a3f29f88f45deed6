//! What came with the board that a tank last opened: warnings, other readings and a script's wishes.

use crate::base::JobContext;
use crate::editor::{Document, GoalAttempt};
use crate::format::AlternativeReading;
use crate::run::{Framing, Opened, Run, StudentMoves};
use crate::settings::{Settings, Value};

/// [`Opened`] explains the fields.
pub struct LoadInfo {
    pub warnings: Vec<String>,
    pub offers: Vec<AlternativeReading>,
    pub autoplays: bool,
    has_own_looks: bool,
    asked: Vec<(&'static str, Value)>,
}

impl LoadInfo {
    pub fn of(opened: Opened) -> (Run, Option<Framing>, Self) {
        let Opened { run, framing, warnings, offers, has_own_looks, asked, autoplays } = opened;
        (run, framing, Self { warnings, offers, autoplays, has_own_looks, asked })
    }

    /// A pattern without display settings of its own keeps the user's, except where its script sets one.
    pub fn apply_display_settings(&self, run: &mut Run, users: &Settings) {
        if !self.has_own_looks {
            run.show_with(users);
            run.show_as_asked(&self.asked);
        }
    }

    /// Begins an attempt at the board's goal, if it has one. A goal that cannot be tried opens for editing.
    pub async fn pose(
        &mut self,
        document: &mut Document,
        moves: &StudentMoves,
        context: &JobContext,
    ) {
        let run = document.run();
        if run.goal_spec.is_none() {
            return;
        }
        let posed = match GoalAttempt::new(run, moves, context).await {
            Err(error) if *moves != StudentMoves::default() => {
                self.warnings.push(format!("the answer does not suit this board: {error}"));
                GoalAttempt::new(run, &StudentMoves::default(), context).await
            }
            posed => posed,
        };
        match posed {
            Ok(posed) => document.pose(posed, None),
            Err(error) => self.warnings.push(format!("the goal cannot be tried: {error}")),
        }
        document.forget_history();
    }
}
