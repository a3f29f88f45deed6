//! Switches and the player's options, as people type them.

use lifetank::run::{Controls, LearnOption, Link, PlayerOptions};
use lifetank::tank::Tank;

fn options(link: &str) -> PlayerOptions {
    PlayerOptions::of(&Link::parse(link).unwrap())
}

#[test]
fn every_switch_is_read_alike_in_any_letter_case() {
    let on = ["", "true", "True", "YES", "On", "1", "%20true"].map(|word| (word, true));
    let off = ["false", "FALSE", "no", "No", "off", "0"].map(|word| (word, false));
    for (word, is_on) in on.into_iter().chain(off) {
        let names = ["wrap", "autoplay", "draw", "edit", "embed", "learn"];
        let link = names.map(|name| format!("{name}={word}")).join("&");
        let (tank, it) = (Tank::from_link(&link, 1).unwrap(), options(&link));
        assert_eq!(tank.run().get("wrap").unwrap(), is_on.into(), "{link}");
        let read = [it.may_draw, it.may_edit_rules, it.is_embedded, it.learn.is_some()];
        assert_eq!((it.autoplay, read), (Some(is_on), [is_on; 4]), "{link}");
    }
}

#[test]
fn an_attribute_that_repeats_its_name_is_on() {
    let tank = Tank::from_link("wrap=wrap", 1).unwrap();
    assert_eq!(tank.run().get("wrap").unwrap(), true.into());
    assert_eq!(options("autoplay=autoplay").autoplay, Some(true));
}

#[test]
fn all_controls_bring_drawing_unless_it_is_turned_off() {
    let all = options("controls=All&learn=Check");
    assert_eq!((all.controls, all.may_draw), (Controls::All, true));
    assert_eq!((all.learn, all.autoplay), (Some(LearnOption::Check), None));
    assert!(!options("controls=all&draw=no").may_draw);
}

#[test]
fn any_other_value_is_refused_by_name() {
    for (link, message) in [
        ("wrap=maybe", r#"wrap must be true or false, not "maybe""#),
        ("autoplay=flase", r#"autoplay must be true or false, not "flase""#),
        ("controls=some", r#"controls must be none, transport or all, not "some""#),
        ("learn=explain", r#"learn must be true, false, identify or check, not "explain""#),
    ] {
        assert_eq!(Tank::from_link(link, 1).err().unwrap().to_string(), message);
    }
    assert!(options("draw=2&embed").is_embedded, "the error is shown in the embed");
}
