//! The mean of some runs, and its 95% confidence interval by Student's t.

use super::design::MAX_SEEDS;
use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};
use std::sync::LazyLock;

/// Values beyond this size are scaled down, so that their squares cannot overflow.
const HUGE: f64 = 1e150;

/// The quantile for 1 degree of freedom, then for 2, and so on. One table has thousands of means.
static QUANTILES: LazyLock<Vec<f64>> =
    LazyLock::new(|| (1..MAX_SEEDS as u32).map(t_quantile_975).collect());

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// The sample standard deviation. Like the interval, it needs at least two runs.
    pub deviation: Option<f64>,
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    /// Takes one value for each seed. `None` if there are no values.
    pub fn of(values: &[f64]) -> Option<Self> {
        let size = values.iter().map(|value| value.abs()).reduce(f64::max)?;
        let (count, unit) = (values.len() as f64, if size > HUGE { size } else { 1.0 });
        let in_units = || values.iter().map(|value| value / unit);
        // Summing equal values leaves rounding noise, which would pass for a spread.
        let are_equal = values.iter().all(|&value| value == values[0]);
        let mean = if are_equal { values[0] / unit } else { in_units().sum::<f64>() / count };
        let squares: f64 = in_units().map(|value| (value - mean) * (value - mean)).sum();
        let deviation = (count > 1.0).then(|| (squares / (count - 1.0)).sqrt());
        let rescaled = |number: f64| (number * unit).clamp(f64::MIN, f64::MAX);
        let interval = deviation.map(|deviation| {
            let margin = QUANTILES[values.len() - 2] * deviation / count.sqrt();
            [mean - margin, mean + margin].map(rescaled)
        });
        Some(Self { mean: rescaled(mean), deviation: deviation.map(rescaled), interval })
    }
}

/// The t within which 95% of Student's distribution lies, with this many degrees of freedom.
pub fn t_quantile_975(degrees: u32) -> f64 {
    let (mut low, mut high) = (0.0_f64, FRAC_PI_2);
    for _ in 0..f64::MANTISSA_DIGITS {
        let angle = low.midpoint(high);
        *(if share_within(angle, degrees) < 0.95 { &mut low } else { &mut high }) = angle;
    }
    let cosine = libm::cos(low);
    (f64::from(degrees) * (1.0 - cosine * cosine)).sqrt() / cosine
}

/// The share of the distribution between −t and t, where t = √degrees × tan(angle). For whole
/// degrees of freedom, it is a finite series in the cosine.
fn share_within(angle: f64, degrees: u32) -> f64 {
    let (cosine, is_odd) = (libm::cos(angle), degrees % 2 == 1);
    let (mut term, mut sum) = (if is_odd { cosine } else { 1.0 }, 0.0);
    for power in (degrees % 2..degrees - 1).step_by(2).map(f64::from) {
        sum += term;
        term *= cosine * cosine * (power + 1.0) / (power + 2.0);
    }
    let series = libm::sin(angle) * sum;
    if is_odd { FRAC_2_PI * (angle + series) } else { series }
}
