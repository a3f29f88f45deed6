//! Boards as the page stores them between visits.

use crate::support::*;
use lifetank::base::{Point, Result};
use lifetank::editor::Edit;
use lifetank::learn::LearnCommand;
use lifetank::tank::{Command, Origin, SaveTarget, Tank, TaskCommand};
use lifetank::view::Pixel;

fn stored(tank: &Tank) -> String {
    tank.writing(SaveTarget::Storage).unwrap().finish().unwrap()
}

fn reopened(text: &str) -> Result<Tank> {
    open_in_slices(Origin::Storage(text.as_bytes().to_vec().into()), 100_000).0
}

fn flattened_curve() -> Tank {
    let link = "world=epidemic&preset=flatten-the-curve&seed=4&width=30&height=20";
    let mut town = Tank::from_link(link, 0).unwrap();
    town.step(12).unwrap();
    town.adjust("transmission", 0.03.into()).unwrap();
    town.step(40).unwrap();
    town
}

fn assert_same_run(mut restored: Tank, mut original: Tank) {
    assert_eq!(format!("{:?}", restored.chart()), format!("{:?}", original.chart()));
    assert_eq!(
        (restored.link(), view!(restored, preset)),
        (original.link(), view!(original, preset))
    );
    assert_eq!(restored.status().board.is_own, original.status().board.is_own);
    for generation in [original.generation(), 0, 11, 13, 70] {
        for tank in [&mut restored, &mut original] {
            tank.go_to(generation).unwrap();
        }
        assert_eq!(restored.save("scene"), original.save("scene"), "at {generation}");
    }
}

#[test]
fn a_run_comes_back_with_its_chart_and_its_past() {
    for go_back_to in [52, 12, 5] {
        let mut town = flattened_curve();
        town.go_to(go_back_to).unwrap();
        assert_same_run(reopened(&stored(&town)).unwrap(), town);
    }
}

#[test]
fn version_1_still_opens() {
    let text = include_str!("../fixtures/v1/epidemic-flattened.board");
    assert_same_run(reopened(text).unwrap(), flattened_curve());
}

#[test]
fn a_drawing_outlasts_its_run_in_every_world() {
    for link in ["", "infinite", "world=outbreak", "world=epidemic", "world=mandala"] {
        let mut tank = Tank::from_link(link, 1).unwrap();
        let middle = tank.run().world.extent().centre();
        tank.set_cell(middle, 1).unwrap();
        let drawing = tank.save("scene");
        for _ in 0..40 {
            tank.step(1).unwrap();
            tank.set_cell(middle, 0).unwrap();
        }
        tank.step(3).unwrap();
        let mut restored = reopened(&stored(&tank)).unwrap();
        assert_eq!(restored.save("scene"), tank.save("scene"), "{link}");
        for tank in [&mut restored, &mut tank] {
            tank.go_to(30).unwrap();
        }
        assert_eq!(restored.save("scene"), tank.save("scene"), "{link}");
        restored.go_to(0).unwrap();
        assert_eq!(restored.save("scene"), drawing, "{link}");
    }
}

#[test]
fn a_small_board_keeps_hundreds_of_edits_and_a_large_one_its_latest() {
    let drawn_on = |side, edits| {
        let mut tank = empty_board(side, side);
        for _ in 0..edits {
            tank.step(1).unwrap();
            tank.set_cell(Point::new(5, 5), 1).unwrap();
        }
        reopened(&stored(&tank)).unwrap()
    };
    let mut small = drawn_on(20, 400);
    small.go_to(1).unwrap();
    assert_eq!(cells_in(&small, 1), [(5, 5)]);
    let refusal = drawn_on(1000, 40).go_to(10).unwrap_err().to_string();
    assert!(refusal.contains("generations from 25 on"), "{refusal}");
}

#[test]
fn a_seeded_run_is_stored_as_cells_and_still_shared_as_its_seed() {
    let mut tank = Tank::from_link("width=64&height=64&wrap&rule=B3/S2-i34q&seed=1", 0).unwrap();
    tank.step(4000).unwrap();
    let text = stored(&tank);
    let (restored, slices) = open_in_slices(Origin::Storage(text.into_bytes().into()), 1_000_000);
    assert!(slices.len() < 3);
    assert_eq!(restored.unwrap().link(), tank.link());
}

#[test]
fn a_huge_board_with_three_cells_takes_little_room() {
    let mut tank = empty_board(3000, 3000);
    place(&mut tank, 1, &[(0, 0), (1500, 7), (2999, 2999)]);
    assert!(stored(&tank).len() < 500);
    assert_eq!(reopened(&stored(&tank)).unwrap().population(), 3);
}

#[test]
fn comments_the_view_and_an_exercises_marks_come_back() {
    let mut tank = Tank::load(b"#N Mine\n#C Found on a Tuesday\n3o!").unwrap();
    tank.set("predict", true.into()).unwrap();
    let middle = Pixel { x: 200.0, y: 200.0 };
    tank.resize_screen(Pixel { x: 400.0, y: 400.0 });
    let mut revisions = vec![ask!(tank, Revision)];
    tank.zoom(middle, 2.0);
    revisions.push(ask!(tank, Revision));
    tank.press(middle).unwrap();
    revisions.push(ask!(tank, Revision));
    tank.send(Command::Learn(LearnCommand::CheckGuesses)).unwrap();
    revisions.push(ask!(tank, Revision));
    assert!(revisions.windows(2).all(|pair| pair[0] != pair[1]));

    let restored = reopened(&stored(&tank)).unwrap();
    assert_eq!((&restored.run().about, restored.link()), (&tank.run().about, tank.link()));
    assert_eq!(restored.commentary().sentences, tank.commentary().sentences);
    assert!(restored.commentary().score.unwrap().starts_with("1 right"));
}

#[test]
fn an_autosave_of_the_first_release_opens() {
    let link = include_str!("../fixtures/v1/outbreak-edited.link").trim();
    assert_eq!(
        reopened(link).unwrap().save("scene"),
        Tank::from_link(link, 0).unwrap().save("scene")
    );
}

#[test]
fn damage_and_later_versions_are_named() {
    let text = stored(&flattened_curve());
    for (damaged, cause) in [
        (text[..text.len() - 9].to_owned(), "cut off"),
        (text.replacen("\"generations\":[0,", "\"generations\":[", 1), "does not fit"),
        (text.replacen("\"latest\"", "\"last\"", 1), "damaged"),
        (text.replacen("board 1", "board 2", 1), "newer Lifetank"),
    ] {
        let message = reopened(&damaged).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_board_is_the_users_own_once_they_make_something_of_it() {
    let mut tank = soup(20, 20, 1);
    let mut after = |action: &dyn Fn(&mut Tank) -> Result<()>| {
        action(&mut tank).unwrap();
        tank.status().board
    };
    assert!(!after(&|tank| tank.adjust("width", 30.into())).is_own);
    assert!(!after(&|tank| tank.step(2)).is_own);
    let drawn = after(&|tank| tank.set_cell(Point::new(29, 0), 1));
    assert!(drawn.is_own);
    assert_eq!(after(&|tank| tank.run_task(TaskCommand::GoToStart, 1000)), drawn);

    // Neither of these may be saved over the drawing.
    let cropped = after(&|tank| tank.adjust("width", 5.into()));
    assert!(cropped.is_own && cropped.number != drawn.number);
    let cleared = after(&|tank| tank.clear());
    assert!(!cleared.is_own && ![drawn.number, cropped.number].contains(&cleared.number));
    assert_eq!(after(&|tank| tank.edit(Edit::Undo)), cropped);
}
