//! A rule in a sentence.

use super::block::{BlockRule, CountRule};
use super::family::Rule;
use super::larger::{Larger, Shape, Stretch};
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
    // These are too long to repeat.
    let is_long = matches!(rule, Rule::Larger(_))
        || rule.core().is_some_and(|it| it.lists().is_none())
        || rule.table().is_some_and(|it| it.name.len() > LONGEST_NAME_SHOWN);
    let heading = match rule {
        _ if is_long => "Under this rule,".into(),
        _ if *rule == Rule::default() => "In Conway’s Life,".into(),
        _ => format!("{rule}:"),
    };
    match rule {
        Rule::Block(core) => format!("{heading} {}.", on_block(core)),
        Rule::Generations(it) => format!("{heading} {}.{fading}", on_block(&it.rule)),
        Rule::History(it) => {
            format!("{heading} {}. Marks show where cells have been.", on_block(&it.0))
        }
        Rule::Larger(it) => format!("{heading} {}.{fading}", at_large(it)),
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

fn on_block(rule: &BlockRule) -> String {
    let Some(CountRule { birth, survival }) = rule.own_counts() else {
        return "births and survivals depend on where the neighbours are, too".into();
    };
    let words = |counts: u16| set_bits(counts.into()).map(|count| count.to_string()).collect();
    let neighbours = match rule.neighbourhood() {
        Neighbourhood::MOORE => "neighbours".into(),
        fewer => format!("of its {} neighbours", fewer.size()),
    };
    fate(words(birth), &neighbours, words(survival))
}

fn at_large(rule: &Larger) -> String {
    let word = |&(least, most): &Stretch| match least == most {
        true => grouped(least),
        false => format!("{} to {}", grouped(least), grouped(most)),
    };
    let words = |stretches: &[Stretch]| stretches.iter().map(word).collect();
    let shape = match rule.shape {
        Shape::Square => "square",
        Shape::Diamond => "diamond",
        Shape::Circle => "circle",
    };
    let neighbours = format!("live cells in the {shape} of {} around it", grouped(rule.area()));
    let itself = if rule.counts_itself { ", counting itself" } else { "" };
    fate(words(&rule.birth), &neighbours, words(&rule.survival)) + itself
}

fn fate(birth: Vec<String>, neighbours: &str, survival: Vec<String>) -> String {
    let born = either(birth)
        .map_or("is never born".into(), |it| format!("is born with {it} {neighbours}"));
    let lives =
        either(survival).map_or("never survives".into(), |it| format!("survives with {it}"));
    format!("a cell {born} and {lives}")
}

fn either(mut counts: Vec<String>) -> Option<String> {
    let last = counts.pop()?;
    Some(if counts.is_empty() { last } else { format!("{} or {last}", counts.join(", ")) })
}
