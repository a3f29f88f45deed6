//! A rule as files write it, with Golly's suffix for a surface: `B3/S23:T80,60`.

use super::options::ReadOptions;
use super::surface;
use crate::base::{Result, Topology, fail};
use crate::rule::{self, HistoryRule, Rule};

const SUPER_STATES: usize = 26;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct RuleField {
    pub rule: Rule,
    pub topology: Topology,
    /// How many more states the file's rule has than `rule`, as when a Super rule is read as
    /// History.
    extra_states: usize,
}

/// The states that a file may use. Those from `states` up to `written_states` are read as alive if
/// odd.
#[derive(Clone, Copy, PartialEq)]
pub struct Alphabet {
    pub states: usize,
    pub written_states: usize,
}

impl RuleField {
    pub fn of(rule: Rule) -> Self {
        Self { rule, ..Self::default() }
    }

    pub fn parse(text: &str, options: &ReadOptions) -> Result<Self> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let (name, suffix) = (name.trim(), suffix.trim());
        let as_history = |core: &str| rule::parse(&format!("{core}{}", HistoryRule::SUFFIX)).ok();
        let (rule, is_super) =
            match (options.table(name)?, name.strip_suffix("Super").and_then(as_history)) {
                (Some(table), _) => (Rule::Table(table), false),
                (None, Some(history)) => (history, true),
                (None, None) => (rule::parse(name)?, false),
            };
        let written_states = if is_super { SUPER_STATES } else { rule.states() };
        let topology = if suffix.is_empty() { Topology::Plane } else { surface::parse(suffix)? };
        Ok(Self { extra_states: written_states - rule.states(), rule, topology })
    }

    pub fn alphabet(&self) -> Alphabet {
        let states = self.rule.states();
        Alphabet { states, written_states: states + self.extra_states }
    }

    /// A warning, if some of the file's states are lost.
    pub fn loss(&self) -> Option<&'static str> {
        (self.extra_states > 0).then_some(
            "a Super rule was opened as History, so its states past 6 are only alive or dead",
        )
    }
}

impl Alphabet {
    pub fn of(states: usize) -> Self {
        Self { states, written_states: states }
    }

    #[inline]
    pub fn state(self, written: usize) -> Result<u8> {
        match written {
            _ if written < self.states => Ok(written as u8),
            _ if written < self.written_states => Ok(written as u8 & 1),
            _ if self.written_states == 2 => {
                fail!("state {written} is a cell of a multi-state rule; the two states are 0 and 1")
            }
            _ => fail!(
                "there is a cell of state {written}, but the rule's last is {}",
                self.written_states - 1
            ),
        }
    }
}

pub fn write(rule: &Rule, topology: Topology) -> String {
    format!("{rule}{}", surface::suffix(topology))
}
