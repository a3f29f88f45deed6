//! Replays an answer on a lesson's page, to see whether it solves the page.

use super::progress::{LessonProgress, PageAnswer};
use crate::base::{JobContext, Result, fail};
use crate::format::lesson::{Lesson, Page};
use crate::format::{self, FileContents};
use crate::learn::goal::judge_moves;
use crate::learn::predict::GradedGuesses;
use crate::run::{Opened, Run, StudentMoves};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TaskResult {
    /// `None` if there is no answer.
    pub is_solved: Option<bool>,
    pub remark: String,
}

/// The answers that solve their pages but do not count yet: the page has been edited since, or the
/// student did not wait for the end of their try.
pub async fn newly_solved(
    lesson: &Lesson,
    progress: LessonProgress,
    context: &JobContext,
) -> Vec<PageAnswer> {
    let mut solved = Vec::new();
    for work in progress.work.into_iter().filter(|work| !work.is_solved && !work.is_dropped) {
        let Some(page) = lesson.page(work.page).filter(|page| page.is_task()) else { continue };
        // The student sees why a page does not open when they turn to it.
        let Ok(run) = open_page(page, context).await else { continue };
        if mark_answer(&run, &work.moves, context).await.is_solved == Some(true) {
            solved.push(PageAnswer { is_solved: true, ..work });
        }
    }
    solved
}

/// What is wrong with a page's goal, if anything.
pub async fn goal_problem(page: &Page, context: &JobContext) -> Result<Option<String>> {
    let run = open_page(page, context).await?;
    let Some(goal_spec) = &run.goal_spec else { return Ok(None) };
    let problem =
        match (judge_moves(&run, &StudentMoves::default(), context).await, &goal_spec.solution) {
            (Err(error), _) => &format!("The goal does not suit its board ({error})."),
            (Ok(untouched), _) if untouched.is_met => "The board meets its goal as it is.",
            (_, None) => "No solution is kept, so nothing shows that the goal can be met.",
            (_, Some(solution)) => match mark_answer(&run, solution, context).await.is_solved {
                Some(true) => return Ok(None),
                _ => "The solution that is kept no longer meets the goal.",
            },
        };
    Ok(Some(problem.into()))
}

pub async fn open_page(page: &Page, context: &JobContext) -> Result<Run> {
    let FileContents::Scene(scene) =
        format::read_in_slices(page.scene.as_bytes().into(), context).await?
    else {
        fail!("it has no scene");
    };
    Ok(Opened::from_scene(&scene, context).await?.run)
}

pub async fn mark_answer(run: &Run, moves: &StudentMoves, context: &JobContext) -> TaskResult {
    let outcome = match run.goal_spec {
        Some(_) => {
            judge_moves(run, moves, context).await.map(|it| (it.is_met, it.sentences.join(" ")))
        }
        None => {
            context.spend(10_000 * moves.guesses.len() as u64).await;
            let grades = GradedGuesses::of(run, &moves.guesses_on(&*run.world));
            grades.map(|grades| (grades.are_all_right(), grades.score()))
        }
    };
    let (is_solved, remark) =
        outcome.unwrap_or_else(|error| (false, format!("Not allowed: {error}.")));
    TaskResult { is_solved: Some(is_solved), remark }
}
