//! A rule, and the space in which it runs.

use super::Rule;
use crate::base::{Point, Topology};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Automaton {
    pub rule: Rule,
    pub topology: Topology,
}

impl Automaton {
    /// The cell at one of the nine bits of the block around `centre`; none past a wall.
    pub fn at_bit(&self, centre: Point, bit: u32) -> Option<Point> {
        self.topology.resolve(centre.offset(i64::from(bit % 3) - 1, i64::from(bit / 3) - 1))
    }
}
