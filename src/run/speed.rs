//! What a speed means, and those that the slider offers.

use super::Run;
use crate::base::{Decimal, grouped};
use crate::settings::common::{SPEED, SPEED_STOPS, TOP_SPEED};
use serde::Serialize;
use ts_rs::TS;

/// On the plane, higher speeds come from longer steps: so many a second, each of 2^k generations.
const FASTEST_SINGLE_STEPS: f64 = 1000.0;
const LEAPS_A_SECOND: f64 = 60.0;
const LEAP_POWERS: [u32; 13] = [5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40];

#[derive(Debug, Serialize, TS)]
pub struct Speeds {
    /// Each of the slider's rates, with its reading.
    pub stops: Vec<(f64, String)>,
    /// The stop at or above the present speed.
    pub position: usize,
    pub reading: String,
    /// Whether the speed means "as fast as it goes".
    pub is_flat_out: bool,
}

impl Speeds {
    pub fn of(run: &Run) -> Self {
        let mut rates = SPEED_STOPS.to_vec();
        if run.world.is_infinite() {
            rates.retain(|&rate| rate <= FASTEST_SINGLE_STEPS);
            rates.extend(LEAP_POWERS.map(|power| LEAPS_A_SECOND * (1_u64 << power) as f64));
        }
        let speed = run.settings.number(&SPEED);
        Self {
            position: rates.partition_point(|&rate| rate < speed),
            stops: rates.into_iter().map(|rate| (rate, reading(rate))).collect(),
            reading: reading(speed),
            is_flat_out: speed >= TOP_SPEED && leap_power(speed).is_none(),
        }
    }
}

/// How many generations one step takes.
pub fn stride(run: &Run) -> u64 {
    let speed = run.settings.number(&SPEED);
    let leaps = run.world.is_infinite() && speed > FASTEST_SINGLE_STEPS;
    if leaps { 1 << ((speed / LEAPS_A_SECOND) as u64).ilog2() } else { 1 }
}

fn leap_power(rate: f64) -> Option<u32> {
    let leap = rate / LEAPS_A_SECOND;
    let is_leap =
        rate > FASTEST_SINGLE_STEPS && leap.fract() == 0.0 && (leap as u64).is_power_of_two();
    is_leap.then(|| (leap as u64).ilog2())
}

fn reading(rate: f64) -> String {
    match leap_power(rate) {
        Some(power) => format!("2^{power} a step"),
        None if rate >= TOP_SPEED => "Max".into(),
        None if rate >= 1000.0 => format!("{}/s", grouped(rate.round() as u64)),
        None => format!("{}/s", Decimal((rate * 1000.0).round() / 1000.0)),
    }
}
