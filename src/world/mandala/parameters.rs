//! Mandala's settings in the form that a step uses.

use super::settings::{BIRTH, DENSITY, MAX_AGE, SEED_SIZE, SURVIVAL, shows_trails};
use crate::base::Chance;
use crate::settings::Settings;
use crate::settings::common::SEED;

#[derive(Clone)]
pub struct MandalaParameters {
    /// For each age, a bit for each neighbour count with which a cell is on in the next step.
    pub lives_with: Box<[u32; 256]>,
    pub seed: u32,
    pub seed_size: i64,
    pub density: Chance,
    pub shows_trails: bool,
}

impl MandalaParameters {
    pub fn of(settings: &Settings) -> Self {
        let mut lives_with = Box::new([0; 256]);
        lives_with[0] = settings.counts(&BIRTH).0;
        lives_with[1..settings.whole(&MAX_AGE) as usize].fill(settings.counts(&SURVIVAL).0);
        Self {
            lives_with,
            seed: settings.whole(&SEED),
            seed_size: settings.whole(&SEED_SIZE).into(),
            density: Chance::new(settings.number(&DENSITY)),
            shows_trails: shows_trails(settings),
        }
    }
}
