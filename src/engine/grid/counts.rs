//! Vectors of sixteen neighbour counts, in three integer widths. The narrower they are, the faster.

use crate::engine::byte_rule::widen;
use std::ops::{Add, Sub};
use wide::bytemuck::{Pod, cast};
use wide::{i8x16, i16x8, i16x16, i32x8, i32x16, u8x16};

/// Sixteen counts side by side. Sums and differences wrap around.
pub trait CountVector: Pod + Add<Output = Self> + Sub<Output = Self> {
    /// The vector as bytes, which need no alignment.
    type Bytes: Pod;

    /// The size of one count.
    const BYTES: usize = size_of::<Self>() / 16;

    fn all(count: u32) -> Self;

    fn widened(counts: u8x16) -> Self;

    /// A mask of the lanes in which `self` is greater than `other`, both taken as signed.
    fn above(self, other: Self) -> u8x16;
}

impl CountVector for i8x16 {
    type Bytes = [u8; 16];

    fn all(count: u32) -> Self {
        Self::splat(count as i8)
    }

    #[inline(always)]
    fn widened(counts: u8x16) -> Self {
        cast(counts)
    }

    #[inline(always)]
    fn above(self, other: Self) -> u8x16 {
        cast(self.simd_gt(other))
    }
}

impl CountVector for i16x16 {
    type Bytes = [u8; 32];

    fn all(count: u32) -> Self {
        Self::splat(count as i16)
    }

    #[inline(always)]
    fn widened(counts: u8x16) -> Self {
        cast(widen(counts))
    }

    #[inline(always)]
    fn above(self, other: Self) -> u8x16 {
        cast(i8x16::from_i16x16_saturate(self.simd_gt(other)))
    }
}

impl CountVector for i32x16 {
    type Bytes = [u8; 64];

    fn all(count: u32) -> Self {
        Self::splat(count as i32)
    }

    #[inline(always)]
    fn widened(counts: u8x16) -> Self {
        let [west, east] = widen(counts);
        cast([widen(west), widen(east)])
    }

    #[inline(always)]
    fn above(self, other: Self) -> u8x16 {
        let [west, east]: [i32x8; 2] = cast(self.simd_gt(other));
        let masks = [i16x8::from_i32x8_saturate(west), i16x8::from_i32x8_saturate(east)];
        cast(i8x16::from_i16x16_saturate(cast(masks)))
    }
}
