//! Sixteen cells in one vector.

use wide::bytemuck::pod_read_unaligned as load;
use wide::u8x16;

/// The next states of cells that fade. `moves_on` is all ones for those that do not stay as they are.
#[inline(always)]
pub fn faded(cells: u8x16, moves_on: u8x16, states: u8x16) -> u8x16 {
    // A mask of all ones is minus one.
    let next = cells - moves_on;
    next & !next.simd_eq(states)
}

/// A constant for a loop to keep in a register. Browsers would build one that they can see anew on each lap.
#[inline(always)]
pub fn held(constant: u8x16) -> u8x16 {
    std::hint::black_box(constant)
}

/// The cells of a row from `x` on.
#[inline(always)]
pub fn sixteen(row: &[u8], x: usize) -> u8x16 {
    load(&row[x..x + 16])
}

/// The same, so many times over. A loop over several of these needs no bounds checks.
#[inline(always)]
pub fn sixteens(row: &[u8], x: usize, count: usize) -> &[[u8; 16]] {
    &row[x..].as_chunks().0[..count]
}

/// Each byte, with a zero after it. `from_u8x16_low` would do that lane by lane in wasm.
#[inline(always)]
pub fn spread(bytes: u8x16) -> [u8x16; 2] {
    [u8x16::unpack_low(bytes, u8x16::ZERO), u8x16::unpack_high(bytes, u8x16::ZERO)]
}
