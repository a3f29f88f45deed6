//! Splits one line of a CSV-like grid into fields.

use super::rows::{GridRow, cell_value, is_packed_row, not_a_cell};
use crate::base::{Result, Size};

/// Enough fields to tell that a row is too wide, even with a label and a trailing comma.
const MAX_FIELDS: usize = Size::MAX_SIDE + 3;

/// A line's fields, without their quotes. Only delimited ones can be empty.
pub struct Fields<'a>(Vec<&'a str>);

impl<'a> Fields<'a> {
    pub fn of(line: &'a str) -> Self {
        // Bars around a row are a frame, not empty cells.
        let line = line.trim_matches(' ').trim_matches('|');
        let unquoted = |field: &'a str| field.trim().trim_matches(['"', '\'']).trim();
        let delimited = |delimiter| line.split(delimiter).take(MAX_FIELDS).map(unquoted).collect();
        let spaced = || line.split_whitespace().take(MAX_FIELDS).map(unquoted).collect();
        Self(match [';', ',', '|'].into_iter().find(|&delimiter| line.contains(delimiter)) {
            Some(delimiter) => delimited(delimiter),
            None if line.contains('\t') && !line.trim().contains(' ') => delimited('\t'),
            None => spaced(),
        })
    }

    pub fn written(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.0.iter().copied().filter(|field| !field.is_empty())
    }

    pub fn starts_empty(&self) -> bool {
        self.0.first().is_some_and(|field| field.is_empty())
    }

    /// Whether the fields are cells, perhaps with a typo among them, rather than words.
    pub fn are_mostly_cells(&self) -> bool {
        match self.only_word() {
            Some(word) if cell_value(word).is_none() => {
                word.matches(['0', '1']).count() * 2 > word.len()
            }
            _ => self.written().filter_map(cell_value).count() * 2 > self.written().count(),
        }
    }

    /// Whether the fields are words, and not just cells with a stray letter.
    pub fn are_prose(&self) -> bool {
        let is_word = |field: &str| {
            cell_value(field).is_none()
                && field.contains(char::is_alphabetic)
                && !field.starts_with('#')
        };
        let starts_with_cell = self.written().next().and_then(cell_value).is_some();
        self.written().any(is_word) && !starts_with_cell && !self.are_mostly_cells()
    }

    /// Whether the fields count the columns: `0 1 2 …` or `1 2 3 …`.
    pub fn are_column_numbers(&self) -> bool {
        let count_from =
            |first: usize| (first..).zip(self.written()).all(|(n, f)| f.parse() == Ok(n));
        self.written().count() > 2 && (count_from(0) || count_from(1))
    }

    /// The row of cells, without its first field if that is a label before `labelled_width` cells.
    pub fn to_row(&self, labelled_width: Option<usize>) -> Result<GridRow> {
        let mut row = GridRow::default();
        if let Some(digits) = self.only_word().filter(|word| is_packed_row(word)) {
            row.push_packed(digits)?;
            return Ok(row);
        }
        let has_label = labelled_width.is_some_and(|width| self.0.len() == width + 1);
        for &field in &self.0[usize::from(has_label)..] {
            match cell_value(field) {
                None if !field.is_empty() => return Err(not_a_cell(field)),
                cell => row.push(cell)?,
            }
        }
        Ok(row)
    }

    fn only_word(&self) -> Option<&'a str> {
        let mut words = self.written();
        words.next().filter(|_| words.next().is_none())
    }
}

/// The sides on a line such as `20`, `20 30` or `20x30`. A third number may count generations.
pub fn size_line(line: &str) -> Option<Vec<usize>> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | 'x' | '×');
    let words = line.split(is_separator).filter(|word| !word.is_empty()).take(4);
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    let mut sides: Vec<usize> = words.map(side).collect::<Option<_>>()?;
    if matches!(sides[..], [rows, columns, _] if rows > 1 && columns > 1) {
        sides.pop();
    }
    matches!(sides.len(), 1 | 2).then_some(sides)
}
