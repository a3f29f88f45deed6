//! Step, Step back and Go to as the page's buttons ask for them, and what a speed makes of a step.

use crate::support::{Driver, soup, view};
use lifetank::tank::{Tank, TaskCommand};

const STEP: TaskCommand = TaskCommand::Step { is_forward: true };
const STEP_BACK: TaskCommand = TaskCommand::Step { is_forward: false };

#[test]
fn every_press_of_step_counts_though_the_last_is_unfinished() {
    let mut tank = soup(1000, 1000, 1);
    for _ in 0..3 {
        tank.task(STEP).unwrap();
        assert!(tank.work(1).unwrap().is_some());
    }
    tank.run_task(STEP, 1).unwrap();
    assert_eq!(tank.generation(), 4);
}

#[test]
fn a_generation_is_read_as_people_type_it() {
    let mut tank = Tank::from_link("pattern=blinker", 0).unwrap();
    for (text, generation) in [("1,000", 1000), (" 2^20", 1 << 20), ("10 ^ 3", 1000), ("0", 0)] {
        tank.run_task(TaskCommand::GoTo(text.into()), 1000).unwrap();
        assert_eq!(tank.generation(), generation, "{text}");
    }
    for text in ["", "-1", "1.5", "2^61", "soon"] {
        let message = tank.task(TaskCommand::GoTo(text.into())).unwrap_err().to_string();
        assert!(message.contains("from 0 to 2^60"), "{text}: {message}");
    }
}

#[test]
fn on_the_plane_a_step_is_as_long_as_the_speed_reads() {
    let mut tank = Tank::from_link("pattern=glider", 0).unwrap();
    let stops = view!(tank, speeds).stops;
    let (rate, _) = stops.into_iter().find(|(_, reading)| reading == "1,024 a step").unwrap();
    tank.set("speed", rate.into()).unwrap();
    for press in [STEP, STEP, STEP_BACK] {
        tank.run_task(press, 1000).unwrap();
    }
    assert_eq!(tank.generation(), 1024);
}
