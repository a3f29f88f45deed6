//! How a speed maps to the length of a step, and the speeds that the slider offers.

use super::Run;
use crate::base::{Decimal, grouped};
use crate::settings::Settings;
use crate::settings::common::{INFINITE, SPEED, SPEED_STOPS, TOP_SPEED};
use serde::Serialize;
use ts_rs::TS;

/// On the plane, speeds above this come from leaps: `LEAPS_A_SECOND` steps, each of 2^k
/// generations.
const FASTEST_SINGLE_STEPS: f64 = 1000.0;
const LEAPS_A_SECOND: f64 = 60.0;
const LEAP_POWERS: [u32; 13] = [5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40];

#[derive(Debug, Serialize, TS)]
pub struct Speeds {
    /// The rate and the label of each of the slider's stops.
    pub stops: Vec<(f64, String)>,
    /// The index of the stop at or above the present speed.
    pub position: usize,
    pub reading: String,
    /// The labels at the slider's two ends.
    pub ends: [String; 2],
    /// Whether the speed means "as fast as it goes".
    pub is_max_speed: bool,
}

impl Speeds {
    pub fn of(run: &Run) -> Self {
        let (mut rates, is_plane) = (SPEED_STOPS.to_vec(), run.world.is_infinite());
        if is_plane {
            rates.retain(|&rate| rate <= FASTEST_SINGLE_STEPS);
            rates.extend(LEAP_POWERS.map(|power| LEAPS_A_SECOND * (1_u64 << power) as f64));
        }
        let speed = run.settings.number(&SPEED);
        Self {
            position: rates.partition_point(|&rate| rate < speed),
            stops: rates.into_iter().map(|rate| (rate, reading(rate, is_plane))).collect(),
            reading: reading(speed, is_plane),
            ends: [SPEED_STOPS[0], TOP_SPEED].map(|rate| reading(rate, false)),
            is_max_speed: speed >= TOP_SPEED && !is_plane,
        }
    }
}

pub fn generations_per_step(run: &Run) -> u64 {
    let speed = run.settings.number(&SPEED);
    // A user who slows a script down would not wait for its long steps.
    let scripted = run.notes.playback.step_at(run.generation).filter(|&step| step as f64 <= speed);
    scripted.unwrap_or(1).max(1 << leap_power(speed, run.world.is_infinite()).unwrap_or(0))
}

/// A very high speed means leaps on the plane but "Max" on a board. So when `to` has the other kind
/// of surface than `from`, its speed is capped.
pub fn limit_speed_across_surfaces(from: &Settings, to: &mut Settings) {
    let is_plane = to.is_on(&INFINITE);
    if from.is_on(&INFINITE) != is_plane && to.number(&SPEED) > FASTEST_SINGLE_STEPS {
        let fastest = if is_plane { FASTEST_SINGLE_STEPS } else { TOP_SPEED };
        let was_set = to.set(SPEED.name, fastest.into());
        debug_assert!(was_set.is_ok(), "both are stops of the slider");
    }
}

fn leap_power(rate: f64, is_plane: bool) -> Option<u32> {
    (is_plane && rate > FASTEST_SINGLE_STEPS).then(|| ((rate / LEAPS_A_SECOND) as u64).ilog2())
}

fn reading(rate: f64, is_plane: bool) -> String {
    match leap_power(rate, is_plane) {
        Some(power) => format!("{} a step", round_number(1 << power)),
        None if rate >= TOP_SPEED => "Max".into(),
        None if rate >= 1000.0 => format!("{}/s", grouped(rate.round() as u64)),
        None => format!("{}/s", Decimal((rate * 1000.0).round() / 1000.0)),
    }
}

fn round_number(number: u64) -> String {
    let units = [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")];
    match units.into_iter().find(|&(unit, _)| number as f64 >= unit) {
        Some((unit, name)) => format!("{} {name}", (number as f64 / unit).round()),
        None => grouped(number),
    }
}
