//! An interning pool, which keeps one copy of each value under an index that never changes.

use crate::base::memory::has_memory;

/// Every index fits in this many bits.
pub const INDEX_BITS: u32 = 25;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;
/// Values live in chunks, so that growing never copies them or leaves holes in wasm memory.
const CHUNK: usize = 1024;

pub trait Pooled: Copy + Default {
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
}

pub struct Pool<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    /// The first index that has never been used. Index 0 holds the default value.
    end: u32,
    free: Vec<u32>,
    /// An open-addressed hash table. A slot is 0, or an index with seven bits of its value's hash
    /// above it.
    slots: Vec<u32>,
    /// Whether the machine had no memory to spare when the pool last grew.
    pub is_out_of_memory: bool,
}

impl<T: Pooled> Default for Pool<T> {
    fn default() -> Self {
        let (chunks, slots) = (vec![Self::chunk()], vec![0; CHUNK]);
        Self { chunks, end: 1, free: Vec::new(), slots, is_out_of_memory: false }
    }
}

impl<T: Pooled> Pool<T> {
    #[inline(always)]
    pub fn get(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }

    /// Returns the index of `value`, adding the value if it is new.
    #[inline(always)]
    pub fn intern(&mut self, value: &T) -> u32 {
        let (mut at, tag) = self.slot_and_tag(value);
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                return self.add(value, at, tag);
            }
            if slot & !INDEX_MASK == tag && self.get(slot & INDEX_MASK).is_same(value) {
                return slot & INDEX_MASK;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    pub fn end(&self) -> u32 {
        self.end
    }

    /// The memory of the values in use, including their worst-case share of the hash table.
    #[inline(always)]
    pub fn bytes(&self) -> usize {
        self.count() * (size_of::<T>() + 16)
    }

    #[inline(always)]
    pub fn cannot_grow(&self) -> bool {
        self.is_out_of_memory || self.count() > INDEX_MASK as usize - CHUNK
    }

    /// Frees every value whose index is not marked.
    pub fn retain(&mut self, marks: &[bool]) {
        self.free.clear();
        self.is_out_of_memory = false;
        self.slots.fill(0);
        for index in (1..self.end).rev() {
            if marks[index as usize] { self.insert_slot(index) } else { self.free.push(index) }
        }
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.end as usize - self.free.len()
    }

    #[inline(always)]
    fn slot_and_tag(&self, value: &T) -> (usize, u32) {
        let hash = value.hash();
        let hash = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> 37) as usize & (self.slots.len() - 1), (hash >> 5) as u32 & !INDEX_MASK)
    }

    fn add(&mut self, value: &T, at: usize, tag: u32) -> u32 {
        let index = self.free.pop().unwrap_or(self.end);
        if index == self.end {
            self.end += 1;
            if index as usize == self.chunks.len() * CHUNK {
                self.chunks.push(Self::chunk());
                // The slots may be about to double, and a collection needs about as much.
                self.is_out_of_memory = !has_memory(2 * size_of_val(self.slots.as_slice()));
            }
        }
        *self.get_mut(index) = *value;
        self.slots[at] = tag | index;
        // `end` grows only when the free list is empty, so every index below it is in use.
        if self.end as usize * 8 > self.slots.len() * 5 && !self.is_out_of_memory {
            let doubled = 2 * std::mem::take(&mut self.slots).len();
            self.slots = vec![0; doubled];
            (1..self.end).for_each(|index| self.insert_slot(index));
        }
        index
    }

    #[inline(always)]
    fn insert_slot(&mut self, index: u32) {
        let (mut at, tag) = self.slot_and_tag(self.get(index));
        while self.slots[at] != 0 {
            at = (at + 1) & (self.slots.len() - 1);
        }
        self.slots[at] = tag | index;
    }

    #[cold]
    fn chunk() -> Box<[T; CHUNK]> {
        Box::new([T::default(); CHUNK])
    }
}
