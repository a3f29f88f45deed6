//! A figure of a board shows the right cells under a true legend, and stays small at any size.

use crate::support::svg::{attributes, images, pixels, texts};
use crate::support::{Driver, ask, cells_in, in_page, place, rows, seeded_cases, soup, world};
use lifetank::base::{Budget, Color, Point, Result};
use lifetank::editor::{Edit, PinCommand};
use lifetank::tank::{Command, Origin, SaveTarget, Tank};
use lifetank::view::{BoardFigureParts, read_generations};
use proptest::prelude::*;

const ALL: BoardFigureParts =
    BoardFigureParts { generation: true, legend: true, zone_names: true, notes: true };

fn drawn(tank: &Tank, generations: Option<&str>, parts: BoardFigureParts) -> Result<String> {
    Ok(tank.board_figure(generations, true)?.finish()?.draw(parts).svg)
}

fn picture(tank: &Tank) -> String {
    drawn(tank, None, ALL).unwrap()
}

fn strip(tank: &Tank, generations: &str) -> String {
    drawn(tank, Some(generations), ALL).unwrap()
}

fn linked(link: &str) -> Tank {
    Tank::from_link(link, 1).unwrap()
}

/// The SVG of each of a figure's boards.
fn boards(svg: &str) -> Vec<&str> {
    svg.split("<svg").skip(2).map(|board| board.split("</svg>").next().unwrap()).collect()
}

/// The cells of a square board that have a shape.
fn shapes(board: &str) -> Vec<(i64, i64)> {
    let places =
        |name| attributes(board, "use", name).into_iter().map(|it| it.parse::<i64>().unwrap() / 20);
    places("x").zip(places("y")).collect()
}

/// The texts under the last board.
fn legend(svg: &str) -> Vec<&str> {
    texts(svg.rsplit("</svg>").nth(1).unwrap())
}

#[test]
fn a_picture_has_its_title_generation_cells_and_legend() {
    let mut tank = linked("width=31&height=17&shading=glow");
    tank.step(1234).unwrap();
    let svg = picture(&tank);
    assert_eq!(texts(&svg), ["Life", "Generation 1,234", "Alive", "Dead", "31 × 17 cells."]);
    assert_eq!(shapes(boards(&svg)[0]), cells_in(&tank, 1));
    assert_eq!(attributes(&svg, "polygon", "fill")[0], tank.look(false).background.to_string());
}

#[test]
fn each_part_can_be_switched_off() {
    let mut tank = linked("world=outbreak&width=30&height=20");
    tank.edit(Edit::ClearZones).unwrap();
    tank.add_zone("rehab", Point::new(15, 10), 4).unwrap();
    let name = tank.spec().kind_of(&tank.zones()[0]).label.clone();
    let times = |parts, text: &str| {
        texts(&drawn(&tank, None, parts).unwrap()).into_iter().filter(|it| *it == text).count()
    };
    let counts = |parts| ["Generation 0", "Citizen", &name].map(|text| times(parts, text));
    assert_eq!(counts(ALL), [1, 1, 2]);
    assert_eq!(counts(BoardFigureParts { generation: false, ..ALL }), [0, 1, 2]);
    assert_eq!(counts(BoardFigureParts { legend: false, ..ALL }), [1, 0, 1]);
    assert_eq!(counts(BoardFigureParts { zone_names: false, ..ALL }), [1, 1, 1]);
    let names = |list| {
        boards(&strip(&tank, list)).into_iter().map(|it| texts(it).len()).collect::<Vec<_>>()
    };
    assert_eq!((names("0 1"), names("0 1 2")), (vec![1, 1], vec![1, 0, 0]));
    let available = tank.board_figure(None, true).unwrap().finish().unwrap().available_parts();
    assert_eq!(available, BoardFigureParts { notes: false, ..ALL });
}

