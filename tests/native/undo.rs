//! Undo and Redo lose nothing that they could have kept, and edits say what they would cost.

use crate::support::*;
use lifetank::base::Point;
use lifetank::editor::{Edit, ToolCommand};
use lifetank::tank::Tank;
use lifetank::view::Pixel;

const MIDDLE: Pixel = Pixel { x: 200.0, y: 200.0 };

fn on_screen(link: &str) -> Tank {
    let mut tank = Tank::from_link(link, 1).unwrap();
    tank.resize_screen(Pixel { x: 400.0, y: 400.0 });
    tank
}

fn undos(tank: &mut Tank) -> usize {
    std::iter::from_fn(|| tank.status().can_undo.then(|| tank.undo())).count()
}

#[test]
fn edits_of_a_busy_plane_are_all_undone() {
    let mut tank = on_screen("width=1024&height=1024&infinite");
    while tank.run().world.bytes() < (256 << 20) / 100 {
        tank.step(1).unwrap();
    }
    for x in 0..100 {
        tank.set_cell(Point::new(5000 + x, 0), 1).unwrap();
        tank.edit(Edit::Finish).unwrap();
    }
    assert_eq!(undos(&mut tank), 100);
}

#[test]
fn old_undo_states_are_dropped_before_the_memory_cap_stops_a_run() {
    let mut tank = on_screen("width=300&height=300&infinite&memory=1");
    for x in 0..60 {
        tank.go_to(0).unwrap();
        tank.set_cell(Point::new(x, x), 1).unwrap();
        tank.go_to(1 + x as u64).unwrap();
        tank.set_cell(Point::new(5000, 0), 1).unwrap();
    }
    assert!((1..120).contains(&undos(&mut tank)));
}

#[test]
fn a_pinch_leaves_redo_and_guesses_alone() {
    let pinch = |tank: &mut Tank| {
        tank.press(MIDDLE).unwrap();
        tank.tool(ToolCommand::CancelStroke).unwrap();
    };
    let mut tank = on_screen("");
    tank.clear().unwrap();
    tank.undo();
    pinch(&mut tank);
    tank.redo();
    assert_eq!(tank.population(), 0);

    let mut exercise = on_screen("predict");
    pinch(&mut exercise);
    exercise.tool(ToolCommand::HideCursor).unwrap();
    assert!(!ask!(exercise, Cursor).unwrap().contains("marked"));
}

#[test]
fn undo_and_redo_across_a_preset_bring_back_its_palette() {
    let mut tank = on_screen("world=mandala&palette=aurora");
    let palette = |tank: &Tank| tank.settings().get("palette").unwrap().to_string();
    tank.start_preset("Henna", 1).unwrap();
    tank.undo();
    assert_eq!(palette(&tank), "aurora");
    tank.redo();
    assert_eq!(palette(&tank), "henna");
}

#[test]
fn defaults_say_how_many_cells_they_would_drop() {
    for link in
        ["infinite&width=100&height=100", "width=100&height=100", "world=epidemic&width=200"]
    {
        let mut tank = on_screen(link);
        let loss = |tank: &Tank| ask!(tank, CellsLostByDefaults { group: "Board".into() }).unwrap();
        assert_eq!(loss(&tank), None, "an untouched board is simply made anew");
        tank.set_cell(Point::new(3, 3), 1).unwrap();
        let (said, before) = (loss(&tank).unwrap(), tank.population());
        tank.edit(Edit::RestoreDefaults("Board".into())).unwrap();
        assert!(
            said.replace(',', "").ends_with(&format!(": {}.", before - tank.population())),
            "{said}"
        );
    }
}

#[test]
fn cut_and_paste_puts_the_cells_back() {
    let mut tank = on_screen("pattern=glider&width=20&height=20");
    let before = cells_in(&tank, 1);
    tank.tool(ToolCommand::SelectAll).unwrap();
    let cut = ask!(tank, Selected).unwrap();
    for command in [ToolCommand::DeleteSelection, ToolCommand::Paste(cut), ToolCommand::PressCursor]
    {
        tank.tool(command).unwrap();
    }
    assert_eq!(cells_in(&tank, 1), before);
}

#[test]
fn a_rule_that_drops_states_begins_another_board() {
    let mut tank = on_screen("rule=WireWorld");
    tank.set_cell(Point::new(3, 3), 3).unwrap();
    let drawn = tank.status().board.number;
    tank.adjust("wrap", true.into()).unwrap();
    assert_eq!(tank.status().board.number, drawn);
    tank.adjust("rule", "B3/S23".into()).unwrap();
    assert_ne!(tank.status().board.number, drawn);
}
