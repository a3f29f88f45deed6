//! Numbers as text, to nine decimal places. The standard library's float formatting and parsing
//! would add some 20 KB to the download.

use std::fmt;

const BILLION: u64 = 1_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Decimal(pub f64);

impl Decimal {
    /// The nearest number that survives being written and read again.
    pub fn rounded(self) -> f64 {
        if self.0.fract() == 0.0 { self.0 + 0.0 } else { (self.0 * 1e9).round() / 1e9 }
    }

    /// Reads forms such as `12`, `-0.5` and `.25`.
    pub fn parse(text: &str) -> Option<f64> {
        let (sign, unsigned) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let mut digits = whole.chars().chain(fraction.chars()).peekable();
        digits.peek()?;
        let scaled =
            digits.try_fold(0.0, |sum, digit| Some(sum * 10.0 + f64::from(digit.to_digit(10)?)))?;
        Some(sign * scaled / fraction.chars().fold(1.0, |scale, _| scale * 10.0))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0.0 { "-" } else { "" };
        let size = Self(self.0.abs()).rounded();
        if size.is_nan() {
            return out.write_str("NaN");
        }
        if size >= u64::MAX as f64 {
            return write!(
                out,
                "{sign}{}",
                if size.is_finite() { "a huge number" } else { "Infinity" }
            );
        }
        let billionths = (size.fract() * BILLION as f64).round() as u64;
        let text = format!("{sign}{}.{billionths:09}", size as u64);
        out.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::Decimal;

    #[test]
    fn rounded_numbers_survive_text() {
        for number in [0.0, 0.33, 1.0 / 3.0, 0.046875, -2.5, 100.0, 4_294_967_295.0, 1e-9] {
            let rounded = Decimal(number).rounded();
            assert_eq!(Decimal::parse(&Decimal(number).to_string()), Some(rounded));
        }
        assert_eq!(Decimal(120.5).to_string(), "120.5");
    }

    #[test]
    fn other_text_is_no_number() {
        for text in ["", ".", "-", "1e5", "1.2.3", "two"] {
            assert_eq!(Decimal::parse(text), None, "{text}");
        }
    }
}
