//! Long jobs run in time slices, give the same result as in one call, and can be cancelled.

use crate::support::packing::{pack, unpack};
use crate::support::*;
use lifetank::base::{Budget, Point};
use lifetank::editor::Edit;
use lifetank::tank::{Origin, SaveTarget, Tank, TaskCommand};

/// The units of work in a slice, which take about a millisecond.
const SLICE: u64 = 1_000_000;

fn from_link(link: &str) -> Tank {
    Tank::from_link(link, 0).unwrap()
}

fn is_seeded(link: &str) -> bool {
    unpack(&link["scene=1.".len()..]).unwrap().ends_with(b"seeded\n")
}

#[test]
fn every_kind_of_link_opens_in_slices() {
    let stepped = |link, steps| {
        let mut tank = from_link(link);
        tank.step(steps).unwrap();
        tank
    };
    let drawn_on = |link| {
        let mut tank = from_link(link);
        tank.set_cell(Point::new(300, 300), 1).unwrap();
        tank.link().unwrap()
    };
    let large = "width=2048&height=2048";
    for link in [
        large.to_owned(),
        format!("{large}&infinite"),
        format!("{large}&world=outbreak"),
        format!("{large}&world=epidemic"),
        stepped("width=1&height=16384&wrap", 200).link().unwrap(),
        stepped("world=mandala&width=600", 10).link().unwrap(),
        drawn_on(large),
        drawn_on("width=600&height=600&infinite"),
        drawn_on("world=outbreak&width=600&height=600"),
        format!("{}&width=2000", from_link(large).link().unwrap()),
        format!("pattern=x=2048,y=2048,rule=B3/S23:T2048,2048%0A{}", "2048o$".repeat(2048)),
    ] {
        let (tank, progress) = open_in_slices(Origin::Link(link.clone()), SLICE);
        let link_start = &link[..link.len().min(60)];
        assert!(progress.len() >= 4, "{link_start}: {progress:?}");
        assert!(progress.iter().all(|share| (0.0..=1.0).contains(share)), "{link_start}");
        assert!(tank.unwrap().save("scene") == from_link(&link).save("scene"), "{link_start}");
    }
}

#[test]
fn a_released_link_with_minutes_of_replay_starts_and_reports_progress() {
    let link = "scene=1.eNolyWEKgCAMBtD_O8WukFl4HWFfOhCNufD6Qf178NawJtz0Ak04LxWvvH2u0FKdt3NP8U_LN7s9oIIOy66j8xFiSIkmIBB6ATEsGgY";
    let mut job = Tank::opening(Origin::Link(link.into()), 0);
    for _ in 0..20 {
        assert!(job.advance(&mut Budget::of_work(SLICE)).unwrap().is_none());
    }
    assert!(job.progress() > 0.0 && job.progress() < 0.05);
}

#[test]
fn a_new_link_holds_the_cells_where_shape_or_rule_make_replay_slow() {
    for (board, generation, is_quick) in [
        ("width=128&height=128", 17_000, true),
        ("width=1&height=16384", 17_000, false),
        ("width=64&height=512", 100_000, true),
        ("width=64&height=512&rule=B3/S2-i34q", 100_000, false),
    ] {
        let mut tank = from_link(board);
        tank.step(generation).unwrap();
        assert_eq!(is_seeded(&tank.link().unwrap()), is_quick, "{board}");
    }
}

#[test]
fn a_plane_that_outgrows_its_cap_is_refused_early() {
    let link = "infinite=true&width=16384&height=16384&memory=1";
    let (refusal, progress) = open_in_slices(Origin::Link(link.into()), SLICE);
    assert!(refusal.err().unwrap().to_string().contains("memory cap of 1 MB"));
    assert!(progress.iter().all(|&share| share < 0.05));
}

#[test]
fn a_link_that_unpacks_too_far_says_so() {
    let link = format!("scene=1.{}", pack(&vec![b'\n'; (64 << 20) + 1]));
    let message = Tank::from_link(&link, 0).err().unwrap().to_string();
    assert!(message.contains("larger than 64 MiB"), "{message}");
}

#[test]
fn the_old_board_stays_until_a_large_new_one_is_ready() {
    let mut tank = from_link("width=3000&height=3000&density=0.01&seed=1");
    let before = tank.population();
    tank.adjust("seed", 2.into()).unwrap();
    assert!(tank.work(SLICE).unwrap().is_some());
    tank.task(TaskCommand::Cancel).unwrap();
    assert_eq!((tank.population(), tank.status().can_undo), (before, false));

    tank.adjust("seed", 2.into()).unwrap();
    tank.adjust("speed", 30.into()).unwrap();
    tank.adjust("wrap", true.into()).unwrap();
    assert_eq!(tank.population(), before);
    tank.run_task(TaskCommand::Work, SLICE).unwrap();
    let wanted = from_link("width=3000&height=3000&density=0.01&seed=2&speed=30&wrap");
    assert_eq!(tank.link(), wanted.link());
    tank.undo();
    assert_eq!(tank.population(), before);
}

#[test]
fn an_edit_cancels_the_board_that_was_being_made() {
    let mut tank = from_link("width=3000&height=3000&density=0.01");
    tank.adjust("seed", 2.into()).unwrap();
    tank.edit(Edit::Clear).unwrap();
    assert_eq!((tank.work(SLICE), tank.population()), (Ok(None), 0));
}

#[test]
fn a_control_that_is_released_while_its_board_is_made_ends_its_undo_step() {
    let mut tank = from_link("width=3000&height=3000&density=0.01&seed=1");
    for seed in [2, 3] {
        tank.adjust("seed", seed.into()).unwrap();
        tank.edit(Edit::Finish).unwrap();
        assert!(tank.work(SLICE).unwrap().is_some());
        tank.run_task(TaskCommand::Work, SLICE).unwrap();
    }
    tank.undo();
    assert_eq!(tank.run().get("seed"), Ok(2.into()));
}

#[test]
fn a_mandalas_step_can_be_split_into_slices() {
    let [mut whole, mut sliced] = [(); 2].map(|()| from_link("world=mandala&seed=3"));
    whole.step(5).unwrap();
    let mut slices = 0;
    while sliced.generation() < 5 {
        sliced.advance_toward(5, &mut Budget::of_work(1)).unwrap();
        slices += 1;
    }
    assert!(slices > 100);
    assert_eq!(sliced.save("scene"), whole.save("scene"));
}

#[test]
fn a_save_holds_the_board_as_it_was_when_writing_began() {
    for link in ["width=2048&height=2048", "width=600&height=600&infinite"] {
        let mut tank = from_link(link);
        let (scene, mut job) =
            (tank.save("scene"), tank.writing(SaveTarget::File("scene".into())).unwrap());
        let mut advance = || job.advance(&mut Budget::of_work(SLICE)).unwrap();
        assert!(advance().is_none());
        tank.step(3).unwrap();
        assert!(std::iter::repeat_with(advance).flatten().next() == scene.ok());
    }
}
