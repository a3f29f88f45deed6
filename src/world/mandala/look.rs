//! From a cell's secondary neighbours to its colour and shape.

use super::palette::palette;
use super::settings::{BACKGROUND, DENSE_COLOR, PALETTE, SHAPE, SPARSE_COLOR, lattice};
use crate::base::{Color, Lattice};
use crate::look::{LegendEntry, Look, Swatch};
use crate::settings::Settings;

// Tiles overlap a little, as shapes are placed to a quarter of a pixel.
const HEXAGON: &str = "M10-1.9 20.3 4.05v11.9L10 21.9-.3 15.95V4.05z";
const SQUARE: &str = "M-.2-.2h20.4v20.4H-.2z";
const RING: &str = "M10-1a11 11 0 0 1 0 22 11 11 0 0 1 0-22zm0 6a5 5 0 0 0 0 10 5 5 0 0 0 0-10z";
const BEADS: [&str; 4] = [
    "M10 3.5a6.5 6.5 0 0 1 0 13 6.5 6.5 0 0 1 0-13z",
    "M10 2a8 8 0 0 1 0 16 8 8 0 0 1 0-16z",
    "M10 .7a9.3 9.3 0 0 1 0 18.6 9.3 9.3 0 0 1 0-18.6z",
    "M10-.3a10.3 10.3 0 0 1 0 20.6 10.3 10.3 0 0 1 0-20.6z",
];

pub fn look(settings: &Settings) -> Look {
    let (background, ramp) = colors(settings);
    let (tile, most) = if lattice(settings) == Lattice::Hex { (HEXAGON, 12) } else { (SQUARE, 16) };
    let shape_at = |share: f64| match settings.text(&SHAPE) {
        "beads" => BEADS[((share * 5.0) as usize).min(BEADS.len() - 1)],
        "rings" => RING,
        _ => tile,
    };
    let swatch = |count: u8| {
        let share = f64::from(count) / f64::from(most);
        Swatch { color: Color::along(&ramp, share), shape: shape_at(share) }
    };
    let mut look = Look::new(background, None, &(0..=most).map(swatch).collect::<Vec<_>>());
    // A bright colour would turn muddy as it dims, so trails keep to the ramp's quiet end.
    let quiet = |byte: usize| Color::along(&ramp, 0.2 * (byte - 1) as f64 / f64::from(most));
    look.add_trails(shape_at(0.0), &|byte| background.mix(quiet(byte), 0.75));
    (look.is_boundless, look.is_seamless) = (true, shape_at(0.0) == tile);
    look.set_colors = vec![
        (BACKGROUND.name, background),
        (SPARSE_COLOR.name, Color::along(&ramp, 0.0)),
        (DENSE_COLOR.name, Color::along(&ramp, 1.0)),
    ];
    look.legend.push(LegendEntry {
        label: "Cells on at distance 2:".into(),
        bytes: (1..=most + 1).collect(),
        ends: Some([0, most]),
    });
    look
}

/// The background and the ramp. With a colour of the user's own at either end, it runs straight.
fn colors(settings: &Settings) -> (Color, Vec<Color>) {
    let (background, ramp) = palette(settings.text(&PALETTE));
    let own = |setting| Color::parse(settings.text(setting));
    let ramp = match (own(&SPARSE_COLOR), own(&DENSE_COLOR), ramp) {
        (None, None, _) => ramp.to_vec(),
        (sparse, dense, [first, .., last]) => vec![sparse.unwrap_or(first), dense.unwrap_or(last)],
    };
    (own(&BACKGROUND).unwrap_or(background), ramp)
}
