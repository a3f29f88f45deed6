//! The features of a 3×3 block: properties that take only a few gates, from which any rule can be
//! built.

use super::{Lanes, RowLanes};
use std::ops::Range;

pub const COUNT: usize = 23;

/// The features that say how live sides touch live corners. With the features before them, they
/// tell all of Hensel's letters apart.
pub const CONTACTS: Range<usize> = 12..15;
/// The features that are single neighbours. Only these change when the block is rotated or
/// reflected.
pub const NEIGHBOURS: Range<usize> = 15..COUNT;

/// Calls `emit` with each feature's index and value. It may skip features whose bits are not in
/// `wanted`.
#[inline(always)]
pub fn compute_features(rows: [RowLanes; 3], wanted: u32, mut emit: impl FnMut(usize, Lanes)) {
    let [[nw, n, ne], [w, cell, e], [sw, s, se]] = rows;
    if wanted >> NEIGHBOURS.start != 0 {
        emit_four(&mut emit, NEIGHBOURS.start, [nw, n, ne, w]);
        emit_four(&mut emit, NEIGHBOURS.start + 4, [e, sw, s, se]);
    }
    let (sides, corners) = (QuadSum::of([n, s], [w, e]), QuadSum::of([nw, se], [ne, sw]));
    let (carry, twos) = (sides.ones & corners.ones, sides.twos ^ corners.twos);
    let fours = (sides.twos & corners.twos | twos & carry) | (sides.all ^ corners.all);
    emit_four(&mut emit, 0, [cell, sides.ones ^ corners.ones, twos ^ carry, fours]);
    emit_four(&mut emit, 4, [sides.ones, sides.twos, sides.has_line, sides.all]);
    emit_four(&mut emit, 8, [corners.ones, corners.twos, corners.has_line, corners.all]);

    if wanted >> CONTACTS.start != 0 {
        let (w_up, e_up, w_down, e_down) = (w & nw, e & ne, w & sw, e & se);
        let has_full_corner = n & (w_up | e_up) | s & (w_down | e_down);
        let has_full_side = w_up & w_down | e_up & e_down | n & nw & ne | s & sw & se;
        let has_odd_contacts = w_up ^ e_up ^ w_down ^ e_down ^ (n & (nw ^ ne)) ^ (s & (sw ^ se));
        emit(CONTACTS.start, has_full_corner);
        emit(CONTACTS.start + 1, has_full_side);
        emit(CONTACTS.start + 2, has_odd_contacts);
    }
}

#[inline(always)]
fn emit_four(emit: &mut impl FnMut(usize, Lanes), first: usize, [a, b, c, d]: [Lanes; 4]) {
    emit(first, a);
    emit(first + 1, b);
    emit(first + 2, c);
    emit(first + 3, d);
}

/// The four sides or the four corners of a block: the number alive, in binary, and whether two live
/// ones lie opposite each other.
struct QuadSum {
    ones: Lanes,
    twos: Lanes,
    all: Lanes,
    has_line: Lanes,
}

impl QuadSum {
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