#[test]
fn notes_show_at_their_own_generations_and_stay_text() {
    let rle = "#N <b>&\nx = 3, y = 1\n3o!\n#C [[ T 2 \"<i>Two\" T 4 \"Four\" ]]";
    let tank = in_page(Origin::File(rle.as_bytes().to_vec().into()));
    let svg = strip(&tank, "1 3");
    assert_eq!(texts(&svg)[0], "&lt;b&gt;&amp;");
    let notes: Vec<_> = boards(&svg).into_iter().map(texts).collect();
    assert_eq!(notes, [["&lt;i&gt;Two"], ["Four"]]);
    let without = drawn(&tank, Some("0 3"), BoardFigureParts { notes: false, ..ALL }).unwrap();
    assert!(!without.contains("Four"));
}

#[test]
fn the_legend_lists_only_the_states_on_the_boards() {
    let mut tank = linked("rule=B2/S/C256&width=20&height=20&density=0");
    place(&mut tank, 200, &[(3, 3)]);
    assert_eq!(legend(&strip(&tank, "0 2")), ["Dying 199", "Dying 201", "Dead", "20 × 20 cells."]);

    for state in 1..=255 {
        place(&mut tank, state, &[(i64::from(state) % 20, i64::from(state) / 20)]);
    }
    assert_eq!(legend(&picture(&tank))[..4], ["Alive", "Dying 1", "Dying 254", "Dead"]);
}

#[test]
fn the_legend_has_emojis_scales_and_headings() {
    let text =
        "world Meadow\nboard 6 by 4\nstate field tan\nstate sheep white 🐑\nstate wolf black 🐺
cells have grass\nsheep has energy\ncolour field by grass from 0 tan to 30 green
colour sheep by energy from -2 blue to 8 red\nstart sheep at 1, 0\nsheep turns left";
    assert_eq!(
        legend(&picture(&Tank::load(text).unwrap())),
        [
            "🐑",
            "Sheep",
            "Energy of sheep:",
            "-2",
            "8",
            "Grass:",
            "0",
            "30",
            "Heading",
            "6 × 4 cells."
        ]
    );
    assert_eq!(
        legend(&picture(&linked("world=mandala")))[..3],
        ["Cells on at distance 2:", "0", "12"]
    );
}

#[test]
fn states_too_small_for_shapes_differ_in_grey() {
    for (name, states, least) in [("epidemic", 6, 1.35), ("outbreak", 3, 1.7), ("workshop", 3, 1.7)]
    {
        let mut tank = world(name, 1, &[("width", 300.into()), ("height", 300.into())]);
        (0..=states).for_each(|state| place(&mut tank, state, &[(state.into(), 0)]));
        let svg = picture(&tank);
        let colors: &[Color] = &images(&svg)[0][0][..=usize::from(states)];
        for (index, color) in colors.iter().enumerate() {
            assert!(
                colors[..index].iter().all(|it| it.contrast(*color) >= least),
                "{name}: {colors:?}"
            );
            assert!(index == 0 || attributes(&svg, "rect", "fill").contains(&&*color.to_string()));
        }
    }
}

#[test]
fn a_large_soup_has_every_cell_in_a_small_file() {
    let tank = soup(1024, 1024, 3);
    let (svg, dead) = (picture(&tank), tank.look(false).background);
    let states = |row: &Vec<Color>| row.iter().map(|&color| u8::from(color != dead)).collect();
    assert!(images(&svg)[0].iter().map(states).collect::<Vec<Vec<u8>>>() == rows(&tank));
    assert!(svg.len() < 200_000, "{}", svg.len());
}

#[test]
fn blocks_keep_a_crowded_boards_density_and_a_sparse_boards_cells() {
    let live_share = |tank: &Tank| {
        let (svg, dead) = (picture(tank), tank.look(false).background);
        assert!(legend(&svg).concat().contains("Each dot stands for a block of"));
        let dots = images(&svg)[0].concat();
        dots.iter().filter(|&&color| color != dead).count() as f64 / dots.len() as f64
    };
    let mut tank = linked("width=2001&height=1500&density=0.2");
    assert!((live_share(&tank) - 0.2).abs() < 0.01);
    tank.clear().unwrap();
    place(&mut tank, 1, &[(1001, 333)]);
    assert!(live_share(&tank) > 0.0);
}

