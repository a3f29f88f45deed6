//! What the grid engine skips, and where it can pause.

use super::reference::{ReferenceRule, Surface};
use super::{Board, board_of, empty};
use crate::support::{Driver, seeded_cases};
use lifetank::base::{Budget, Point, Random};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn a_change_wakes_the_quiet_parts_of_a_wide_board(
        rule in ReferenceRule::any(), small in Surface::any(), seed: u32, left in 0..3_i64,
    ) {
        let surface = if small.name == "sphere" { small } else { Surface { width: 390, ..small } };
        let Surface { name, width, height, shift } = surface;
        prop_assume!(!name.starts_with("plane") && !name.starts_with("tube") && !name.starts_with("strip"));
        let mut tank = empty(&format!("width={width}&height={height}&surface={name}&shift={shift}"));
        tank.set("rule", rule.notation().as_str().into()).unwrap();
        let (mut random, mut board) = (Random::for_start(seed), Board::new());
        for _ in 0..12 {
            // Near a corner, or near where two segments of a row meet.
            let (x, y) = (125 * left + i64::from(random.below(4)), random.below(4).into());
            let Some((x, y)) = surface.cell(x % width, y) else { continue };
            let state = 1 + random.below(u32::from(rule.states()) - 1) as u8 * random.below(2) as u8;
            tank.set_cell(Point::new(x, y), state).unwrap();
            board.insert((x, y), state);
        }
        for _ in 0..20 {
            tank.step(1).unwrap();
            board = surface.step(&board, &rule);
            prop_assert_eq!(board_of(&tank), board.clone());
        }
    }
}

#[test]
fn a_costly_table_can_pause_within_a_row() {
    let mut tank = empty("width=2000&height=1&rule=WireWorld");
    (0..2000).for_each(|x| tank.set_cell(Point::new(x, 0), [1, 3, 3][x as usize % 3]).unwrap());
    let mut slices = 0;
    while tank.generation() == 0 {
        tank.advance_toward(1, &mut Budget::of_work(1)).unwrap();
        slices += 1;
    }
    assert!(slices > 4, "{slices}");
    let states: Vec<_> = board_of(&tank).into_values().collect();
    assert_eq!(states[..1998], [2, 1, 1].repeat(666));
}
