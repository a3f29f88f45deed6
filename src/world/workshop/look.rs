//! How a written world's states are shown.

use crate::look::theme::GRID;
use crate::look::{Look, Swatch, shapes};
use crate::settings::Settings;
use crate::world::language::{Neighbours, Program, State, label};

/// A tile, whole and then with each of some small holes, so that states differ by more than hue.
macro_rules! pierced {
    ($tile:literal) => {
        [
            $tile,
            concat!($tile, "M10 7.5a2.5 2.5 0 1 0 .01 0z"),
            concat!($tile, "M6 9h8v2H6z"),
            concat!($tile, "M10 6.5l3.5 6h-7z"),
            concat!($tile, "M9 6h2v8H9z"),
            concat!($tile, "M10 6l4 4-4 4-4-4z"),
            concat!($tile, "M9 6h2v3h3v2h-3v3H9v-3H6V9h3z"),
            concat!($tile, "M12.5 6l1.5 1.5L7.5 14 6 12.5z"),
        ]
    };
}

const SQUARES: [&str; 8] = pierced!("M0 0h19.5v19.5H0z");
const HEXAGONS: [&str; 8] = pierced!("M10-1.3 19.8 4.35v11.3L10 21.3.2 15.65V4.35z");

pub fn look(program: &Program, settings: &Settings) -> Look {
    let (states, is_hex) = (&program.states, program.neighbours == Neighbours::Six);
    let tiles = if is_hex { HEXAGONS } else { SQUARES };
    let swatch = |(index, state): (usize, &State)| Swatch {
        color: state.color,
        shape: tiles[if state.emoji.is_empty() { index % tiles.len() } else { 0 }],
    };
    let swatches: Vec<_> = states[1..].iter().enumerate().map(swatch).collect();
    let mut look = Look::new(states[0].color, None, &swatches);
    let inked = |share| look.background.mix(look.ink, share);
    look.grid = (settings.is_on(&GRID) && !is_hex).then(|| inked(0.07));
    look.swatches.push(Swatch { color: inked(0.45), shape: shapes::NONE });
    look.emojis = states.iter().map(|state| state.emoji.clone()).collect();
    for (byte, state) in (0..).zip(states) {
        look.explain(&label(&state.name), &[byte]);
    }
    look
}

/// The chart is drawn on the background's colour, so that state's line has a swatch of its own.
pub fn line_swatch(program: &Program, state: u8) -> u8 {
    if state == 0 { program.states.len() as u8 } else { state }
}