fn thumbnail(tank: &Tank) -> String {
    tank.thumbnail().unwrap().finish().unwrap()
}

#[test]
fn a_thumbnail_has_each_cell_of_a_small_board() {
    let tank = linked("width=20&height=12&shading=glow");
    let (image, dead) = (pixels(&thumbnail(&tank)), tank.look(false).background);
    let side = image.len() / 12;
    let states =
        |row: &Vec<Color>| row.iter().step_by(side).map(|&it| u8::from(it != dead)).collect();
    assert_eq!(image.iter().step_by(side).map(states).collect::<Vec<Vec<u8>>>(), rows(&tank));
}

#[test]
fn a_thumbnail_of_hexagons_has_their_proportions_and_places() {
    let tank = linked("width=12&height=9&rule=B2/S34H&hexagons=true&seed=1");
    let (image, look) = (pixels(&thumbnail(&tank)), tank.look(false));
    // Each of the 8 rows below the first reaches half a cell further to the left.
    let across = image[0].len() as f64 / 16.0;
    let down = across * 0.75_f64.sqrt();
    assert_eq!(image.len(), (9.0 * down).round() as usize);
    for (y, row) in (0..).map(f64::from).zip(rows(&tank)) {
        for (x, state) in (0..).map(f64::from).zip(row) {
            let (left, top) = ((x + 4.5 - y / 2.0) * across, (y + 0.5) * down);
            assert_eq!(image[top as usize][left as usize] != look.background, state == 1);
        }
    }
    assert!(image.concat().contains(&look.grid.unwrap()));
}

#[test]
fn a_thumbnail_is_small_whatever_the_board() {
    let mut gun = linked("pattern=gosper-glider-gun");
    gun.step(1 << 50).unwrap();
    let mut empty_plane = linked("pattern=glider");
    empty_plane.clear().unwrap();
    let worlds = lifetank::world::all().into_iter().map(|it| Tank::random(&it.name, 1).unwrap());
    for tank in worlds.chain([soup(3000, 2000, 1), soup(4000, 3, 1), gun, empty_plane]) {
        let address = thumbnail(&tank);
        assert!(!pixels(&address).concat().is_empty() && address.len() < 30_000);
    }
}

#[test]
fn a_vast_pattern_gives_a_small_file() {
    let gun = Tank::load("x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!").unwrap();
    let svg = strip(&gun, "0, 2^58, 2^60");
    assert!(svg.len() < 20_000, "{}", svg.len());
    let dead = gun.look(false).background;
    assert!(images(&svg).iter().all(|image| image.concat().iter().any(|&color| color != dead)));
}

#[test]
fn every_example_gives_a_strip_of_a_size_that_a_report_can_store() {
    for spec in lifetank::world::all() {
        for preset in &spec.presets {
            let mut tank = Tank::random(&spec.name, 1).unwrap();
            tank.start_preset(&preset.name, 1).unwrap();
            let svg = strip(&tank, "0 1 2");
            assert_eq!(boards(&svg).len(), 3);
            assert!(svg.len() < 700_000 && legend(&svg).len() > 1, "{}", preset.name);
        }
    }
}

#[test]
fn a_strip_on_the_plane_keeps_one_area_and_scale() {
    let svg = strip(&Tank::load("x = 3, y = 3\nbo$2bo$3o!").unwrap(), "0, 40");
    let [first, later] = boards(&svg)[..] else { panic!("two boards") };
    let cells = |board| (shapes(board), attributes(board, "g", "transform")[0]);
    assert_eq!(shapes(first), shapes(later));
    // The glider has gone 10 of the 29 cells across a column of 280 pixels.
    assert_eq!(cells(first).1, "translate(0 0) scale(0.482758621)");
    assert_eq!(cells(later).1, "translate(96.55 96.55) scale(0.482758621)");
}

