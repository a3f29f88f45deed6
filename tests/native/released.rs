//! What users stored with each release must open whole, and run on as it did.
//!
//! `tests/fixtures/released/` has a folder for each release, named by its commit and written by that
//! release's own build. Add a folder for a new release, but change a file only if its result was wrong.

use crate::support::*;
use lifetank::base::{Rect, block_on};
use lifetank::format::lesson::Lesson;
use lifetank::learn::check::test_set;
use lifetank::learn::lesson::{HandInFile, LessonProgress, LessonReply, LessonRequest};
use lifetank::tank::{Origin, Tank};
use serde::Deserialize;
use serde_json::{Value, json};

const RELEASES: [&str; 2] = ["75e88aa", "626685c"];

/// A line of `boards.jsonl`.
#[derive(Deserialize)]
struct BoardFixture {
    #[serde(flatten)]
    source: BoardSource,
    now: Snapshot,
    later: Snapshot,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BoardSource {
    Link(String),
    File(String),
}

#[derive(Debug, PartialEq, Deserialize)]
struct Snapshot {
    generation: u64,
    population: u64,
    /// The area that is compared: left, top, width and height.
    area: [i64; 4],
    /// A hash of the states in `area`, row by row.
    digest: u32,
}

fn stored(release: &str, name: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read_to_string(format!("{root}/tests/fixtures/released/{release}/{name}")).unwrap()
}

fn stored_boards(release: &str) -> Vec<BoardFixture> {
    let lines = stored(release, "boards.jsonl");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Opens a release's link or file. A Workshop text has no seed, so it gets the seed 1970.
fn open(release: &str, source: &BoardSource) -> Tank {
    match source {
        BoardSource::Link(link) => {
            Tank::from_link(link, 0).unwrap_or_else(|it| panic!("{link}: {it}"))
        }
        BoardSource::File(name) if name.ends_with(".board") => {
            in_page(Origin::Storage(stored(release, name).into_bytes().into()))
        }
        BoardSource::File(name) => {
            let mut tank = Tank::load(stored(release, name)).unwrap();
            if name.ends_with(".txt") {
                tank.randomize(1970).unwrap();
            }
            tank
        }
    }
}

fn snapshot(tank: &Tank, area @ [left, top, width, height]: [i64; 4]) -> Snapshot {
    let points = Rect::new(left, top, width, height).points();
    Snapshot {
        generation: tank.generation(),
        population: tank.population().try_into().unwrap(),
        area,
        digest: digest(points.map(|point| tank.cell(point).unwrap())),
    }
}

#[test]
fn every_stored_board_has_its_cells_when_opened_and_after_some_steps() {
    for release in RELEASES {
        for BoardFixture { source, now, later } in stored_boards(release) {
            let mut tank = open(release, &source);
            assert_eq!(snapshot(&tank, now.area), now, "{source:?} of {release}");
            tank.step(later.generation - now.generation).unwrap();
            assert_eq!(snapshot(&tank, later.area), later, "{source:?} of {release}");
        }
    }
}

#[test]
fn a_stored_scene_keeps_all_that_is_not_cells() {
    let keys =
        ["set", "name", "comment", "zone", "note", "playback", "goal", "kit", "rules", "table"];
    for release in RELEASES {
        for BoardFixture { source, .. } in stored_boards(release) {
            let BoardSource::File(name) = &source else { continue };
            if !name.ends_with(".scene") {
                continue;
            }
            let saved = open(release, &source).save("scene").unwrap();
            let has_key = |line: &&str| line.split(' ').next().is_some_and(|it| keys.contains(&it));
            for line in stored(release, name).lines().filter(has_key) {
                assert!(saved.lines().any(|it| it == line), "{name} of {release} lost {line}");
            }
        }
    }
}

#[test]
fn a_saved_board_keeps_its_past_and_its_unfinished_text() {
    let saved = |name: &str| open("626685c", &BoardSource::File(format!("{name}.board")));
    for world in ["life", "outbreak", "epidemic", "mandala", "workshop"] {
        let mut tank = saved(world);
        let present = rows(&tank);
        tank.go_to(0).unwrap();
        let start = Tank::from_link(&format!("world={world}&width=32&height=24&seed=11"), 0);
        assert_eq!(rows(&tank), rows(&start.unwrap()), "{world}");
        tank.go_to(10).unwrap();
        assert_eq!(rows(&tank), present, "{world}");
    }
    assert!(view!(saved("unfinished-text"), unapplied_text).unwrap().ends_with("\nlit becomes"));
}

#[test]
fn hand_ins_and_progress_keep_their_marks_under_the_stored_lesson_and_the_current_one() {
    for (name, solved, percent) in [
        ("ten-minutes", 3, 60),
        ("puzzles", 12, 100),
        ("missions", 5, 100),
        ("epidemic-lab", 4, 100),
    ] {
        let file = |ending: &str| stored("626685c", &format!("{name}.{ending}"));
        let built_in = format!("{}/www/lessons/{name}.lesson", env!("CARGO_MANIFEST_DIR"));
        for text in [file("lesson"), std::fs::read_to_string(built_in).unwrap()] {
            let lesson = Lesson::parse(&text).unwrap().unwrap();
            let progress = file("progress");
            let progress =
                block_on(async |context| LessonProgress::unpacked(progress.trim(), context).await);
            assert_eq!(
                progress.unwrap().resumed(&lesson).summary(&lesson).percent,
                percent,
                "{name}"
            );

            let files =
                vec![HandInFile { name: name.into(), bytes: file("hand-in").into_bytes().into() }];
            let Ok(LessonReply::Mark(book)) =
                LessonRequest::Mark { lesson, files }.begin().finish()
            else {
                panic!("{name} was not marked")
            };
            assert_eq!((&*book.rows[0].student, book.rows[0].solved), ("Zoë", solved), "{name}");
        }
    }
}

#[test]
fn a_lessons_link_opens_to_its_file_without_the_solutions() {
    let link = stored("626685c", "ten-minutes.lesson-link");
    let packed = link.trim().trim_start_matches("lesson=");
    let lesson = block_on(async |context| Lesson::from_link(packed, context).await).unwrap();
    let file = stored("626685c", "ten-minutes.lesson");
    let expected = file.lines().filter(|line| !line.starts_with("solution "));
    assert_eq!(lesson.to_file().unwrap().lines().collect::<Vec<_>>(), Vec::from_iter(expected));
}

#[test]
fn test_boards_keep_their_shape() {
    /// Every number becomes 0, and every list has only its first entry.
    fn shape(value: &Value) -> Value {
        match value {
            Value::Number(_) => json!(0),
            Value::Array(entries) => json!([shape(&entries[0])]),
            Value::Object(fields) => {
                fields.iter().map(|(key, it)| (key.clone(), shape(it))).collect()
            }
            other => other.clone(),
        }
    }
    let todays = test_set("B3/S23", serde_json::from_str("\"walls\"").unwrap()).unwrap();
    let [todays, released] = [todays, stored("75e88aa", "life-tests.json")]
        .map(|text| shape(&serde_json::from_str(&text).unwrap()));
    assert_eq!(todays, released);
}
