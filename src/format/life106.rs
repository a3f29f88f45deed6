//! Life 1.06: the `x y` of one live cell on each line.

use super::builder::{HashLine, PatternBuilder, parse_point};
use super::pattern::Pattern;
use super::reader::FormatReader;
use super::writer::{check_length, decimal_length};
use crate::base::{CellSet, CellSetBuilder, Point, Result};
use crate::rule::Rule;
use std::fmt::Write;

#[derive(Default)]
pub struct Life106Reader {
    cells: CellSetBuilder,
    has_begun: bool,
}

impl FormatReader for Life106Reader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        if let Some(directive) = HashLine::parse(line) {
            return builder.life_directive(directive);
        }
        if line.trim().is_empty() {
            return Ok(());
        }
        if !self.has_begun && !line.contains(|c: char| c.is_ascii_digit()) {
            builder.warn_here("this was read as a heading, and the pairs below it as x and y");
            builder.comment(line);
            return Ok(());
        }
        self.has_begun = true;
        self.cells.add(parse_point(line)?)
    }

    fn finish(self: Box<Self>, builder: PatternBuilder) -> Result<Pattern> {
        builder.finish_centred(self.cells.finish())
    }
}

pub fn write(pattern: &Pattern, cells: &CellSet) -> Result<String> {
    let mut text = String::from("#Life 1.06\n");
    if pattern.rule != Rule::default() {
        text += &format!("#R {}\n", pattern.rule);
    }
    let line_length = |cell: Point| decimal_length(cell.x) + decimal_length(cell.y) + 2;
    check_length(&text, &mut cells.points().map(line_length), "Life 1.06", "RLE")?;
    for Point { x, y } in cells.points() {
        let _ = writeln!(text, "{x} {y}");
    }
    Ok(text)
}
