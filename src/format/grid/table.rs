//! Reads grids with one row on each line: CSV, TSV, `0 1 0` and `010`, with any headings above.

use super::fields::{Fields, size_line};
use super::rows::{GridRow, GridRows, cell_value};
use crate::base::{Error, Result, Size, fail};
use crate::format::builder::{HashLine, PatternBuilder};
use crate::format::pattern::Pattern;
use crate::format::reader::FormatReader;

pub fn is_table_row(line: &str) -> bool {
    !line.starts_with('#') && Fields::of(line).are_mostly_cells()
}

#[derive(Default)]
pub struct TableReader {
    rows: GridRows,
    rows_written: usize,
    /// The numbers on the size lines above the grid.
    declared_sides: Vec<usize>,
    undecided: Vec<SizeOrRow>,
    /// The number of columns that a header names, if each row may have a label before its cells.
    labelled_width: Option<usize>,
    follows_blank_line: bool,
    is_double_spaced: bool,
    has_ended: bool,
    /// The latest title or header above the grid.
    heading: String,
    /// The error for a line of words that is as wide as a row. It is reported if another row
    /// follows.
    damaged_row: Option<Error>,
}

/// An opening line such as `10` or `1 1`: a size if rows of another width follow, else a row.
struct SizeOrRow {
    sides: Vec<usize>,
    row: GridRow,
    line: usize,
}

impl TableReader {
    /// Reads a line that comes before any row, and may turn out to be the first.
    fn read_heading(
        &mut self,
        line: &str,
        fields: &Fields,
        builder: &mut PatternBuilder,
    ) -> Result<()> {
        let may_be_size = self.declared_sides.len() + self.undecided.len() < 2;
        let is_size = |sides: &Vec<usize>| may_be_size && sides[0] <= Size::MAX_SIDE;
        if fields.are_column_numbers() {
            self.labelled_width = Some(fields.written().count());
        } else if let Some(sides) = size_line(line).filter(is_size) {
            match fields.to_row(self.labelled_width) {
                Ok(row) => self.undecided.push(SizeOrRow { sides, row, line: builder.line }),
                Err(_) => self.declared_sides.extend(sides),
            }
        } else if fields.are_prose() {
            let names = fields.written().count();
            self.labelled_width = fields.starts_empty().then_some(names);
            if names > 2 && fields.written().any(|name| cell_value(name).is_some()) {
                builder.warn_here("this was read as a title, not as cells");
            }
            builder.comment(line.trim_end_matches([',', ';']));
            line.clone_into(&mut self.heading);
        } else {
            return self.read_row(fields, builder);
        }
        Ok(())
    }

    fn read_row(&mut self, fields: &Fields, builder: &mut PatternBuilder) -> Result<()> {
        let row = fields.to_row(self.labelled_width)?;
        self.decide(Some(row.width))?;
        if std::mem::take(&mut self.follows_blank_line) {
            self.is_double_spaced |= self.rows_written == 1;
            if self.rows_written > 1 && !self.is_double_spaced {
                builder
                    .warn_here("the rows from here on were joined to those above the blank line");
            }
        }
        self.push(row, builder.line)
    }

    /// Decides whether each undecided line is a size or a row, given the width of the next row.
    fn decide(&mut self, next_width: Option<usize>) -> Result<()> {
        for SizeOrRow { sides, row, line } in std::mem::take(&mut self.undecided) {
            if self.rows_written == 0 && next_width.is_some_and(|width| width > row.width) {
                self.declared_sides.extend(sides);
            } else {
                self.push(row, line)?;
            }
        }
        Ok(())
    }

    fn push(&mut self, row: GridRow, line: usize) -> Result<()> {
        self.rows_written += usize::from(!row.is_blank());
        self.rows.push(row, line)
    }
}

impl FormatReader for TableReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        if let Some(error) = self.damaged_row.take().filter(|_| is_table_row(line)) {
            fail!("in the row above, {error}");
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
            return builder.life_directive(directive);
        }
        if self.rows_written == 0 {
            self.read_heading(line, &fields, builder)
        } else if fields.are_prose() {
            builder.warn_here("the grid ends here; the rest was not read");
            self.has_ended = true;
            let is_like_row = fields.written().count() == self.rows.last_width()
                && line.contains([',', ';', '|', '\t'])
                && !self.follows_blank_line
                && line != self.heading;
            self.damaged_row = fields.to_row(None).err().filter(|_| is_like_row);
            Ok(())
        } else {
            self.read_row(&fields, builder)
        }
    }

    fn finish(mut self: Box<Self>, builder: PatternBuilder) -> Result<Pattern> {
        self.decide(None)?;
        self.rows.finish(&self.declared_sides, builder)
    }
}

/// A line such as `+---+---+` or `=====`.
fn is_ruled_line(line: &str) -> bool {
    line.bytes().all(|byte| b"-=+|: ".contains(&byte)) && line.contains(['-', '='])
}
