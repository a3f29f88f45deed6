//! How Life's cells are coloured.

use crate::base::Color;
use crate::look::theme::{THEME, Theme};
use crate::look::{LIVE_SHADES, Look, Shading, Swatch, shapes};
use crate::settings::{Kind, Setting, Settings};

pub const SHADING: Setting = Setting {
    name: "shading",
    label: "Shading",
    help: "Colour cells by how long they have lived, or let the dead fade away.",
    kind: Kind::Choice {
        choices: &[
            ("plain", "Plain"),
            ("age", "Age"),
            ("trails", "Trails"),
            ("glow", "Age and trails"),
        ],
        default: "plain",
    },
    ..THEME
};

pub fn shading(settings: &Settings) -> Shading {
    let name = settings.text(&SHADING);
    Shading { ages: matches!(name, "age" | "glow"), trails: matches!(name, "trails" | "glow") }
}

pub fn look(settings: &Settings, page_is_dark: bool) -> Look {
    let theme = Theme::of(settings, page_is_dark);
    let swatches: [Swatch; LIVE_SHADES] = std::array::from_fn(|age| {
        // Most cells die young, so the early ages get most of the colours.
        let share = (age as f64 / (LIVE_SHADES - 1) as f64).sqrt();
        Swatch { color: Color::along(&theme.live, share), shape: shapes::TILE }
    });
    let mut look = Look::new(theme.dead, theme.grid, &swatches);

    let (shading, oldest) = (shading(settings), LIVE_SHADES as u8);
    if shading.ages {
        look.explain("Alive, young to old", &[1, 3, 9, oldest]);
    } else {
        look.explain("Alive", &[1]);
    }
    if shading.trails {
        look.add_trails(shapes::DOT, &|byte| theme.dead.mix(swatches[byte - 1].color, 0.4));
        look.explain("Died lately", &[oldest + 1]);
    }
    look.explain("Dead", &[0]);
    look
}
