//! Warns of rules that can never apply, whatever the sliders' values.

use super::intervals::{Interval, IntervalEvaluator, counted_groups};
use super::program::{
    Action, Adjacency, CellRule, Condition, MoveMode, NumberExpr, Program, StateSet,
};

/// In a program with more numbers than this, fewer neighbour counts are tried, so that typing stays
/// quick.
const MANY_NUMBERS: usize = 400;

/// The line of each rule that can never apply, with a message that says why.
pub fn unreachable_rules(program: &Program) -> Vec<(usize, String)> {
    let Program { rules, neighbours, .. } = program;
    let sliders: Vec<_> = program.sliders.iter().map(|it| Interval(it.min, it.max)).collect();
    let (mut may_hold, mut may_apply) = (vec![false; rules.len()], vec![false; rules.len()]);
    let shadowed_states: Vec<_> = (0..rules.len())
        .map(|at| states_shadowed_by_duplicates(&rules[at], &rules[..at], *neighbours))
        .collect();
    let is_contradictory: Vec<_> =
        rules.iter().map(|it| it.condition.as_ref().is_some_and(contradicts_itself)).collect();
    let groups =
        counted_groups(program, if program.numbers().len() > MANY_NUMBERS { 2 } else { 3 });
    for counts in possible_counts(&groups, *neighbours as u32) {
        let evaluator =
            IntervalEvaluator { neighbours: *neighbours, sliders: &sliders, counts: &counts };
        let mut handled_states = 0;
        for (index, rule) in rules.iter().enumerate() {
            let truth = evaluator.evaluate(rule.condition.as_ref());
            if truth != Some(false) && !is_contradictory[index] {
                may_hold[index] = true;
                may_apply[index] |=
                    rule.subjects.0 & !handled_states & !shadowed_states[index] != 0;
            }
            if truth == Some(true) && matches!(rule.action, Action::Become(_)) {
                handled_states |= rule.subjects.0;
            }
        }
    }
    let warning = |index: usize| {
        let cause = if may_hold[index] {
            let subjects = program.names_of(rules[index].subjects).join(" or ");
            format!("an earlier rule for {subjects} always comes first; move it above that one")
        } else {
            "its condition is never true".into()
        };
        (rules[index].line, format!("this rule can never apply, because {cause}"))
    };
    (0..rules.len()).filter(|&index| !may_apply[index]).map(warning).collect()
}

/// Whether `condition` uses `and` to join two tests that cannot both hold.
fn contradicts_itself(condition: &Condition) -> bool {
    use Condition::{Compare, NeighbourIs, Not};
    let Condition::All(parts) = condition else { return false };
    let exclude = |one: &Condition, other: &Condition| match (one, other) {
        // Two chances never compare equal, as each has its own draw number.
        (Not(denied), _) => **denied == *other,
        (NeighbourIs(way, states), NeighbourIs(same_way, others)) => {
            way == same_way && states.0 & others.0 == 0
        }
        (
            Compare(first, [subject, NumberExpr::Literal(a)]),
            Compare(second, [same, NumberExpr::Literal(b)]),
        ) => {
            let probes = [a.min(*b) - 1.0, *a, a.midpoint(*b), *b, a.max(*b) + 1.0];
            subject == same && !probes.iter().any(|it| first.holds(it - a) && second.holds(it - b))
        }
        _ => false,
    };
    parts.iter().any(|one| parts.iter().any(|other| exclude(one, other)))
}

/// The states, as bits, for which an earlier rule has the same condition or none, and so always
/// applies before `rule`.
fn states_shadowed_by_duplicates(
    rule: &CellRule,
    earlier: &[CellRule],
    neighbours: Adjacency,
) -> u32 {
    let has_chance =
        |it: &Condition| it.tests().iter().any(|it| matches!(it, Condition::Chance(..)));
    let is_duplicate = |other: &&CellRule| {
        let is_same_condition =
            |theirs: &Condition| rule.condition.as_ref() == Some(theirs) && !has_chance(theirs);
        is_possible_whenever(other.action, rule.action, neighbours)
            && other.condition.as_ref().is_none_or(is_same_condition)
    };
    earlier
        .iter()
        .filter(is_duplicate)
        .fold(0, |handled_states, duplicate| handled_states | duplicate.subjects.0)
}

/// Whether `action` is possible for every cell for which `other` is.
pub fn is_possible_whenever(action: Action, other: Action, neighbours: Adjacency) -> bool {
    let is_to_a_neighbour = |way| match way {
        MoveMode::Anywhere => false,
        MoveMode::Straight(way) => neighbours != Adjacency::Four || way.right == 0 || way.down == 0,
        _ => true,
    };
    match (action, other) {
        (Action::Become(_), _) => true,
        (Action::Move(_), Action::Become(_)) => false,
        (Action::Move(wide), Action::Move(narrow)) => {
            let covers_destinations = match wide.mode {
                MoveMode::Anywhere => true,
                MoveMode::Randomly => is_to_a_neighbour(narrow.mode),
                way => way == narrow.mode,
            };
            covers_destinations && narrow.onto.0 & !wide.onto.0 == 0
        }
    }
}

/// Every combination of counts that a cell's neighbours can give for `groups`. It may include a few
/// impossible ones.
fn possible_counts(groups: &[StateSet], neighbours: u32) -> Vec<Vec<(StateSet, u32)>> {
    let mut all = vec![Vec::new()];
    for &group in groups {
        let fits = |count: u32, &(other, theirs): &(StateSet, u32)| match group.0 & other.0 {
            0 => count + theirs <= neighbours,
            shared if shared == group.0 => count <= theirs,
            shared => shared != other.0 || theirs <= count,
        };
        let mut longer = Vec::new();
        for known in all {
            for count in (0..=neighbours).filter(|&count| known.iter().all(|it| fits(count, it))) {
                longer.push([&known[..], &[(group, count)]].concat());
            }
        }
        all = longer;
    }
    all
}
