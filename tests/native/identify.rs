//! Noticing repeats, and naming objects.

use crate::support::{Driver, empty_board, from_pattern, place, rows, seeded_cases, world};
use lifetank::base::{Budget, grouped};
use lifetank::lab::Cycle;
use lifetank::learn::{Commentary, LearnCommand};
use lifetank::library::{self, Claim};
use lifetank::rule::Rule;
use lifetank::tank::{Command, Tank, TaskCommand};
use proptest::prelude::*;

fn opened(link: &str, generations: u64) -> Tank {
    let mut tank = Tank::from_link(link, 0).unwrap();
    tank.step(generations).unwrap();
    tank
}

/// The summary, and the groups in alphabetical order.
fn identify(tank: &mut Tank) -> (String, Vec<String>) {
    tank.run_task(TaskCommand::Identify, 100_000).unwrap();
    let Commentary { groups, mut sentences, .. } = tank.commentary();
    let mut groups: Vec<_> = groups.into_iter().map(|group| group.label).collect();
    groups.sort();
    (sentences.remove(0), groups)
}

/// Runs as the page does, looking at the board after every `stride` generations.
fn detected_cycle(tank: &mut Tank, stride: u64, frames: u64) -> Option<String> {
    for _ in 0..frames {
        while {
            tank.execute(Command::Learn(LearnCommand::DetectCycle), &mut Budget::of_work(5000))
                .unwrap();
            tank.is_tracing_cycle()
        } {}
        tank.step(stride).unwrap();
    }
    tank.status().cycle
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn a_repeat_is_dated_exactly_at_any_speed(seed: u32, wrap: bool, stride in 1..50_u64) {
        let board = || world("life", seed, &[("width", 10.into()), ("height", 9.into()), ("wrap", wrap.into())]);
        let (mut plain, mut seen) = (board(), Vec::new());
        while !seen.contains(&rows(&plain)) {
            seen.push(rows(&plain));
            plain.step(1).unwrap();
        }
        let since = seen.iter().position(|earlier| *earlier == rows(&plain)).unwrap() as u64;
        let period = seen.len() as u64 - since;
        let expected = Cycle { period, since, is_empty: plain.population() == 0 };
        prop_assert_eq!(detected_cycle(&mut board(), stride, since + period + 2), Some(expected.to_string()));
    }
}

#[test]
fn repeats_are_noticed_on_the_plane_until_the_next_edit() {
    let told = |link| detected_cycle(&mut opened(link, 0), 16, 40);
    assert_eq!(told("pattern=diehard").unwrap(), "Died out at generation 130");
    assert_eq!(told("pattern=pi-heptomino").unwrap(), "Period 2 since generation 173");
    assert_eq!(told("pattern=2o$o!").unwrap(), "A still life since generation 1");
    assert_eq!(told("pattern=glider"), None);

    let mut block = opened("pattern=block", 0);
    detected_cycle(&mut block, 1, 3);
    place(&mut block, 1, &[(10, 10), (11, 10), (12, 10)]);
    assert_eq!(block.status().cycle, None);
    assert_eq!(detected_cycle(&mut block, 1, 3), Some("Period 2 since generation 3".into()));
}

#[test]
fn a_repeat_is_noticed_on_a_huge_board() {
    let mut huge = opened("pattern=blinker&width=4200&height=4200", 0);
    assert_eq!(detected_cycle(&mut huge, 1, 5), Some("Period 2 since generation 0".into()));
}

#[test]
fn the_whole_library_is_named() {
    for entry in library::entries() {
        if !matches!(entry.pattern().unwrap().rule, Rule::Block(_)) {
            continue;
        }
        let mut tank = from_pattern(entry.pattern().unwrap()).unwrap();
        let behaviour = match entry.claim {
            Claim::StillLife => "a still life".into(),
            Claim::Oscillator { period } => format!("an oscillator of period {period}."),
            Claim::Spaceship(motion) => format!("a spaceship of period {},", motion.period),
            claim => claim.to_string(),
        };
        let repeats = behaviour != entry.claim.to_string();
        for _ in 0..if repeats { 4 } else { 1 } {
            let (summary, _) = identify(&mut tank);
            assert!(
                summary.to_lowercase().starts_with(&entry.name.to_lowercase()),
                "{}: {summary}",
                entry.name
            );
            assert!(summary.contains(&behaviour), "{summary}");
            tank.step(1).unwrap();
        }
    }
}

#[test]
fn methuselahs_settle_when_the_library_says() {
    for entry in library::entries() {
        let Claim::Methuselah { lifespan, population: 1.. } = entry.claim else { continue };
        let mut tank = from_pattern(entry.pattern().unwrap()).unwrap();
        tank.step(u64::from(lifespan) + 77).unwrap();
        let (summary, settled) =
            (identify(&mut tank).0, format!("Settled since generation {}, ", grouped(lifespan)));
        assert!(summary.starts_with(&settled), "{}: {summary}", entry.name);
    }
}

#[test]
fn the_r_pentomino_leaves_its_known_census() {
    let (summary, groups) = identify(&mut opened("pattern=r-pentomino", 1103));
    assert_eq!(summary, "Settled since generation 1,103, with 116 cells.");
    let known = ["1 boat", "1 loaf", "1 ship", "4 beehives", "4 blinkers", "6 gliders", "8 blocks"];
    assert_eq!(groups, known);
    assert!(identify(&mut opened("pattern=r-pentomino", 1102)).0.starts_with("Not settled"));
}

#[test]
fn a_spaceship_has_a_speed_and_a_direction() {
    let summary = |link| identify(&mut opened(link, 0)).0;
    assert!(summary("pattern=bo$2bo$3o!").ends_with("flying down and right at c/4."));
    assert!(summary("pattern=3o$o$bo!&width=8&height=8").ends_with("flying up and left at c/4."));
    assert!(summary("pattern=bo2bo$o$o3bo$4o!").ends_with("flying left at c/2."));
    assert!(summary("pattern=weekender").ends_with("at 2c/7."));
}

#[test]
fn close_objects_are_told_apart_and_split_ones_are_joined() {
    let mut torus = empty_board(20, 20);
    torus.set("wrap", true.into()).unwrap();
    place(&mut torus, 1, &[(0, 0), (19, 0), (0, 19), (19, 19)]);
    place(&mut torus, 1, &[(5, 5), (6, 5), (5, 6), (6, 6), (8, 5), (9, 5), (8, 6), (9, 6)]);
    assert_eq!(identify(&mut torus).1, ["3 blocks"]);
}

#[test]
fn a_glider_on_its_way_to_a_crash_is_not_settled() {
    let mut tank = opened("pattern=bo$2bo$3o200$200b2o$200b2o!", 0);
    let (summary, groups) = identify(&mut tank);
    assert_eq!(groups, ["1 block", "1 glider"]);
    assert_eq!(summary, "Only these objects are left, but a spaceship may yet crash.");
}
