//! Generations by counts, sixteen cells at a time.

use super::lanes::{faded, held, sixteen, sixteens};
use crate::rule::{CENTRE, CountRule, Generations};
use wide::bytemuck::cast;
use wide::u8x16;

const WHOLE_BLOCK: u16 = 0x1ff;

pub struct Counting {
    /// By the count, which takes in the cell itself: 2 if a dead cell stays so, plus 1 if a live one does.
    stays: u8x16,
    /// By cell of the block, unless all of them count: all ones where it does.
    counted: Option<[u8x16; 9]>,
    states: u8x16,
}

impl Counting {
    pub fn new(Generations { rule, states }: Generations) -> Option<Self> {
        let CountRule { birth, survival } = rule.own_counts()?;
        let mask = |set: u16, bit: usize| if set >> bit & 1 == 1 { u8::MAX } else { 0 };
        let stays = |count| 2 & !mask(birth, count) | 1 & mask(survival << 1, count);
        let counted = rule.neighbours() | CENTRE;
        Some(Self {
            stays: u8x16::new(std::array::from_fn(stays)),
            counted: (counted != WHOLE_BLOCK)
                .then(|| std::array::from_fn(|bit| u8x16::splat(mask(counted, bit)))),
            states: u8x16::splat(states as u8),
        })
    }

    #[inline(always)]
    pub fn step_row(&self, rows: [&[u8]; 3], next: &mut [u8], width: usize) {
        match &self.counted {
            None => self.step_row_by(rows, next, width, |_, live| live),
            Some(masks) => self.step_row_by(rows, next, width, |bit, live| live & masks[bit]),
        }
    }

    #[inline(never)]
    fn step_row_by(
        &self,
        [above, middle, below]: [&[u8]; 3],
        next: &mut [u8],
        width: usize,
        counted: impl Fn(usize, u8x16) -> u8x16,
    ) {
        let (stays, states, one) = (self.stays, self.states, held(u8x16::ONE));
        let two = one + one;
        let counted = |bit, cells: u8x16| counted(bit, cells.simd_eq(one));
        let (chunks, pairs) = (width.div_ceil(16), width.div_ceil(16) / 2);
        // Each row begins a cell to the left, so a chunk's own cells reach into the next.
        let (own, next) = (sixteens(middle, 1, chunks), &mut next.as_chunks_mut().0[..chunks]);
        let [a, b, c] = [
            sixteens(above, 16, chunks),
            sixteens(middle, 16, chunks),
            sixteens(below, 16, chunks),
        ];
        let mut sums =
            columns([sixteen(above, 0), sixteen(middle, 0), sixteen(below, 0)], &counted);
        let mut step = {
            #[inline(always)]
            |cells: [u8; 16], later: [[u8; 16]; 3]| -> [u8; 16] {
                let later = columns(cast(later), &counted);
                let ([west, here, east], cells) =
                    (std::mem::replace(&mut sums, later), cast(cells));
                // Each live cell has added all ones, which is minus one.
                let count =
                    u8x16::ZERO - (west + moved::<1>(here, later[1]) + moved::<2>(east, later[2]));
                let stays = stays.shuffle_zeroing(count) & two.saturating_sub(cells);
                cast(faded(cells, stays.simd_eq(u8x16::ZERO), states))
            }
        };
        // A lap of a loop costs a browser as much as a quarter of a chunk, so each takes two.
        let [own_2, a_2, b_2, c_2] =
            [twos(own, pairs), twos(a, pairs), twos(b, pairs), twos(c, pairs)];
        for (at, next) in next.as_chunks_mut::<2>().0[..pairs].iter_mut().enumerate() {
            next[0] = step(own_2[at][0], [a_2[at][0], b_2[at][0], c_2[at][0]]);
            next[1] = step(own_2[at][1], [a_2[at][1], b_2[at][1], c_2[at][1]]);
        }
        for at in 2 * pairs..chunks {
            next[at] = step(own[at], [a[at], b[at], c[at]]);
        }
    }
}

#[inline(always)]
fn twos(chunks: &[[u8; 16]], pairs: usize) -> &[[[u8; 16]; 2]] {
    &chunks.as_chunks().0[..pairs]
}

/// A chunk's sums of the masks of live cells, as each column of the block counts them.
#[inline(always)]
fn columns(
    [above, middle, below]: [u8x16; 3],
    counted: &impl Fn(usize, u8x16) -> u8x16,
) -> [u8x16; 3] {
    [
        counted(0, above) + counted(3, middle) + counted(6, below),
        counted(1, above) + counted(4, middle) + counted(7, below),
        counted(2, above) + counted(5, middle) + counted(8, below),
    ]
}

/// The sixteen bytes that begin so far into two vectors. Spelled out, it compiles to one shuffle.
#[inline(always)]
fn moved<const BY: usize>(first: u8x16, second: u8x16) -> u8x16 {
    let (first, second) = (first.to_array(), second.to_array());
    macro_rules! lanes {
        ($($lane:literal)*) => {
            [$(if $lane + BY < 16 { first[($lane + BY) % 16] } else { second[($lane + BY) % 16] }),*]
        };
    }
    u8x16::new(lanes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15))
}
