//! Input that could hang, exhaust the memory or fail to be saved.

use crate::support::Driver;
use crate::support::packing::pack;
use lifetank::base::Point;
use lifetank::tank::Tank;

fn open(body: &str) -> Result<Tank, String> {
    let link = format!("scene=1.{}", pack(body.as_bytes()));
    Tank::from_link(&link, 1).map_err(|error| error.to_string())
}

#[test]
fn a_short_link_cannot_ask_for_endless_work() {
    for (lines, cause) in [
        ("set rule 23/3\n".repeat(101), "100 settings"),
        (format!("set rule {}\n", " ".repeat(1 << 20)), "1 MiB"),
        ("comment\n".repeat(200_000), "1 MiB"),
        ("set infinite true\nrle 70000000o!\n".into(), "too large"),
    ] {
        let message = open(&format!("world life\n{lines}")).err().unwrap();
        assert!(message.contains(cause), "{message}");
    }
    let message = Tank::from_link(&"wrap&".repeat(1001), 1).err().unwrap().to_string();
    assert!(message.contains("1,000 parameters"));
}

#[test]
fn the_most_comments_that_a_pattern_keeps_fit_in_a_scene() {
    let pattern = Tank::load(("#C\n".repeat(100_000) + "3o!").as_bytes()).unwrap();
    let scene = Tank::load(pattern.save("scene").unwrap().as_bytes()).unwrap();
    assert!(scene.run().about == pattern.run().about);
}

#[test]
fn a_name_from_a_link_cannot_spoil_a_saved_file() {
    let linked = open("world life\nname a\0b\rc\ncomment d\0e\rf\nrle 3o!\n").unwrap();
    for format in ["scene", "rle", "mc", "cells"] {
        let saved = Tank::load(linked.save(format).unwrap().as_bytes()).unwrap();
        assert_eq!((saved.population(), &*saved.run().about.name), (3, "a b c"), "{format}");
    }
}

#[test]
fn a_tally_at_its_limit_can_be_saved_after_more_steps() {
    let scene = Tank::random("outbreak", 1).unwrap().save("scene").unwrap();
    let scene = scene.replace("tallies 0 ", &format!("tallies {} ", 1u64 << 60));
    let mut tank = Tank::load(scene.as_bytes()).unwrap();
    tank.step(2).unwrap();
    let saved = tank.save("scene").unwrap();
    assert!(saved.contains("tallies 1152921504606846976 "));
    assert!(Tank::load(saved.as_bytes()).is_ok());
}

#[test]
fn a_pattern_as_wide_as_the_plane_survives_a_link() {
    let far = (1u64 << 60) - 1;
    let wide = Tank::load(format!("#Life 1.06\n-{far} -{far}\n{far} {far}").as_bytes());
    let copy = Tank::from_link(&wide.unwrap().link().unwrap(), 1).unwrap();
    assert_eq!(copy.cell(Point::new(far as i64, far as i64)), Ok(1));
}

#[test]
fn a_forecast_that_would_outgrow_its_limit_is_refused() {
    let scene = Tank::random("epidemic", 1).unwrap().save("scene").unwrap();
    let line = scene.lines().find(|line| line.starts_with("forecast ")).unwrap();
    let crowded = format!("forecast {}", pack(&9e11_f64.to_le_bytes().repeat(256)));
    let error = Tank::load(scene.replace(line, &crowded).as_bytes()).err().unwrap();
    assert!(error.to_string().contains("forecast"));
}

#[test]
fn a_seeded_scene_with_a_zone_away_from_home_is_linked_as_it_runs() {
    let zones = "zones arranged\nzone dead 90 60 9 20 20 3";
    let first = open(&format!("world outbreak\ngeneration 5\n{zones}\nseeded\n")).unwrap();
    let second = Tank::from_link(&first.link().unwrap(), 1).unwrap();
    assert!(first.save("scene") == second.save("scene"));
}

#[test]
fn a_huge_speed_with_a_fraction_survives_a_link() {
    let first = Tank::from_link("speed=1152921504606.46974", 1).unwrap();
    let second = Tank::from_link(&first.link().unwrap(), 1).unwrap();
    assert_eq!(first.settings().get("speed"), second.settings().get("speed"));
}

#[test]
fn a_gap_in_one_column_of_plaintext_does_not_split_it_into_two_boards() {
    assert_eq!(Tank::load("O\nO\n.\n.\n.\nO\nO\n").unwrap().population(), 4);
}
