//! Writing RLE the way Golly does.

use crate::base::{CellSet, Point, Result, Span};
use crate::format::pattern::Pattern;
use crate::format::rule_field::RuleField;
use crate::format::writer::{about_lines, check_length, decimal_length};
use std::fmt::Write;

const LINE_WIDTH: u64 = 70;

/// A bare body on one line, counted from `origin`. No cell may lie above or left of that.
pub fn encode(cells: &CellSet, origin: Point) -> String {
    let mut text = String::new();
    tokens(cells, origin).for_each(|token| token.write_to(&mut text));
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
    let rule = RuleField::new(pattern.rule, pattern.topology);
    text += &format!("x = {}, y = {}, rule = {rule}\n", bounds.width, bounds.height);

    let body = || wrapped(tokens(cells, bounds.corner()));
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
struct Token {
    count: i64,
    symbol: char,
}

impl Token {
    fn length(self) -> u64 {
        if self.count > 1 { decimal_length(self.count) + 1 } else { 1 }
    }

    fn write_to(self, text: &mut String) {
        if self.count > 1 {
            let _ = write!(text, "{}", self.count);
        }
        text.push(self.symbol);
    }
}

fn tokens(cells: &CellSet, origin: Point) -> impl Iterator<Item = Token> {
    let mut cursor = origin;
    let up_to_end_of = move |Span { start, length }| {
        let rows = start.y - cursor.y;
        let gap = start.x - if rows > 0 { origin.x } else { cursor.x };
        cursor = start.offset(length, 0);
        [(rows, '$'), (gap, 'b'), (length, 'o')]
    };
    let counted = cells.spans().flat_map(up_to_end_of).chain([(1, '!')]);
    counted.filter(|&(count, _)| count > 0).map(|(count, symbol)| Token { count, symbol })
}

/// Each token, and whether a new line must start for it to fit.
fn wrapped(tokens: impl Iterator<Item = Token>) -> impl Iterator<Item = (bool, Token)> {
    let mut column = 0;
    tokens.map(move |token| {
        let starts_line = column + token.length() > LINE_WIDTH;
        column = if starts_line { 0 } else { column } + token.length();
        (starts_line, token)
    })
}
