//! Helpers for vectors of sixteen cells.

use wide::bytemuck::pod_read_unaligned as load;
use wide::u8x16;

/// The next states under a Generations rule. `moves_on` is all ones for each cell whose state
/// advances.
#[inline(always)]
pub fn faded(cells: u8x16, moves_on: u8x16, states: u8x16) -> u8x16 {
    // A mask of all ones is minus one.
    let next = cells - moves_on;
    next & !next.simd_eq(states)
}

/// Hides a constant from the compiler, so that a loop keeps it in a register. Browsers would
/// rebuild a visible constant in each iteration.
#[inline(always)]
pub fn opaque(constant: u8x16) -> u8x16 {
    std::hint::black_box(constant)
}

/// The sixteen cells of a row from `x` on.
#[inline(always)]
pub fn load_chunk(row: &[u8], x: usize) -> u8x16 {
    load(&row[x..x + 16])
}

/// `count` chunks of sixteen cells from `x` on. A loop over several such slices needs no bounds
/// checks.
#[inline(always)]
pub fn chunks_at(row: &[u8], x: usize, count: usize) -> &[[u8; 16]] {
    &row[x..].as_chunks().0[..count]
}

/// Widens each byte to 16 bits. `from_u8x16_low` would do that lane by lane in wasm.
#[inline(always)]
pub fn widen(bytes: u8x16) -> [u8x16; 2] {
    [u8x16::unpack_low(bytes, u8x16::ZERO), u8x16::unpack_high(bytes, u8x16::ZERO)]
}