#[test]
fn a_plane_that_has_emptied_keeps_the_patterns_area() {
    let mut tank = Tank::load("x = 2, y = 1\n2o!").unwrap();
    tank.set_size(16_000.into(), 16_000.into()).unwrap();
    let svg = strip(&tank, "0, 1");
    assert_eq!(legend(&svg), ["Alive", "Dead", "18 × 17 cells of an endless surface."]);
    assert_eq!(boards(&svg).into_iter().map(|it| shapes(it).len()).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn a_strip_wraps_into_even_rows() {
    let rows_of = |generations| {
        let svg = strip(&soup(20, 20, 1), generations);
        let top = |before: &str| before.rsplit(' ').next().unwrap().to_string();
        let tops: Vec<_> = svg.split("><svg").map(top).collect();
        tops[..tops.len() - 1].chunk_by(|a, b| a == b).map(<[_]>::len).collect::<Vec<_>>()
    };
    assert_eq!(rows_of("0 1 2 3"), [4]);
    assert_eq!(rows_of("0 1 2 3 4"), [3, 2]);
    assert_eq!(rows_of("0 1 2 3 4 5 6 7 8 9 10 11"), [4, 4, 4]);
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn a_strip_has_what_the_run_had_and_will_have_and_leaves_it_alone(
        edits in prop::collection::vec((0..80_u64, 0..12_i64), 0..4),
        generations in prop::collection::btree_set(0..150_usize, 1..6),
        present in 0..100_u64,
    ) {
        let play_to = |end: u64| {
            let (mut tank, mut history) = (soup(12, 9, 5), Vec::new());
            for generation in 0..end {
                for &(_, x) in edits.iter().filter(|edit| edit.0 == generation) {
                    place(&mut tank, 1, &[(x, 3), (x, 4), (x, 5)]);
                }
                history.push(cells_in(&tank, 1));
                tank.step(1).unwrap();
            }
            (tank, history)
        };
        let (mut tank, history) = (play_to(80).0, play_to(150).1);
        tank.go_to(present).unwrap();
        let stored = |tank: &Tank| tank.writing(SaveTarget::Storage).unwrap().finish();
        let before = stored(&tank);
        let svg = strip(&tank, format!("{generations:?}").trim_matches(['{', '}']));
        prop_assert_eq!(stored(&tank), before);
        let expected: Vec<_> = generations.iter().map(|&it| history[it].clone()).collect();
        prop_assert_eq!(boards(&svg).into_iter().map(shapes).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_strip_follows_changes_of_rule_and_size() {
    let mut tank = soup(10, 10, 2);
    tank.step(3).unwrap();
    tank.set("rule", "B2/S/C3".into()).unwrap();
    tank.set_size(20.into(), 10.into()).unwrap();
    tank.step(1).unwrap();
    let svg = strip(&tank, "0 4");
    let outlines = attributes(&svg, "polygon", "points");
    assert_eq!([outlines[0], outlines[2]], ["0,0 140,0 140,140 0,140", "0,0 280,0 280,140 0,140"]);
    assert!(legend(&svg).contains(&"Dying"));
}

#[test]
fn a_pinned_run_has_a_row_of_its_own() {
    let (mut tank, mut pinned) = (soup(12, 9, 1), soup(12, 9, 1));
    tank.send(Command::Pin(PinCommand::Pin)).unwrap();
    tank.step(2).unwrap();
    tank.set("rule", "B2/S".into()).unwrap();
    let at_2 = cells_in(&tank, 1);
    tank.step(3).unwrap();
    pinned.step(5).unwrap();
    let [pinned_at_5, at_5] = [&pinned, &tank].map(|it| cells_in(it, 1));
    assert_ne!(pinned_at_5, at_5);

    let svg = strip(&tank, "2 5");
    let headings =
        ["Pinned", "Present"].map(|run| [2, 5].map(|it| format!("{run} run, generation {it}")));
    assert_eq!(texts(&svg)[1..5], headings.concat());
    assert_eq!(legend(&svg)[..3], ["Alive", "Dead", "12 × 9 cells."]);
    assert!(legend(&svg)[3].starts_with("Rule. Pinned run: B3/S23."), "{:?}", legend(&svg));
    let shown = |svg: &str| boards(svg).into_iter().map(shapes).collect::<Vec<_>>();
    assert_eq!(shown(&svg), [at_2.clone(), pinned_at_5.clone(), at_2, at_5.clone()]);
    assert_eq!(shown(&picture(&tank)), [pinned_at_5, at_5.clone()]);
    let alone = tank.board_figure(None, false).unwrap().finish().unwrap().draw(ALL);
    assert_eq!(shown(&alone.svg), [at_5]);
    assert!(!alone.svg.contains("Pinned"));
}

#[test]
fn slices_give_the_same_figure_with_rising_progress() {
    let tank = linked("world=workshop&preset=ant-trails");
    let (mut job, mut progress) = (tank.board_figure(Some("0 2 5"), true).unwrap(), Vec::new());
    let figure = loop {
        match job.advance(&mut Budget::of_work(100_000)).unwrap() {
            Some(figure) => break figure,
            None => progress.push(job.progress()),
        }
    };
    assert!(progress.len() > 10 && progress.is_sorted() && progress[progress.len() - 1] > 0.8);
    assert!(figure.draw(ALL).svg == strip(&tank, "0 2 5"));
}

#[test]
fn lists_are_read_as_people_type_them() {
    for text in
        ["0, 10, 500", "0 10 500", "0;10;500", "0,10,500", " 500, 10 and 0, 10,", "0，10、500"]
    {
        assert_eq!(read_generations(text), Ok(vec![0, 10, 500]), "{text}");
    }
    assert_eq!(read_generations("100,200,300 2^20"), Ok(vec![100, 200, 300, 1 << 20]));
    for (text, cause) in [
        ("0, 1,500", "write 1500 for one, or 1, 500"),
        ("2,500,100", "write 2500100 for one"),
        ("1,000", "write 1000, not 1,000"),
        ("0,1,000", "write 1000"),
        ("1 000", "write 1000"),
        ("1.000", "a whole number from 0 to 2^60, not \"1.000\""),
        ("0, -5", "not \"-5\""),
        (" , ", "such as 0, 10, 50"),
        ("0 1 2 3 4 5 6 7 8 9 10 11 12", "at most 12 generations, not 13"),
    ] {
        let error = read_generations(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_suggested_generations_span_the_run() {
    let mut tank = soup(8, 8, 1);
    for (generation, list) in [
        (0, "0, 10, 50, 100"),
        (2, "0, 1, 2"),
        (37, "0, 10, 20, 30, 37"),
        (1203, "0, 500, 1000, 1203"),
        (0, "0, 500, 1000, 1203"),
    ] {
        tank.go_to(generation).unwrap();
        assert_eq!(ask!(tank, SuggestedGenerations).unwrap(), list);
    }
}

#[test]
fn a_generation_before_the_run_was_opened_is_refused() {
    let mut tank = soup(8, 8, 1);
    tank.step(30).unwrap();
    let opened = Tank::load(tank.save("scene").unwrap()).unwrap();
    assert_eq!(ask!(opened, SuggestedGenerations).unwrap(), "30, 40, 80, 130");
    let error = drawn(&opened, Some("0, 40"), ALL).unwrap_err();
    assert_eq!(error.to_string(), "this run was opened at generation 30");
}

#[test]
fn hexagons_in_an_image_are_staggered() {
    let text = "world Hive\nboard 250 by 2\nneighbours 6\nstate off white\nstate on black";
    let mut tank = Tank::load(text).unwrap();
    tank.clear().unwrap();
    place(&mut tank, 1, &[(0, 0), (0, 1), (249, 1)]);
    let image = images(&picture(&tank)).remove(0);
    let black =
        |row: &[Color]| (0..row.len()).filter(|&x| row[x] == Color::BLACK).collect::<Vec<_>>();
    assert_eq!((black(&image[0]), black(&image[2])), (vec![0, 1], vec![1, 2, 499, 500]));
}
