//! Numbers as links and scenes write them: up to nine decimal places, with no exponent.

use super::error::{Result, fail};
use std::fmt;

const MAX_PLACES: u32 = 9;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Decimal(pub f64);

impl Decimal {
    /// The nearest number that survives being written and read again.
    pub fn rounded(self) -> f64 {
        if self.0.fract() == 0.0 { self.0 + 0.0 } else { (self.0 * 1e9).round() / 1e9 }
    }

    /// Rounds for display to `places` decimals, or to more if a small number needs them to show two
    /// significant digits.
    pub fn shortened(self, places: u32) -> Self {
        let has_two_digits = |&places: &u32| self.0.abs() * scale(places) >= 10.0;
        let scale = scale((places..MAX_PLACES).find(has_two_digits).unwrap_or(MAX_PLACES));
        Self((self.0 * scale).round() / scale)
    }

    /// A share from 0 to 1 as a percentage for display. A share below 1 is never rounded up to 100.
    pub fn percent(share: f64, places: u32) -> Self {
        let exact = Self(100.0 * share);
        let mut shortened = (places..MAX_PLACES).map(|places| exact.shortened(places));
        shortened.find(|percent| percent.0 != 100.0).unwrap_or(exact)
    }

    /// Reads forms such as `12`, `-0.5` and `.25`, but no word such as `inf`.
    pub fn parse(text: &str) -> Option<f64> {
        text.parse().ok().filter(|_| text.bytes().all(|byte| b"-.0123456789".contains(&byte)))
    }
}

fn scale(places: u32) -> f64 {
    10_u32.pow(places).into()
}

/// Fails if `number` is NaN, which is what the page sends for an empty input field.
pub fn require_number(number: f64, field: &str) -> Result<f64> {
    if number.is_nan() {
        fail!("type a number for {field}");
    }
    Ok(number)
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0.0 { "-" } else { "" };
        match self.rounded() {
            number if number.is_infinite() => write!(out, "{sign}Infinity"),
            number if number.abs() >= u64::MAX as f64 => write!(out, "{sign}a huge number"),
            number => out.pad(format!("{number:.9}").trim_end_matches('0').trim_end_matches('.')),
        }
    }
}
