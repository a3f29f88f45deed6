//! The CSV under the chart has every step, however few of them the chart kept.

use crate::support::*;
use lifetank::base::{Budget, Point};
use lifetank::tank::{SaveTarget, Tank};

const ENDEMIC: &str = "world=epidemic&preset=endemic&seed=3&width=24&height=16";

fn opened(link: &str) -> Tank {
    Tank::from_link(link, 1).unwrap()
}

/// Runs the board with an edit every `between_edits` steps, and returns the counts of each step as
/// CSV rows.
fn run_and_record(tank: &mut Tank, steps: u64, between_edits: u64) -> Vec<String> {
    let note = |step: u64| {
        tank.step(step.min(1)).unwrap();
        if step % between_edits == between_edits - 1 {
            let cell = Point::new(4 + (step % 5) as i64, 6);
            tank.set_cell(cell, u8::from(tank.cell(cell).unwrap() == 0)).unwrap();
        }
        ask!(tank, CountsCsv { has_heading: false }).unwrap().trim_end().to_owned()
    };
    (0..=steps).map(note).collect()
}

fn rows_of(tank: &Tank) -> Vec<String> {
    tank.counts_csv().lines().skip(1).map(String::from).collect()
}

#[test]
fn every_world_has_every_step_through_edits_and_after_a_reload() {
    for link in [
        ENDEMIC,
        "width=16&height=16&wrap=true&rule=B34/S34",
        "world=outbreak&width=20&height=12&dead_radius=3",
        "world=workshop&preset=rock-paper-scissors&width=12&height=12",
        "world=mandala&width=15&height=15",
    ] {
        let mut tank = opened(link);
        let watched = run_and_record(&mut tank, 5000, 901);
        assert!(tank.chart().generations.len() < 2100, "{link}");
        for tank in [reloaded(&tank), tank] {
            assert!(rows_of(&tank) == watched, "{link}");
            assert_eq!(ask!(tank, LostCounts).unwrap(), None);
        }
    }
}

#[test]
fn steps_that_a_jump_skipped_are_replayed() {
    for link in ["pattern=r-pentomino", "width=300&height=300"] {
        let (mut jumped, watched) =
            (opened(link), run_and_record(&mut opened(link), 200, u64::MAX));
        jumped.step(200).unwrap();
        assert_eq!(rows_of(&jumped), watched, "{link}");
    }
}

#[test]
fn replayed_steps_have_the_forecasts_and_the_settings_of_their_time() {
    let run_to = |last: u64| {
        let mut tank = opened(&format!("{ENDEMIC}&prediction=true"));
        tank.step(20).unwrap();
        tank.adjust("transmission", 0.2.into()).unwrap();
        tank.step(last - 20).unwrap();
        tank.counts_csv()
    };
    assert!(run_to(5000).starts_with(&run_to(100)));
}

#[test]
fn a_replay_goes_in_slices_and_leaves_the_board_alone() {
    let mut tank = opened(ENDEMIC);
    tank.step(5000).unwrap();
    let before = ask!(tank, Revision).unwrap();
    let (mut job, mut shares) = (tank.writing(SaveTarget::Counts).unwrap(), Vec::new());
    while job.advance(&mut Budget::of_work(200_000)).unwrap().is_none() {
        shares.push(job.progress());
    }
    assert!(shares.len() > 50 && shares.is_sorted() && shares[shares.len() - 1] > 0.9);
    assert_eq!(ask!(tank, Revision).unwrap(), before);
}

#[test]
fn steps_among_forgotten_edits_are_left_empty_and_named() {
    // A small board would keep all of its edits.
    let mut tank = opened(&format!("{ENDEMIC}&width=200&height=160"));
    let watched = run_and_record(&mut tank, 3000, 100);
    let tank = reloaded(&tank);
    let rows = rows_of(&tank);
    assert_eq!(rows.len(), watched.len());
    let lost: Vec<_> = (0..rows.len()).filter(|&step| rows[step] != watched[step]).collect();
    assert!(lost.iter().all(|&step| rows[step] == format!("{step},,,,,,,")));
    assert_eq!((lost[0], lost[lost.len() - 1]), (1, 1497));
    let sentence = ask!(tank, LostCounts).unwrap().unwrap();
    assert!(sentence.starts_with("From generation 1 to 1,497,"), "{sentence}");
}

#[test]
fn a_run_with_more_steps_than_a_spreadsheet_has_rows_is_refused() {
    let mut tank = opened("pattern=glider");
    tank.step(1 << 40).unwrap();
    let error = tank.writing(SaveTarget::Counts).unwrap().finish().unwrap_err().to_string();
    assert!(error.contains("at most 1,000,000 steps"), "{error}");
}

#[test]
fn a_count_that_the_rules_of_the_time_did_not_have_is_left_empty() {
    for last in [2, 5000] {
        let mut tank = opened("pattern=block&width=6&height=6");
        tank.step(2).unwrap();
        tank.set("rule", "23/3/3".into()).unwrap();
        tank.step(last - 2).unwrap();
        assert_eq!(rows_of(&tank)[..3], ["0,4,,", "1,4,,", "2,4,4,0"]);
    }
}
