//! The colours and shapes of a Workshop world's states.

use crate::look::theme::GRID;
use crate::look::{Look, Swatch, shapes};
use crate::settings::Settings;
use crate::world::language::{Adjacency, Program, StateDeclaration, label};

pub fn look(program: &Program, settings: &Settings) -> Look {
    let (states, is_hex) = (&program.states, program.neighbours == Adjacency::Six);
    let tiles = if is_hex { shapes::HEXAGONS } else { shapes::SQUARES };
    let swatch = |(index, state): (usize, &StateDeclaration)| Swatch {
        color: state.color,
        shape: tiles[if state.emoji.is_empty() { index % tiles.len() } else { 0 }],
    };
    let swatches: Vec<_> = states[1..].iter().enumerate().map(swatch).collect();
    let mut look = Look::new(states[0].color, None, &swatches);
    look.grid = (settings.is_on(&GRID) && !is_hex).then(|| look.background.mix(look.ink, 0.07));
    look.emojis = states.iter().map(|state| state.emoji.clone()).collect();
    for (byte, state) in (0..).zip(states) {
        look.explain(&label(&state.name), &[byte]);
    }
    look
}
