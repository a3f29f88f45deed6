//! The basics of a `Tank`: speed, undo, drawing, zoom, shading and saving.

use crate::support::*;
use lifetank::base::Budget;
use lifetank::look::LIVE_SHADES;
use lifetank::settings::Value;
use lifetank::tank::Tank;
use lifetank::view::Pixel;

/// The middle of a cell on the screen.
fn pixel_of(tank: &Tank, x: i64, y: i64) -> Pixel {
    let board = tank.frame().board.unwrap();
    let side = board.width / tank.size().width as f64;
    Pixel { x: board.x + (x as f64 + 0.5) * side, y: board.y + (y as f64 + 0.5) * side }
}

fn on_screen(mut tank: Tank) -> Tank {
    tank.resize_screen(Pixel { x: 800.0, y: 600.0 });
    tank
}

#[test]
fn speed_is_the_same_at_any_refresh_rate() {
    for hertz in [30, 60, 144, 240] {
        let mut tank = world("life", 1, &[("speed", 7.into())]);
        for _ in 0..10 * hertz {
            tank.tick(1000.0 / f64::from(hertz), &mut Budget::unlimited()).unwrap();
        }
        assert_eq!(tank.generation(), 70, "at {hertz} Hz");
    }
}

#[test]
fn steps_that_do_not_fit_are_dropped_and_reported() {
    let mut tank = world("life", 1, &[("speed", 1000.into())]);
    tank.tick(1000.0, &mut Budget::of_work(1)).unwrap();
    assert_eq!((tank.generation(), view!(tank, actual_speed)), (1, Some(1.0)));
    tank.tick(1000.0, &mut Budget::unlimited()).unwrap();
    assert_eq!((tank.generation(), view!(tank, actual_speed)), (1001, None));
}

#[test]
fn every_kind_of_edit_is_undone_and_redone() {
    let edits: [fn(&mut Tank); 6] = [
        |tank| tank.randomize(9).unwrap(),
        |tank| tank.set_size(7.into(), 30.into()).unwrap(),
        |tank| tank.clear().unwrap(),
        |tank| place(tank, 1, &[(1, 1), (2, 1)]),
        |tank| tank.set("rule", "B36/S23".into()).unwrap(),
        |tank| tank.open(Tank::load(b"0 1 1\n1 1 0\n0 1 0").unwrap()),
    ];
    let mut tank = soup(20, 20, 3);
    tank.step(5).unwrap();
    let mut saved = vec![tank.save("rle").unwrap()];
    for edit in edits {
        edit(&mut tank);
        saved.push(tank.save("rle").unwrap());
    }
    for earlier in saved.iter().rev().skip(1) {
        tank.undo();
        assert_eq!(&tank.save("rle").unwrap(), earlier);
    }
    for later in &saved[1..] {
        tank.redo();
        assert_eq!(&tank.save("rle").unwrap(), later);
    }
    assert!(!tank.status().can_redo);
}

#[test]
fn undo_leaves_the_speed_and_colours_alone() {
    let mut tank = soup(20, 20, 3);
    tank.clear().unwrap();
    tank.set("speed", 30.into()).unwrap();
    tank.undo();
    assert_eq!(tank.settings().get("speed"), Ok(&Value::Number(30.0)));
    assert!(tank.population() > 0);
}

#[test]
fn a_refused_setting_names_its_range_and_changes_nothing() {
    let mut tank = Tank::random("life", 1).unwrap();
    let error = tank.set_size(30.into(), 16_385.into()).unwrap_err();
    assert_eq!(error.to_string(), "height must be a whole number from 1 to 16384, not 16385");
    assert_eq!(tank.size().width, 20);
    assert!(!tank.status().can_undo);
}

#[test]
fn the_density_slider_previews_on_an_untouched_board_only() {
    let mut tank = soup(20, 20, 3);
    tank.adjust("density", 1.0.into()).unwrap();
    assert_eq!(tank.population(), 400);
    place(&mut tank, 0, &[(0, 0)]);
    tank.adjust("density", 0.0.into()).unwrap();
    assert_eq!(tank.population(), 399);
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_is_one_edit() {
    let mut tank = on_screen(empty_board(20, 20));
    tank.press(pixel_of(&tank, 1, 1)).unwrap();
    tank.drag(pixel_of(&tank, 4, 4)).unwrap();
    tank.step(0).unwrap();
    tank.release();
    assert_eq!(cells_in(&tank, 1), [(1, 1), (2, 2), (3, 3), (4, 4)]);

    tank.press(pixel_of(&tank, 2, 2)).unwrap();
    tank.drag(pixel_of(&tank, -30, -30)).unwrap();
    tank.release();
    assert_eq!(cells_in(&tank, 1), [(3, 3), (4, 4)]);
    tank.undo();
    assert_eq!(tank.population(), 4);
}

#[test]
fn zoom_keeps_the_place_under_the_pointer() {
    let mut tank = on_screen(empty_board(100, 100));
    let anchor = pixel_of(&tank, 71, 18);
    for _ in 0..9 {
        tank.zoom(anchor, 1.3);
    }
    tank.press(anchor).unwrap();
    assert_eq!(cells_in(&tank, 1), [(71, 18)]);
    assert!(tank.frame().columns < 20);
}

#[test]
fn cells_age_and_leave_trails_that_fade() {
    let mut tank = empty_board(5, 5);
    tank.set("shading", "glow".into()).unwrap();
    place(&mut tank, 1, &[(1, 2), (2, 2), (3, 2)]);
    tank.draw();
    tank.step(1).unwrap();
    let shown = tank.draw();
    assert_eq!([shown[7], shown[12], shown[11]], [1, 2, 1 + LIVE_SHADES as u8]);

    place(&mut tank, 0, &[(2, 2)]);
    for _ in 0..10 {
        tank.step(1).unwrap();
        tank.draw();
    }
    assert_eq!(tank.draw(), [0; 25]);
}

#[test]
fn a_world_can_be_saved_in_each_format_that_it_offers() {
    for (world, expected) in [
        ("life", "rle cells life106 csv mc scene"),
        ("outbreak", "scene"),
        ("workshop", "scene rules"),
    ] {
        let tank = Tank::from_link(&format!("world={world}"), 1).unwrap();
        let formats = ask!(tank, Formats).unwrap();
        assert_eq!(formats.join(" "), expected);
        assert!(formats.iter().all(|format| tank.save(format).is_ok()), "{world}");
    }
}

#[test]
fn checking_a_goal_respects_the_size_and_generation_limits() {
    let large = Tank::from_link("width=1025&height=1024&density=0", 0).unwrap();
    let refusal = large.meets("alive = 0 at step 1").unwrap_err().to_string();
    assert!(refusal.contains("at most 1,048,576 cells"), "{refusal}");

    let late = Tank::load(format!("#CXRLE Gen={}\n3o!", (1_u64 << 60) - 2)).unwrap();
    assert_eq!(late.meets("alive = 3 at step 2"), Ok(true));
    assert!(late.meets("alive = 3 at step 3").unwrap_err().to_string().contains("2^60"));
}
