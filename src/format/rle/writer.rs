//! Writing RLE the way Golly does.

use super::body::LETTERS;
use crate::base::{CellSet, Point, Result, Span};
use crate::format::pattern::Pattern;
use crate::format::rule_field;
use crate::format::writer::{about_lines, check_length, decimal_length};
use std::fmt::Write;

const LINE_WIDTH: u64 = 70;

/// The runs on one line with no header, counted from `origin`. No cell may lie above or left of it.
pub fn encode(cells: &CellSet, origin: Point) -> String {
    let mut text = String::new();
    let has_states = cells.strips().iter().any(|strip| strip.state > 1);
    tokens(cells, origin, has_states).for_each(|token| token.write_to(&mut text));
    text
}

pub fn write(pattern: &Pattern, cells: &CellSet) -> Result<String> {
    let (generation, centre) = (pattern.generation, pattern.topology.origin());
    let bounds = cells.bounds().unwrap_or_default();
    let Point { x, y } = bounds.corner().offset(-centre.x, -centre.y);

    // Golly looks for the position on the first line only.
    let mut text = format!("#CXRLE Pos={x},{y}");
    if generation > 0 {
        text += &format!(" Gen={generation}");
    }
    text.push('\n');
    text += &about_lines(&pattern.about, "#N ", "#C ");
    let rule = rule_field::write(&pattern.rule, pattern.topology);
    text += &format!("x = {}, y = {}, rule = {rule}\n", bounds.width, bounds.height);

    let body = || wrapped(tokens(cells, bounds.corner(), pattern.rule.states() > 2));
    let lengths = body().map(|(starts_line, token)| u64::from(starts_line) + token.length());
    check_length(&text, &mut lengths.chain([1]), "RLE", "macrocell")?;
    for (starts_line, token) in body() {
        if starts_line {
            text.push('\n');
        }
        token.write_to(&mut text);
    }
    text.push('\n');
    Ok(text)
}

#[derive(Clone, Copy)]
struct RleToken {
    count: i64,
    /// The first letter of a high state.
    prefix: Option<char>,
    symbol: char,
}

impl RleToken {
    fn of_sign(count: i64, symbol: char) -> Self {
        Self { count, prefix: None, symbol }
    }

    fn of_state(count: i64, state: u8, has_states: bool) -> Self {
        match state.checked_sub(1) {
            None => Self::of_sign(count, if has_states { '.' } else { 'b' }),
            Some(_) if !has_states => Self::of_sign(count, 'o'),
            Some(index) => {
                let (high, low) = (index / LETTERS as u8, index % LETTERS as u8);
                let prefix = high.checked_sub(1).map(|high| (b'p' + high).into());
                Self { count, prefix, symbol: (b'A' + low).into() }
            }
        }
    }

    fn length(self) -> u64 {
        let letters = 1 + u64::from(self.prefix.is_some());
        if self.count > 1 { decimal_length(self.count) + letters } else { letters }
    }

    fn write_to(self, text: &mut String) {
        if self.count > 1 {
            let _ = write!(text, "{}", self.count);
        }
        text.extend(self.prefix);
        text.push(self.symbol);
    }
}

fn tokens(cells: &CellSet, origin: Point, has_states: bool) -> impl Iterator<Item = RleToken> {
    let mut cursor = origin;
    let up_to_end_of = move |Span { start, length, state }| {
        let rows = start.y - cursor.y;
        let gap = start.x - if rows > 0 { origin.x } else { cursor.x };
        cursor = start.offset(length, 0);
        let run = |count, state| RleToken::of_state(count, state, has_states);
        [RleToken::of_sign(rows, '$'), run(gap, 0), run(length, state)]
    };
    let counted = cells.spans().flat_map(up_to_end_of).chain([RleToken::of_sign(1, '!')]);
    counted.filter(|token| token.count > 0)
}

/// Each token, and whether a new line must start for it to fit.
fn wrapped(tokens: impl Iterator<Item = RleToken>) -> impl Iterator<Item = (bool, RleToken)> {
    let mut column = 0;
    tokens.map(move |token| {
        let starts_line = column + token.length() > LINE_WIDTH;
        column = if starts_line { 0 } else { column } + token.length();
        (starts_line, token)
    })
}
