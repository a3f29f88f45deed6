//! What can be said of a 3×3 block with a few gates. Any rule is built from these answers.

use super::{Lanes, Row};
use std::ops::Range;

pub const COUNT: usize = 23;

/// These say how the live sides lie toward the live corners. With those before them, they tell all
/// of Hensel's letters apart.
pub const CONTACTS: Range<usize> = 12..15;
/// The neighbours themselves. Only these change when the block is turned or mirrored.
pub const NEIGHBOURS: Range<usize> = 15..COUNT;

/// Tells `note` each feature's number and value. It may leave out those that are not among the
/// bits of `wanted`.
#[inline(always)]
pub fn describe(rows: [Row; 3], wanted: u32, mut note: impl FnMut(usize, Lanes)) {
    let [[nw, n, ne], [w, cell, e], [sw, s, se]] = rows;
    if wanted >> NEIGHBOURS.start != 0 {
        note_four(&mut note, NEIGHBOURS.start, [nw, n, ne, w]);
        note_four(&mut note, NEIGHBOURS.start + 4, [e, sw, s, se]);
    }
    let (sides, corners) = (Cross::of([n, s], [w, e]), Cross::of([nw, se], [ne, sw]));
    let (carry, twos) = (sides.ones & corners.ones, sides.twos ^ corners.twos);
    let fours = (sides.twos & corners.twos | twos & carry) | (sides.all ^ corners.all);
    note_four(&mut note, 0, [cell, sides.ones ^ corners.ones, twos ^ carry, fours]);
    note_four(&mut note, 4, [sides.ones, sides.twos, sides.has_line, sides.all]);
    note_four(&mut note, 8, [corners.ones, corners.twos, corners.has_line, corners.all]);

    if wanted >> CONTACTS.start != 0 {
        let (w_up, e_up, w_down, e_down) = (w & nw, e & ne, w & sw, e & se);
        let has_full_corner = n & (w_up | e_up) | s & (w_down | e_down);
        let has_full_side = w_up & w_down | e_up & e_down | n & nw & ne | s & sw & se;
        let has_odd_contacts = w_up ^ e_up ^ w_down ^ e_down ^ (n & (nw ^ ne)) ^ (s & (sw ^ se));
        note(CONTACTS.start, has_full_corner);
        note(CONTACTS.start + 1, has_full_side);
        note(CONTACTS.start + 2, has_odd_contacts);
    }
}

#[inline(always)]
fn note_four(note: &mut impl FnMut(usize, Lanes), first: usize, [a, b, c, d]: [Lanes; 4]) {
    note(first, a);
    note(first + 1, b);
    note(first + 2, c);
    note(first + 3, d);
}

/// The four sides of a block or its four corners: how many live, in binary, and whether two of
/// those lie opposite each other.
struct Cross {
    ones: Lanes,
    twos: Lanes,
    all: Lanes,
    has_line: Lanes,
}

impl Cross {
    #[inline(always)]
    fn of([a, b]: [Lanes; 2], [c, d]: [Lanes; 2]) -> Self {
        let (line, other_line) = (a & b, c & d);
        Self {
            ones: a ^ b ^ (c ^ d),
            twos: (a ^ b) & (c ^ d) | (line ^ other_line),
            all: line & other_line,
            has_line: line | other_line,
        }
    }
}
