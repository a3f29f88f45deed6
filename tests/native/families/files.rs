//! The files in which multi-state rules and other surfaces come.

use super::{board_of, opened, setting};
use crate::support::packing::zipped;
use crate::support::{Driver, ask};
use lifetank::base::{Error, Point};
use lifetank::rule::{RuleTable, register_table};
use lifetank::tank::{Origin, Tank};

/// A cell of state 1 moves east, and leaves one of state 2 behind.
const SNAIL: &str = "@RULE Snail\nIt crawls.\n@TABLE\nn_states:3\nneighborhood:oneDimensional\n\
                     symmetries:none\n0,1,0,1\n1,2,0,2\n1,0,0,2\n@COLORS\n1 255 0 0\n@NAMES\n2 Slime\n";
const PATTERN: &str = "#N One snail\nx = 1, y = 1, rule = Snail\nA!\n";

fn states(tank: &Tank) -> Vec<u8> {
    board_of(tank).into_values().collect()
}

fn refusal(file: impl Into<Vec<u8>>) -> Error {
    Tank::load(file).err().expect("it was opened")
}

fn assert_crawls(mut tank: Tank) {
    tank.step(2).unwrap();
    assert_eq!((states(&tank), setting(&tank, "rule")), (vec![2, 2, 1], "Snail".into()));
}

#[test]
fn a_table_is_asked_for_by_name_and_taken_when_given() {
    assert_eq!(refusal(PATTERN).needs(), Some("Snail.rule"));
    Tank::opening(Origin::File(SNAIL.as_bytes().to_vec().into()), 0).finish().unwrap();
    let tank = opened(PATTERN);
    assert_eq!(
        (tank.spec().states[2].as_str(), tank.look(true).swatches[1].color.0),
        ("Slime", 0xff0000)
    );
    assert_crawls(tank);
}

#[test]
fn a_table_may_come_with_its_pattern() {
    for post in [
        format!("{PATTERN}{SNAIL}"),
        format!("[code]{PATTERN}{SNAIL}[/code]"),
        format!("[code]{SNAIL}{PATTERN}[/code]"),
        format!("My rule: [code]{}[/code][code]{PATTERN}[/code]", SNAIL.trim_end()),
        format!("[code]{SNAIL}{}[/code]\n[code]{PATTERN}[/code]", "# A long table\n".repeat(60)),
        format!("{SNAIL}\n{PATTERN}").replace('\n', "\r\n"),
        format!("My rule:\n[code]{SNAIL}[/code]\nand a pattern:\n[code]{PATTERN}[/code]"),
        format!("Try\n```\n{PATTERN}```\nwith\n```text\n{SNAIL}```\n"),
        format!("```\n{SNAIL}```\n```\n{PATTERN}```\n@RULE Broken\n@TABLE\nnonsense"),
    ] {
        let tank = opened(&post);
        assert_eq!(
            (tank.run().about.name.as_str(), tank.warnings()),
            ("One snail", &[][..]),
            "{post}"
        );
        assert_crawls(tank);
    }
    // As it is copied from a forum's page, with the post's own words all around.
    let table = SNAIL.split("@COLORS").next().unwrap();
    assert_crawls(opened(&format!(
        "Code: Select all {table}\nWell, here is one:\nCode: Select all\n{PATTERN}"
    )));
    assert_crawls(opened(&format!("{PATTERN}Its rule:\n{table}Enjoy!")));
    assert!(refusal(format!("{table}Enjoy!")).to_string().contains("line 10"));

    let message = refusal(format!("{PATTERN}{}", SNAIL.replace("1,2,0,2", "1,7,0,2"))).to_string();
    assert!(message.contains("the table Snail: line 11"), "{message}");
}

#[test]
fn a_scene_and_a_link_carry_their_own_table() {
    let mut tank = opened(&format!("{PATTERN}{SNAIL}"));
    let (scene, link) = (tank.save("scene").unwrap(), tank.link().unwrap());
    tank.set("rule", "Snail".into()).unwrap();
    register_table(RuleTable::parse(&SNAIL.replace("0,1,0,1", "0,1,0,0")).unwrap().into());
    assert_crawls(opened(&scene));
    assert_crawls(Tank::from_link(&link, 1).unwrap());
    assert_crawls(tank);
}

#[test]
fn a_zip_gives_its_first_pattern_and_offers_the_others() {
    let files = [
        ("__MACOSX/._a.rle", "junk"),
        ("notes.txt", "Read me"),
        ("nul\0.rle", "o!"),
        ("demo/a.rle", PATTERN),
        ("demo/b.rle", "3o!"),
        ("Snail.rule", SNAIL),
    ];
    let tank = Tank::load(zipped(&files)).unwrap();
    assert_eq!(tank.warnings(), ["there are 2 boards, and the first was opened"]);
    let choice = ask!(tank, AlternativeReadings).unwrap()[0].choice;
    let next = Tank::opening(Origin::Reread { file: zipped(&files).into(), choice }, 0);
    assert_eq!(next.finish().unwrap().population(), 3);
    assert_crawls(tank);
}

