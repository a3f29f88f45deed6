//! Splits cells into clusters that do not affect each other, by running them and watching which
//! interact.

use crate::base::{CellSet, Point, Result, set_bits};
use crate::rule::{Automaton, BlockRule};
use rustc_hash::FxHashMap;

pub struct Clusters {
    /// Each live cell, with a member of its cluster.
    cells: FxHashMap<Point, u32>,
    /// A union-find forest over the members. A cluster's root is its own parent.
    parents: Vec<u32>,
    automaton: Automaton<BlockRule>,
}

impl Clusters {
    /// At first every cell is a cluster of its own.
    pub fn new(cells: &CellSet, automaton: Automaton<BlockRule>) -> Self {
        let mut clusters = Self { cells: FxHashMap::default(), parents: Vec::new(), automaton };
        for (member, cell) in (0..).zip(cells.points()) {
            *clusters.cells.entry(cell).or_default() = member;
            clusters.parents.push(member);
        }
        clusters
    }

    pub fn population(&self) -> u64 {
        self.cells.len() as u64
    }

    pub fn cells(&self) -> Result<CellSet> {
        CellSet::from_points(self.cells.keys().copied())
    }

    /// Runs one generation. Clusters merge where a cell's next state differs from what each alone
    /// would give.
    pub fn step(&mut self) {
        let mut blocks = FxHashMap::<Point, u32>::default();
        for &cell in self.cells.keys() {
            for bit in 0..9 {
                if let Some(centre) = self.automaton.neighbour_at_bit(cell, 8 - bit) {
                    *blocks.entry(centre).or_default() |= 1 << bit;
                }
            }
        }
        blocks.retain(|&centre, block| match self.step_cell(centre, *block as u16) {
            Some(cluster) => {
                *block = cluster;
                true
            }
            None => false,
        });
        self.cells = blocks;
    }

    pub fn split(mut self) -> Vec<Vec<Point>> {
        let mut clusters = vec![Vec::new(); self.parents.len()];
        for (cell, member) in std::mem::take(&mut self.cells) {
            clusters[self.root_of(member) as usize].push(cell);
        }
        clusters
    }

    /// Merges the clusters that interact at `centre`. Returns that cell's cluster if it is alive in
    /// the next generation.
    fn step_cell(&mut self, centre: Point, block: u16) -> Option<u32> {
        let mut roots = [u32::MAX; 9];
        for bit in set_bits(block.into()) {
            let member = *self.cells.get(&self.automaton.neighbour_at_bit(centre, bit)?)?;
            roots[bit as usize] = self.root_of(member);
        }
        let rule = self.automaton.rule;
        let (mut remaining, mut producers, mut cluster) = (block, 0, 0);
        while remaining != 0 {
            let root = roots[remaining.trailing_zeros() as usize];
            let own = (0..9).fold(0, |own, bit| own | u16::from(roots[bit] == root) << bit);
            if rule.next(own) {
                (producers, cluster) = (producers + 1, root);
            }
            remaining &= !own;
        }
        if producers != u32::from(rule.next(block)) {
            cluster = roots[block.trailing_zeros() as usize];
            set_bits(block.into())
                .for_each(|bit| self.parents[roots[bit as usize] as usize] = cluster);
        }
        rule.next(block).then_some(cluster)
    }

    fn root_of(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }
}
