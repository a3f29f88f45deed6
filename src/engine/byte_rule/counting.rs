//! Steps Generations rules that only count neighbours, sixteen cells at a time.

use super::lanes::{chunks_at, faded, load_chunk, opaque};
use crate::rule::{CENTRE, CountRule, Generations};
use wide::bytemuck::cast;
use wide::u8x16;

const WHOLE_BLOCK: u16 = 0x1ff;

pub struct Counting {
    /// Indexed by a count that includes the cell itself: 2 if a dead cell stays dead, plus 1 if a
    /// live cell survives.
    stays: u8x16,
    /// For each cell of the block, all ones if it is counted. `None` if all nine are.
    counted: Option<[u8x16; 9]>,
    states: u8x16,
}

impl Counting {
    pub fn new(Generations { rule, states }: Generations) -> Option<Self> {
        let CountRule { birth, survival } = rule.neighbourhood_counts()?;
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
        let (stays, states, one) = (self.stays, self.states, opaque(u8x16::ONE));
        let two = one + one;
        let counted = |bit, cells: u8x16| counted(bit, cells.simd_eq(one));
        let (chunks, pairs) = (width.div_ceil(16), width.div_ceil(16) / 2);
        // Each row begins a cell to the left, so a chunk's own cells reach into the next.
        let (own, next) = (chunks_at(middle, 1, chunks), &mut next.as_chunks_mut().0[..chunks]);
        let [a, b, c] = [
            chunks_at(above, 16, chunks),
            chunks_at(middle, 16, chunks),
            chunks_at(below, 16, chunks),
        ];
        let mut sums =
            columns([load_chunk(above, 0), load_chunk(middle, 0), load_chunk(below, 0)], &counted);
        let mut step = {
            #[inline(always)]
            |cells: [u8; 16], later: [[u8; 16]; 3]| -> [u8; 16] {
                let later = columns(cast(later), &counted);
                let ([west, here, east], cells) =
                    (std::mem::replace(&mut sums, later), cast(cells));
                // Each live cell has added all ones, which is minus one.
                let count = u8x16::ZERO
                    - (west + shifted::<1>(here, later[1]) + shifted::<2>(east, later[2]));
                let stays = stays.shuffle_zeroing(count) & two.saturating_sub(cells);
                cast(faded(cells, stays.simd_eq(u8x16::ZERO), states))
            }
        };
        // In browsers, a loop iteration costs as much as a quarter of a chunk, so each steps two
        // chunks.
        let [own_2, a_2, b_2, c_2] =
            [as_pairs(own, pairs), as_pairs(a, pairs), as_pairs(b, pairs), as_pairs(c, pairs)];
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
fn as_pairs(chunks: &[[u8; 16]], pairs: usize) -> &[[[u8; 16]; 2]] {
    &chunks.as_chunks().0[..pairs]
}

/// The vertical sums of a chunk's live-cell masks, for the west, middle and east columns of the
/// block.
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

/// The sixteen bytes that begin `BY` bytes into two vectors. Written out, it compiles to one
/// shuffle.
#[inline(always)]
fn shifted<const BY: usize>(first: u8x16, second: u8x16) -> u8x16 {
    let (first, second) = (first.to_array(), second.to_array());
    macro_rules! lanes {
        ($($lane:literal)*) => {
            [$(if $lane + BY < 16 { first[($lane + BY) % 16] } else { second[($lane + BY) % 16] }),*]
        };
    }
    u8x16::new(lanes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15))
}
