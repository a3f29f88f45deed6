//! Rule notation: what is understood, how it is spelled back, and what is refused.

use lifetank::rule::{NAMED_RULES, Rule};

fn rule(text: &str) -> Rule {
    Rule::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// A 3×3 block from its rows, such as `"oo. ... ..."`.
fn block(rows: &str) -> u16 {
    rows.replace(' ', "").bytes().enumerate().map(|(bit, c)| u16::from(c == b'o') << bit).sum()
}

#[test]
fn every_spelling_has_one_canonical_form() {
    let spellings: &[(&str, &[&str])] = &[
        ("B36/S23", &["23/36", "s23/b36", "b36s23", "S32B63", "B36_S23", " B36 / S23 ", "B36/23"]),
        ("B3/S23", &["life", "Conway's Life", "B3aceijknqry/S2ak2-ak3"]),
        ("B3678/S34678", &["Day & Night", "daynight", "Day and Night"]),
        ("B2/S", &["/2", "B2", "b2s", "Seeds"]),
        ("B/S", &["/", "bs", "B/SH"]),
        ("B2-a/S12", &["B2cekin/S12", "12/2-a", "B2-A/S12"]),
        ("B2ak/S4aceijkn", &["B2ka/S4-qrtwyz"]),
        ("B2/S34H", &["34/2h", "b2s34h"]),
        ("B1/S1V", &["1/1V"]),
        ("B0/S8", &["8/0"]),
    ];
    for (canonical, others) in spellings {
        for text in others.iter().chain([canonical]) {
            assert_eq!(rule(text).to_string(), *canonical, "{text}");
        }
    }
}

#[test]
fn presets_are_canonical_and_begin_with_life() {
    assert_eq!(rule(NAMED_RULES[0].0), Rule::default());
    for (name, notation) in NAMED_RULES {
        assert_eq!(rule(name).to_string(), *notation);
    }
}

#[test]
fn hensel_letters_share_out_every_arrangement() {
    let alphabets = ["ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"];
    let mut owners = [0; 512];
    for (count, letters) in (1..).zip(alphabets) {
        for notation in letters.chars().map(|letter| format!("B{count}{letter}/S{count}{letter}")) {
            let rule = rule(&notation);
            assert_eq!(rule.to_string(), notation);
            (0..512).for_each(|block| owners[usize::from(block)] += u32::from(rule.next(block)));
        }
    }
    for (block, owners) in (0u16..).zip(owners) {
        let count = (block & !lifetank::rule::CENTRE).count_ones();
        assert_eq!(owners, u32::from((1..8).contains(&count)), "block {block:09b}");
    }
}

#[test]
fn neighbours_count_by_where_they_are() {
    for (notation, rows, is_born) in [
        ("B2a/S", "oo. ... ...", true),
        ("B2a/S", "... ..o ..o", true),
        ("B2a/S", "o.o ... ...", false),
        ("B4t/S", "ooo ... .o.", true),
        ("B6i/S", "ooo ... ooo", true),
        ("B1/SH", "o.. ... ...", true),
        ("B1/SH", "..o ... ...", false),
        ("B1/SV", "ooo ... o.o", true),
        ("B1/SV", "o.. ... ...", false),
    ] {
        assert_eq!(rule(notation).next(block(rows)), is_born, "{notation} on {rows}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("/2/3", "Generations"),
        ("B2/S/C3", "Generations"),
        ("B2S23C3", "Generations"),
        ("g4b2s345", "Generations"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("5,34,45,34,58", "Larger than Life"),
        ("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAA", "MAP"),
        ("W110", "Wolfram"),
        ("LifeSuper", "multi-state"),
        ("WireWorld", "rule tables"),
        ("Banks-I", "rule tables"),
        ("B3/S23:T8,8", "size and wrap controls"),
        ("B9/S", "8 neighbours"),
        ("B7/SH", "6 neighbours"),
        ("B5/SV", "4 neighbours"),
        ("B2o/S2mH", "only digits"),
        ("B2z/S", "\"z\" is not a Hensel letter"),
        ("B2-/S", "leave out"),
        ("B3/S2é", "\"é\""),
        ("B3/B3", "unknown rule"),
        ("23", "unknown rule"),
        ("", "unknown rule"),
    ] {
        let message = Rule::parse(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
