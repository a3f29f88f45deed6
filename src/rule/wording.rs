//! A rule in a sentence.

use super::{Counts, Rule};
use crate::base::set_bits;

pub fn describe(rule: &Rule) -> String {
    let Some(Counts { birth, survival }) = rule.counts() else {
        return format!("{rule}: births and survivals depend on where the neighbours are, too.");
    };
    let born =
        either(birth).map_or("is never born".into(), |it| format!("is born with {it} neighbours"));
    let lives =
        either(survival).map_or("never survives".into(), |it| format!("survives with {it}"));
    format!("{rule}: a cell {born} and {lives}.")
}

fn either(counts: u16) -> Option<String> {
    let mut counts: Vec<_> = set_bits(counts.into()).map(|count| count.to_string()).collect();
    let last = counts.pop()?;
    Some(if counts.is_empty() { last } else { format!("{} or {last}", counts.join(", ")) })
}
