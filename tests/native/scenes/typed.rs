//! Links that people type.

use super::{from_link, observed, refusal, some_value};
use crate::support::{Driver, cells_in, world};
use lifetank::run::Link;
use lifetank::tank::Tank;

#[test]
fn a_pattern_is_a_name_an_apgcode_or_rle() {
    for pattern in
        ["glider", "Glider", "%0A+glider%0A", "xq4_153", "bo$2bo$3o!", "bo%242bo%243o%21"]
    {
        let link =
            format!("#world=life&width=40&height=30&wrap=true&pattern={pattern}&autoplay=true");
        let mut board = from_link(&link);
        let start = cells_in(&board, 1);
        assert_eq!(
            (board.size().width, board.size().height, start.len()),
            (40, 30, 5),
            "{pattern}"
        );
        assert!(start.iter().all(|&(x, y)| (x - 20).abs() <= 2 && (y - 15).abs() <= 2));
        // A whole number of laps each way.
        board.step(4 * 120).unwrap();
        assert_eq!(cells_in(&board, 1), start);
    }
}

#[test]
fn a_pattern_gets_the_plane_unless_a_board_is_described() {
    assert!(from_link("pattern=glider&speed=5").is_infinite());
    assert!(from_link("pattern=glider&width=9&infinite").is_infinite());
    assert!(!from_link("pattern=glider&wrap").is_infinite());
    assert_eq!(from_link("pattern=glider&%63olumns=9&rows=7").size().area(), 63);
}

#[test]
fn a_board_too_small_for_its_pattern_says_so() {
    assert!(from_link("pattern=gosper-glider-gun&width=36&height=9").warnings().is_empty());
    assert!(from_link("pattern=gosper-glider-gun&width=10").warnings()[0].contains("too small"));
}

#[test]
fn every_setting_can_be_typed() {
    for spec in lifetank::world::all() {
        for setting in spec.settings.iter().filter(|setting| setting.name != "seed") {
            let value = some_value(setting, 4);
            let typed = from_link(&format!("{}={value}&seed=3&world={}", setting.name, spec.name));
            let set = world(&spec.name, 3, &[(&setting.name, value)]);
            assert!(observed(&typed) == observed(&set), "{} in {}", setting.name, spec.name);
        }
    }
}

#[test]
fn a_preset_can_be_typed_and_adjusted() {
    let mut started = world("outbreak", 0, &[("speed", 3.0.into())]);
    started.start_preset("The citizens win", 8).unwrap();
    let typed = from_link("world=outbreak&preset=the-citizens-win&seed=8&speed=3");
    assert_eq!(observed(&typed), observed(&started));
}

#[test]
fn a_mistake_is_named() {
    for (link, cause) in [
        ("widht=40", "\"widht\""),
        ("width=0", "width must be"),
        ("wrap=maybe", "true or false"),
        ("world=lief", "the worlds are life"),
        ("pattern=glidre", "no pattern \"glidre\""),
        ("pattern=glider&world=mandala", "life world"),
        ("pattern=glider&preset=apocalypse", "preset"),
        ("world=outbreak&preset=picnic", "no preset \"picnic\""),
    ] {
        let message = refusal(Tank::from_link(link, 0));
        assert!(message.contains(cause), "{link}: {message}");
    }
}

#[test]
fn a_sentence_or_a_tracker_around_a_link_changes_nothing() {
    let scene = |link: &str| Tank::from_link(link, 1).and_then(|tank| tank.save("scene"));
    for link in [
        &from_link("seed=3").link().unwrap(),
        "pattern=glider",
        "pattern=xq4_153",
        "pattern=bo$2bo$3o!",
        "pattern=3o!",
        "seed=7&density=0.25",
        "seed=7&wrap",
        "world=outbreak&preset=apocalypse",
        "goal=(alive>1)+at+step+5",
        "rules=world+W%0Astate+a+red%0Astate+b+blue%0Aa+becomes+b+if+chance(0.5)",
    ] {
        let plain = scene(link).unwrap();
        for added in [
            ".",
            ")",
            ").",
            ",",
            "%22.",
            "&utm_source=news&utm_medium=email",
            "?utm_source=news&fbclid=AbC.",
            ".?gclid=1",
        ] {
            assert_eq!(scene(&format!("{link}{added}")).as_ref(), Ok(&plain), "{link}{added}");
        }
        assert_eq!(scene(&format!("?{}", link.replace('&', "&amp;"))).as_ref(), Ok(&plain));
    }
}

#[test]
fn a_packed_link_outlasts_the_line_breaks_of_mail() {
    for name in ["scene", "board"] {
        let mailed = format!("#{name}=1.eN\r\n> -a\n> > _b &speed=3>.\n");
        assert_eq!(Link::cleaned(&mailed), format!("{name}=1.eN-a_b&speed=3"));
    }
}

#[test]
fn a_link_keeps_the_punctuation_that_is_its_own() {
    for link in [
        "pattern=.O%0AO.",
        "rules=state+a+red%0Aworld+Why+not?",
        "goal=not+(alive>0)",
        "pattern=3o!",
    ] {
        assert_eq!(Link::cleaned(link), link);
    }
    assert!(refusal(Tank::from_link("utm=1", 0)).contains("no setting"));
}

#[test]
fn a_link_may_come_with_its_address() {
    let fragment = "seed=7&live_color=#f00";
    for address in ["", "#", "https://example.org/life/#", "index.html?lang=de#", "file:///a=b/#"] {
        assert_eq!(Link::cleaned(&format!("{address}{fragment}")), fragment);
    }
    assert_eq!(Link::cleaned("index.html?seed=7"), "seed=7");
}
