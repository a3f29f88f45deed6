//! A rule as files give it, with Golly's suffix for a bounded board: `B3/S23:T80,60`.

use super::pattern::Board;
use crate::base::{Result, Size, fail, grouped, quoted};
use crate::rule::Rule;
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RuleField {
    pub rule: Rule,
    pub board: Option<Board>,
    /// Whether cells have LifeHistory's seven states, of which the odd ones are alive.
    pub has_history: bool,
}

impl RuleField {
    pub fn new(rule: Rule, board: Option<Board>) -> Self {
        Self { rule, board, has_history: false }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let (name, suffix) = (name.trim(), suffix.trim());
        let under_history = name.strip_suffix("History").or(name.strip_suffix("history"));
        let rule = match under_history.map(Rule::parse) {
            Some(Ok(rule)) => rule,
            _ => Rule::parse(name)?,
        };
        let board = if suffix.is_empty() { None } else { Some(parse_board(suffix)?) };
        Ok(Self { rule, board, has_history: under_history.is_some() })
    }
}

impl fmt::Display for RuleField {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rule.fmt(out)?;
        let Some(Board { size, wrap }) = self.board else { return Ok(()) };
        write!(out, ":{}{},{}", if wrap { 'T' } else { 'P' }, size.width, size.height)
    }
}

fn parse_board(suffix: &str) -> Result<Board> {
    let unsupported =
        |surface| fail!("the board {} is {surface}, which is not supported", quoted(suffix));
    let malformed = || fail!("the board {} is not of the form T80,60 or P80,60", quoted(suffix));

    let wrap = match suffix.as_bytes()[0].to_ascii_uppercase() {
        b'T' if suffix.contains(['+', '-']) => return unsupported("a shifted torus"),
        b'T' => true,
        b'P' => false,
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
        return unsupported(if wrap { "a half-infinite torus" } else { "a half-infinite plane" });
    }
    if width.max(height) > Size::MAX_SIDE as u64 {
        let longest = grouped(Size::MAX_SIDE as u64);
        fail!("the board {} is too large: the longest side is {longest}", quoted(suffix));
    }
    Ok(Board { size: Size::new(width as usize, height as usize), wrap })
}
