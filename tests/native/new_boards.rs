//! New boards as the page first shows them: fitted to the viewport, grown, and at a suitable speed.

use crate::support::{Driver, view};
use lifetank::base::{Size, Viewport};
use lifetank::editor::Edit;
use lifetank::library;
use lifetank::tank::{Derivation, Tank};
use lifetank::view::{Pixel, ViewCommand};

const LAPTOP: Viewport = Viewport { width: 960.0, height: 500.0 };
const PHONE: Viewport = Viewport { width: 375.0, height: 405.0 };
const SIDEWAYS: Viewport = Viewport { width: 370.0, height: 240.0 };

fn fitted(link: &str, seed: u32, viewport: Viewport) -> Tank {
    let mut tank = Tank::from_link(link, seed).unwrap();
    tank.edit(Edit::FitNewBoard { viewport, is_grown: true }).unwrap();
    tank.resize_screen(Pixel { x: viewport.width, y: viewport.height });
    tank
}

#[test]
fn a_new_board_fills_a_phone_and_its_link_says_so() {
    for world in ["outbreak", "epidemic"] {
        let tank = fitted(&format!("world={world}"), 7, PHONE);
        let shown = tank.frame().cells;
        assert!(shown.width > 0.9 * PHONE.width && shown.height > 0.9 * PHONE.height, "{world}");
        assert!(!tank.status().can_undo && !tank.status().board.is_own);
        let read = Tank::from_link(&tank.link().unwrap(), 0).unwrap();
        assert_eq!(read.save("scene"), tank.save("scene"), "{world}");
    }
}

#[test]
fn boards_that_need_their_shape_keep_it() {
    for (link, viewport, width, height) in [
        ("world=life", PHONE, 20, 20),
        ("world=epidemic", LAPTOP, 120, 80),
        ("world=epidemic", Viewport { width: 0.0, height: 400.0 }, 120, 80),
        ("world=workshop", PHONE, 200, 120),
        ("world=workshop&preset=my-world", Viewport { width: 500.0, height: 560.0 }, 60, 40),
        ("pattern=glider&width=90&height=30", PHONE, 90, 30),
    ] {
        assert_eq!(fitted(link, 1, viewport).size(), Size::new(width, height), "{link}");
    }
}

#[test]
fn a_town_has_room_for_figures_and_its_presets_behave_as_described() {
    for viewport in [LAPTOP, PHONE, SIDEWAYS] {
        let frame = fitted("world=outbreak", 1, viewport).frame();
        assert!(frame.cells.width / frame.columns as f64 >= 10.0);
        for (preset, ending) in
            [("apocalypse", "citizens were gone"), ("the-citizens-win", "saved")]
        {
            let as_promised = (0..20).filter(|&seed| {
                let mut town = fitted(&format!("world=outbreak&preset={preset}"), seed, viewport);
                town.step(1000).unwrap();
                town.ending().is_some_and(|text| text.contains(ending))
            });
            let count = as_promised.count();
            assert!(count >= 17, "{preset} in {viewport:?}: {count}");
        }
    }
}

#[test]
fn a_mandala_is_shown_grown_and_can_go_back_to_its_seed() {
    let presets = Tank::random("mandala", 0).unwrap().spec().clone();
    for preset in &presets.presets {
        let link = format!("world=mandala&preset={}", preset.name);
        let (mut grown, seed) = (fitted(&link, 3, LAPTOP), Tank::from_link(&link, 3).unwrap());
        assert!(grown.population() > 2 * seed.population(), "{}", preset.name);
        grown.go_to(0).unwrap();
        assert_eq!(grown.save("scene"), seed.save("scene"));
    }
}

#[test]
fn a_covered_screen_has_no_bare_edge_until_the_board_is_fitted() {
    let mut tank = Tank::random("life", 1).unwrap();
    tank.view(ViewCommand::Cover);
    for (x, y) in [(1283.0, 720.0), (375.0, 667.0)] {
        tank.resize_screen(Pixel { x, y });
        let board = tank.frame().board.unwrap();
        assert!(board.x <= 0.0 && board.x + board.width >= x);
        assert!(board.y <= 0.0 && board.y + board.height >= y);
    }
    tank.view(ViewCommand::Fit);
    assert_eq!((tank.frame().columns, tank.frame().rows), (20, 20));
}

#[test]
fn the_library_leads_with_what_moves_and_opens_it_at_its_own_speed() {
    assert_eq!(library::entries().next().unwrap().name, "Gosper glider gun");
    let mut tank = Tank::from_link("theme=ember&speed=0.25", 1).unwrap();
    tank.resize_screen(Pixel { x: 600.0, y: 400.0 });
    for (name, reading) in
        [("Gosper glider gun", "30/s"), ("Blinker", "2/s"), ("Acorn", "120/s"), ("Glider", "7/s")]
    {
        let opened = tank.derive(Derivation::Library(name.into())).unwrap();
        tank.open(opened);
        assert_eq!(view!(tank, speeds).reading, reading);
        assert_eq!(tank.run().get("theme"), Ok("ember".into()));
    }
    tank.step(4000).unwrap();
    assert_eq!(tank.draw().iter().filter(|&&byte| byte != 0).count(), 5);
}
