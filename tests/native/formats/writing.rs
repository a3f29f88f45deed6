//! Writing, and the properties that hold between writing and reading.

use crate::support::Driver;
use crate::support::rules::any_rule;
use crate::support::seeded_cases;
use lifetank::base::{COORDINATE_LIMIT, CellSet, Cells, Edges, Point, Size, Topology};
use lifetank::format::{About, Pattern};
use lifetank::format::{Format, read, rle, write};
use lifetank::tank::Tank;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

const FORMATS: [Format; 5] =
    [Format::Rle, Format::Macrocell, Format::Plaintext, Format::Life106, Format::Csv];

fn reopened(pattern: &Pattern, format: Format) -> Pattern {
    let text = write(pattern, format).unwrap();
    let pattern = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    Pattern { frame: None, cells: Cells::Listed(pattern.cells.into_list().unwrap()), ..pattern }
}

fn on_plane(points: &[(i64, i64)]) -> Pattern {
    let cells = CellSet::from_points(points.iter().map(|&(x, y)| Point::new(x, y))).unwrap();
    Pattern { cells: Cells::Listed(cells), ..Pattern::default() }
}

#[test]
fn each_format_is_written_as_other_programs_expect() {
    let file = "#CXRLE Pos=-1,-1 Gen=7\n#N Pair\n#C Two cells.\nx = 2, y = 2, rule = B36/S23:T4,3\no$bo!\n";
    let pattern = read(file.as_bytes()).unwrap();
    for (name, text) in [
        ("rle", file),
        ("cells", "!Name: Pair\n! Two cells.\n!Rule: B36/S23\n.O..\n..O.\n....\n"),
        ("life106", "#Life 1.06\n#R B36/S23\n1 0\n2 1\n"),
        (
            "mc",
            "[M2] (Lifetank)\n#R B36/S23:T4,3\n#G 7\n#N Pair\n#C Two cells.\n$$$$$$.......*$\n4 0 0 0 1\n5 0 0 0 2\n$$$$$$$*$\n4 0 0 4 0\n5 0 0 5 0\n6 3 6 0 0\n",
        ),
        ("csv", "0,1,0,0\n0,0,1,0\n0,0,0,0\n"),
    ] {
        assert_eq!(write(&pattern, Format::named(name).unwrap()).unwrap(), text);
    }
    assert!(Format::named("png").is_none());
}

#[test]
fn an_empty_board_comes_back_empty() {
    for topology in [Topology::Plane, Topology::Board(Size::new(5, 4), Edges::Walls)] {
        let pattern = Pattern { topology, ..Pattern::default() };
        for format in FORMATS {
            assert_eq!(
                reopened(&pattern, format).cells.population(),
                0,
                "{:?}",
                write(&pattern, format)
            );
        }
        assert_eq!(reopened(&pattern, Format::Rle).topology, topology);
    }
}

#[test]
fn far_apart_cells_need_a_sparse_format() {
    let far = COORDINATE_LIMIT - 1;
    let pattern = on_plane(&[(-far, -far), (far, far)]);
    assert_eq!(reopened(&pattern, Format::Rle), pattern);
    assert_eq!(reopened(&pattern, Format::Life106), pattern);
    assert_eq!(reopened(&pattern, Format::Macrocell), pattern);
    for pattern in [pattern, on_plane(&[(0, 0), (9000, 9000)])] {
        for format in [Format::Plaintext, Format::Csv] {
            assert!(write(&pattern, format).unwrap_err().to_string().contains("save it as RLE"));
        }
    }
    let crowded =
        Pattern { cells: Cells::Listed(rle::decode("9000000o!").unwrap()), ..Pattern::default() };
    assert!(write(&crowded, Format::Life106).unwrap_err().to_string().contains("64 MiB"));
}

