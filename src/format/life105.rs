//! Life 1.05: pictures in blocks, each placed by a `#P x y` line.

use super::builder::{HashLine, PatternBuilder, parse_point};
use super::pattern::Pattern;
use super::plaintext::cell_state;
use super::reader::FormatReader;
use crate::base::{CellSetBuilder, Point, Result};

#[derive(Default)]
pub struct Life105Reader {
    cells: CellSetBuilder,
    row_start: Point,
}

impl FormatReader for Life105Reader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        match HashLine::parse(line) {
            Some(HashLine { tag: "P", value: "", .. }) => self.row_start = Point::default(),
            Some(HashLine { tag: "P", value, .. }) => self.row_start = parse_point(value)?,
            Some(directive) => builder.life_directive(directive)?,
            None if line.trim().is_empty() => {}
            None => {
                for (column, symbol) in (0..).zip(line.trim().chars()) {
                    if cell_state(symbol)? {
                        self.cells.add(self.row_start.offset(column, 0))?;
                    }
                }
                self.row_start.y += 1;
            }
        }
        Ok(())
    }

    fn finish(self: Box<Self>, builder: PatternBuilder) -> Result<Pattern> {
        builder.finish_centred(self.cells.finish())
    }
}
