//! Engines that change their method in mid-run, compared with the grid engine, which has only one.

use crate::support::rules::any_rule;
use crate::support::*;
use lifetank::base::{Axis, Budget, CellSet, Cells, Edges, Point, Random, Rect, Size, Topology};
use lifetank::engine::{Engine, EngineSetup, Method};
use lifetank::rule::{Automaton, Rule, parse};
use lifetank::tank::Tank;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::RefCell;
use std::ops::Range;

const CAP: usize = 512 << 20;

#[derive(Debug, Clone)]
enum Action {
    /// Advances this many generations, in slices of this much work.
    Run(u64, u64),
    /// Runs one slice, which may end in the middle of a step.
    OneSlice(u64),
    /// Starts a run so long that tiles should give way to HashLife.
    LongRun,
    AddSoup(Rect, u32),
    SetRule(Rule),
    Snapshot,
    Restore,
}

/// An engine, and the reference beside it.
#[derive(Clone)]
struct Pair([Box<dyn Engine>; 2]);

fn calm_rule() -> impl Strategy<Value = Rule> {
    let named = ["B3/S23", "B36/S23", "B368/S245", "B2/S34H", "B2/S013V", "B3/S2-i34q", "B2-a/S12"];
    prop_oneof![4 => prop::sample::select(named.to_vec()).prop_map(|it| parse(it).unwrap()), 1 => any_rule(3)]
}

fn add_soup(sides: Range<i64>) -> impl Strategy<Value = Action> {
    (-20..200_i64, -20..200_i64, sides, any::<u32>())
        .prop_map(|(x, y, side, seed)| Action::AddSoup(Rect::new(x, y, side, side), seed))
}

fn any_actions(first_sides: Range<i64>) -> impl Strategy<Value = Vec<Action>> {
    let work = || prop_oneof![Just(1), 1..200_000_u64, Just(u64::MAX)];
    let any_action = prop_oneof![
        6 => (prop_oneof![1..4_u64, 1..300_u64], work()).prop_map(|(it, work)| Action::Run(it, work)),
        2 => (1..50_000_u64).prop_map(Action::OneSlice),
        2 => Just(Action::LongRun),
        2 => add_soup(1..120),
        1 => calm_rule().prop_map(Action::SetRule),
        1 => Just(Action::Snapshot),
        1 => Just(Action::Restore),
    ];
    (add_soup(first_sides), vec(any_action, 4..12))
        .prop_map(|(first, rest)| [vec![first], rest].concat())
}

fn listed(engine: &dyn Engine) -> CellSet {
    engine.cells().unwrap().into_list().unwrap()
}

/// Advances an engine, and returns the methods that it used, in order.
fn run(engine: &mut dyn Engine, mut generations: u64, work: u64) -> Vec<Method> {
    let mut methods = vec![engine.method()];
    while generations > 0 {
        generations -= engine.advance(generations, &mut Budget::of_work(work)).unwrap();
        methods.push(engine.method());
        methods.dedup();
    }
    methods
}

impl Pair {
    fn run(&mut self, generations: u64, work: u64) -> Vec<[Method; 2]> {
        run(&mut *self.0[1], generations, u64::MAX);
        run(&mut *self.0[0], generations, work).windows(2).map(|it| [it[0], it[1]]).collect()
    }
}

/// Applies the actions to both engines, and returns the changes of method that stepping caused.
fn play(topologies: [Topology; 2], rule: &Rule, actions: Vec<Action>) -> Vec<[Method; 2]> {
    let automaton = |rule: &Rule, topology| Automaton { rule: rule.clone(), topology };
    let mut pair =
        Pair(topologies.map(|it| engine_with(Cells::default(), automaton(rule, it), CAP)));
    let (mut snapshot, mut changes) = (pair.clone(), Vec::new());
    for step in actions {
        match step {
            Action::Run(generations, work) => changes.extend(pair.run(generations, work)),
            Action::OneSlice(work) => {
                let done = pair.0[0].advance(64, &mut Budget::of_work(work)).unwrap();
                run(&mut *pair.0[1], done, u64::MAX);
            }
            Action::LongRun if pair.0[0].method() == Method::Tiles => {
                let done = pair.0[0].advance(1 << 30, &mut Budget::of_work(1 << 20)).unwrap();
                run(&mut *pair.0[1], done, u64::MAX);
                changes.push([Method::Tiles, pair.0[0].method()]);
            }
            Action::LongRun => {}
            Action::AddSoup(area, seed) => {
                let area = area.intersection(topologies[0].limits());
                let cells = Random::for_start(seed).soup(area, 0.4).unwrap();
                pair.0.iter_mut().for_each(|engine| engine.put(&cells).unwrap());
            }
            Action::SetRule(rule) => {
                for (engine, topology) in pair.0.iter_mut().zip(topologies) {
                    engine.reconfigure(&EngineSetup::new(automaton(&rule, topology), CAP).unwrap());
                }
            }
            Action::Snapshot => snapshot = pair.clone(),
            Action::Restore => pair = snapshot.clone(),
        }
        let [engine, reference] = &pair.0;
        assert!(listed(&**engine) == listed(&**reference));
        assert_eq!(engine.population(), reference.population());
    }
    changes
}

