//! By how much a goal's requirement was missed, as a number and in words.

use crate::base::{Decimal, grouped};
use crate::world::language::{Comparison, Goal, Requirement, label};

/// 0 if the requirement holds. Otherwise from 1 to 2, and larger the further it is missed.
pub fn distance(requirement: &Requirement, values: &[f64]) -> f64 {
    if requirement.holds(values) {
        return 0.0;
    }
    let gap = requirement.sides(values).map_or(1.0, |(left, _, right)| (left - right).abs());
    2.0 - 1.0 / (1.0 + gap)
}

pub fn explain(requirement: &Requirement, goal: &Goal, values: &[f64]) -> String {
    let Some((left, comparison, right)) = requirement.sides(values) else {
        let mut names: Vec<_> = requirement.names().collect();
        names.sort_unstable();
        names.dedup();
        let said =
            |&name: &usize| format!("{} was {}", goal.names[name], format_number(values[name]));
        let figures: Vec<_> = names.iter().map(said).collect();
        return format!("“{}” did not hold: {}.", requirement.text, figures.join(", "));
    };
    let (bound, is_strict) = match comparison {
        Comparison::Equal => ("", false),
        Comparison::Unequal => ("anything but ", false),
        Comparison::Less => ("under ", true),
        Comparison::AtMost => ("at most ", false),
        Comparison::Greater => ("over ", true),
        Comparison::AtLeast => ("at least ", false),
    };
    let subject = requirement.subject.to_lowercase();
    let is = |name: &str| subject == name && goal.uses(name);
    let is_motion = is(Goal::PERIOD) || is(Goal::TRAVEL);
    let period = goal.names.iter().rposition(|name| name == Goal::PERIOD).map(|at| values[at]);
    if is_motion && period == Some(0.0) {
        return "The pattern never comes back to this shape.".into();
    }
    let is_whole = left.fract() == 0.0 && right.fract() == 0.0;
    let gap = (left - right).abs() + f64::from(u8::from(is_strict && is_whole));
    let is_over = left > right || comparison == Comparison::Less;
    let by = match (is_motion || gap == 0.0, is_over) {
        (true, _) => String::new(),
        (false, true) => format!(" ({} too many)", format_number(gap)),
        (false, false) => format!(" ({} too few)", format_number(gap)),
    };
    let subject = if is(Goal::DRAWN) { "Cells changed".into() } else { label(&subject) };
    format!(
        "{subject}: {}, but the goal is {bound}{}{by}.",
        format_number(left),
        format_number(right)
    )
}

fn format_number(number: f64) -> String {
    match number >= 0.0 && number.fract() == 0.0 {
        true => grouped(number as u128),
        false => Decimal((number * 1000.0).round() / 1000.0).to_string(),
    }
}
