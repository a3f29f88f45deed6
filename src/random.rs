//! Seeded chance. Shared seeds replay through this file, so its results must never change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The generator that lays out a new board.
    pub fn for_start(seed: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.into()))
    }

    /// Sixty-four cells, each alive with chance `density`.
    ///
    /// Each cell compares a 16-bit draw with the density, so with one seed a denser board holds
    /// every cell of a sparser one.
    pub fn cells(&mut self, density: f64) -> u64 {
        let threshold = (density * 65_536.0).round() as u32;
        let below = (0..16).fold(0, |below, bit| {
            let draw = self.0.next_u64();
            if threshold >> bit & 1 == 1 { below | draw } else { below & draw }
        });
        if threshold > 0xffff { u64::MAX } else { below }
    }
}
