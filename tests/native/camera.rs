//! What is in view, on any screen and anywhere on the plane.

use crate::support::Driver;
use lifetank::tank::{Derivation, Tank};
use lifetank::view::{Pixel, ViewCommand};

const LAPTOP: Pixel = Pixel { x: 1000.0, y: 420.0 };
const PHONE: Pixel = Pixel { x: 340.0, y: 400.0 };

fn shown_cells(tank: &mut Tank) -> usize {
    tank.draw().iter().filter(|&&byte| byte != 0).count()
}

#[test]
fn a_far_pattern_is_fitted_panned_and_drawn_on_like_a_near_one() {
    let pictures = [4, 1 << 59].map(|generation| {
        let mut glider = Tank::from_link("pattern=glider", 0).unwrap();
        glider.resize_screen(PHONE);
        glider.step(generation).unwrap();
        glider.view(ViewCommand::Fit);
        assert_eq!(shown_cells(&mut glider), 5);
        glider.zoom(Pixel { x: 150.0, y: 170.0 }, 1.5);
        glider.view(ViewCommand::Pan(Pixel { x: 30.0, y: -55.0 }));
        glider.press(Pixel { x: 20.0, y: 20.0 }).unwrap();
        assert_eq!(shown_cells(&mut glider), 6);
        (glider.frame().cells, glider.draw().to_vec())
    });
    assert_eq!(pictures[0], pictures[1]);
}

#[test]
fn a_view_framed_on_a_laptop_keeps_its_sides_on_a_phone() {
    for board in ["", "&width=60&height=40"] {
        let mut author = Tank::from_link(&format!("pattern=gosper-glider-gun{board}"), 0).unwrap();
        author.resize_screen(LAPTOP);
        while author.frame().columns > 45 {
            author.zoom(Pixel { x: 500.0, y: 210.0 }, 1.1);
        }
        assert_eq!(shown_cells(&mut author), 36);
        let link = author.link().unwrap();

        let mut reader = Tank::from_link(&link, 0).unwrap();
        let start = reader.derive(Derivation::Copy).unwrap();
        reader.view(ViewCommand::KeepViewWidth);
        reader.resize_screen(PHONE);
        assert_eq!(shown_cells(&mut reader), 36);
        assert_eq!(reader.link().unwrap(), link);

        reader.zoom(Pixel { x: 170.0, y: 200.0 }, 1.1);
        assert!(reader.frame().columns > 36, "a zoom starts from what is shown");
        reader.zoom(Pixel { x: 170.0, y: 200.0 }, 3.0);
        assert!(shown_cells(&mut reader) < 36);
        reader.open(start);
        assert_eq!(shown_cells(&mut reader), 36);
    }
}
