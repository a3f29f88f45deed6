//! Results that are known from elsewhere. Those that depend on chance are means of ten seeds.

use super::{example, written};
use crate::support::{Driver, cells_in, count, place, rows, soup};
use lifetank::tank::Tank;

fn mean(of_seed: impl Fn(u32) -> f64) -> f64 {
    (1..=10).map(of_seed).sum::<f64>() / 10.0
}

fn resized(mut tank: Tank, width: u32, height: u32) -> Tank {
    tank.set_size(width.into(), height.into()).unwrap();
    tank
}

#[test]
fn life_in_two_rules_is_the_life_tab() {
    for (seed, (width, height)) in (0..).zip([(40, 30), (17, 9), (8, 8), (2, 5), (9, 1), (1, 1)]) {
        for wraps in [false, true] {
            let mut life = soup(width, height, seed);
            let mut tank = resized(example("life", 1), width, height);
            tank.clear().unwrap();
            place(&mut tank, 1, &cells_in(&life, 1));
            for step in 0..40 {
                for board in [&mut life, &mut tank] {
                    board.set("wrap", wraps.into()).unwrap();
                    board.step(1).unwrap();
                }
                assert_eq!(rows(&tank), rows(&life), "{width}×{height} at step {step}");
            }
        }
    }
}

#[test]
fn fire_crosses_the_forest_only_above_the_percolation_threshold() {
    let burnt = |cover: f64| {
        mean(|seed| {
            let mut tank = resized(example("forest-fire", seed), 256, 256);
            tank.set("cover", cover.into()).unwrap();
            tank.randomize(seed).unwrap();
            let trees = count(&tank, "tree") as f64;
            while count(&tank, "fire") > 0 {
                tank.step(1).unwrap();
            }
            1.0 - count(&tank, "tree") as f64 / trees
        })
    };
    let (sparse, dense) = (burnt(0.55), burnt(0.63));
    println!("burnt: {sparse:.3} and {dense:.3}");
    assert!((sparse - 0.06).abs() < 0.02 && (dense - 0.90).abs() < 0.02, "{sparse} and {dense}");
}

#[test]
fn a_mild_preference_segregates_schellings_town() {
    let alike = mean(|seed| {
        let mut tank = resized(example("segregation", seed), 100, 100);
        tank.set("alike", 0.3.into()).unwrap();
        tank.randomize(seed).unwrap();
        tank.step(100).unwrap();
        let (rows, mut pairs, mut same) = (rows(&tank), 0, 0);
        for (x, y) in (0..100).flat_map(|y| (0..100).map(move |x| (x, y))) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (99, 1)] {
                let (own, other) = (rows[y][x], rows[(y + dy) % 100][(x + dx) % 100]);
                pairs += u32::from(own != 0 && other != 0);
                same += u32::from(own != 0 && own == other);
            }
        }
        f64::from(same) / f64::from(pairs)
    });
    println!("alike: {alike:.3}");
    assert!((alike - 0.74).abs() < 0.02, "{alike}");
}

#[test]
fn traffic_flows_at_the_lesser_of_its_density_and_its_gaps() {
    for percent in [10_u32, 30, 50, 70, 90] {
        let text = format!(
            "world Road\nboard 200 by 1\nedges wrap\nstate road gray\nstate car red\n\
             start car on {percent}% of the cells\ncar moves right"
        );
        let flow = mean(|seed| {
            let mut tank = written(&text, seed);
            tank.step(200).unwrap();
            let before = cells_in(&tank, 1);
            tank.step(1).unwrap();
            cells_in(&tank, 1).iter().filter(|car| !before.contains(car)).count() as f64 / 200.0
        });
        assert!((flow - f64::from(percent.min(100 - percent)) / 100.0).abs() < 1e-9, "{flow}");
    }
}

#[test]
fn langtons_ant_builds_its_highway_from_about_step_10_000() {
    let mut tank = example("langtons-ant", 1);
    tank.step(9000).unwrap();
    let mut walk = || {
        tank.step(1).unwrap();
        tank.counts().iter().skip(2).position(|count| count.1 == 1).unwrap()
    };
    let states: Vec<_> = (0..2000).map(|_| walk()).collect();
    let last_stray = (104..states.len()).rfind(|&at| states[at] != states[at - 104]).unwrap();
    assert!((9950..10_050).contains(&(9000 + last_stray - 104)), "{last_stray}");
    assert!((1..104).all(|period| (1500..1700).any(|at| states[at] != states[at + period])));

    let black = count(&tank, "black");
    tank.step(104).unwrap();
    assert_eq!(count(&tank, "black"), black + 12);
}

#[test]
fn wireworlds_gate_passes_on_either_clock_and_nothing_back() {
    let pulses = |cut: &[(i64, i64)], watched| {
        let mut tank = example("wireworld", 1);
        place(&mut tank, 0, cut);
        tank.step(100).unwrap();
        (0..120).filter(|_| tank.step(1).is_ok() && cells_in(&tank, 2).contains(&watched)).count()
    };
    let (fast, slow, output) = ((12, 4), (15, 18), (40, 11));
    assert_eq!([pulses(&[slow], output), pulses(&[fast], output)], [10, 6]);
    assert_eq!([pulses(&[slow], (22, 13)), pulses(&[fast, slow], output)], [0, 0]);
    assert!(pulses(&[], output) > 10);
}

#[test]
fn foxes_and_rabbits_both_last() {
    for seed in 1..=3 {
        let mut tank = example("predators-and-prey", seed);
        tank.step(600).unwrap();
        assert!(count(&tank, "fox") > 100 && count(&tank, "rabbit") > 100, "{:?}", tank.counts());
    }
}
