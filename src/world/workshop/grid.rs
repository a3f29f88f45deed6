//! Every cell's state and age, and how many cells each state has.

use crate::base::Size;
use crate::engine::ByteBoard;
use crate::world::language::{MOST_STATES, States};

#[derive(Clone)]
pub struct Grid {
    pub board: ByteBoard,
    /// What the clock read when each occupant took its state. It is empty while no rule reads ages.
    births: Vec<u32>,
    /// It counts steps, and may wrap around.
    pub clock: u32,
    tallies: [u32; MOST_STATES],
}

impl Grid {
    pub fn empty(size: Size, has_ages: bool) -> Self {
        let mut tallies = [0; MOST_STATES];
        tallies[0] = size.area() as u32;
        let births = if has_ages { vec![0; size.area()] } else { Vec::new() };
        Self { board: ByteBoard::new(size), births, clock: 0, tallies }
    }

    /// Takes the cells of `other` that fit, from the top left. `states` says what each of its states
    /// is here, if anything.
    pub fn copy_row(&mut self, other: &Self, y: usize, states: &[Option<u8>]) {
        let (width, its_width) = (self.board.size().width, other.board.size().width);
        for (x, &old) in other.board.row(y).iter().enumerate().take(width) {
            if let Some(state) = states[usize::from(old)] {
                self.put(y * width + x, state, other.age(y * its_width + x));
            }
        }
    }

    #[inline(always)]
    pub fn state(&self, index: usize) -> u8 {
        self.board.cells()[index]
    }

    #[inline(always)]
    pub fn age(&self, index: usize) -> u32 {
        self.births.get(index).map_or(0, |&birth| self.clock.wrapping_sub(birth))
    }

    pub fn has_ages(&self) -> bool {
        !self.births.is_empty()
    }

    pub fn total(&self, states: States) -> u32 {
        states.iter().map(|state| self.tallies[usize::from(state)]).sum()
    }

    #[inline(always)]
    pub fn put(&mut self, index: usize, state: u8, age: u32) {
        let old = std::mem::replace(&mut self.board.cells_mut()[index], state);
        self.tallies[usize::from(old) % MOST_STATES] -= 1;
        self.tallies[usize::from(state) % MOST_STATES] += 1;
        if let Some(birth) = self.births.get_mut(index) {
            *birth = self.clock.wrapping_sub(age);
        }
    }

    /// Moves an occupant, which keeps its age if it keeps its state.
    #[inline(always)]
    pub fn carry(&mut self, from: usize, to: usize, arriving: u8, leaving: u8) {
        let age = if arriving == self.state(from) { self.age(from) } else { 0 };
        self.put(to, arriving, age);
        self.put(from, leaving, 0);
    }

    pub fn bytes(&self) -> usize {
        self.board.cells().len() + 4 * self.births.len()
    }
}
