//! Time, undo, drawing and the view.

use crate::support::*;
use lifetank::base::Budget;
use lifetank::look::LIVE_SHADES;
use lifetank::settings::Value;
use lifetank::simulation::Simulation;
use lifetank::view::Pixel;

/// The middle of a cell on the screen.
fn pixel_of(simulation: &Simulation, x: i64, y: i64) -> Pixel {
    let board = simulation.frame().board.unwrap();
    let side = board.width / simulation.size().width as f64;
    Pixel { x: board.x + (x as f64 + 0.5) * side, y: board.y + (y as f64 + 0.5) * side }
}

fn on_screen(mut simulation: Simulation) -> Simulation {
    simulation.resize_screen(Pixel { x: 800.0, y: 600.0 });
    simulation
}

#[test]
fn speed_is_the_same_at_any_refresh_rate() {
    for hertz in [30, 60, 144, 240] {
        let mut simulation = world("life", 1, &[("speed", 7.into())]);
        for _ in 0..10 * hertz {
            simulation.tick(1000.0 / f64::from(hertz), &mut Budget::unlimited()).unwrap();
        }
        assert_eq!(simulation.generation(), 70, "at {hertz} Hz");
    }
}

#[test]
fn steps_that_do_not_fit_are_dropped_and_reported() {
    let mut simulation = world("life", 1, &[("speed", 1000.into())]);
    simulation.tick(1000.0, &mut Budget::of_work(1)).unwrap();
    assert_eq!((simulation.generation(), simulation.slow_pace()), (1, Some(1.0)));
    simulation.tick(1000.0, &mut Budget::unlimited()).unwrap();
    assert_eq!((simulation.generation(), simulation.slow_pace()), (1001, None));
}

#[test]
fn every_kind_of_edit_is_undone_and_redone() {
    let edits: [fn(&mut Simulation); 6] = [
        |simulation| simulation.randomize(9).unwrap(),
        |simulation| simulation.set_size(7.into(), 30.into()).unwrap(),
        |simulation| simulation.clear().unwrap(),
        |simulation| place(simulation, 1, &[(1, 1), (2, 1)]),
        |simulation| simulation.set("rule", "B36/S23".into()).unwrap(),
        |simulation| simulation.open(Simulation::load(b"0 1 1\n1 1 0\n0 1 0").unwrap()),
    ];
    let mut simulation = soup(20, 20, 3);
    simulation.step(5).unwrap();
    let mut saved = vec![simulation.save("rle").unwrap()];
    for edit in edits {
        edit(&mut simulation);
        saved.push(simulation.save("rle").unwrap());
    }
    for earlier in saved.iter().rev().skip(1) {
        simulation.undo();
        assert_eq!(&simulation.save("rle").unwrap(), earlier);
    }
    for later in &saved[1..] {
        simulation.redo();
        assert_eq!(&simulation.save("rle").unwrap(), later);
    }
    assert!(!simulation.can_redo());
}

#[test]
fn undo_leaves_the_speed_and_colours_alone() {
    let mut simulation = soup(20, 20, 3);
    simulation.clear().unwrap();
    simulation.set("speed", 30.into()).unwrap();
    simulation.undo();
    assert_eq!(simulation.settings().get("speed"), Ok(&Value::Number(30.0)));
    assert!(simulation.population() > 0);
}

#[test]
fn a_refused_setting_names_its_range_and_changes_nothing() {
    let mut simulation = Simulation::new("life", 1).unwrap();
    let error = simulation.set_size(30.into(), 16_385.into()).unwrap_err();
    assert_eq!(error.to_string(), "height must be a whole number from 1 to 16384, not 16385");
    assert_eq!(simulation.size().width, 20);
    assert!(!simulation.can_undo());
}

#[test]
fn the_density_slider_previews_on_an_untouched_board_only() {
    let mut simulation = soup(20, 20, 3);
    simulation.adjust("density", 1.0.into()).unwrap();
    assert_eq!(simulation.population(), 400);
    place(&mut simulation, 0, &[(0, 0)]);
    simulation.adjust("density", 0.0.into()).unwrap();
    assert_eq!(simulation.population(), 399);
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_is_one_edit() {
    let mut simulation = on_screen(empty_board(20, 20));
    simulation.press(pixel_of(&simulation, 1, 1)).unwrap();
    simulation.drag(pixel_of(&simulation, 4, 4)).unwrap();
    simulation.step(0).unwrap();
    simulation.release();
    assert_eq!(cells_in(&simulation, 1), [(1, 1), (2, 2), (3, 3), (4, 4)]);

    simulation.press(pixel_of(&simulation, 2, 2)).unwrap();
    simulation.drag(pixel_of(&simulation, -30, -30)).unwrap();
    simulation.release();
    assert_eq!(cells_in(&simulation, 1), [(3, 3), (4, 4)]);
    simulation.undo();
    assert_eq!(simulation.population(), 4);
}

#[test]
fn zoom_keeps_the_place_under_the_pointer() {
    let mut simulation = on_screen(empty_board(100, 100));
    let anchor = pixel_of(&simulation, 71, 18);
    for _ in 0..9 {
        simulation.zoom(anchor, 1.3);
    }
    simulation.press(anchor).unwrap();
    assert_eq!(cells_in(&simulation, 1), [(71, 18)]);
    assert!(simulation.frame().columns < 20);
}

#[test]
fn cells_age_and_leave_trails_that_fade() {
    let mut simulation = empty_board(5, 5);
    simulation.set("shading", "glow".into()).unwrap();
    place(&mut simulation, 1, &[(1, 2), (2, 2), (3, 2)]);
    simulation.draw();
    simulation.step(1).unwrap();
    let shown = simulation.draw();
    assert_eq!([shown[7], shown[12], shown[11]], [1, 2, 1 + LIVE_SHADES as u8]);

    place(&mut simulation, 0, &[(2, 2)]);
    for _ in 0..10 {
        simulation.step(1).unwrap();
        simulation.draw();
    }
    assert_eq!(simulation.draw(), [0; 25]);
}
