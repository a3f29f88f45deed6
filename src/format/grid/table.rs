//! Grids with one row on each line: CSV, TSV, `0 1 0` and `010`, under whatever headings.

use super::fields::{Fields, size_line};
use super::rows::{Row, Rows, cell_value};
use crate::base::{Error, Result, Size, fail};
use crate::format::draft::{Draft, HashLine};
use crate::format::pattern::Pattern;
use crate::format::reader::Reader;

pub fn is_table_row(line: &str) -> bool {
    !line.starts_with('#') && Fields::of(line).are_mostly_cells()
}

#[derive(Default)]
pub struct TableReader {
    rows: Rows,
    rows_written: usize,
    /// The numbers on the size lines above the grid.
    claimed_sides: Vec<usize>,
    undecided: Vec<SizeOrRow>,
    /// How many columns a header has named, if each row may have a label before those.
    labelled_width: Option<usize>,
    follows_blank_line: bool,
    is_double_spaced: bool,
    has_ended: bool,
    /// The latest title or header above the grid.
    heading: String,
    /// The fault of a line of words that is as wide as a row. It counts if a row comes next.
    damaged_row: Option<Error>,
}

/// An opening line such as `10` or `1 1`: a size if rows of another width follow, else a row.
struct SizeOrRow {
    sides: Vec<usize>,
    row: Row,
    line: usize,
}

impl TableReader {
    /// Takes a line before any row has been seen, which may prove to be the first.
    fn read_heading(&mut self, line: &str, fields: &Fields, draft: &mut Draft) -> Result<()> {
        let has_memory = self.claimed_sides.len() + self.undecided.len() < 2;
        let is_size = |sides: &Vec<usize>| has_memory && sides[0] <= Size::MAX_SIDE;
        if fields.are_column_numbers() {
            self.labelled_width = Some(fields.written().count());
        } else if let Some(sides) = size_line(line).filter(is_size) {
            match fields.to_row(self.labelled_width) {
                Ok(row) => self.undecided.push(SizeOrRow { sides, row, line: draft.line }),
                Err(_) => self.claimed_sides.extend(sides),
            }
        } else if fields.are_prose() {
            let names = fields.written().count();
            self.labelled_width = fields.starts_empty().then_some(names);
            if names > 2 && fields.written().any(|name| cell_value(name).is_some()) {
                draft.warn_here("this was read as a title, not as cells");
            }
            draft.comment(line.trim_end_matches([',', ';']));
            line.clone_into(&mut self.heading);
        } else {
            return self.read_row(fields, draft);
        }
        Ok(())
    }

    fn read_row(&mut self, fields: &Fields, draft: &mut Draft) -> Result<()> {
        let row = fields.to_row(self.labelled_width)?;
        self.decide(Some(row.width))?;
        if std::mem::take(&mut self.follows_blank_line) {
            self.is_double_spaced |= self.rows_written == 1;
            if self.rows_written > 1 && !self.is_double_spaced {
                draft.warn_here("the rows from here on were joined to those above the blank line");
            }
        }
        self.push(row, draft.line)
    }

    /// Settles the undecided lines, now that the width of the next row is known.
    fn decide(&mut self, next_width: Option<usize>) -> Result<()> {
        for SizeOrRow { sides, row, line } in std::mem::take(&mut self.undecided) {
            if self.rows_written == 0 && next_width.is_some_and(|width| width > row.width) {
                self.claimed_sides.extend(sides);
            } else {
                self.push(row, line)?;
            }
        }
        Ok(())
    }

    fn push(&mut self, row: Row, line: usize) -> Result<()> {
        self.rows_written += usize::from(!row.is_blank());
        self.rows.push(row, line)
    }
}

impl Reader for TableReader {
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        if let Some(fault) = self.damaged_row.take().filter(|_| is_table_row(line)) {
            fail!("in the row above, {fault}");
        }
        if self.has_ended || is_ruled_line(line) {
            return Ok(());
        }
        if line.trim().is_empty() && !line.contains('\t') {
            self.follows_blank_line = true;
            return Ok(());
        }
        let fields = Fields::of(line);
        // A spreadsheet's `#REF!` or `#N/A` is a broken cell, not the start of a comment.
        let is_comment = |hashed: &HashLine| !hashed.tag.contains(['!', '?', '/']);
        if let Some(directive) = HashLine::parse(line).filter(is_comment) {
            return draft.life_directive(directive);
        }
        if self.rows_written == 0 {
            self.read_heading(line, &fields, draft)
        } else if fields.are_prose() {
            draft.warn_here("the grid ends here; the rest was not read");
            self.has_ended = true;
            let is_like_row = fields.written().count() == self.rows.last_width()
                && line.contains([',', ';', '|', '\t'])
                && !self.follows_blank_line
                && line != self.heading;
            self.damaged_row = fields.to_row(None).err().filter(|_| is_like_row);
            Ok(())
        } else {
            self.read_row(&fields, draft)
        }
    }

    fn finish(mut self: Box<Self>, draft: Draft) -> Result<Pattern> {
        self.decide(None)?;
        self.rows.finish(&self.claimed_sides, draft)
    }
}

/// A line such as `+---+---+` or `=====`.
fn is_ruled_line(line: &str) -> bool {
    line.bytes().all(|byte| b"-=+|: ".contains(&byte)) && line.contains(['-', '='])
}
