//! A student's work on the board's goal: their moves so far, and their latest try.

use super::allowance::allowances;
use super::judge::{GoalResult, judge};
use crate::base::{Job, Result, block_on, fail};
use crate::editor::{Document, GoalAttempt};
use crate::run::{AllowedTools, GoalSpec, Run, StudentMoves};
use crate::settings::Value;
use crate::settings::common::SPEED;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A try that would take longer to watch is played faster.
const LONGEST_SHOWING_SECONDS: f64 = 8.0;
/// A run that is judged sooner plays on to this step, to show what it does.
const LEAST_SHOWN: u64 = 16;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GoalCommand {
    /// The author gives the board a goal, or takes it away.
    Set(Option<GoalSpec>),
    /// The author becomes a student.
    BeginAttempt {
        with_solution: bool,
    },
    /// And an author again, who may keep the present moves.
    EndAttempt {
        keeps_solution: bool,
    },
    StartOver,
    /// What a student's change of a setting becomes, once it is screened.
    #[serde(skip)]
    SetSetting(String, Value),
}

#[derive(Default)]
pub struct GoalProgress {
    moves: StudentMoves,
    attempt: Option<Attempt>,
    /// It counts the times that the board has gone back to its start, or been changed.
    reset_count: u32,
}

struct Attempt {
    result: GoalResult,
    /// The generation at which the ruling is told, and the one at which play stops.
    told_at: u64,
    stop: u64,
    is_told: bool,
    is_showing: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct GoalStatus {
    pub task: String,
    pub goal: String,
    /// Why the goal does not suit its board.
    pub problem: Option<String>,
    pub has_solution: bool,
    /// Whether a student is at work on it. The rest is for them.
    pub is_attempting: bool,
    /// How to begin, until they have.
    pub hint: &'static str,
    pub stamps: Vec<String>,
    pub settings: Vec<String>,
    /// What is left of each thing, and whether too much was used.
    pub allowances: Vec<(String, bool)>,
    /// The generation at which the try that is playing will be judged.
    pub judged_at: Option<u64>,
    pub result: Option<GoalResult>,
    pub reset_count: u32,
}

impl GoalProgress {
    pub fn execute(&mut self, command: GoalCommand, document: &mut Document) -> Result<()> {
        let (run, posed) = (document.run(), document.posed());
        match (command, posed) {
            (GoalCommand::Set(goal_spec), None) => {
                if let Some(goal_spec) = &goal_spec {
                    goal_spec.tools.check_fence_is_on(&*run.world)?;
                    goal_spec.check(&run.spec, &run.settings, &*run.world)?;
                }
                document.edit_annotations(None).goal_spec = goal_spec.map(Into::into);
            }
            (GoalCommand::BeginAttempt { with_solution }, None) => {
                let solution = run.goal_spec.as_ref().and_then(|it| it.solution.clone());
                let moves = solution.filter(|_| with_solution).unwrap_or_default();
                document.pose(replayed(run, &moves)?, None);
            }
            (GoalCommand::EndAttempt { keeps_solution }, Some(posed)) => {
                let mut author = posed.author.clone();
                if keeps_solution && self.is_solved() {
                    let solution = Some(self.moves.clone());
                    author.goal_spec =
                        Some(GoalSpec { solution, ..(*posed.goal_spec).clone() }.into());
                }
                document.leave_goal(author);
            }
            (GoalCommand::StartOver, Some(posed)) => {
                document.pose(replayed(&posed.author, &StudentMoves::default())?, None);
            }
            (GoalCommand::SetSetting(name, value), Some(posed)) => {
                let mut moves = self.moves.clone();
                moves.settings.retain(|(other, _)| *other != name);
                moves.settings.push((name.clone(), value));
                document.pose(replayed(&posed.author, &moves)?, Some(name));
            }
            (_, Some(_)) => fail!("leave the goal first"),
            (_, None) => fail!("nobody is working on a goal"),
        }
        self.attempt = None;
        Ok(())
    }

    pub fn moves(&self) -> &StudentMoves {
        &self.moves
    }

