//! Files and links of format 1, which every release must open. Add to them, but never change one.

use super::{cells, from_file, from_link};
use crate::support::{Driver, digest};
use lifetank::base::Rect;
use lifetank::tank::Tank;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs::read_to_string;

/// The board that `NAME.scene` and `NAME.link` must both reach after some steps.
#[derive(Deserialize)]
struct Expected {
    steps: u64,
    generation: u64,
    counts: BTreeMap<String, u64>,
    /// The area that is compared: left, top, width and height.
    area: [i64; 4],
    /// 32-bit FNV-1a of the states in `area`, row by row.
    digest: u32,
}

fn fixture(name: &str) -> String {
    read_to_string(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn assert_runs_to(mut board: Tank, expected: &Expected, name: &str) {
    board.step(expected.steps).unwrap();
    assert_eq!(board.generation(), expected.generation, "{name}");
    let counts = BTreeMap::from_iter(board.counts());
    for (group, &count) in &expected.counts {
        assert_eq!(counts[group.as_str()], count.into(), "{group} in {name}");
    }
    let [left, top, width, height] = expected.area;
    let states = cells(&board, Rect::new(left, top, width, height));
    assert_eq!(digest(states), expected.digest, "{name}");
}

fn expectations() -> BTreeMap<String, Expected> {
    serde_json::from_str(&fixture("expected.json")).unwrap()
}

#[test]
fn format_1_opens_and_runs_as_it_always_has() {
    for (name, expected) in expectations() {
        assert_runs_to(from_file(&fixture(&format!("{name}.scene"))), &expected, &name);
        assert_runs_to(from_link(&fixture(&format!("{name}.link"))), &expected, &name);
    }
}

#[test]
fn a_file_survives_editors_and_forums() {
    for (name, expected) in expectations() {
        let file = fixture(&format!("{name}.scene"));
        for variant in [
            format!("\u{feff}{}", file.replace('\n', "\r\n")),
            file.replace('\n', " \t\n\n  "),
            file.replace("set ", "set\u{a0}"),
            format!("Here it is:\n```\n{file}```\n"),
        ] {
            assert_runs_to(from_file(&variant), &expected, &name);
        }
    }
}
