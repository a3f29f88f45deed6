//! What a student has left of the cells, stamps and zones that a goal allows.

use crate::base::grouped;
use crate::editor::GoalAttempt;
use crate::library;
use crate::run::{AllowedTools, StudentMoves};
use crate::world::language::Goal;

/// Each in words, and whether too much was used.
pub fn allowances(posed: &GoalAttempt, moves: &StudentMoves) -> Vec<(String, bool)> {
    let most = |name| posed.goal.upper_limit_of(name).map(|most| most as u64);
    let (drawn, placed) = (moves.cells.len() as u64, moves.zones.len() as u64);
    let cells = most(Goal::DRAWN).map(|most| match cells_in_a_stamp(posed.tools()) {
        Some(size) if most.is_multiple_of(size) => {
            in_words("stamp", most / size, drawn.div_ceil(size))
        }
        _ => in_words("cell", most, drawn),
    });
    let zones = most(Goal::ZONES).map(|most| most.saturating_sub(posed.base.zones().len() as u64));
    cells.into_iter().chain(zones.map(|most| in_words("zone", most, placed))).collect()
}

/// If one stamp is the only way to change cells.
fn cells_in_a_stamp(tools: &AllowedTools) -> Option<u64> {
    let ([name], []) = (&tools.stamps[..], &tools.states[..]) else { return None };
    Some(library::pattern(name).ok()?.cells.population() as u64)
}

fn in_words(thing: &str, most: u64, used: u64) -> (String, bool) {
    let counted =
        |number| format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" });
    match most.checked_sub(used) {
        Some(left) => (format!("{} of {} left", grouped(left), counted(most)), false),
        None => (format!("{} too many", counted(used - most)), true),
    }
}
