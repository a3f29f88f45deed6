//! Reading and writing pattern files, and the helpers that those tests share.

mod macrocell;
mod opening;
mod pasted;
mod printouts;
mod reading;
mod writing;
mod zip_reader;

use crate::support::{Driver, from_pattern};
use lifetank::base::{CellSet, Point};
use lifetank::format::{Pattern, read, rle};
use serde_json::{Value, json};

fn open(text: &str) -> Pattern {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn cells(body: &str) -> CellSet {
    rle::decode(body).unwrap()
}

fn cells_of(pattern: &Pattern) -> CellSet {
    pattern.cells.clone().into_list().unwrap()
}

fn listed(pairs: &Value) -> CellSet {
    let pairs: Vec<(i64, i64)> = serde_json::from_value(pairs.clone()).unwrap();
    CellSet::from_points(pairs.into_iter().map(|(x, y)| Point::new(x, y))).unwrap()
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(80)]);
    let message = read(bytes).expect_err(&start).to_string();
    assert!(message.contains(cause), "{start:?}: {message}");
}

fn assert_read_as_listed(cases: &str) {
    let cases: Vec<Value> = serde_json::from_str(cases).unwrap();
    for case in cases {
        let (name, text) = (&case["name"], case["text"].as_str().unwrap());
        if let Some(causes) = case["error"].as_array() {
            causes
                .iter()
                .for_each(|cause| assert_refused(text.as_bytes(), cause.as_str().unwrap()));
            continue;
        }
        let pattern = open(text);
        let board = pattern.topology.size().map_or(json!("infinite"), |size| {
            json!({ "width": size.width, "height": size.height, "wrap": pattern.topology.wraps() })
        });
        assert_eq!(cells_of(&pattern), listed(&case["cells"]), "{name}");
        assert_eq!(pattern.rule.to_string(), case["rule"], "{name}");
        assert_eq!(board, case["board"], "{name}");
        assert_eq!(pattern.generation, case["generation"].as_u64().unwrap_or(0), "{name}");
        assert_eq!(!pattern.warnings.is_empty(), case["warns"] == true, "{name}");

        let mut tank = from_pattern(pattern).unwrap();
        let steps = case["steps"].as_u64();
        tank.step(steps.unwrap_or(0)).unwrap();
        let expected = listed(&case[if steps.is_some() { "after" } else { "cells" }]);
        assert_eq!(tank.population(), expected.population().into(), "{name}");
        assert!(expected.points().all(|point| tank.cell(point) == Ok(1)), "{name}");
    }
}
