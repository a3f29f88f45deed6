//! A person in one byte: a state, and for a case, the steps spent in it.

pub const EMPTY: u8 = 0;
pub const SUSCEPTIBLE: u8 = 1;
pub const EXPOSED: u8 = 2;
pub const INFECTIOUS: u8 = 3;
pub const RECOVERED: u8 = 4;
pub const DEAD: u8 = 5;
pub const VACCINATED: u8 = 6;
pub const STATES: usize = 7;
pub const STATE_NAMES: &[&str] =
    &["Empty", "Susceptible", "Exposed", "Infectious", "Recovered", "Dead", "Vaccinated"];

/// What each further step adds to a case's byte.
pub const A_STEP: u8 = 8;
/// The longest incubation or illness. It also keeps the cases that one person causes in a byte.
pub const MOST_STEPS: u32 = 30;
/// Someone whose immunity has waned.
pub const SUSCEPTIBLE_AGAIN: u8 = SUSCEPTIBLE + A_STEP;

#[inline(always)]
pub fn state(person: u8) -> u8 {
    person % A_STEP
}

#[inline(always)]
pub fn steps_spent(person: u8) -> u8 {
    person / A_STEP
}

pub fn is_case(person: u8) -> bool {
    matches!(state(person), EXPOSED | INFECTIOUS)
}

#[inline(always)]
pub fn was_ill(person: u8) -> bool {
    person > SUSCEPTIBLE && person != VACCINATED
}

pub fn is_valid(person: u8) -> bool {
    usize::from(state(person)) < STATES && u32::from(steps_spent(person)) < MOST_STEPS
}
