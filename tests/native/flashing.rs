//! No large area flashes more than three times a second.

use crate::support::{Driver, empty_board, place, soup, world};
use lifetank::tank::Tank;
use lifetank::view::Pixel;

/// The pictures that are shown in three seconds at `rate` generations a second.
fn shown(mut tank: Tank, rate: u32) -> Vec<Vec<u8>> {
    tank.resize_screen(Pixel { x: 800.0, y: 600.0 });
    let mut pictures = Vec::new();
    for frame in 0..3 * rate {
        let now_ms = 5000.0 + 1000.0 * f64::from(frame) / f64::from(rate);
        pictures.extend(tank.draw_calmly(now_ms).map(Vec::from));
        tank.step(1).unwrap();
    }
    pictures
}

/// Two of these make a flash.
fn large_changes(pictures: &[Vec<u8>]) -> usize {
    let differing = |pair: &[Vec<u8>]| pair[0].iter().zip(&pair[1]).filter(|(a, b)| a != b).count();
    pictures.windows(2).filter(|pair| 4 * differing(pair) >= pair[0].len()).count()
}

fn blinkers() -> Tank {
    let mut field = empty_board(48, 48);
    let cells: Vec<_> = field
        .size()
        .rect()
        .points()
        .filter(|at| at.y % 4 == 1 && at.x % 4 < 3)
        .map(|at| (at.x, at.y))
        .collect();
    place(&mut field, 1, &cells);
    field
}

#[test]
fn strobing_rules_and_fields_of_blinkers_are_calmed() {
    for rate in [7, 15, 60] {
        let ruled = |side: u32, rule: &str, density: f64| {
            let settings = [
                ("width", side.into()),
                ("height", side.into()),
                ("rule", rule.into()),
                ("density", density.into()),
            ];
            world("life", 1, &settings)
        };
        for board in [
            ruled(20, "B0/S", 0.0),
            ruled(500, "B01/S", 0.01),
            ruled(30, "B1357/S1357", 0.5),
            blinkers(),
        ] {
            let pictures = shown(board, rate);
            assert!(
                large_changes(&pictures) <= 18,
                "{} at {rate} a second",
                large_changes(&pictures)
            );
            assert!(pictures.len() >= 10, "the board must still be seen to move");
        }
    }
}

#[test]
fn slow_and_ordinary_runs_lose_few_pictures() {
    assert_eq!(shown(blinkers(), 3).len(), 9);
    let counts: Vec<_> = (0..10).map(|seed| shown(soup(20, 20, seed), 30).len()).collect();
    assert!(counts.iter().sum::<usize>() >= 800, "{counts:?} of 90 each");
    // Half the cells die in the first step, which costs one hold.
    assert!(shown(soup(512, 512, 1), 60).len() >= 180 - 12);
    assert!(shown(world("outbreak", 1, &[]), 10).len() >= 28);
    let mandala = shown(world("mandala", 1, &[]), 15).len();
    assert!(mandala >= 40, "{mandala}");
}
