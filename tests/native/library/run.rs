//! Runs a library pattern on the plane, and compares its cells.

use crate::support::plane_engine;
use lifetank::base::{Budget, CellSet, Cells, Point};
use lifetank::engine::Engine;
use lifetank::library::LibraryEntry;
use lifetank::rule::Rule;
use std::collections::HashSet;

pub struct Run {
    engine: Box<dyn Engine>,
    pub rule: Rule,
}

impl Run {
    pub fn of(entry: &LibraryEntry) -> Self {
        let pattern = entry.pattern().unwrap();
        Self::new(pattern.cells, pattern.rule)
    }

    pub fn new(cells: Cells, rule: Rule) -> Self {
        Self { engine: plane_engine(cells, rule.clone(), 512 << 20), rule }
    }

    /// The cells after that many more generations.
    pub fn after(&mut self, generations: u32) -> CellSet {
        let mut left = u64::from(generations);
        while left > 0 {
            left -= self.engine.advance(left, &mut Budget::unlimited()).unwrap();
        }
        self.engine.cells().unwrap().into_list().unwrap()
    }
}

pub fn corner(cells: &CellSet) -> Point {
    cells.bounds().unwrap_or_default().corner()
}

pub fn shape(cells: &CellSet) -> CellSet {
    cells.moved(-corner(cells).x, -corner(cells).y).unwrap()
}

/// The cells that `others` lacks, or has in another state.
pub fn without(cells: &CellSet, others: &CellSet) -> CellSet {
    let others: HashSet<_> = others.cells().map(|(at, state)| (at.x, at.y, state)).collect();
    let is_left = |&(at, state): &(Point, u8)| !others.contains(&(at.x, at.y, state));
    CellSet::from_cells(cells.cells().filter(is_left)).unwrap()
}
