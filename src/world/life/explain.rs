//! The Explain tool for rules that a count of eight neighbours does not describe.

use super::row_by_row::next_row;
use crate::base::{Point, Rect, grouped};
use crate::engine::Engine;
use crate::rule::{Automaton, Rule};
use crate::world::Explanation;

/// A wider neighbourhood is too slow to count while the pointer moves.
const MAX_REACH: usize = 50;

pub fn explain(
    engine: &dyn Engine,
    automaton: &Automaton,
    cell: Point,
    generation: u64,
) -> Explanation {
    let Automaton { rule, topology } = automaton;
    let (names, state) = (rule.state_names(), engine.get(cell));
    let name = |state: u8| &names[usize::from(state)];
    let present = format!("Column {}, row {}: {}.", cell.x, cell.y, name(state));
    if rule.reach() > MAX_REACH {
        return Explanation { text: present, ..Explanation::default() };
    }
    let cell_at = |by: Point| topology.resolve(cell.offset(by.x, by.y));
    let state_at = |by: Point| cell_at(by).map_or(0, |at| engine.get(at));
    let square = Rect::of_cell(Point::default()).grown(rule.reach() as i64);
    let neighbours: Vec<_> = square.points().filter(|&by| rule.looks_at(by)).collect();
    let awaits_its_row =
        rule.odd_line_rule().is_some() && cell.y != next_row(engine, topology.limits(), generation);
    let next = if awaits_its_row { state } else { rule.next(&state_at) };

    let is_live = |state| state == 1 || matches!(rule, Rule::History(_)) && rule.is_alive(state);
    let live = neighbours.iter().filter(|&&by| is_live(state_at(by))).count();
    let reason = match rule {
        Rule::Table(_) => "By the table,".into(),
        _ if awaits_its_row => "Until its row's turn,".into(),
        Rule::Line(_) => "By the three cells above it,".into(),
        _ => format!(
            "With {} of {} neighbours alive,",
            grouped(live as u64),
            grouped(neighbours.len() as u64)
        ),
    };
    let outcome =
        if next == state { "stays as it is".into() } else { format!("becomes {}", name(next)) };
    let seen = neighbours.into_iter().filter_map(cell_at).collect();
    Explanation {
        text: format!("{present} {reason} it {outcome}."),
        seen,
        ..Explanation::default()
    }
}
