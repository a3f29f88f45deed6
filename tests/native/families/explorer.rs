//! The rule explorer: its switches, its sentences, its named rules and its surprises.

use super::{board_of, empty, opened, setting};
use crate::support::{Driver, view};
use lifetank::base::Point;
use lifetank::editor::{Edit, ToolCommand};
use lifetank::rule::{describe, named_rules, parse};
use lifetank::tank::Tank;
use lifetank::tank::{StaticAnswer, StaticQuery};
use lifetank::view::Pixel;

#[test]
fn a_switch_changes_one_count_and_keeps_the_family() {
    for (rule, count, is_on, next) in [
        ("B3/S23", 6, Some(false), "B36/S23"),
        ("B2-a/S12", 2, None, "B2/S12"),
        ("34/2/3H", 2, Some(true), "34//3H"),
        ("LifeHistory", 6, Some(false), "B36/S23History"),
    ] {
        let tank = empty(&format!("rule={rule}"));
        let switch = &view!(tank, switches).birth[count];
        assert_eq!((switch.is_on, switch.leads_to.to_string()), (is_on, next.into()));
    }
    let tank = empty("rule=W30");
    let cases = view!(tank, switches).cases;
    assert_eq!(
        cases.iter().map(|it| it.1.is_on.unwrap().into()).collect::<Vec<u8>>(),
        [0, 0, 0, 1, 1, 1, 1, 0]
    );
    assert_eq!((cases[1].0, cases[1].1.leads_to.to_string()), ([true, true, false], "W94".into()));
}

#[test]
fn each_family_has_its_sentence() {
    for (rule, words) in [
        ("B2/S34H", "born with 2 of its 6 neighbours and survives with 3 or 4."),
        ("Star Wars", "survives with 3, 4 or 5. Otherwise it spends 2 steps dying"),
        ("Bosco", "born with 34 to 45 live cells in the square of 121 around it"),
        ("W30", "the three above it"),
        ("WireWorld", "next of 4 states, from a cell and its 8 neighbours"),
    ] {
        let sentence = describe(&parse(rule).unwrap());
        assert!(sentence.contains(words), "{sentence}");
    }
}

#[test]
fn every_named_rule_has_a_picture_and_a_board_that_moves() {
    let mut tank = empty("theme=ember");
    for named in named_rules() {
        let name = named.name.to_owned();
        assert!(
            matches!(StaticQuery::RuleThumbnail { name: name.clone() }.answer(), Ok(StaticAnswer::RuleThumbnail(picture)) if !picture.layers.is_empty()),
            "{name}"
        );
        tank.edit(Edit::ShowRule { name: Some(name.clone()), seed: 5 }).unwrap();
        let start = board_of(&tank);
        assert_eq!(board_of(&Tank::from_link(&tank.link().unwrap(), 1).unwrap()), start, "{name}");
        tank.step(7).unwrap();
        assert!(tank.population() > 0 && board_of(&tank) != start, "{name}");
        assert_eq!([setting(&tank, "rule"), setting(&tank, "theme")], [named.notation, "ember"]);
    }
}

#[test]
fn a_surprise_neither_dies_nor_explodes_at_once() {
    let (mut tank, mut rules) = (empty(""), Vec::new());
    for seed in 0..12 {
        tank.edit(Edit::ShowRule { name: None, seed }).unwrap();
        tank.step(100).unwrap();
        let before = board_of(&tank);
        tank.step(12).unwrap();
        assert!(
            board_of(&tank) != before && (10..4000).contains(&tank.population()),
            "{}",
            setting(&tank, "rule")
        );
        rules.push(setting(&tank, "rule"));
    }
    rules.sort();
    rules.dedup();
    assert_eq!(rules.len(), 12);
}

#[test]
fn a_one_dimensional_rule_starts_from_a_cell_or_a_row() {
    let mut tank = Tank::from_link("width=41&height=20", 1).unwrap();
    tank.adjust("rule", "W30".into()).unwrap();
    assert_eq!(board_of(&tank), [((20, 0), 1)].into());
    tank.adjust("start", "row".into()).unwrap();
    assert!(tank.population() > 10 && board_of(&tank).keys().all(|cell| cell.1 == 0));
    tank.adjust("rule", "Life".into()).unwrap();
    assert!(tank.population() > 300);

    // A program's change leaves the cells alone, so the seed no longer stands for them.
    tank.set("rule", "W30".into()).unwrap();
    assert_eq!(board_of(&Tank::from_link(&tank.link().unwrap(), 1).unwrap()), board_of(&tank));
}

#[test]
fn on_hexagons_the_six_neighbours_lie_all_around() {
    let mut tank = empty("rule=B2/S34H&hexagons");
    tank.resize_screen(Pixel { x: 900.0, y: 600.0 });
    let frame = tank.frame();
    let step = frame.cells.width / frame.columns as f64;
    for sixth in 0..6 {
        let (down, across) = (f64::from(sixth) * std::f64::consts::FRAC_PI_3).sin_cos();
        tank.press(Pixel { x: 455.0 + step * across, y: 310.0 + step * down }).unwrap();
        tank.release();
    }
    tank.set("rule", "B6/SH".into()).unwrap();
    tank.step(1).unwrap();
    assert_eq!(tank.population(), 1);
}

#[test]
fn explain_says_what_a_state_becomes() {
    let mut tank = opened("x = 3, y = 1, rule = /2/3:T3,3\nABA!");
    tank.set("explain", true.into()).unwrap();
    tank.resize_screen(Pixel { x: 300.0, y: 300.0 });
    tank.tool(ToolCommand::MoveCursor { by: Point::new(0, -1), has_shift: false }).unwrap();
    let sentence = "Column 1, row 0: Dead. With 2 of 8 neighbours alive, it becomes Alive.";
    assert_eq!(tank.commentary().pointed.as_deref(), Some(sentence));
}

#[test]
fn a_tables_soup_has_every_state_and_its_link_the_same_board() {
    let mut tank = Tank::from_link("rule=wireworld", 1).unwrap();
    assert!(tank.counts().iter().all(|&(_, count)| count > 30));
    tank.set("rule", "Langton's ant".into()).unwrap();
    assert_eq!(board_of(&Tank::from_link(&tank.link().unwrap(), 1).unwrap()), board_of(&tank));
}

#[test]
fn a_run_is_replayed_under_another_rule_as_one_edit() {
    let after_five = |rule| {
        let mut tank = empty(&format!("rule={rule}&width=15&height=9"));
        tank.set_cell(Point::new(7, 0), 1).unwrap();
        tank.step(5).unwrap();
        tank
    };
    let seen = |tank: &Tank| (tank.generation(), board_of(tank));
    let mut tank = after_five("W30");
    for rule in ["W90", "W91"] {
        tank.edit(Edit::ReplayUnder(rule.into())).unwrap();
        assert_eq!(seen(&tank), seen(&after_five(rule)));
    }
    tank.undo();
    assert_eq!(seen(&tank), seen(&after_five("W90")));
}

#[test]
fn the_chart_has_a_line_for_the_last_of_many_states() {
    let mut tank = empty("rule=/2/256");
    tank.set_cell(Point::new(3, 3), 1).unwrap();
    tank.step(255).unwrap();
    let chart = view!(tank, chart);
    assert_eq!(chart.lines[255].name, "state_255");
    assert_eq!(chart.lines[255].values[253..], [0.0, 1.0, 0.0]);
}
