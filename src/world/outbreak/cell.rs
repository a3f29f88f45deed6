//! The layout of a cell's byte. From the lowest bit: two bits of state, two that count down after
//! an infection or a cure, and four for a zombie's number of victims.

pub const EMPTY: u8 = 0;
pub const CITIZEN: u8 = 1;
pub const ZOMBIE: u8 = 2;
pub const IMMUNE: u8 = 3;

pub const MAX_VICTIMS: u8 = 15;

const ONE_FRESH_STEP: u8 = 1 << 2;
const ONE_VICTIM: u8 = 1 << 4;

pub const JUST_INFECTED: u8 = ZOMBIE + 3 * ONE_FRESH_STEP;
pub const JUST_CURED: u8 = CITIZEN + 3 * ONE_FRESH_STEP;

#[inline(always)]
pub fn state(cell: u8) -> u8 {
    cell & 3
}

/// For how many more steps the cell's infection or cure is shown.
#[inline(always)]
pub fn fresh_steps(cell: u8) -> u8 {
    (cell / ONE_FRESH_STEP) & 3
}

#[inline(always)]
pub fn victims(cell: u8) -> u8 {
    cell / ONE_VICTIM
}

/// The cell one step later.
#[inline(always)]
pub fn aged(cell: u8) -> u8 {
    cell - fresh_steps(cell).min(1) * ONE_FRESH_STEP
}

/// The zombie with one more victim, up to [`MAX_VICTIMS`].
pub fn with_another_victim(cell: u8) -> u8 {
    cell.checked_add(ONE_VICTIM).unwrap_or(cell)
}