prop_compose! {
    fn patterns()(
        (width, height) in prop_oneof![(1..4usize, 1..5usize), (1..150usize, 1..20usize)],
        points in prop::collection::vec((0..1000i64, 0..1000i64), 0..200),
        (dx, dy) in (-1i64 << 40..1 << 40, -100..100i64),
        edges in prop::option::of(select(&[Edges::Walls, Edges::Wrap][..])),
        rule in any_rule(0),
        generation in 0..=1u64 << 60,
    ) -> Pattern {
        let topology = edges.map_or(Topology::Plane, |edges| Topology::Board(Size::new(width, height), edges));
        let corner = if edges.is_some() { Point::default() } else { Point::new(dx, dy) };
        let place = |(x, y): (i64, i64)| corner.offset(x % width as i64, y % height as i64);
        let cells = CellSet::from_points(points.into_iter().map(place)).unwrap();
        let about = About { name: "Soup".into(), comments: vec!["  Stirred.".into(), "".into()] };
        Pattern { cells: Cells::Listed(cells), rule, topology, generation, about, ..Pattern::default() }
    }
}

/// Text made of the pieces that mean something to one reader or another.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = "\n|\r|\u{85}|\0| |\t|,|;|!|$|#|o|b|O|.|0|1|9|-|é|█|[|]|(|{|\"|=|:|/|_|```|[code]|[/code]|\
                  x = 1|Rule: B2/S|#r B2/S|#P |XRLE Pos=|:T|9223372036854775807|1152921504606846975";
    let pieces = select(pieces.split('|').collect::<Vec<_>>());
    prop::collection::vec(pieces, 0..6).prop_map(|pieces| pieces.concat())
}

fn sample_files() -> Vec<String> {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/format-cases.json")).unwrap();
    cases.iter().map(|case| case["text"].as_str().unwrap().to_owned()).collect()
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn rle_and_macrocell_keep_everything(pattern in patterns()) {
        // A header cannot be wrapped, however long its rule.
        let fits = |line: &str| line.len() <= 70 || line.starts_with("x = ");
        prop_assert!(write(&pattern, Format::Rle).unwrap().lines().all(fits));
        for format in [Format::Rle, Format::Macrocell] {
            prop_assert_eq!(&Pattern { warnings: vec![], ..reopened(&pattern, format) }, &pattern);
        }
    }

    #[test]
    fn the_other_formats_keep_the_cells(pattern in patterns()) {
        let board = pattern.topology.size().map(Size::rect);
        let cells = pattern.cells.clone().into_list().unwrap();
        let area = board.or(pattern.cells.bounds()).unwrap_or_default();
        let from_corner = cells.moved(-area.left, -area.top).unwrap();
        let grid = reopened(&pattern, Format::Csv);
        prop_assert!(board.is_none() || grid.topology.size().map(Size::rect) == board);
        prop_assert_eq!(&grid.cells.into_list().unwrap(), &from_corner);
        prop_assert_eq!(&reopened(&pattern, Format::Plaintext).cells.into_list().unwrap(), &from_corner);
        prop_assert_eq!(rle::decode(&rle::encode(&cells, area.corner())), Ok(from_corner));
        prop_assert_eq!(reopened(&pattern, Format::Life106).cells, pattern.cells);
    }

    #[test]
    fn words_stay_in_their_comments(name in awkward_text(), comment in awkward_text()) {
        let about = About { name, comments: vec![comment] };
        let pattern = Pattern { about: about.clone(), ..on_plane(&[(0, 0), (2, 1)]) };
        for format in FORMATS {
            let back = Pattern { about: about.clone(), topology: Topology::Plane, ..reopened(&pattern, format) };
            prop_assert_eq!(&back, &pattern);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(10_000))]

    #[test]
    fn a_mangled_file_is_refused_or_makes_sense(
        file in select(sample_files()),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, awkward_text()), 1..4),
    ) {
        let mut bytes = file.into_bytes();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted.bytes());
        }
        if let Ok(Pattern { cells, topology, warnings, .. }) = read(&bytes) {
            prop_assert!(cells.population() > 0 || !warnings.is_empty());
            prop_assert!(cells.bounds().is_none_or(|bounds| bounds.intersection(topology.limits()) == bounds));
        }
    }
}

#[test]
fn refusing_a_format_lists_the_worlds_formats() {
    let refusal = |world, format| {
        let tank = Tank::random(world, 1).unwrap();
        tank.save(format).unwrap_err().to_string()
    };
    assert_eq!(
        refusal("outbreak", "rules"),
        "only a Workshop world has rules to save; this world can be saved as scene"
    );
    assert!(refusal("workshop", "png").ends_with("can be saved as scene, rules"));
    assert!(refusal("life", "rules").contains("can be saved as rle, cells"));
}
