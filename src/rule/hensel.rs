//! Hensel's letters, which name the shapes that a given number of neighbours can make.

use super::neighbourhood::{E, MOORE, N, NE, NW, S, SE, SW, W};

/// One example of each shape of up to four neighbours. For more than four, the letter names the
/// shape of the dead neighbours.
const SHAPES: [(char, u16); 31] = [
    ('c', NW),
    ('e', N),
    ('a', NW | N),
    ('c', NW | NE),
    ('e', N | W),
    ('i', E | W),
    ('k', NW | E),
    ('n', NE | SW),
    ('a', NW | N | W),
    ('c', NW | NE | SW),
    ('e', N | E | W),
    ('i', NW | N | NE),
    ('j', N | NE | W),
    ('k', N | E | SW),
    ('n', NW | NE | W),
    ('q', N | NE | SW),
    ('r', NW | E | W),
    ('y', NW | E | SW),
    ('a', NW | N | NE | W),
    ('c', NW | NE | SE | SW),
    ('e', N | E | S | W),
    ('i', NW | NE | E | W),
    ('j', N | E | SW | W),
    ('k', NW | N | E | SW),
    ('n', NW | N | NE | SW),
    ('q', N | NE | E | SW),
    ('r', NW | N | E | W),
    ('t', NW | E | SW | W),
    ('w', N | NE | SW | W),
    ('y', NW | NE | E | SW),
    ('z', NE | E | SW | W),
];

/// The letters for `count` neighbours in alphabetical order, each with an example of its shape.
/// Counts 0 and 8 have none.
pub fn shapes(count: u32) -> impl Iterator<Item = (char, u16)> {
    let (drawn, inversion) = if count <= 4 { (count, 0) } else { (8 - count, MOORE) };
    SHAPES
        .into_iter()
        .filter(move |(_, shape)| shape.count_ones() == drawn)
        .map(move |(letter, shape)| (letter, shape ^ inversion))
}

/// The letter of these live neighbours, in any rotation or reflection.
pub fn letter_of(neighbours: u16) -> Option<char> {
    shape_of(neighbours).map(|(letter, _)| letter)
}

/// The canonical rotation and reflection of these live neighbours.
pub fn canonical(neighbours: u16) -> u16 {
    shape_of(neighbours).map_or(neighbours, |(_, example)| example)
}

fn shape_of(neighbours: u16) -> Option<(char, u16)> {
    let mut images = [neighbours; 8];
    for index in 1..images.len() {
        // Two mirrors at 45°, taken in turn, visit all eight orientations.
        let mirror = if index % 2 == 0 { transposed } else { upside_down };
        images[index] = mirror(images[index - 1]);
    }
    shapes(neighbours.count_ones()).find(|(_, shape)| images.contains(shape))
}

fn upside_down(block: u16) -> u16 {
    (block & (NW | N | NE)) << 6 | block & (W | E) | block >> 6
}

fn transposed(block: u16) -> u16 {
    let swapped = |upper: u16, shift: u32| (block & upper) << shift | block >> shift & upper;
    block & (NW | SE) | swapped(N | E, 2) | swapped(NE, 4)
}
