//! The layout of a person's byte: the state in the low three bits and, for the ill, the steps spent
//! in that state above them.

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

/// What each step in a state adds to an ill person's byte.
pub const ONE_STEP: u8 = 8;
/// The longest incubation or illness. It also ensures that the cases that one person causes fit in
/// a byte.
pub const MAX_STEPS: u32 = 30;
/// Someone whose immunity has waned.
pub const SUSCEPTIBLE_AGAIN: u8 = SUSCEPTIBLE + ONE_STEP;

#[inline(always)]
pub fn state(person: u8) -> u8 {
    person % ONE_STEP
}

#[inline(always)]
pub fn steps_spent(person: u8) -> u8 {
    person / ONE_STEP
}

pub fn is_case(person: u8) -> bool {
    matches!(state(person), EXPOSED | INFECTIOUS)
}

#[inline(always)]
pub fn was_ill(person: u8) -> bool {
    person > SUSCEPTIBLE && person != VACCINATED
}

pub fn is_valid(person: u8) -> bool {
    usize::from(state(person)) < STATES && u32::from(steps_spent(person)) < MAX_STEPS
}
