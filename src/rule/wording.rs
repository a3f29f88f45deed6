//! Describes a rule in a sentence.

use super::block::{BlockRule, CountRule};
use super::family::Rule;
use super::larger::{CountRange, LargerRule, LargerShape};
use super::neighbourhood::Neighbourhood;
use crate::base::{grouped, set_bits};

/// A table's name is one word, and a longer one would run off a phone's screen.
const LONGEST_NAME_SHOWN: usize = 40;

pub fn describe(rule: &Rule) -> String {
    let fading = match rule.states() {
        2 => String::new(),
        3 => " Otherwise it spends a step dying, and none is born there meanwhile.".into(),
        states => format!(
            " Otherwise it spends {} steps dying, and none is born there meanwhile.",
            states - 2
        ),
    };
    // These rules have a notation or name that is too long to repeat in the sentence.
    let is_long = matches!(rule, Rule::Larger(_))
        || rule.core().is_some_and(|it| it.lists().is_none())
        || rule.table().is_some_and(|it| it.name.len() > LONGEST_NAME_SHOWN);
    let heading = match rule {
        _ if is_long => "Under this rule,".into(),
        _ if *rule == Rule::default() => "In Conway’s Life,".into(),
        _ => format!("{rule}:"),
    };
    match rule {
        Rule::Block(core) => format!("{heading} {}.", describe_block(core)),
        Rule::Generations(it) => format!("{heading} {}.{fading}", describe_block(&it.rule)),
        Rule::History(it) => {
            format!("{heading} {}. Marks show where cells have been.", describe_block(&it.0))
        }
        Rule::Larger(it) => format!("{heading} {}.{fading}", describe_larger(it)),
        Rule::Line(_) => {
            format!(
                "{heading} each cell follows from the three above it, so time runs down the board."
            )
        }
        Rule::Table(table) => format!(
            "{heading} a table gives the next of {} states, from a cell and its {} neighbours.",
            table.states,
            table.neighbours.count_ones()
        ),
    }
}

fn describe_block(rule: &BlockRule) -> String {
    let Some(CountRule { birth, survival }) = rule.neighbourhood_counts() else {
        return "births and survivals depend on where the neighbours are, too".into();
    };
    let words = |counts: u16| set_bits(counts.into()).map(|count| count.to_string()).collect();
    let neighbours = match rule.neighbourhood() {
        Neighbourhood::MOORE => "neighbours".into(),
        fewer => format!("of its {} neighbours", fewer.size()),
    };
    birth_and_survival(words(birth), &neighbours, words(survival))
}

fn describe_larger(rule: &LargerRule) -> String {
    let word = |&(min, max): &CountRange| match min == max {
        true => grouped(min),
        false => format!("{} to {}", grouped(min), grouped(max)),
    };
    let words = |ranges: &[CountRange]| ranges.iter().map(word).collect();
    let shape = match rule.shape {
        LargerShape::Square => "square",
        LargerShape::Diamond => "diamond",
        LargerShape::Circle => "circle",
    };
    let neighbours = format!("live cells in the {shape} of {} around it", grouped(rule.area()));
    let itself = if rule.counts_itself { ", counting itself" } else { "" };
    birth_and_survival(words(&rule.birth), &neighbours, words(&rule.survival)) + itself
}

fn birth_and_survival(birth: Vec<String>, neighbours: &str, survival: Vec<String>) -> String {
    let born = join_with_or(birth)
        .map_or("is never born".into(), |it| format!("is born with {it} {neighbours}"));
    let lives =
        join_with_or(survival).map_or("never survives".into(), |it| format!("survives with {it}"));
    format!("a cell {born} and {lives}")
}

fn join_with_or(mut counts: Vec<String>) -> Option<String> {
    let last = counts.pop()?;
    Some(if counts.is_empty() { last } else { format!("{} or {last}", counts.join(", ")) })
}
