//! Two-state rules as text: `B36/S23`, `23/36`, `B2-a/S12`, `B2/S34H`.

use super::block::{BlockRule, CENTRE};
use super::neighbourhood::Neighbourhood;
use super::{hensel, map};
use crate::base::{Result, fail};
use std::fmt;

impl BlockRule {
    /// Parses B/S, Hensel or MAP notation. Returns `None` if the text is a word rather than
    /// notation.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        if let Some(rule) = map::parse(text)? {
            return Ok(Some(rule));
        }
        let mut notation = text.to_ascii_lowercase();
        notation.retain(|c| !c.is_whitespace());
        let (lists, neighbourhood) = split_neighbourhood(&notation);
        let Some((birth, survival)) = split_lists(lists) else { return Ok(None) };
        let birth = CountCondition::parse_list(birth, neighbourhood)?;
        let survival = CountCondition::parse_list(survival, neighbourhood)?;

        Ok(Some(Self::from_fn(|block| {
            let conditions = if block & CENTRE == 0 { &birth } else { &survival };
            conditions.iter().any(|condition| condition.is_met_by(block & neighbourhood.cells))
        })))
    }

    /// The rule's birth list, survival list and neighbourhood suffix, or `None` if only MAP can
    /// express it.
    pub(super) fn lists(&self) -> Option<(String, String, &'static str)> {
        let neighbourhood = self.neighbourhood();
        let has_lists = self.counts_in(neighbourhood).is_some() || self.is_isotropic();
        let list = |centre| self.list(centre, neighbourhood);
        has_lists.then(|| (list(0), list(CENTRE), neighbourhood.suffix))
    }

    /// The birth list, or with `centre` set the survival list.
    fn list(&self, centre: u16, neighbourhood: Neighbourhood) -> String {
        let entry = |count| {
            let (mut with, mut without) = (String::new(), String::new());
            if neighbourhood == Neighbourhood::MOORE {
                for (letter, shape) in hensel::shapes(count) {
                    if self.next(centre | shape) { &mut with } else { &mut without }.push(letter);
                }
            }
            if with.is_empty() || without.is_empty() {
                self.next(centre | neighbourhood.example(count)).then(|| format!("{count}"))
            } else if without.len() + 1 < with.len() {
                Some(format!("{count}-{without}"))
            } else {
                Some(format!("{count}{with}"))
            }
        };
        (0..=neighbourhood.size()).filter_map(entry).collect()
    }
}

/// The canonical notation: equal rules are spelled alike.
impl fmt::Display for BlockRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.lists() {
            Some((birth, survival, suffix)) => write!(out, "B{birth}/S{survival}{suffix}"),
            None => out.write_str(&map::write(self)),
        }
    }
}

/// One entry of a birth or survival list: `3`, `2ak` or `2-a`.
struct CountCondition<'a> {
    count: u32,
    letters: &'a str,
    letters_are_excluded: bool,
}

impl<'a> CountCondition<'a> {
    fn parse_list(mut list: &'a str, neighbourhood: Neighbourhood) -> Result<Vec<Self>> {
        let mut conditions = Vec::new();
        while let Some(first) = list.chars().next() {
            let Some(count) = first.to_digit(10) else {
                fail!("\"{first}\" stands where a number of neighbours should");
            };
            let rest = &list[1..];
            let end = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
            conditions.push(Self::new(count, &rest[..end], neighbourhood)?);
            list = &rest[end..];
        }
        Ok(conditions)
    }

    fn new(count: u32, qualifier: &'a str, neighbourhood: Neighbourhood) -> Result<Self> {
        if count > neighbourhood.size() {
            fail!("{count} is too many: a cell has {} neighbours", neighbourhood.size());
        }
        if !qualifier.is_empty() && neighbourhood != Neighbourhood::MOORE {
            fail!("only digits may be used with {}", neighbourhood.suffix);
        }
        if qualifier == "-" {
            fail!("\"{count}-\" must be followed by the Hensel letters to leave out");
        }
        let letters = qualifier.strip_prefix('-').unwrap_or(qualifier);
        let is_known = |letter| hensel::shapes(count).any(|(known, _)| known == letter);
        if let Some(unknown_letter) = letters.chars().find(|&letter| !is_known(letter)) {
            fail!("\"{unknown_letter}\" is not a Hensel letter for {count} neighbours");
        }
        let letters_are_excluded = letters.is_empty() || qualifier.starts_with('-');
        Ok(Self { count, letters, letters_are_excluded })
    }

    fn is_met_by(&self, neighbours: u16) -> bool {
        let is_listed = || hensel::letter_of(neighbours).is_some_and(|c| self.letters.contains(c));
        neighbours.count_ones() == self.count && is_listed() != self.letters_are_excluded
    }
}

fn split_neighbourhood(notation: &str) -> (&str, Neighbourhood) {
    if let Some(lists) = notation.strip_suffix('h') {
        (lists, Neighbourhood::HEXAGONAL)
    } else if let Some(lists) = notation.strip_suffix('v') {
        (lists, Neighbourhood::VON_NEUMANN)
    } else {
        (notation, Neighbourhood::MOORE)
    }
}

/// The birth list and the survival list, or `None` if this is a word rather than notation.
fn split_lists(lists: &str) -> Option<(&str, &str)> {
    let (first, second) = match lists.split_once(['/', '_']) {
        Some(halves) => halves,
        None if lists.starts_with('b') => lists.split_at(lists.find('s').unwrap_or(lists.len())),
        None if lists.starts_with('s') => lists.split_at(lists.find('b').unwrap_or(lists.len())),
        None => return None,
    };
    let birth_is_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_is_first { (first, second) } else { (second, first) };
    let birth = birth.strip_prefix('b').unwrap_or(birth);
    let survival = survival.strip_prefix('s').unwrap_or(survival);
    let is_word = |list: &str| list.starts_with(char::is_alphabetic);
    (!is_word(birth) && !is_word(survival)).then_some((birth, survival))
}
