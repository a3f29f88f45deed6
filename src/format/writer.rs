//! Helpers that the writers of several formats share.

use super::MAX_FILE_BYTES;
use super::builder::MAX_NAME_BYTES;
use super::pattern::About;
use super::text::{Lines, prefix};
use crate::base::{CellSet, Rect, Result, Size, Topology, fail};

/// Programs with a fixed line buffer would take the rest of a very long comment for cells.
const MAX_COMMENT_LINE_BYTES: usize = 4000;

/// A text format that writes every cell, dead or alive.
pub struct Raster {
    pub format: &'static str,
    pub dead: char,
    pub alive: char,
    pub separator: &'static str,
}

impl Raster {
    /// The area to write: the whole board, or else the bounds of the cells, or else one dead cell.
    pub fn area(cells: &CellSet, topology: Topology) -> Rect {
        topology.size().map(Size::rect).or_else(|| cells.bounds()).unwrap_or(Rect::new(0, 0, 1, 1))
    }

    pub fn draw(&self, cells: &CellSet, topology: Topology, mut text: String) -> Result<String> {
        let area = Self::area(cells, topology);
        let row_length = area.width as u64 + (area.width as u64 - 1) * self.separator.len() as u64;
        let length = (row_length + 1).saturating_mul(area.height as u64);
        check_length(&text, &mut std::iter::once(length), self.format, "RLE")?;

        text.reserve(length as usize);
        let cells = cells.clipped(area);
        let mut live = cells.points().peekable();
        for point in area.points() {
            text.push(if live.next_if_eq(&point).is_some() { self.alive } else { self.dead });
            text.push_str(if point.x + 1 == area.right() { "\n" } else { self.separator });
        }
        Ok(text)
    }
}

/// Fails if the file would be too large to read back. It sums `parts` only until it knows.
pub fn check_length(
    heading: &str,
    parts: &mut dyn Iterator<Item = u64>,
    format: &str,
    smaller_format: &str,
) -> Result<()> {
    let mut length = heading.len() as u64;
    for part in parts {
        length = length.saturating_add(part);
        if length > MAX_FILE_BYTES as u64 {
            fail!("as {format} this pattern would pass 64 MiB; save it as {smaller_format}");
        }
    }
    Ok(())
}

pub fn decimal_length(number: i64) -> u64 {
    u64::from(number.unsigned_abs().checked_ilog10().unwrap_or(0)) + 1 + u64::from(number < 0)
}

/// The name and comments, with a marker at the start of every line whatever they contain.
pub fn about_lines(about: &About, name_marker: &str, comment_marker: &str) -> String {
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