fn assert_alike_through_changes(
    topologies: impl Strategy<Value = [Topology; 2]>,
    first_sides: Range<i64>,
    [usual, tiles]: [Method; 2],
) {
    let changes = RefCell::new(Vec::new());
    let cases = (topologies, calm_rule(), any_actions(first_sides));
    let outcome = TestRunner::new(seeded_cases(40)).run(&cases, |(topologies, rule, actions)| {
        changes.borrow_mut().extend(play(topologies, &rule, actions));
        Ok(())
    });
    outcome.unwrap();
    for change in [[usual, tiles], [tiles, usual]] {
        let times = changes.borrow().iter().filter(|&&it| it == change).count();
        assert!(times >= 3, "{change:?} came about {times} times");
    }
}

#[test]
fn a_board_is_the_same_through_every_change_of_method() {
    let side = || prop_oneof![Just(256), 200..330_usize];
    // A torus with a shift of 0 behaves like a plain one, but runs on the grid engine.
    let tori = (side(), side()).prop_map(|(width, height)| {
        [Edges::Wrap, Edges::Shifted(Axis::Across, 0)]
            .map(|it| Topology::Board(Size::new(width, height), it))
    });
    assert_alike_through_changes(tori, 1..120, [Method::Sweep, Method::Tiles]);
}

#[test]
fn the_plane_is_the_same_through_every_change_of_method() {
    let band = Topology::Band { along: Axis::Across, breadth: 16_000, wraps: false };
    assert_alike_through_changes(
        Just([Topology::Plane, band]),
        180..280,
        [Method::HashLife, Method::Tiles],
    );
}

#[test]
fn chaos_goes_to_tiles_and_its_remains_to_hashlife() {
    let soup = Random::for_start(1).soup(Size::new(200, 200).centred(), 0.5).unwrap();
    let mut engine = plane_engine(Cells::Listed(soup), Rule::default(), CAP);
    assert_eq!(run(&mut *engine, 300, 1 << 20).last(), Some(&Method::Tiles));
    for _ in 0..40 {
        run(&mut *engine, 4096, 1 << 20);
    }
    assert_eq!(run(&mut *engine, 1 << 40, 1 << 20), [Method::HashLife]);
}

#[test]
fn a_board_that_fills_up_is_swept_again() {
    let automaton = Automaton {
        rule: parse("B2/S").unwrap(),
        topology: Topology::Board(Size::new(700, 700), Edges::Walls),
    };
    let seed = Random::for_start(1).soup(Rect::new(0, 0, 8, 8), 0.5).unwrap();
    let mut engine = engine_with(Cells::Listed(seed), automaton, CAP);
    assert!(run(&mut *engine, 1500, 1 << 20).contains(&Method::Tiles));
    assert_eq!(run(&mut *engine, 500, 1 << 20), [Method::Sweep]);
}

#[test]
fn going_back_through_tiled_steps_finds_each_generation_as_it_was() {
    for surface in ["width=500&height=500", "infinite=true"] {
        let mut tank = Tank::from_link(&format!("pattern=acorn&{surface}"), 1).unwrap();
        let mut seen = Vec::new();
        for leg in 0..8 {
            tank.step(301).unwrap();
            if leg == 3 {
                tank.set_cell(Point::new(3, 3), 1).unwrap();
            }
            seen.push((tank.generation(), tank.save("rle").unwrap()));
        }
        for (generation, cells) in seen.into_iter().rev() {
            tank.go_to(generation).unwrap();
            assert_eq!(tank.save("rle").unwrap(), cells);
        }
    }
}
