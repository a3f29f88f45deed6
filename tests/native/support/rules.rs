//! Random rules of every family that the engines run.

use lifetank::rule::Rule;
use proptest::prelude::*;
use proptest::sample::subsequence;

/// The Hensel letters for each number of neighbours up to four. A count `n` above four has
/// the letters of `8 - n`.
const LETTERS: [&str; 5] = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"];

/// Life, or a B/S, Hensel, hexagonal or von Neumann rule with no birth below `min_birth`.
pub fn any_rule(min_birth: usize) -> impl Strategy<Value = Rule> {
    let family = |entries: fn(usize) -> Vec<String>, neighbours: usize, suffix: &'static str| {
        let list = |least: usize| {
            let all: Vec<String> = (least..=neighbours).flat_map(entries).collect();
            subsequence(all.clone(), 0..=all.len()).prop_map(|chosen| chosen.concat())
        };
        (list(min_birth), list(0)).prop_map(move |(birth, survival)| {
            lifetank::rule::parse(&format!("B{birth}/S{survival}{suffix}")).unwrap()
        })
    };
    prop_oneof![
        Just(Rule::default()),
        family(count_alone, 8, ""),
        family(count_with_each_letter, 8, ""),
        family(count_alone, 6, "H"),
        family(count_alone, 4, "V"),
    ]
}

fn count_alone(count: usize) -> Vec<String> {
    vec![count.to_string()]
}

fn count_with_each_letter(count: usize) -> Vec<String> {
    match LETTERS[count.min(8 - count)] {
        "" => count_alone(count),
        letters => letters.chars().map(|letter| format!("{count}{letter}")).collect(),
    }
}
