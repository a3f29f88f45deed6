//! The infinite plane: against the bounded engine, and at its limits.

use crate::support::rules::any_rule;
use crate::support::*;
use lifetank::base::{
    Budget, COORDINATE_LIMIT, CellSet, Cells, Edges, LeafKind, Point, Random, Rect, Size, Topology,
    Tree, Window, block_on,
};
use lifetank::engine::Engine;
use lifetank::format::Pattern;
use lifetank::format::{macrocell, read};
use lifetank::rule::Rule;
use lifetank::tank::Tank;
use lifetank::view::Pixel;
use proptest::collection::vec;
use proptest::prelude::*;

const GLIDER: &str = "bo$2bo$3o!";
const ACORN: &str = "bo$3bo$2o2b3o!";
const MEGABYTE: usize = 1 << 20;

fn open(text: &str) -> Tank {
    Tank::load(text.as_bytes()).unwrap()
}

/// The cells of either engine, where Golly would put them.
fn cells_of(tank: &Tank) -> CellSet {
    let pattern = read(tank.save("rle").unwrap().as_bytes()).unwrap();
    let place = pattern.topology.size().map(Size::centred).unwrap_or_default();
    pattern.cells.into_list().unwrap().moved(place.left, place.top).unwrap()
}

fn centred_soup(side: usize, seed: u32) -> CellSet {
    Random::for_start(seed).soup(Size::new(side, side).centred(), 0.4).unwrap()
}

/// The same cells on the plane, and on a board whose walls they cannot reach in `generations`.
fn plane_and_board(cells: &CellSet, rule: Rule, generations: usize) -> (Tank, Tank) {
    let size = Size::new(100 + 2 * generations, 100 + 2 * generations);
    let plane = Pattern { cells: Cells::Listed(cells.clone()), rule, ..Pattern::default() };
    let centre = size.rect().centre();
    let cells = Cells::Listed(cells.moved(centre.x, centre.y).unwrap());
    let board = Pattern { cells, topology: Topology::Board(size, Edges::Walls), ..plane.clone() };
    (from_pattern(plane).unwrap(), from_pattern(board).unwrap())
}

fn advance_in_slices(tank: &mut Tank, generations: u64, work: u64) {
    let target = tank.generation() + generations;
    while tank.generation() < target {
        tank.advance_toward(target, &mut Budget::of_work(work)).unwrap();
    }
    assert_eq!(tank.generation(), target);
}

fn any_work() -> impl Strategy<Value = u64> {
    prop_oneof![Just(1), 1..50_000u64, Just(u64::MAX)]
}

fn scattered(reach: i64) -> impl Strategy<Value = CellSet> {
    let point = (-reach..reach, -reach..reach).prop_map(|(x, y)| Point::new(x, y));
    vec(point, 1..40).prop_map(|points| CellSet::from_points(points).unwrap())
}

fn at_any_scale() -> impl Strategy<Value = (u32, CellSet)> {
    (0..60u32).prop_flat_map(|power| (Just(power), scattered(1 << power)))
}

