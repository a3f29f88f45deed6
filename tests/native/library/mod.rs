//! The pattern library: its entries, their names and words, and the search.

mod circuits;
mod claims;
mod run;

use crate::support::{Driver, listed_cells};
use lifetank::base::Point;
use lifetank::library;
use lifetank::tank::Tank;
use run::Run;

#[test]
fn every_line_is_an_entry_with_a_name_and_a_shape_of_its_own() {
    let entries: Vec<_> = library::entries().collect();
    assert_eq!(entries.len(), include_str!("../../../src/library/patterns.txt").lines().count());
    assert!(entries.len() >= 80);
    let shapes: Vec<_> = entries
        .iter()
        .map(|entry| entry.pattern().unwrap())
        .map(|it| (it.cells.into_list().unwrap(), it.rule))
        .collect();
    for (entry, shape) in entries.iter().zip(&shapes) {
        assert_eq!(library::find(entry.name), Some(*entry));
        assert_eq!(library::find(entry.alias.unwrap_or(entry.name)), Some(*entry));
        assert_eq!(shapes.iter().filter(|&other| other == shape).count(), 1, "{}", entry.name);
        assert_eq!(shape.0.bounds().unwrap().centre(), Point::new(0, 0));
    }
}

#[test]
fn patterns_of_a_kind_are_listed_together() {
    let mut kinds: Vec<_> = library::cards().unwrap().iter().map(|card| card.kind).collect();
    kinds.dedup();
    assert!(kinds.iter().enumerate().all(|(at, kind)| !kinds[..at].contains(kind)), "{kinds:?}");
}

#[test]
fn a_link_opens_a_pattern_under_its_own_rule() {
    for entry in library::entries().filter(|entry| entry.rule.is_some()) {
        let mut tank = Tank::from_link(&format!("pattern={}", entry.name), 0).unwrap();
        tank.step(50).unwrap();
        let cells = listed_cells(&tank);
        assert_eq!(cells, Run::of(&entry).after(50), "{}", entry.name);
    }
}

#[test]
fn names_forgive_case_spaces_and_punctuation() {
    let found = |name| library::find(name).map(|entry| entry.name);
    assert_eq!(found("gosper-glider-gun"), Some("Gosper glider gun"));
    assert_eq!(found(" R_Pentomino"), Some("R-pentomino"));
    assert_eq!(found("koks-galaxy"), Some("Kok's galaxy"));
    assert_eq!(found("lwss"), Some("Lightweight spaceship"));
    assert_eq!([found(""), found("glide"), found("bo$2bo$3o!")], [None; 3]);
}

#[test]
fn a_patterns_comments_give_its_name_and_claim() {
    let about = library::find("acorn").unwrap().pattern().unwrap().about;
    assert_eq!(about.name, "Acorn");
    assert!(about.comments.contains(&"Settles after 5,206 generations, as 633 cells.".into()));
}

#[test]
fn nobody_is_credited_where_the_discoverer_is_not_known() {
    let entry = library::find("xor gate").unwrap();
    assert_eq!((entry.credit, entry.rule), (None, Some("Wireworld")));
    let comments = entry.pattern().unwrap().about.comments;
    assert_eq!(comments, [entry.sentence, "Turns 00, 01, 10, 11 into 0, 1, 1, 0."]);
}

#[test]
fn a_motion_is_put_into_words() {
    let described = |name| library::find(name).unwrap().claim.to_string();
    assert_eq!(described("lwss"), "Moves 2 cells every 4 generations");
    assert_eq!(described("glider"), "Moves 1 cell diagonally every 4 generations");
    assert_eq!(described("knight bug"), "Moves 2 cells along and 1 across every 4 generations");
    assert_eq!(described("brain dart"), "Moves 1 cell every generation");
}

#[test]
fn a_search_knows_periods_and_whole_numbers() {
    for text in ["period 3", "Period-3", "p3"] {
        assert_eq!(
            library::search(text),
            ["Pulsar", "Caterer", "Hexagonal ring", "Brain pinwheel"],
            "{text}"
        );
    }
    assert_eq!(library::search("p30"), ["Gosper glider gun", "Queen bee shuttle"]);
    assert_eq!(library::search(" gun  P30"), ["Gosper glider gun"]);
    assert_eq!(library::search("1103"), ["R-pentomino"]);
    assert_eq!(library::search("hickerson 1989"), ["Caterer", "Fumarole"]);
    assert_eq!(library::search("lwss"), ["Lightweight spaceship"]);
    assert_eq!(library::search("B36/S23"), ["HighLife replicator"]);
    assert_eq!(library::search("wireworld p12"), ["Wireworld clock"]);
    assert_eq!(library::search("").len(), library::entries().count());
}
