//! The page is told what has changed, and nothing else.

use crate::support::{Driver, seeded_cases};
use lifetank::base::{Budget, Point};
use lifetank::tank::{Command, PlayerCommand, PlayerEvent, Tank, TaskCommand, Update, ViewState};
use lifetank::view::{Pixel, ViewCommand};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

fn shown(link: &str) -> Tank {
    let mut tank = Tank::from_link(link, 1).unwrap();
    tank.resize_screen(Pixel { x: 400.0, y: 400.0 });
    tank.repaint(Budget::unlimited);
    tank
}

fn names(update: &Update) -> Vec<&str> {
    update.changes.iter().map(|(name, _)| *name).collect()
}

fn parts(update: Update) -> BTreeMap<&'static str, String> {
    update.changes.into_iter().collect()
}

fn all_parts(tank: &mut Tank) -> BTreeMap<&'static str, String> {
    let watched = ViewState::PART_NAMES.iter().map(|&name| name.into()).collect();
    tank.send(Command::Player(PlayerCommand::Attach { preferences: None, watched })).unwrap();
    parts(tank.take_update())
}

#[test]
fn an_update_holds_only_the_parts_that_changed() {
    let mut tank = shown("");
    assert!(all_parts(&mut tank).contains_key("spec"));
    assert_eq!(names(&tank.take_update()), [""; 0]);
    tank.send(Command::Player(PlayerCommand::Play)).unwrap();
    assert_eq!(names(&tank.take_update()), ["player"]);
}

#[test]
fn a_part_is_sent_only_once_it_is_watched() {
    let mut tank = shown("");
    tank.step(1).unwrap();
    assert_eq!(names(&tank.take_update()), [""; 0]);
    assert!(tank.watch("counters").unwrap().contains(r#""generation":"1""#));
    tank.step(1).unwrap();
    assert_eq!(names(&tank.take_update()), ["counters"]);
    assert!(tank.watch("weather").is_err());
}

#[test]
fn only_the_settings_that_change_the_surface_ask_before_cropping() {
    let tank = shown("");
    let settings = ViewState::settings(&tank);
    let asking = settings.iter().filter(|(_, state)| state.may_crop).map(|(name, _)| *name);
    assert_eq!(asking.collect::<BTreeSet<_>>(), ["infinite", "surface"].into());
}

#[test]
fn while_playing_the_counters_follow_each_frame_and_the_chart_a_few_times_a_second() {
    let mut tank = shown("speed=100");
    all_parts(&mut tank);
    tank.send(Command::Player(PlayerCommand::Play)).unwrap();
    tank.take_update();
    let updates: Vec<_> =
        (0..=50).map(|frame| tank.next_frame(20.0 * f64::from(frame), Budget::unlimited)).collect();
    let count = |name| updates.iter().filter(|update| names(update).contains(&name)).count();
    assert_eq!((count("counters"), count("chart"), count("spec")), (50, 4, 0));
}

#[test]
fn frames_stop_once_the_picture_and_every_part_are_current() {
    let mut tank = shown("");
    all_parts(&mut tank);
    tank.view(ViewCommand::Zoom { anchor: Pixel { x: 9.0, y: 9.0 }, factor: 2.0 });
    assert!(tank.take_update().needs_frame);
    let first = tank.next_frame(0.0, Budget::unlimited);
    assert!(first.picture.is_some() && first.needs_frame);
    let last = tank.next_frame(250.0, Budget::unlimited);
    assert_eq!((last.is_save_due, last.picture.is_some(), last.needs_frame), (true, false, false));
}

#[test]
fn the_end_of_a_task_says_whether_it_arrived() {
    let mut tank = shown("");
    tank.task(TaskCommand::GoTo("50".into())).unwrap();
    tank.take_update();
    while tank.work(1000).unwrap().is_some() {}
    assert!(tank.take_update().events.contains(&PlayerEvent::TaskEnded { is_complete: true }));

    tank.task(TaskCommand::GoTo("90".into())).unwrap();
    tank.take_update();
    tank.task(TaskCommand::Cancel).unwrap();
    let news = PlayerEvent::News("The jump to generation 90 was stopped at 50.".into());
    let expected = [PlayerEvent::Acted, news, PlayerEvent::TaskEnded { is_complete: false }];
    assert_eq!(tank.take_update().events, expected);
}

#[test]
fn a_new_board_is_announced_but_an_edit_is_not() {
    let mut tank = shown("");
    all_parts(&mut tank);
    tank.set_cell(Point::new(0, 0), 1).unwrap();
    assert_eq!(tank.take_update().events, [PlayerEvent::Acted]);
    tank.randomize(2).unwrap();
    assert!(tank.take_update().events.contains(&PlayerEvent::BoardReplaced));
}

#[test]
fn a_save_is_due_after_each_action_and_every_ten_seconds_of_play() {
    let mut tank = shown("speed=10");
    tank.send(Command::Player(PlayerCommand::Play)).unwrap();
    assert!(tank.take_update().is_save_due);
    assert!(!tank.take_update().is_save_due);
    let seconds: Vec<_> = (0..250)
        .filter(|&frame| tank.next_frame(100.0 * f64::from(frame), Budget::unlimited).is_save_due)
        .map(|frame| frame / 10)
        .collect();
    assert_eq!(seconds, [10, 20]);
}

#[test]
fn a_save_is_due_soon_after_a_paused_board_is_panned() {
    let mut tank = shown("");
    tank.view(ViewCommand::Pan(Pixel { x: 9.0, y: 9.0 }));
    assert!(!tank.take_update().is_save_due);
    let due = [0.0, 250.0, 500.0].map(|now| tank.next_frame(now, Budget::unlimited).is_save_due);
    assert_eq!(due, [false, true, false]);
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn the_updates_add_up_to_the_whole_state(
        world in prop::sample::select(vec!["life", "outbreak", "workshop"]),
        actions in prop::collection::vec((0..8, 0..400_u16), 1..16),
    ) {
        let mut tank = shown(&format!("world={world}&width=20&height=20"));
        let (mut page, mut now_ms) = (all_parts(&mut tank), 0.0);
        for (kind, number) in actions {
            let pixel = Pixel { x: number.into(), y: 200.0 };
            match kind {
                0 => tank.send(Command::Player(PlayerCommand::TogglePlay)),
                1 => tank.press(pixel),
                2 => tank.drag(pixel),
                3 => tank.randomize(number.into()),
                4 => tank.send(Command::Edit(lifetank::editor::Edit::Undo)),
                5 => tank.send(Command::View(ViewCommand::Pan(pixel))),
                6 => tank.go_to((number % 20).into()),
                _ => tank.set("speed", f64::from(number + 1).into()),
            }
            .ok();
            now_ms += f64::from(number);
            page.extend(parts(tank.take_update()));
            page.extend(parts(tank.next_frame(now_ms, Budget::unlimited)));
        }
        tank.send(Command::Player(PlayerCommand::Pause)).unwrap();
        page.extend(parts(tank.take_update()));
        prop_assert_eq!(page, all_parts(&mut tank));
    }
}
