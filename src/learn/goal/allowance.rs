//! What a student has left of the cells, stamps and zones that a goal allows.

use super::attempt::GoalAttempt;
use crate::base::grouped;
use crate::library;
use crate::run::{AllowedTools, StudentMoves};
use crate::world::language::Goal;

/// Each allowance in words, with whether the student has exceeded it.
pub fn allowances(attempt: &GoalAttempt, moves: &StudentMoves) -> Vec<(String, bool)> {
    let limit = |name| attempt.goal.upper_limit_of(name).map(|limit| limit as u64);
    let (drawn, placed) = (moves.cells.len() as u64, moves.zones.len() as u64);
    let cells = limit(Goal::DRAWN).map(|limit| match cells_in_a_stamp(attempt.tools()) {
        Some(size) if limit.is_multiple_of(size) => {
            in_words("stamp", limit / size, drawn.div_ceil(size))
        }
        _ => in_words("cell", limit, drawn),
    });
    let zones =
        limit(Goal::ZONES).map(|limit| limit.saturating_sub(attempt.base.zones().len() as u64));
    cells.into_iter().chain(zones.map(|limit| in_words("zone", limit, placed))).collect()
}

/// The stamp's population, if a single stamp is the only way to change cells.
fn cells_in_a_stamp(tools: &AllowedTools) -> Option<u64> {
    let ([name], []) = (&tools.stamps[..], &tools.states[..]) else { return None };
    Some(library::pattern(name).ok()?.cells.population() as u64)
}

fn in_words(thing: &str, limit: u64, used: u64) -> (String, bool) {
    let counted =
        |number| format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" });
    match limit.checked_sub(used) {
        Some(left) => (format!("{} of {} left", grouped(left), counted(limit)), false),
        None => (format!("{} too many", counted(used - limit)), true),
    }
}
