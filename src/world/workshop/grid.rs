//! Every cell's state and age, and how many cells each state has.

use crate::base::{JobContext, Point, Result, Size};
use crate::engine::ByteBoard;
use crate::format::scene::damaged;
use crate::format::{Scene, SceneText};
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

    /// Every cell with its state and its age, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Point, u8, u32)> {
        let points = self.board.size().rect().points().enumerate();
        points.map(|(index, cell)| (cell, self.state(index), self.age(index)))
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

    /// Adds a scene's line for the states under the first key, and one for any ages under the second.
    pub async fn write(
        &self,
        scene: &mut SceneText,
        [cells_key, ages_key]: [&str; 2],
        context: &JobContext,
    ) -> Result<()> {
        scene.put_layer(cells_key, self.board.cells(), context).await?;
        if !self.has_ages() {
            return Ok(());
        }
        // The lowest byte of every age, then the next of every age, and so on, packs well.
        let (mut bytes, area) = (Vec::new(), self.board.size().area());
        for shift in [0, 8, 16, 24] {
            bytes.extend((0..area).map(|index| (self.age(index) >> shift) as u8));
            context.spend(2 * area as u64).await;
        }
        scene.put_layer(ages_key, &bytes, context).await
    }

    /// Takes those lines back. A cell must be less than `states`.
    pub async fn read(
        &mut self,
        scene: &Scene,
        [cells_key, ages_key]: [&str; 2],
        states: usize,
        context: &JobContext,
    ) -> Result<()> {
        let (size, area) = (self.board.size(), self.board.size().area());
        let cells = scene.layer(cells_key, area, context).await?;
        if cells.iter().any(|&state| usize::from(state) >= states) {
            return Err(damaged(cells_key));
        }
        let ages = match scene.find(ages_key) {
            Some(_) => scene.layer(ages_key, 4 * area, context).await?,
            None => vec![0; 4 * area],
        };
        for y in 0..size.height {
            for index in y * size.width..(y + 1) * size.width {
                let age = [0, 1, 2, 3].map(|byte| ages[byte * area + index]);
                self.put(index, cells[index], u32::from_le_bytes(age));
            }
            context.spend(10 * size.width as u64).await;
        }
        Ok(())
    }
}
