//! A rule of any family.

use super::block::BlockRule;
use super::generations::Generations;
use super::history::{self, HistoryRule};
use super::larger::LargerRule;
use super::line::LineRule;
use super::neighbourhood::{N, NE, NW, Neighbourhood};
use super::table::RuleTable;
use crate::base::{LeafKind, Point};
use serde::{Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rule {
    Block(BlockRule),
    Line(LineRule),
    Generations(Generations),
    History(HistoryRule),
    Larger(Arc<LargerRule>),
    Table(Arc<RuleTable>),
}

impl Rule {
    /// The notation of the default rule. `cli/main.js` has a copy.
    pub const DEFAULT_NOTATION: &str = "B3/S23";

    pub fn states(&self) -> usize {
        match self {
            Self::Block(_) | Self::Line(_) => 2,
            Self::Generations(rule) => rule.states,
            Self::History(_) => history::STATE_NAMES.len(),
            Self::Larger(rule) => rule.states,
            Self::Table(table) => table.states,
        }
    }

    pub fn state_names(&self) -> Vec<String> {
        let name = |state: usize| match (self, state) {
            (Self::History(_), _) => history::STATE_NAMES[state].into(),
            (Self::Table(table), _) => {
                table.names[state].clone().unwrap_or(format!("State {state}"))
            }
            (_, 0) => "Dead".into(),
            (_, 1) => "Alive".into(),
            _ if self.states() == 3 => "Dying".into(),
            _ => format!("Dying {}", state - 1),
        };
        (0..self.states()).map(name).collect()
    }

    /// Whether a cell of this state counts toward the population.
    pub fn is_alive(&self, state: u8) -> bool {
        if matches!(self, Self::History(_)) { HistoryRule::is_alive(state) } else { state != 0 }
    }

    /// The state that a cell gets when the rule changes from `earlier` to this one.
    pub fn state_after_switch(&self, earlier: &Self, state: u8) -> u8 {
        match earlier {
            _ if usize::from(state) < self.states() => state,
            Self::History(_) => HistoryRule::is_alive(state).into(),
            _ => 0,
        }
    }

    /// Whether cells stored under the `earlier` rule need no conversion for this one.
    pub fn can_reuse_cells_of(&self, earlier: &Self) -> bool {
        let mut states = (0..=u8::MAX).take(earlier.states());
        self.leaf_kind() == earlier.leaf_kind()
            && states.all(|state| self.state_after_switch(earlier, state) == state)
    }

    /// How many cells away a neighbour may be.
    pub fn reach(&self) -> usize {
        if let Self::Larger(rule) = self { rule.reach as usize } else { 1 }
    }

    /// Whether the cell at this offset from a cell is one of its neighbours.
    pub fn looks_at(&self, Point { x, y }: Point) -> bool {
        let neighbours = match self {
            Self::Larger(rule) => return (x, y) != (0, 0) && rule.covers(x, y),
            Self::Line(_) => NW | N | NE,
            Self::Table(table) => table.neighbours,
            _ => self.core().map_or(0, |rule| rule.neighbours()),
        };
        x.abs().max(y.abs()) <= 1 && neighbours >> (3 * y + x + 4) & 1 == 1
    }

    /// The next state of one cell, given the state at each offset from it. Engines have faster
    /// ways.
    pub fn next(&self, state_at: &dyn Fn(Point) -> u8) -> u8 {
        let block =
            std::array::from_fn(|at| state_at(Point::new(at as i64 % 3 - 1, at as i64 / 3 - 1)));
        match self {
            Self::Block(rule) => Generations { rule: *rule, states: 2 }.next(block),
            Self::Line(rule) => Generations { rule: rule.to_block_rule(), states: 2 }.next(block),
            Self::Generations(rule) => rule.next(block),
            Self::History(rule) => rule.next(block, rule.0.neighbours()),
            Self::Larger(rule) => rule.next(state_at),
            Self::Table(table) => table.next(block),
        }
    }

    /// The rule as a [`BlockRule`], if one can express all of it.
    pub fn as_block(&self) -> Option<BlockRule> {
        match *self {
            Self::Block(rule) => Some(rule),
            Self::Line(rule) => Some(rule.to_block_rule()),
            _ => None,
        }
    }

    /// The two-state rule that decides births and survivals, for the families that are built on
    /// one.
    pub fn core(&self) -> Option<BlockRule> {
        match *self {
            Self::Block(rule)
            | Self::Generations(Generations { rule, .. })
            | Self::History(HistoryRule(rule)) => Some(rule),
            _ => None,
        }
    }

    pub(super) fn with_core(&self, rule: BlockRule) -> Self {
        match *self {
            Self::Generations(Generations { states, .. }) => {
                Self::Generations(Generations { rule, states })
            }
            Self::History(_) => Self::History(HistoryRule(rule)),
            _ => Self::Block(rule),
        }
    }

    pub fn without_history(&self) -> Self {
        if let Self::History(HistoryRule(rule)) = *self { Self::Block(rule) } else { self.clone() }
    }

    pub fn table(&self) -> Option<&Arc<RuleTable>> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// The kind of quadtree leaf that holds this rule's cells, here and in Golly's files.
    pub fn leaf_kind(&self) -> LeafKind {
        match self {
            Self::Block(_) | Self::Line(_) => LeafKind::Bits,
            Self::Larger(rule) if rule.states == 2 => LeafKind::Bits,
            _ => LeafKind::States,
        }
    }

    pub fn is_hexagonal(&self) -> bool {
        let neighbours = self.table().map(|table| table.neighbours);
        neighbours.or_else(|| Some(self.core()?.neighbours()))
            == Some(Neighbourhood::HEXAGONAL.cells)
    }

    /// The rule, if it is an odd-numbered one-dimensional rule. Such a rule would fill every empty
    /// row at once, so it is applied to one row per step, and a board's future depends on its
    /// generation.
    pub fn odd_line_rule(&self) -> Option<LineRule> {
        match *self {
            Self::Line(rule) if rule.is_odd() => Some(rule),
            _ => None,
        }
    }

    /// Whether empty space comes alive, which only a bounded board can show.
    pub fn fills_empty_space(&self) -> bool {
        match self {
            Self::Line(rule) => rule.is_odd(),
            Self::Larger(rule) => rule.fills_empty_space(),
            Self::Table(table) => table.next([0; 9]) != 0,
            _ => self.core().is_some_and(|rule| rule.fills_empty_space()),
        }
    }

    /// What a message calls a rule that fills empty space.
    pub fn space_filling_kind(&self) -> &'static str {
        if matches!(self, Self::Line(_)) { "an odd-numbered rule" } else { "a B0 rule" }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::Block(BlockRule::default())
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // Working out the notation is slow, and nearly every first board has the default rule.
            _ if *self == Self::default() => out.write_str(Self::DEFAULT_NOTATION),
            Self::Block(rule) => rule.fmt(out),
            Self::Line(rule) => rule.fmt(out),
            Self::Generations(rule) => rule.fmt(out),
            Self::History(rule) => rule.fmt(out),
            Self::Larger(rule) => rule.fmt(out),
            Self::Table(table) => out.write_str(&table.name),
        }
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
