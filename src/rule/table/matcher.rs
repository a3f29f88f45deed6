//! Finds the first case of a `@TABLE` that matches a block, testing 64 cases at a time.
//!
//! Symmetries add no cases. The block is rotated instead, so even `permute` takes no memory.

use super::shape::{SymmetricNeighbourhood, Symmetry};

/// A bit for each state.
pub type StateMask = [u64; 4];

pub fn only(state: u8) -> StateMask {
    let mut set = [0; 4];
    set[usize::from(state / 64)] = 1 << (state % 64);
    set
}

/// A transition, with one state for each of its bound variables.
pub struct Case {
    /// The states allowed for the centre, and then for each neighbour of the ring.
    pub inputs: [StateMask; 9],
    pub output: u8,
}

pub struct Matcher {
    pub states: usize,
    pub shape: SymmetricNeighbourhood,
    batches: Vec<CaseBatch>,
    /// The cases that are not in a batch yet.
    pending: Vec<Case>,
}

/// Up to 64 cases, stored so that one word tests them all.
struct CaseBatch {
    /// At `input * states + state`, a bit for each case that allows that state there.
    allowing: Vec<u64>,
    outputs: [u8; 64],
}

impl Matcher {
    pub fn new(states: usize, shape: SymmetricNeighbourhood) -> Self {
        Self { states, shape, batches: Vec::new(), pending: Vec::new() }
    }

    /// Adds a case, which is matched only once its batch is full or flushed.
    pub fn add(&mut self, case: Case) {
        self.pending.push(case);
        if self.pending.len() == 64 {
            self.flush_batch();
        }
    }

    pub fn flush_batch(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let inputs = 1 + self.shape.ring.len();
        let mut batch =
            CaseBatch { allowing: Vec::with_capacity(inputs * self.states), outputs: [0; 64] };
        for input in 0..inputs {
            for first_state in (0..self.states).step_by(64) {
                let mut square = [0; 64];
                for (row, case) in self.pending.iter().enumerate() {
                    square[row] = case.inputs[input][first_state / 64];
                    batch.outputs[row] = case.output;
                }
                transpose(&mut square);
                batch.allowing.extend_from_slice(&square[..(self.states - first_state).min(64)]);
            }
        }
        self.batches.push(batch);
        self.pending.clear();
    }

    pub fn next(&self, block: [u8; 9]) -> u8 {
        for batch in &self.batches {
            let for_centre = batch.allowing[usize::from(block[4])];
            if for_centre == 0 {
                continue;
            }
            let matching = match &self.shape.symmetry {
                Symmetry::Orders(orders) => orders.iter().fold(0, |all, order| {
                    all | self.match_in_order(batch, for_centre, &block, order)
                }),
                Symmetry::AnyOrder => self.match_in_any_order(batch, for_centre, &block),
            };
            if matching != 0 {
                return batch.outputs[matching.trailing_zeros() as usize];
            }
        }
        block[4]
    }

    #[inline(always)]
    fn allowing(&self, batch: &CaseBatch, position: usize, state: u8) -> u64 {
        batch.allowing[(1 + position) * self.states + usize::from(state)]
    }

    fn match_in_order(
        &self,
        batch: &CaseBatch,
        mut cases: u64,
        block: &[u8; 9],
        order: &[u8],
    ) -> u64 {
        for (position, &cell) in order.iter().enumerate() {
            cases &= self.allowing(batch, position, block[usize::from(cell)]);
            if cases == 0 {
                break;
            }
        }
        cases
    }

    /// The cases that match under some permutation of the neighbours. Assigns the neighbours one by
    /// one, keeping for each set of input positions the cases in which the neighbours so far can
    /// fill exactly that set.
    fn match_in_any_order(&self, batch: &CaseBatch, mut cases: u64, block: &[u8; 9]) -> u64 {
        let size = self.shape.ring.len();
        let mut allowed_at = [[0; 8]; 8];
        for (allowed_at, &cell) in allowed_at.iter_mut().zip(self.shape.ring) {
            let mut anywhere = 0;
            for (position, allowed) in allowed_at[..size].iter_mut().enumerate() {
                *allowed = self.allowing(batch, position, block[usize::from(cell)]);
                anywhere |= *allowed;
            }
            cases &= anywhere;
            if cases == 0 {
                return 0;
            }
        }
        let mut matching = [0; 256];
        matching[0] = cases;
        for taken in 1..1_usize << size {
            let allowed_at = &allowed_at[taken.count_ones() as usize - 1];
            let (mut untried, mut cases) = (taken, 0);
            while untried != 0 {
                let position = untried.trailing_zeros() as usize;
                cases |= matching[taken ^ 1 << position] & allowed_at[position];
                untried &= untried - 1;
            }
            matching[taken] = cases;
        }
        matching[(1 << size) - 1]
    }

    /// The most words that `next` looks up in each batch.
    pub fn lookups_per_batch(&self) -> usize {
        let size = self.shape.ring.len();
        match &self.shape.symmetry {
            Symmetry::Orders(orders) => orders.len() * size,
            Symmetry::AnyOrder => size << (size - 1),
        }
    }

    pub fn work(&self) -> u64 {
        const WORDS_IN_CACHE: usize = 1 << 17;
        let size = self.shape.ring.len();
        let is_cached = self.batches.len() * (1 + size) * self.states < WORDS_IN_CACHE;
        let lookups = self.lookups_per_batch();
        let misses = if is_cached { 0 } else { 150 + 10 * lookups.min(size * size) };
        20 + (self.batches.len() * (40 + 4 * lookups + misses)) as u64
    }
}

/// Transposes a 64×64 matrix of bits, by swapping ever smaller corners.
fn transpose(square: &mut [u64; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low_columns = u64::MAX / ((1 << width) + 1);
        let mut row = 0;
        while row < 64 {
            let differing = (square[row] >> width ^ square[row + width]) & low_columns;
            square[row] ^= differing << width;
            square[row + width] ^= differing;
            row = (row + width + 1) & !width;
        }
    }
}
