//! Choosing a format to write, and what the writers have in common.

use super::draft::MAX_NAME_BYTES;
use super::text::{Lines, prefix};
use super::{MAX_FILE_BYTES, grid, life106, macrocell, plaintext, rle};
use crate::cells::{CellSet, MAX_STRIPS};
use crate::error::{Result, fail, grouped, quoted};
use crate::geometry::Rect;
use crate::hashlife::Tree;
use crate::pattern::{About, Pattern};

/// Programs with a fixed line buffer would take the rest of a very long comment for cells.
const MAX_COMMENT_LINE_BYTES: usize = 4000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Csv,
    Macrocell,
}

impl Format {
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "rle" => Self::Rle,
            "cells" => Self::Plaintext,
            "life106" => Self::Life106,
            "csv" => Self::Csv,
            "mc" => Self::Macrocell,
            _ => fail!(
                "unknown format {}: choose rle, cells, life106, csv, mc or scene",
                quoted(name)
            ),
        })
    }
}

pub fn write(pattern: &Pattern, format: Format) -> Result<String> {
    if let Some(tree) = pattern.tree.as_ref().filter(|_| format != Format::Macrocell) {
        return write(&Pattern { cells: list(tree)?, tree: None, ..pattern.clone() }, format);
    }
    match format {
        Format::Rle => rle::write(pattern),
        Format::Plaintext => plaintext::write(pattern),
        Format::Life106 => life106::write(pattern),
        Format::Csv => grid::write_csv(pattern),
        Format::Macrocell => macrocell::write(pattern),
    }
}

fn list(tree: &Tree) -> Result<CellSet> {
    let population = tree.population();
    if population > MAX_FILE_BYTES as u128 || tree.strip_count() > MAX_STRIPS as u128 {
        fail!("{} cells are too many to list; save the pattern as macrocell", grouped(population));
    }
    tree.cells_in(tree.bounds().unwrap_or_default())
}

/// A way to write out every cell, dead or alive.
pub(super) struct Picture {
    pub format: &'static str,
    pub dead: char,
    pub alive: char,
    pub separator: &'static str,
}

impl Picture {
    /// The whole board, or else the box around the cells; one dead cell if there is neither.
    pub fn area(pattern: &Pattern) -> Rect {
        let board = pattern.board.map(|board| board.size.rect());
        board.or_else(|| pattern.cells.bounds()).unwrap_or(Rect::new(0, 0, 1, 1))
    }

    pub fn draw(&self, pattern: &Pattern, mut text: String) -> Result<String> {
        let area = Self::area(pattern);
        let row_length = area.width as u64 + (area.width as u64 - 1) * self.separator.len() as u64;
        let length = (row_length + 1).saturating_mul(area.height as u64);
        check_length(&text, &mut std::iter::once(length), self.format, "RLE")?;

        text.reserve(length as usize);
        let cells = pattern.cells.clipped(area);
        let mut live = cells.points().peekable();
        for point in area.points() {
            text.push(if live.next_if_eq(&point).is_some() { self.alive } else { self.dead });
            text.push_str(if point.x + 1 == area.right() { "\n" } else { self.separator });
        }
        Ok(text)
    }
}

/// Refuses a file too large to be read back, going only as far into `parts` as it takes to know.
pub(super) fn check_length(
    heading: &str,
    parts: &mut dyn Iterator<Item = u64>,
    format: &str,
    roomier_format: &str,
) -> Result<()> {
    let mut length = heading.len() as u64;
    for part in parts {
        length = length.saturating_add(part);
        if length > MAX_FILE_BYTES as u64 {
            fail!("as {format} this pattern would pass 64 MiB; save it as {roomier_format}");
        }
    }
    Ok(())
}

pub(super) fn decimal_length(number: i64) -> u64 {
    u64::from(number.unsigned_abs().checked_ilog10().unwrap_or(0)) + 1 + u64::from(number < 0)
}

/// The name and comments, with a marker at the start of every line whatever they contain.
pub(super) fn about_lines(about: &About, name_marker: &str, comment_marker: &str) -> String {
    let mut text = String::new();
    let mut push_line = |marker: &str, words: &str| {
        let could_end_line =
            |c: char| c.is_control() && c != '\t' || matches!(c, '\u{2028}' | '\u{2029}');
        text += format!("{marker}{}", words.replace(could_end_line, " ")).trim_end();
        text.push('\n');
    };
    if !about.name.is_empty() {
        push_line(name_marker, prefix(&about.name, MAX_NAME_BYTES));
    }
    for comment in &about.comments {
        if comment.is_empty() {
            push_line(comment_marker, "");
        }
        for mut line in Lines(comment) {
            while line.len() > MAX_COMMENT_LINE_BYTES {
                let piece = prefix(line, MAX_COMMENT_LINE_BYTES);
                push_line(comment_marker, piece);
                line = &line[piece.len()..];
            }
            push_line(comment_marker, line);
        }
    }
    text
}
