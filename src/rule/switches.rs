//! The toggle buttons of the rule explorer, each with the rule that a click on it gives.

use super::block::{BlockRule, CENTRE};
use super::family::Rule;
use super::line::LineRule;
use serde::Serialize;
use ts_rs::TS;

/// The toggles for one rule. A list that does not apply to the rule's family is empty.
#[derive(Debug, Default, Serialize, TS)]
pub struct Switches {
    /// The birth toggles, indexed by the number of live neighbours.
    pub birth: Vec<Switch>,
    pub survival: Vec<Switch>,
    /// A one-dimensional rule's cases as textbooks list them, each with its three cells.
    pub cases: Vec<([bool; 3], Switch)>,
}

#[derive(Debug, Serialize, TS)]
pub struct Switch {
    /// `None` if the outcome depends on how the neighbours are arranged.
    pub is_on: Option<bool>,
    /// The rule after a click on this toggle.
    #[ts(type = "string")]
    pub leads_to: Rule,
}

impl Switches {
    pub fn of(rule: &Rule) -> Self {
        if let Rule::Line(line) = *rule {
            let case = |bit: u8| {
                let cells = [4, 2, 1].map(|place| bit & place != 0);
                let leads_to = Rule::Line(LineRule(line.0 ^ 1 << bit));
                (cells, Switch { is_on: Some(line.next(cells)), leads_to })
            };
            return Self { cases: (0..8).rev().map(case).collect(), ..Self::default() };
        }
        let Some(core) = rule.core() else { return Self::default() };
        let neighbours = core.neighbours();
        let switch = |centre: u16, count: u32| {
            let is_case =
                |it: u16| it & CENTRE == centre && (it & neighbours).count_ones() == count;
            let gives =
                |outcome| (0..512).any(|block| is_case(block) && core.next(block) == outcome);
            let is_on = (gives(true) != gives(false)).then(|| gives(true));
            let next = |block| if is_case(block) { is_on != Some(true) } else { core.next(block) };
            Switch { is_on, leads_to: rule.with_core(BlockRule::from_fn(next)) }
        };
        let row =
            |centre| (0..=neighbours.count_ones()).map(|count| switch(centre, count)).collect();
        Self { birth: row(0), survival: row(CENTRE), cases: Vec::new() }
    }
}
