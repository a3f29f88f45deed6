//! Editing tools on boards of many states.

use super::{Board, board_of, opened};
use crate::support::{Driver, ask, listed_cells};
use lifetank::base::{CellSet, Point};
use lifetank::editor::{Brush, ToolCommand, Turn};
use lifetank::format::{apgcode, rle};
use lifetank::tank::{Tank, TaskCommand};
use lifetank::view::Pixel;

/// A board of 10×10, with ten pixels to a cell and the runs at its top left.
fn board(rule: &str, runs: &str) -> Tank {
    let mut tank = opened(&format!("#CXRLE Pos=-5,-5\nx = 1, y = 1, rule = {rule}:P10,10\n{runs}"));
    tank.resize_screen(Pixel { x: 104.0, y: 104.0 });
    tank
}

fn select(tank: &mut Tank, from: (u32, u32), to: (u32, u32)) {
    let pixel = |(x, y): (u32, u32)| Pixel { x: (10 * x + 7).into(), y: (10 * y + 7).into() };
    tank.tool(ToolCommand::Select).unwrap();
    tank.press(pixel(from)).unwrap();
    tank.drag(pixel(to)).unwrap();
    tank.release();
}

fn cells(runs: &str) -> Board {
    rle::decode(runs).unwrap().cells().map(|(Point { x, y }, state)| ((x, y), state)).collect()
}

#[test]
fn a_selection_turns_and_flips_in_place_with_its_states() {
    let start = "3$3.ABCD$3.E3$9.A!";
    let mut tank = board("LifeHistory", start);
    select(&mut tank, (3, 3), (6, 4));
    tank.tool(ToolCommand::Turn(Turn::Clockwise)).unwrap();
    assert_eq!(board_of(&tank), cells("2$4.EA$5.B$5.C$5.D2$9.A!"));
    (0..3).for_each(|_| tank.tool(ToolCommand::Turn(Turn::Clockwise)).unwrap());
    assert_eq!(board_of(&tank), cells(start));
    tank.tool(ToolCommand::Turn(Turn::Flip)).unwrap();
    assert_eq!(board_of(&tank), cells("3$3.DCBA$6.E3$9.A!"));
    tank.undo();
    assert_eq!(board_of(&tank), cells(start));
}

#[test]
fn cells_keep_the_states_that_a_new_rule_has() {
    for (from, to, before, after) in [
        ("345/2/8", "LifeHistory", "ABCDEFG!", "ABCDEF!"),
        ("LifeHistory", "345/2/8", "ABCDEF!", "ABCDEF!"),
        ("LifeHistory", "345/2/3", "ABCDEF!", "ABA.A!"),
        ("LifeHistory", "Life", "ABCDEF!", "A.A.A!"),
        ("345/2/4", "LifeHistory", "ABC!", "ABC!"),
    ] {
        let (mut changed, mut opened) = (board(from, before), board(to, after));
        changed.set("rule", to.into()).unwrap();
        assert_eq!(board_of(&changed), cells(after), "{from} to {to}");
        changed.step(2).unwrap();
        opened.step(2).unwrap();
        assert_eq!((board_of(&changed), changed.counts()), (board_of(&opened), opened.counts()));
    }
}

#[test]
fn a_selection_advances_by_itself() {
    let mut tank = board("Life", "3$2b4o4$3o!");
    select(&mut tank, (2, 3), (4, 3));
    tank.tool(ToolCommand::Advance).unwrap();
    assert_eq!((board_of(&tank), tank.generation()), (cells("2$3bo$3bobo$3bo3$3o!"), 0));
    tank.tool(ToolCommand::Advance).unwrap();
    assert_eq!(board_of(&tank), cells("3$2b4o4$3o!"));
}

#[test]
fn a_stamp_keeps_its_states_and_steps_through_its_phases() {
    let mut tank = board("WireWorld", "BA2C!");
    select(&mut tank, (0, 0), (3, 0));
    let copied = ask!(tank, Selected).unwrap();
    tank.tool(ToolCommand::Paste(copied)).unwrap();
    tank.tool(ToolCommand::Advance).unwrap();
    tank.tool(ToolCommand::MoveCursor { by: Point::new(0, 2), has_shift: false }).unwrap();
    tank.tool(ToolCommand::PressCursor).unwrap();
    assert_eq!(board_of(&tank), cells("BA2C2$CBAC!"));
    tank.set("rule", "Life".into()).unwrap();
    tank.tool(ToolCommand::PressCursor).unwrap();
    assert_eq!(board_of(&tank), cells("bo2$2bo!"));
}

#[test]
fn marks_can_be_drawn() {
    let mut tank = board("LifeHistory", "!");
    tank.tool(ToolCommand::SetBrush(Brush::State(4))).unwrap();
    tank.press(Pixel { x: 7.0, y: 7.0 }).unwrap();
    tank.drag(Pixel { x: 27.0, y: 7.0 }).unwrap();
    assert_eq!((board_of(&tank), tank.population()), (cells("3D!"), 0));
    assert_eq!(tank.look(true).legend.len(), 7);
}

#[test]
fn identify_gives_each_kind_its_apgcode_and_its_picture() {
    for (pattern, code) in [
        ("block", "xs4_33"),
        ("eater", "xs7_178c"),
        ("glider", "xq4_153"),
        ("LWSS", "xq4_6frc"),
        ("pentadecathlon", "xp15_4r4z4r4"),
        ("pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"),
        ("queen bee shuttle", "xp30_w33z8kqrqk8zzzw33"),
    ] {
        let mut tank = Tank::from_link(&format!("pattern={pattern}"), 1).unwrap();
        tank.run_task(TaskCommand::Identify, 1 << 30).unwrap();
        let group = tank.commentary().groups.remove(0);
        let drawn: CellSet = apgcode::decode(code).unwrap();
        assert_eq!(
            (group.apgcode.as_deref(), Some(group.thumbnail.bounds)),
            (Some(code), drawn.bounds())
        );
    }
    let mut tank =
        opened("x = 1, y = 1, rule = LifeHistory\n2A2.B$A.A.A$3.2A5$.A$A.A$.A.A$2.A.A$3.A3D!");
    tank.run_task(TaskCommand::Identify, 1 << 30).unwrap();
    let mut labels: Vec<_> = tank.commentary().groups.into_iter().map(|it| it.label).collect();
    labels.sort();
    assert_eq!(labels, ["1 × xs7_3lo", "1 × xs8_25ak8"]);
}

#[test]
fn on_hexagons_a_turned_or_flipped_oscillator_still_oscillates() {
    for turn in [Turn::Clockwise, Turn::Flip] {
        let mut tank = Tank::from_link("pattern=Hexagonal+p48", 1).unwrap();
        let shape = |tank: &Tank| listed_cells(tank).at_origin();
        let before = shape(&tank);
        tank.tool(ToolCommand::SelectAll).unwrap();
        tank.tool(ToolCommand::Turn(turn)).unwrap();
        let turned = board_of(&tank);
        assert_ne!(shape(&tank), before);
        tank.step(48).unwrap();
        assert_eq!(board_of(&tank), turned);
    }
}
