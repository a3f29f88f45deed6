//! Rules of up to 256 states, read from Golly's `.rule` files.

mod legend;
mod matcher;
mod sections;
mod shape;
mod transitions;
mod tree;
mod variables;

use crate::base::{Color, Result, fail, grouped};
use matcher::Matcher;
use sections::Sections;
use std::fmt;
use tree::DecisionTree;

const MAX_BYTES: usize = 2_000_000;
const MAX_SOURCE_BYTES: usize = 1_000_000;

pub struct RuleTable {
    pub name: String,
    /// The number of states, from 2 to 256.
    pub states: usize,
    /// The normalised text of the sections that were read. It parses to an equal table.
    pub source: String,
    /// The colour that the file gives each state, if any.
    pub colors: Vec<Option<Color>>,
    /// The name that the file gives each state, if any.
    pub names: Vec<Option<String>>,
    /// The bits of a 3×3 block that are neighbours. Bit 0 is north-west.
    pub neighbours: u16,
    lookup: Lookup,
}

enum Lookup {
    Matcher(Matcher),
    Tree(DecisionTree),
}

impl RuleTable {
    /// The longest name that still fits in a file name with ".rule" after it.
    pub const LONGEST_NAME: usize = 250;

    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_BYTES {
            fail!("a rule file can have at most {} bytes", grouped(MAX_BYTES as u64));
        }
        let text = sections::normalize(text);
        let sections = Sections::find(&text)?;
        if sections.source.len() > MAX_SOURCE_BYTES {
            let most = grouped(MAX_SOURCE_BYTES as u64);
            fail!("without its icons, a rule file can have at most {most} bytes");
        }
        let (states, cells, lookup) = if sections.is_tree {
            let tree = DecisionTree::read(sections.body)?;
            (tree.states, tree.neighbours, Lookup::Tree(tree))
        } else {
            let matcher = transitions::read(sections.body)?;
            (matcher.states, matcher.shape.ring, Lookup::Matcher(matcher))
        };
        Ok(Self {
            name: sections.name.into(),
            states,
            colors: legend::colors(sections.colors, states),
            names: legend::names(sections.names, states),
            source: sections.source,
            neighbours: cells.iter().map(|cell| 1 << cell).sum(),
            lookup,
        })
    }

    pub fn built_in(name: &str) -> Option<Self> {
        Self::parse(built_in_text(name)?).ok()
    }

    pub fn has_built_in_name(&self) -> bool {
        built_in_text(&self.name).is_some()
    }

    /// The next state of a block's centre. The block is in reading order, and must hold only this
    /// table's states.
    pub fn next(&self, block: [u8; 9]) -> u8 {
        match &self.lookup {
            Lookup::Matcher(matcher) => matcher.next(block),
            Lookup::Tree(tree) => tree.next(block),
        }
    }

    /// About how many nanoseconds `next` takes at worst.
    pub fn work(&self) -> u64 {
        match &self.lookup {
            Lookup::Matcher(matcher) => matcher.work(),
            Lookup::Tree(_) => 60,
        }
    }
}

impl PartialEq for RuleTable {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Eq for RuleTable {}

impl fmt::Debug for RuleTable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}

fn built_in_text(name: &str) -> Option<&'static str> {
    match name {
        "WireWorld" => Some(include_str!("wireworld.rule")),
        "Langtons-Ant" => Some(include_str!("langtons-ant.rule")),
        _ => None,
    }
}