    /// The start is made anew from the moves, as it will be for whoever marks them.
    pub fn begin_try(&mut self, document: &mut Document) -> Result<Job<GoalResult>> {
        let Some(posed) = document.posed() else { fail!("nobody is working on a goal") };
        self.moves.check_size()?;
        let (posed, start) = replayed(&posed.author, &self.moves)?;
        let (goal, moment, drawn) = (posed.goal.clone(), start.moment(), self.moves.cells.len());
        document.restage(start);
        self.attempt = None;
        Ok(Job::new(async move |context| judge(&goal, moment, drawn, &context).await))
    }

    /// For a run that is at its start.
    pub fn show(&mut self, result: GoalResult, run: &Run) {
        let (told_at, is_told) = (run.generation + result.steps, result.steps == 0);
        let stop = told_at.max(run.generation + LEAST_SHOWN);
        self.attempt = Some(Attempt { result, told_at, stop, is_told, is_showing: true });
    }

    /// While a try is played: where it stops, and how many times the set speed it has.
    pub fn showing(&self, run: &Run) -> Option<(u64, f64)> {
        let attempt =
            self.attempt.as_ref().filter(|it| it.is_showing && run.generation < it.stop)?;
        let seconds = attempt.result.steps as f64 / run.settings.number(&SPEED);
        Some((attempt.stop, (seconds / LONGEST_SHOWING_SECONDS).max(1.0)))
    }

    /// Whether play should stop here, if a try has the say.
    pub fn calls_for_pause(&self, run: &Run) -> Option<bool> {
        let attempt =
            self.attempt.as_ref().filter(|it| it.is_showing && run.generation <= it.stop)?;
        Some(run.generation == attempt.stop)
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|it| it.is_told && it.result.is_met)
    }

    /// What was missed stays in view while the student mends it.
    pub fn keep_up(&mut self, document: &Document, may_be_edited: bool) {
        let (run, Some(posed)) = (document.run(), document.posed()) else {
            return *self = Self::default();
        };
        if may_be_edited {
            let moves = run.at_start().and_then(|start| posed.moves_to(&start));
            if let Some(moves) = moves.ok().filter(|moves| *moves != self.moves) {
                self.attempt.take_if(|it| !it.is_told || it.result.is_met);
                self.attempt.iter_mut().for_each(|it| it.is_showing = false);
                self.moves = moves;
            }
            if run.generation == posed.base.generation {
                self.attempt.take_if(|it| !it.is_told);
                self.reset_count += 1;
            }
        }
        self.attempt.iter_mut().for_each(|it| it.is_told |= run.generation >= it.told_at);
    }

    pub fn status(&self, document: &Document) -> Option<GoalStatus> {
        let (run, posed) = (document.run(), document.posed());
        let GoalSpec { task, goal, tools, solution } = run.goal_spec.as_deref()?;
        let check = || run.goal_spec.as_ref()?.check(&run.spec, &run.settings, &*run.world).err();
        let attempt = |is_told| self.attempt.as_ref().filter(|it| it.is_told == is_told);
        Some(GoalStatus {
            task: if task.is_empty() { format!("Goal: {goal}") } else { task.clone() },
            goal: goal.clone(),
            problem: posed.is_none().then(check).flatten().map(|error| error.to_string()),
            has_solution: solution.is_some(),
            is_attempting: posed.is_some(),
            hint: if posed.is_some() && self.moves == StudentMoves::default() {
                hint(tools)
            } else {
                ""
            },
            stamps: tools.stamps.clone(),
            settings: tools.settings.clone(),
            allowances: posed.map(|posed| allowances(posed, &self.moves)).unwrap_or_default(),
            judged_at: attempt(false).map(|it| it.told_at),
            result: attempt(true).map(|it| it.result.clone()),
            reset_count: self.reset_count,
        })
    }
}

fn hint(tools: &AllowedTools) -> &'static str {
    match tools {
        AllowedTools { stamps, .. } if !stamps.is_empty() => {
            "Take a stamp, and click or tap where it should go."
        }
        AllowedTools { zones, .. } if !zones.is_empty() => {
            "Click or tap the board to place a zone."
        }
        AllowedTools { states, .. } if !states.is_empty() => "Click or tap cells to change them.",
        _ => "",
    }
}

fn replayed(author: &Run, moves: &StudentMoves) -> Result<(GoalAttempt, Run)> {
    block_on(async |context| GoalAttempt::new(author, moves, context).await)
}
