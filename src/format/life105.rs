//! Life 1.05: pictures in blocks, each placed by a `#P x y` line.

use super::draft::{Draft, HashLine, parse_point};
use super::pattern::Pattern;
use super::plaintext::cell_state;
use super::reader::Reader;
use crate::base::{CellSetBuilder, Point, Result};

#[derive(Default)]
pub struct Life105Reader {
    cells: CellSetBuilder,
    row_start: Point,
}

impl Reader for Life105Reader {
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        match HashLine::parse(line) {
            Some(HashLine { tag: "P", value: "", .. }) => self.row_start = Point::default(),
            Some(HashLine { tag: "P", value, .. }) => self.row_start = parse_point(value)?,
            Some(directive) => draft.life_directive(directive)?,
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

    fn finish(self: Box<Self>, draft: Draft) -> Result<Pattern> {
        draft.finish_centred(self.cells.finish())
    }
}
