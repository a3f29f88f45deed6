//! The library of classic patterns, looked up by name.

mod card;
mod claim;
mod search;

pub use card::{Card, cards};
pub use claim::{Claim, Motion};
pub use search::search;

use crate::base::{Cells, Error, Result, quoted};
use crate::format::{About, Pattern, rle};
use crate::rule::{self, Rule};

/// A line is `name (other name)|claim|RLE|sentence|discoverer, year|rule`; the last two are optional.
/// The discoverer is left empty where only the rule is known.
const PATTERNS: &str = include_str!("patterns.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LibraryEntry {
    pub name: &'static str,
    /// Another name for the pattern, such as "LWSS".
    pub alias: Option<&'static str>,
    pub claim: Claim,
    pub sentence: &'static str,
    /// Who discovered the pattern, and perhaps when.
    pub credit: Option<&'static str>,
    /// The pattern's rule, or `None` for Life.
    pub rule: Option<&'static str>,
    rle: &'static str,
}

/// Every pattern, with those of a kind together and the liveliest kinds first.
pub fn entries() -> impl Iterator<Item = LibraryEntry> {
    PATTERNS.split('\n').filter_map(LibraryEntry::parse)
}

/// The pattern with this name, whatever the case, spaces and punctuation.
pub fn find(name: &str) -> Option<LibraryEntry> {
    let wanted = normalized(name);
    entries().find(|entry| {
        normalized(entry.name) == wanted
            || entry.alias.is_some_and(|alias| normalized(alias) == wanted)
    })
}

pub fn entry(name: &str) -> Result<LibraryEntry> {
    find(name).ok_or_else(|| Error::new(format!("the library has no {}", quoted(name))))
}

pub fn pattern(name: &str) -> Result<Pattern> {
    entry(name)?.pattern()
}

fn normalized(name: &str) -> String {
    let kept = name.chars().filter(|c| !c.is_ascii() || c.is_ascii_alphanumeric());
    kept.map(|c| c.to_ascii_lowercase()).collect()
}

impl LibraryEntry {
    fn parse(line: &'static str) -> Option<Self> {
        let mut fields = line.split('|');
        let mut names = fields.next()?.split('(');
        Some(Self {
            name: names.next()?.trim_end(),
            alias: names.next().and_then(|alias| alias.strip_suffix(')')),
            claim: Claim::parse(fields.next()?)?,
            rle: fields.next()?,
            sentence: fields.next()?,
            credit: fields.next().filter(|credit| !credit.is_empty()),
            rule: fields.next(),
        })
    }

    /// The pattern on the plane, centred on the origin.
    pub fn pattern(&self) -> Result<Pattern> {
        let cells = rle::decode(self.rle)?;
        let centre = cells.bounds().unwrap_or_default().centre();
        let mut comments = vec![self.sentence.into(), format!("{}.", self.claim)];
        comments.extend(self.credit.map(|credit| format!("Found by {credit}.")));
        Ok(Pattern {
            cells: Cells::Listed(cells.moved(-centre.x, -centre.y)?),
            rule: self.rule.map_or(Ok(Rule::default()), rule::parse)?,
            about: About { name: self.name.into(), comments },
            ..Pattern::default()
        })
    }
}
