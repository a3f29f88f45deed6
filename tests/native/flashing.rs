//! No large area flashes more than three times a second.

use crate::support::{Driver, empty_board, place, soup, world};
use lifetank::tank::Tank;
use lifetank::view::{Pixel, ViewCommand};

/// The pictures that are shown in three seconds at `rate` generations a second.
fn shown(tank: Tank, rate: u32) -> Vec<Vec<u8>> {
    shown_on(Pixel { x: 800.0, y: 600.0 }, tank, rate)
}

fn shown_on(screen: Pixel, mut tank: Tank, rate: u32) -> Vec<Vec<u8>> {
    tank.resize_screen(screen);
    let mut pictures = Vec::new();
    for frame in 0..3 * rate {
        let now_ms = 5000.0 + 1000.0 * f64::from(frame) / f64::from(rate);
        pictures.extend(tank.draw_without_flashing(now_ms).map(Vec::from));
        tank.step(1).unwrap();
    }
    pictures
}

/// Counts the large changes between consecutive pictures. Two of them make a flash.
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
fn strobing_rules_and_fields_of_blinkers_do_not_flash() {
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

#[test]
fn a_flash_is_judged_by_its_area_on_the_screen() {
    let changes = |link: &str, side: f64, pixel_ratio: f64| {
        let mut tank = Tank::from_link(link, 0).unwrap();
        tank.view(ViewCommand::PixelRatio(pixel_ratio));
        let pictures = shown_on(Pixel { x: side, y: side }, tank, 12);
        pictures.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    let blinker = "pattern=blinker&width=5&height=5";
    assert!(changes(blinker, 650.0, 1.0) <= 18);
    assert!(changes(blinker, 1300.0, 2.0) <= 18);
    // Four cells of 58 pixels are well under the limit, however sharp the screen.
    assert_eq!(changes(blinker, 300.0, 1.0), 35);
    assert_eq!(changes(blinker, 900.0, 3.0), 35);
    // These blinkers are a small share of their board.
    assert!(changes("pattern=3ob3o4$3ob3o!&width=40&height=40", 2000.0, 1.0) <= 18);
}

#[test]
fn a_field_that_shows_each_phase_for_a_few_frames_does_not_flash() {
    let mut field = blinkers();
    field.resize_screen(Pixel { x: 800.0, y: 600.0 });
    let mut pictures = Vec::new();
    for frame in 0..180 {
        pictures.extend(
            field.draw_without_flashing(5000.0 + f64::from(frame) * 1000.0 / 60.0).map(Vec::from),
        );
        // A hundred generations a second.
        field.step(if frame % 3 == 0 { 1 } else { 2 }).unwrap();
    }
    assert!(large_changes(&pictures) <= 18, "{}", large_changes(&pictures));
}
