//! Rule notation: what is understood, how it is spelled back, and what is refused.

use lifetank::rule::{Rule, named_rules};

fn rule(text: &str) -> Rule {
    lifetank::rule::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// A 3×3 block from its rows, such as `"oo. ... ..."`.
fn block(rows: &str) -> u16 {
    rows.replace(' ', "").bytes().enumerate().map(|(bit, c)| u16::from(c == b'o') << bit).sum()
}

#[test]
fn every_spelling_has_one_canonical_form() {
    let spellings: &[(&str, &[&str])] = &[
        (
            "B36/S23",
            &["23/36", "s23/b36", "b36s23", "S32B63", "B36_S23", " B36 / S23 ", "B36/23", "S23/36"],
        ),
        ("B3/S23", &["life", "Conway's Life", "B3aceijknqry/S2ak2-ak3"]),
        ("B3678/S34678", &["Day & Night", "daynight", "Day and Night"]),
        ("B2/S", &["/2", "B2", "b2s", "Seeds"]),
        ("B/S", &["/", "bs", "B/SH"]),
        ("B2-a/S12", &["B2cekin/S12", "12/2-a", "B2-A/S12"]),
        ("B2ak/S4aceijkn", &["B2ka/S4-qrtwyz"]),
        ("B2/S34H", &["34/2h", "b2s34h"]),
        ("B1/S1V", &["1/1V"]),
        ("B0/S8", &["8/0"]),
        (
            "/2/3",
            &["B2/S/C3", "B2/S/3", "b2sg3", "g3b2s", "Brian's Brain", "BriansBrain", "B2/S/G3"],
        ),
        ("345/2/4", &["B2/S345/C4", "B2S345C4", "g4b2s345", "345 / 2 / 4", "Star Wars"]),
        ("23-a/2k/5", &["B2k/S23-a/C5"]),
        ("34/2/3H", &["B2/S34H/C3", "B2/S34/C3H", "34/2/3h"]),
        ("B3/S2c", &["2c/3/2", "b3s2c"]),
        ("R5,C0,M1,S34..58,B34..45,NM", &["5,34,45,34,58", "r5,c2,m1,s34-58,b34-45", "Bosco"]),
        ("R5,C0,M0,S33..57,B34..45,NM", &["R5,C2,S33-57,B34-45"]),
        ("R2,C4,S2-3,5,B,NC", &["R2, C4, S2..3,5, B, NC"]),
        ("W30", &["w30", "Rule 30", "rule30"]),
        ("LifeHistory", &["B3/S23History", "23/3history"]),
        ("B36/S23History", &["HighLifeHistory"]),
        ("WireWorld", &["wireworld"]),
        ("Langtons-Ant", &["Langton's Ant"]),
        (
            "B3/S23",
            &[
                "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA==",
            ],
        ),
        ("MAPAAD//w", &["MAPAAD//w=="]),
        ("MAPAAD//w/5", &["MAPAAD//w/C5"]),
    ];
    for (canonical, others) in spellings {
        for text in others.iter().chain([canonical]) {
            assert_eq!(rule(text).to_string(), *canonical, "{text}");
        }
    }
}

#[test]
fn presets_are_canonical_and_begin_with_life() {
    assert_eq!(rule(named_rules().next().unwrap().name), Rule::default());
    assert!(named_rules().count() >= 40);
    for named in named_rules() {
        assert_eq!(rule(named.name).to_string(), named.notation);
    }
}

#[test]
fn every_arrangement_has_exactly_one_hensel_letter() {
    let alphabets = ["ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"];
    let mut owners = [0; 512];
    for (count, letters) in (1..).zip(alphabets) {
        for notation in letters.chars().map(|letter| format!("B{count}{letter}/S{count}{letter}")) {
            let rule = rule(&notation);
            assert_eq!(rule.to_string(), notation);
            (0..512).for_each(|block| {
                owners[usize::from(block)] += u32::from(rule.as_block().unwrap().next(block))
            });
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
        assert_eq!(
            rule(notation).as_block().unwrap().next(block(rows)),
            is_born,
            "{notation} on {rows}"
        );
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("/2/257", "from 2 to 256 states"),
        ("B9/S/C3", "8 neighbours"),
        ("R501,C0,M1,S1..2,B3..4,NM", "from 1 to 500"),
        ("R1,C0,M1,S2..10,B3..3,NM", "has 9 cells"),
        ("R2,C2,S5-3,B3", "rising order"),
        ("R2,C2,S3", "S and B"),
        ("R2,C2,S3,B3,NX", "\"NX\" is not supported"),
        (
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAA",
            "86, 22 or 6",
        ),
        ("W256", "from 0 to 255"),
        ("LifeSuper", "Super and Investigator rules are not supported"),
        ("JvN29", "29-state rule and its variants are not supported"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("B456/S34L", "triangular rules are not supported"),
        ("B1/S12LE", "triangular rules are not supported"),
        ("b3xy/s23z/c4lv", "triangular rules are not supported"),
        ("Banks-I", "open Banks-I.rule"),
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
        let message = lifetank::rule::parse(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
