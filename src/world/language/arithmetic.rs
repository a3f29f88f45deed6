//! The operators and comparisons. Every result is finite, and the same on every machine.

/// Numbers this close are equal, so that `10% * 3 = 30%` holds.
pub const TOLERANCE: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Raise,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Operator {
    #[inline(always)]
    pub fn apply(self, left: f64, right: f64) -> f64 {
        let exact = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide if right == 0.0 => 0.0,
            Self::Divide => left / right,
            Self::Raise => power(left, right).unwrap_or(0.0),
        };
        exact.clamp(f64::MIN, f64::MAX)
    }
}

impl Comparison {
    /// Whether the comparison holds, given its left side minus its right side.
    #[inline(always)]
    pub fn holds(self, difference: f64) -> bool {
        match self {
            Self::Equal => difference.abs() <= TOLERANCE,
            Self::Unequal => difference.abs() > TOLERANCE,
            Self::Less => difference < -TOLERANCE,
            Self::AtMost => difference <= TOLERANCE,
            Self::Greater => difference > TOLERANCE,
            Self::AtLeast => difference >= -TOLERANCE,
        }
    }
}

/// `None` if there is no such real number, as for the square root of -1.
///
/// The standard `powf` and `powi` may round differently from one platform to another.
pub fn power(base: f64, exponent: f64) -> Option<f64> {
    let whole = exponent.round();
    if base == 0.0 && exponent < -TOLERANCE {
        // This is a division by zero, which gives 0 in the language.
        Some(0.0)
    } else if (exponent - whole).abs() <= TOLERANCE && whole.abs() <= i32::MAX.into() {
        Some(whole_power(base, whole as i32))
    } else {
        Some(libm::pow(base, exponent)).filter(|result| !result.is_nan())
    }
}

/// Exponentiation by squaring. Seeded runs depend on the last bit of the result, in which
/// `libm::pow` may differ.
fn whole_power(base: f64, exponent: i32) -> f64 {
    let (mut result, mut square, mut bits) = (1.0, base, exponent.unsigned_abs());
    while bits > 0 {
        if bits & 1 == 1 {
            result *= square;
        }
        (square, bits) = (square * square, bits >> 1);
    }
    if exponent < 0 { 1.0 / result } else { result }
}
