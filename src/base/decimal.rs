//! Numbers as links and scenes hold them: to nine places, with no exponent.

use super::error::{Result, fail};
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Decimal(pub f64);

impl Decimal {
    /// The nearest number that survives being written and read again.
    pub fn rounded(self) -> f64 {
        if self.0.fract() == 0.0 { self.0 + 0.0 } else { (self.0 * 1e9).round() / 1e9 }
    }

    /// Reads forms such as `12`, `-0.5` and `.25`, but no word such as `inf`.
    pub fn parse(text: &str) -> Option<f64> {
        text.parse().ok().filter(|_| text.bytes().all(|byte| b"-.0123456789".contains(&byte)))
    }
}

/// The number in a field of the page, which gives NaN when it has none.
pub fn filled(number: f64, field: &str) -> Result<f64> {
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