proptest! {
    #![proptest_config(seeded_cases(120))]

    #[test]
    fn the_plane_runs_as_a_board_does(
        rule in any_rule(1), side in 1..70usize, seed: u32, work in any_work(),
        legs in vec((0..40u64, vec((-40..40i64, -40..40i64, 0..2u8), 0..5)), 1..4),
    ) {
        let (mut plane, mut board) = plane_and_board(&centred_soup(side, seed), rule, 120);
        let centre = board.size().rect().centre();
        for (generations, edits) in legs {
            advance_in_slices(&mut plane, generations, work);
            board.step(generations).unwrap();
            prop_assert_eq!(plane.population(), board.population());
            for (x, y, state) in edits {
                prop_assert_eq!(plane.cell(Point::new(x, y)), board.cell(centre.offset(x, y)));
                plane.set_cell(Point::new(x, y), state).unwrap();
                board.set_cell(centre.offset(x, y), state).unwrap();
            }
            prop_assert_eq!(cells_of(&plane), cells_of(&board));
        }
    }

    #[test]
    fn a_jump_left_halfway_does_not_spoil_another_rule(
        first in any_rule(1), second in any_rule(1), seed: u32, work in 1..40_000u64,
    ) {
        let (mut plane, mut board) = plane_and_board(&centred_soup(40, seed), first, 64);
        plane.advance_toward(32, &mut Budget::of_work(work)).unwrap();
        board.step(plane.generation()).unwrap();
        for tank in [&mut plane, &mut board] {
            tank.set("rule", second.to_string().as_str().into()).unwrap();
            tank.step(32).unwrap();
        }
        prop_assert_eq!(cells_of(&plane), cells_of(&board));
    }

    #[test]
    fn a_board_goes_to_the_plane_and_back(width in 1..150u32, height in 1..150u32, seed: u32) {
        let mut tank = soup(width, height, seed);
        tank.step(2).unwrap();
        let (before, cells) = (rows(&tank), cells_of(&tank));
        tank.set("infinite", true.into()).unwrap();
        prop_assert_eq!((tank.is_infinite(), cells_of(&tank)), (true, cells));
        prop_assert_eq!(ask!(tank, CellsLostBySetting { name: "infinite".into(), value: false.into() }), Ok(None));
        tank.set("infinite", false.into()).unwrap();
        prop_assert_eq!((tank.generation(), rows(&tank)), (2, before));
    }

    #[test]
    fn a_tree_holds_cells_at_any_scale((_, cells) in at_any_scale()) {
        let mut tree = Tree::of(&cells, LeafKind::Bits).unwrap();
        prop_assert_eq!(tree.bounds(), cells.bounds());
        prop_assert_eq!(tree.population(), cells.population().into());
        prop_assert_eq!(&tree.cells_in(cells.bounds().unwrap()).unwrap(), &cells);
        tree.put(&cells.eraser()).unwrap();
        prop_assert_eq!(tree.bounds(), None);
    }

    #[test]
    fn each_block_that_holds_a_cell_is_drawn((power, cells) in at_any_scale(), shift in 0..12u32) {
        let zoom_out = (power + shift).saturating_sub(7).min(59);
        let window = Window::covering(cells.bounds().unwrap(), zoom_out);
        let mut expected = vec![0; window.entries()];
        cells.points().for_each(|cell| expected[window.index_of(cell)] = 1);
        let mut drawn = vec![9; window.entries()];
        Tree::of(&cells, LeafKind::Bits).unwrap().draw(&window, &mut drawn);
        prop_assert_eq!(drawn, expected);
    }
}

proptest! {
    #![proptest_config(seeded_cases(20))]

    #[test]
    fn collection_changes_nothing(rule in any_rule(1), seed: u32, work in 5_000..500_000u64) {
        let (mut plane, mut board) = plane_and_board(&centred_soup(100, seed), rule, 300);
        plane.set("memory", 1.into()).unwrap();
        let start = cells_of(&plane);
        plane.set_cell(Point::new(0, 0), start.contains(Point::new(0, 0)).into()).unwrap();
        advance_in_slices(&mut plane, 300, work);
        board.step(300).unwrap();
        prop_assert_eq!(cells_of(&plane), cells_of(&board));
        plane.undo();
        prop_assert_eq!(cells_of(&plane), start);
    }
}

#[test]
fn at_the_cap_jumps_get_shorter() {
    let jump = |engine: &mut dyn Engine, generations| loop {
        let done = engine.advance(generations, &mut Budget::unlimited()).unwrap();
        if done > 0 {
            break done;
        }
    };
    let tree_of = |engine: &dyn Engine| engine.tree().unwrap().clone();
    // Tiles cannot run a rule with three states, so every jump is HashLife's.
    let rule = lifetank::rule::parse("LifeHistory").unwrap();
    let [mut roomy, mut tight] = [512 * MEGABYTE, MEGABYTE]
        .map(|cap| plane_engine(Cells::Listed(centred_soup(80, 1)), rule.clone(), cap));
    assert_eq!(jump(&mut *roomy, 1024), 1024);
    assert!(tree_of(&*roomy).store().bytes() > 3 * MEGABYTE);

    let mut left = 1024;
    while left > 0 {
        let done = jump(&mut *tight, left);
        assert!(done < 1024 && tree_of(&*tight).store().bytes() <= MEGABYTE);
        left -= done;
    }
    let nodes =
        |engine| block_on(async |context| macrocell::encode(&tree_of(engine), context).await);
    assert_eq!(nodes(&*tight), nodes(&*roomy));
}

#[test]
fn past_the_cap_the_run_stops_with_the_pattern_intact() {
    let (mut plane, mut board) =
        plane_and_board(&centred_soup(60, 3), lifetank::rule::parse("B2/S").unwrap(), 1100);
    plane.set("memory", 1.into()).unwrap();
    let message = plane.step(1000).unwrap_err().to_string();
    assert!(message.contains("memory cap of 1 MB"), "{message}");
    assert!((1..1000).contains(&plane.generation()));
    board.step(plane.generation()).unwrap();
    assert_eq!(cells_of(&plane), cells_of(&board));

    plane.set("memory", 64.into()).unwrap();
    plane.step(8).unwrap();
    board.step(8).unwrap();
    assert_eq!(cells_of(&plane), cells_of(&board));
}

