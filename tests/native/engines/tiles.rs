//! Tiles by themselves, against a plain reference.

use crate::support::rules::any_rule;
use crate::support::{plain_step, seeded_cases};
use lifetank::base::{Budget, CellSet, Edges, Point, Random, Rect, Size, Topology};
use lifetank::engine::{BitTile, Circuit, Tiles};
use lifetank::rule::{BlockRule, Rule};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;

fn tiles_with(cells: &CellSet, topology: Topology, period: u64) -> Tiles {
    let (mut tiles, mut blocks) = (Tiles::new(topology, period), BTreeMap::new());
    for Point { x, y } in cells.points() {
        let block = blocks.entry(Point::new(x >> 5, y >> 5)).or_insert(BitTile::EMPTY);
        *block.row_mut(y as usize % 32) |= 1 << (x & 31);
    }
    blocks.iter().for_each(|(&position, block)| tiles.add(position, block));
    tiles
}

fn advance(tiles: &mut Tiles, circuit: &Circuit, mut generations: u64, work: u64) {
    while generations > 0 {
        generations -= tiles.advance(circuit, generations, &mut Budget::of_work(work));
    }
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![prop::sample::select(vec![1, 2, 31, 32, 33, 64, 65, 96]), 1..130_usize]
}

fn glider() -> CellSet {
    let cells = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
    CellSet::from_points(cells.map(|(x, y)| Point::new(x, y))).unwrap()
}

proptest! {
    #![proptest_config(seeded_cases(250))]

    #[test]
    fn tiles_step_as_the_reference_does(
        rule in prop_oneof![Just(Rule::default()), any_rule(1)], width in side(), height in side(), wrap: bool,
        period in prop::sample::select(vec![2, 3, 12]), seed: u32, work in 1..5000_u64,
        patch in (-9..100_i64, -9..100_i64, 1..60_i64), legs in vec(1..30_u64, 1..4),
    ) {
        let size = Size::new(width, height);
        let corner = size.rect().nearest(Point::new(patch.0, patch.1));
        let patch = Rect::new(corner.x, corner.y, patch.2, patch.2).intersection(size.rect());
        let cells = Random::for_start(seed).soup(patch, 0.4).unwrap();
        let mut shown = vec![vec![0; width]; height];
        cells.points().for_each(|cell| shown[cell.y as usize][cell.x as usize] = 1);
        let topology = Topology::Board(size, if wrap { Edges::Wrap } else { Edges::Walls });
        let (mut tiles, mut expected) = (tiles_with(&cells, topology, period), shown.clone());
        let circuit = Circuit::new(&rule.as_block().unwrap());
        for generations in legs {
            advance(&mut tiles, &circuit, generations, work);
            (0..generations).for_each(|_| expected = plain_step(&expected, &rule, wrap));
            tiles.write_back(&mut Budget::unlimited(), |change| {
                let flips = change.before ^ change.after;
                for (x, y) in (0..1024).map(|at| (at % 32, at / 32)).filter(|&(x, y)| flips.row(y) >> x & 1 == 1) {
                    shown[32 * change.position.y as usize + y][32 * change.position.x as usize + x] ^= 1;
                }
            });
            prop_assert!(shown == expected);
        }
    }
}

#[test]
fn the_tiles_that_a_glider_has_left_are_freed() {
    let (mut tiles, circuit) =
        (tiles_with(&glider(), Topology::Plane, 2), Circuit::new(&BlockRule::default()));
    advance(&mut tiles, &circuit, 2000, u64::MAX);
    let early = tiles.bytes();
    advance(&mut tiles, &circuit, 32 * 4 * 1000 - 2000, u64::MAX);
    assert_eq!(tiles.bytes(), early);
    let mut positions = Vec::new();
    tiles.write_back(&mut Budget::unlimited(), |change| positions.push(change.position));
    assert_eq!(positions, [Point::new(0, 0), Point::new(1000, 1000)]);
}

#[test]
fn blinkers_add_next_to_nothing_to_the_work_of_a_glider() {
    let work_with = |blinkers: i64| {
        let blinker =
            |at: i64| (0..3).map(move |x| Point::new(40 * (at % 30) + x, -50 - 40 * (at / 30)));
        let cells =
            CellSet::from_points((0..blinkers).flat_map(blinker).chain(glider().points())).unwrap();
        let (mut tiles, circuit) =
            (tiles_with(&cells, Topology::Plane, 2), Circuit::new(&BlockRule::default()));
        advance(&mut tiles, &circuit, 2, u64::MAX);
        Budget::unlimited().metered(|budget| tiles.advance(&circuit, 500, budget)).1
    };
    assert!(work_with(900) < 1.5 * work_with(0));
}