#[test]
fn a_zip_that_cannot_be_opened_says_why() {
    let (whole, blanks) = (zipped(&[("a.rle", "3o!")]), " ".repeat(17 << 20));
    let names: Vec<_> = (0..2001).map(|number| format!("{number}.rle")).collect();
    for (file, cause) in [
        (whole[..whole.len() - 9].to_vec(), "damaged or cut short"),
        (zipped(&[("run.lua", "print(1)")]), "holds no pattern"),
        (zipped(&[("[Content_Types].xml", "")]), "workbooks"),
        (zipped(&[("a.rle", "x = 1, y = 1\no?!")]), "a.rle: line 2"),
        (zipped(&[("a.rle", "3o!"), ("Big.rule", &blanks)]), "larger than 16 MiB"),
        (zipped(&names.iter().map(|it| (it.as_str(), "")).collect::<Vec<_>>()), "more than 2,000"),
    ] {
        let message = refusal(file).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_barrier_acts_however_its_pattern_is_opened() {
    let link = "pattern=2A$2A$2.F!&rule=LifeHistory";
    let file = "x = 3, y = 3, rule = LifeHistory\n2A$2A$2.F!";
    for mut tank in [opened(file), Tank::from_link(link, 1).unwrap()] {
        tank.step(1).unwrap();
        assert_eq!(tank.population(), 3);
    }
}

#[test]
fn history_marks_are_kept() {
    let post = "x = 6, y = 1, rule = LifeHistory\nABCDEF!";
    let marked = opened(post);
    assert_eq!((states(&marked), marked.population()), (vec![1, 2, 3, 4, 5, 6], 3));
    assert!(marked.save("rle").unwrap().ends_with("rule = LifeHistory\nABCDEF!\n"));
    assert!(marked.save("cells").unwrap_err().to_string().contains("only two states"));

    let superior = opened("x = 4, y = 1, rule = B36/S23Super\nDGHpA!");
    assert_eq!(
        (states(&superior), setting(&superior, "rule")),
        (vec![4, 1, 1], "B36/S23History".into())
    );
    assert!(superior.warnings()[0].contains("opened as History"));
}

#[test]
fn mcell_patterns_lie_in_the_middle_of_their_board() {
    let file = "#MCell 4.20\n#GAME Generations\n#RULE 2/23/30\n#BOARD 9x6\n#WRAP 1\n#D Hello\n#L A.aB$\n#L 2C\n \n";
    let tank = opened(file);
    assert_eq!(board_of(&tank), [((3, 2), 1), ((5, 2), 26), ((3, 3), 3), ((4, 3), 3)].into());
    assert_eq!(
        (setting(&tank, "surface"), &tank.run().about.comments),
        ("torus".into(), &vec!["Hello".into()])
    );
    let message = refusal(file.replace("Generations", "Weighted Life")).to_string();
    assert_eq!(message, "MCell's \"Weighted Life\" rules are not supported");
}

#[test]
fn surfaces_are_read_as_golly_spells_them() {
    let with = |suffix: &str| format!("x = 1, y = 1, rule = B3/S23:{suffix}\no!");
    for (suffix, spelled) in [
        ("T30-2,20", ":T30+28,20"),
        ("t30,20+20", ":T30,20"),
        ("K30,20", ":K30,20*"),
        ("K30*+5,20", ":K30*+1,20"),
        ("K31*+1,20", ":K31*,20"),
        ("S9", ":S9"),
        ("P8,0", ":P8,0"),
        ("T0,0", ""),
    ] {
        assert!(
            opened(&with(suffix)).save("rle").unwrap().contains(&format!("B3/S23{spelled}\n")),
            "{suffix}"
        );
    }
    for (suffix, cause) in [
        ("S8,9", "as wide as it is high"),
        ("K0,8", "endless side"),
        ("T8+1,8+1", "only one pair"),
        ("C8+1,8", "only a torus"),
        ("Q8", "not of the form"),
    ] {
        assert!(refusal(with(suffix)).to_string().contains(cause), "{suffix}");
    }
}

#[test]
fn a_state_that_the_rule_lacks_is_refused() {
    for (file, cause) in [
        (
            "x = 1, y = 1, rule = /2/3\nC!",
            "line 2: there is a cell of state 3, but the rule's last is 2",
        ),
        ("x = 1, y = 1, rule = /2/99\npo!", "capital of a high state"),
        ("[M2]\n#R /2/3\n1 0 0 0 3\n", "line 3: there is a cell of state 3"),
        ("[M2]\n#R /2/3\n1 0 0 0 2\n#R Life\n", "named after the cells"),
    ] {
        let message = refusal(file).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn large_boards_keep_their_states_in_a_scene() {
    for surface in ["torus", "plane", "strip_down"] {
        let link = format!("rule=345/2/40&width=130&height=90&density=0.3&surface={surface}");
        let mut tank = Tank::from_link(&link, 1).unwrap();
        tank.step(30).unwrap();
        assert!(tank.population() > 4000, "{surface}");
        assert_eq!(board_of(&opened(&tank.save("scene").unwrap())), board_of(&tank));
    }
}

#[test]
fn an_odd_rule_opens_at_the_top_of_a_board() {
    let tank = opened("x = 1, y = 1, rule = W45\no!");
    assert_eq!(tank.cell(Point::new(20, 0)), Ok(1));
    assert!(tank.warnings()[0].starts_with("an odd-numbered rule needs a bounded board"));
}

#[test]
fn a_links_rule_says_what_states_its_pattern_may_have() {
    for pattern in ["BA2C!", "x=4,y=1%0ABA2C!", "B$A$C$C"] {
        let tank = Tank::from_link(&format!("rule=wireworld&pattern={pattern}"), 1).unwrap();
        assert_eq!(states(&tank), [2, 1, 3, 3], "{pattern}");
    }
}