#[test]
fn a_glider_is_exact_at_the_last_generation() {
    let mut tank = open(GLIDER);
    let expected = cells_of(&tank).moved(1 << 58, 1 << 58).unwrap();
    tank.step(1 << 60).unwrap();
    assert!(tank.step(1).unwrap_err().to_string().contains("2^60"));
    assert!(tank.tick(1000.0, &mut Budget::unlimited()).is_err());
    assert_eq!((tank.generation(), cells_of(&tank)), (1 << 60, expected));
}

#[test]
fn a_glider_stops_short_of_each_edge_of_the_plane() {
    let near = COORDINATE_LIMIT - 20;
    for (x, y, glider) in
        [(near, 0, GLIDER), (0, near, GLIDER), (-near, 0, "3o$o$bo!"), (0, -near, "3o$o$bo!")]
    {
        let mut tank = open(&format!("#CXRLE Pos={x},{y}\n{glider}"));
        let error = (0..200).find_map(|_| tank.step(1).err()).unwrap();
        assert!(error.to_string().contains("2^60"), "{error}");
        assert!(tank.generation() > 60);
        assert_eq!(cells_of(&tank).population(), 5);
        assert_eq!(open(&tank.save("mc").unwrap()).population(), 5);
        assert!(tank.set_cell(Point::new(COORDINATE_LIMIT, 0), 1).is_err());
    }
}

#[test]
fn leaving_the_plane_counts_its_losses_and_can_be_undone() {
    let mut tank = open(ACORN);
    tank.step(5206).unwrap();
    let (cells, lost) = (
        cells_of(&tank),
        tank.run()
            .world
            .cells_beyond(&tank.settings().with("infinite", false.into()).unwrap())
            .unwrap(),
    );
    assert!(cells.population() == 633 && lost > 0);
    tank.set("infinite", false.into()).unwrap();
    assert_eq!(tank.population(), 633 - lost);
    tank.undo();
    assert_eq!(cells_of(&tank), cells);
}

#[test]
fn a_board_goes_to_where_the_pattern_is() {
    let mut tank = open(GLIDER);
    tank.step(1 << 40).unwrap();
    tank.set("infinite", false.into()).unwrap();
    assert_eq!((tank.is_infinite(), tank.population()), (false, 5));
}

#[test]
fn a_b0_rule_stays_off_the_plane() {
    let mut tank = open(GLIDER);
    assert!(tank.set("rule", "B03/S23".into()).unwrap_err().to_string().contains("B0"));
    let tank = open(&format!("#r B03/S23\n{GLIDER}"));
    assert_eq!((tank.is_infinite(), tank.population()), (false, 5));
    assert!(tank.warnings().concat().contains("B0"));
    assert!(tank.save("rle").unwrap().contains("B03/S23:T"));
}

#[test]
fn following_keeps_a_glider_in_view_however_far_it_goes() {
    let mut tank = open(GLIDER);
    tank.set("follow", true.into()).unwrap();
    tank.resize_screen(Pixel { x: 400.0, y: 300.0 });
    for power in 0..60 {
        tank.step(1 << power).unwrap();
        let frame = tank.frame();
        assert!(frame.columns <= 402 && frame.rows <= 302);
        assert!(tank.draw().contains(&1), "lost after 2^{power}");
    }
}

#[test]
fn a_pattern_as_wide_as_the_plane_is_drawn_at_every_zoom() {
    let far = COORDINATE_LIMIT - 1;
    let corners = Rect::spanning(Point::new(-far, -far), Point::new(far, far));
    let mut tank = open(&format!("#Life 1.06\n{0} {0}\n0 0\n{far} {far}", corners.left));
    let lit = |tank: &mut Tank| tank.draw().iter().filter(|&&byte| byte == 1).count();
    tank.resize_screen(Pixel { x: 400.0, y: 300.0 });
    assert_eq!(lit(&mut tank), 3);
    for factor in [0.5; 4].into_iter().chain([2.0; 75]) {
        tank.zoom(Pixel { x: 200.0, y: 150.0 }, factor);
        assert!(lit(&mut tank) >= 1);
    }
    assert!(tank.frame().columns <= 3);
}
