//! Splits cells into families that do not affect each other, by watching them live.

use crate::base::{CellSet, Point, Result, set_bits};
use crate::rule::{Automaton, BlockRule};
use rustc_hash::FxHashMap;

pub struct Families {
    /// Each live cell, with a member of its family.
    cells: FxHashMap<Point, u32>,
    /// Union-find: a family's head is its own parent.
    parents: Vec<u32>,
    automaton: Automaton<BlockRule>,
}

impl Families {
    /// At first every cell is a family of its own.
    pub fn new(cells: &CellSet, automaton: Automaton<BlockRule>) -> Self {
        let mut families = Self { cells: FxHashMap::default(), parents: Vec::new(), automaton };
        for (member, cell) in (0..).zip(cells.points()) {
            *families.cells.entry(cell).or_default() = member;
            families.parents.push(member);
        }
        families
    }

    pub fn population(&self) -> u64 {
        self.cells.len() as u64
    }

    pub fn cells(&self) -> Result<CellSet> {
        CellSet::from_points(self.cells.keys().copied())
    }

    /// One generation. Families merge where a cell's fate differs from what each alone would give.
    pub fn step(&mut self) {
        let mut blocks = FxHashMap::<Point, u32>::default();
        for &cell in self.cells.keys() {
            for bit in 0..9 {
                if let Some(centre) = self.automaton.neighbour_at_bit(cell, 8 - bit) {
                    *blocks.entry(centre).or_default() |= 1 << bit;
                }
            }
        }
        blocks.retain(|&centre, block| match self.settle(centre, *block as u16) {
            Some(family) => {
                *block = family;
                true
            }
            None => false,
        });
        self.cells = blocks;
    }

    pub fn split(mut self) -> Vec<Vec<Point>> {
        let mut families = vec![Vec::new(); self.parents.len()];
        for (cell, member) in std::mem::take(&mut self.cells) {
            families[self.head_of(member) as usize].push(cell);
        }
        families
    }

    /// The family of the cell at `centre` in the next generation, if it is alive then.
    fn settle(&mut self, centre: Point, block: u16) -> Option<u32> {
        let mut heads = [u32::MAX; 9];
        for bit in set_bits(block.into()) {
            let member = *self.cells.get(&self.automaton.neighbour_at_bit(centre, bit)?)?;
            heads[bit as usize] = self.head_of(member);
        }
        let rule = self.automaton.rule;
        let (mut left, mut parents, mut family) = (block, 0, 0);
        while left != 0 {
            let head = heads[left.trailing_zeros() as usize];
            let own = (0..9).fold(0, |own, bit| own | u16::from(heads[bit] == head) << bit);
            if rule.next(own) {
                (parents, family) = (parents + 1, head);
            }
            left &= !own;
        }
        if parents != u32::from(rule.next(block)) {
            family = heads[block.trailing_zeros() as usize];
            set_bits(block.into())
                .for_each(|bit| self.parents[heads[bit as usize] as usize] = family);
        }
        rule.next(block).then_some(family)
    }

    fn head_of(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }
}
