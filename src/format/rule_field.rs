//! A rule as files give it, with Golly's suffix for a bounded board: `B3/S23:T80,60`.

use crate::base::{Edges, Result, Size, Topology, fail, grouped, quoted};
use crate::rule::Rule;
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RuleField {
    pub rule: Rule,
    pub topology: Topology,
    /// Whether cells have LifeHistory's seven states, of which the odd ones are alive.
    pub has_history: bool,
}

impl RuleField {
    pub fn new(rule: Rule, topology: Topology) -> Self {
        Self { rule, topology, has_history: false }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let (name, suffix) = (name.trim(), suffix.trim());
        let under_history = name.strip_suffix("History").or(name.strip_suffix("history"));
        let rule = match under_history.map(Rule::parse) {
            Some(Ok(rule)) => rule,
            _ => Rule::parse(name)?,
        };
        let topology = if suffix.is_empty() { Topology::Plane } else { parse_board(suffix)? };
        Ok(Self { rule, topology, has_history: under_history.is_some() })
    }
}

impl fmt::Display for RuleField {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rule.fmt(out)?;
        let Topology::Board(size, edges) = self.topology else { return Ok(()) };
        let letter = match edges {
            Edges::Wrap => 'T',
            Edges::Walls => 'P',
        };
        write!(out, ":{letter}{},{}", size.width, size.height)
    }
}

fn parse_board(suffix: &str) -> Result<Topology> {
    let unsupported =
        |surface| fail!("the board {} is {surface}, which is not supported", quoted(suffix));
    let malformed = || fail!("the board {} is not of the form T80,60 or P80,60", quoted(suffix));

    let edges = match suffix.as_bytes()[0].to_ascii_uppercase() {
        b'T' if suffix.contains(['+', '-']) => return unsupported("a shifted torus"),
        b'T' => Edges::Wrap,
        b'P' => Edges::Walls,
        b'K' => return unsupported("a Klein bottle"),
        b'C' => return unsupported("a cross-surface"),
        b'S' => return unsupported("a sphere"),
        _ => return malformed(),
    };
    let sides = &suffix[1..];
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    let (Ok(width), Ok(height)) = (width.trim().parse::<u64>(), height.trim().parse()) else {
        return malformed();
    };
    if width == 0 || height == 0 {
        let is_torus = edges == Edges::Wrap;
        return unsupported(if is_torus {
            "a half-infinite torus"
        } else {
            "a half-infinite plane"
        });
    }
    if width.max(height) > Size::MAX_SIDE as u64 {
        let longest = grouped(Size::MAX_SIDE as u64);
        fail!("the board {} is too large: the longest side is {longest}", quoted(suffix));
    }
    Ok(Topology::Board(Size::new(width as usize, height as usize), edges))
}
