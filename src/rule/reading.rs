//! Parsing a rule from its notation, a rule table's name or a common name.

use super::block::BlockRule;
use super::family::Rule;
use super::generations::Generations;
use super::history::HistoryRule;
use super::larger::LargerRule;
use super::line::LineRule;
use super::table::RuleTable;
use super::{names, registry};
use crate::base::{Error, Result, fail, quoted};

/// Far more than any rule needs, even with every Hensel letter spelled out.
const LONGEST_RULE: usize = 1000;

pub fn parse(text: &str) -> Result<Rule> {
    if text == Rule::DEFAULT_NOTATION || text == "Life" {
        return Ok(Rule::default());
    }
    let text = text.trim();
    if text.len() > LONGEST_RULE {
        fail!("the rule {} is longer than 1,000 bytes", quoted(text));
    }
    if text.contains(':') {
        fail!("leave out the board in {}; use the size and wrap controls", quoted(text));
    }
    let written = notation(text);
    if let Ok(Some(rule)) = written {
        return Ok(rule);
    }
    if let Some(table) = registry::find(text) {
        return Ok(Rule::Table(table));
    }
    if let Some(named) = names::notation_of(text) {
        let built_in = || RuleTable::built_in(named).map(|table| Rule::Table(table.into()));
        return notation(named)?.or_else(built_in).ok_or_else(|| unknown(text));
    }
    if let Some(family) = names::unsupported_family(text) {
        fail!("cannot run {}: {family} are not supported", quoted(text));
    }
    Err(match written {
        Err(cause) => Error::new(format!("in the rule {}, {cause}", quoted(text))),
        Ok(_) => unknown(text),
    })
}

/// Parses the notation of any family. Returns `None` if the text is a word rather than notation.
fn notation(text: &str) -> Result<Option<Rule>> {
    if let Some(core) = text.strip_suffix(HistoryRule::SUFFIX).or(text.strip_suffix("history")) {
        let core = BlockRule::parse(names::notation_of(core).unwrap_or(core).trim())?;
        return Ok(core.map(|rule| Rule::History(HistoryRule(rule))));
    }
    if let Some(rule) = LargerRule::parse(text)? {
        return Ok(Some(Rule::Larger(rule.into())));
    }
    if let Some(rule) = LineRule::parse(text)? {
        return Ok(Some(Rule::Line(rule)));
    }
    Ok(match (Generations::parse(text), BlockRule::parse(text)) {
        (Ok(Some(Generations { rule, states: 2 })), _) => Some(Rule::Block(rule)),
        (Ok(Some(rule)), _) => Some(Rule::Generations(rule)),
        // A MAP's own digits may end like a number of states.
        (_, Ok(Some(rule))) => Some(Rule::Block(rule)),
        (Err(cause), _) | (_, Err(cause)) => return Err(cause),
        (Ok(None), Ok(None)) => None,
    })
}

fn unknown(text: &str) -> Error {
    let advice = format!("unknown rule {}: write it like B3/S23", quoted(text));
    let is_in_name = |c: char| c.is_alphanumeric() || "-_.+".contains(c);
    if text.is_empty()
        || text.chars().count() > RuleTable::LONGEST_NAME
        || !text.chars().all(is_in_name)
    {
        return Error::new(advice);
    }
    let file = format!("{text}.rule");
    Error::new(format!("{advice}, or if it is a rule table, open {file}")).needing(&file)
}
