//! A rule together with the topology on which it runs.

use super::block::BlockRule;
use super::family::Rule;
use crate::base::{Point, Topology};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Automaton<Family = Rule> {
    pub rule: Family,
    pub topology: Topology,
}

impl Automaton {
    /// This automaton with its rule as a [`BlockRule`], if the rule is of that family.
    pub fn to_block_rule(&self) -> Option<Automaton<BlockRule>> {
        let Rule::Block(rule) = self.rule else { return None };
        Some(Automaton { rule, topology: self.topology })
    }
}

impl<Family> Automaton<Family> {
    /// The cell at bit `bit` of the 3×3 block around `centre`, or `None` beyond a wall.
    pub fn neighbour_at_bit(&self, centre: Point, bit: u32) -> Option<Point> {
        self.topology.resolve(centre.offset(i64::from(bit % 3) - 1, i64::from(bit / 3) - 1))
    }
}
