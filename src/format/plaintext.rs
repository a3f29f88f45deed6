//! Plaintext (`.cells`) and other pictures with one character for each cell.

use super::builder::{HashLine, PatternBuilder};
use super::pattern::Pattern;
use super::reader::{FormatReader, line_too_long};
use super::writer::{Raster, about_lines};
use crate::base::{CellSet, CellSetBuilder, Point, Rect, Result, fail};
use crate::rule::Rule;

/// Whether a character of a picture is a live cell.
pub fn cell_state(symbol: char) -> Result<bool> {
    match state_of(symbol) {
        Some(is_alive) => Ok(is_alive),
        None => {
            fail!("\"{symbol}\" is not a cell: draw live cells with O and dead ones with a dot")
        }
    }
}

/// Whether a line is a row of a picture, perhaps with a typo in it, rather than words.
pub fn is_row(line: &str) -> bool {
    let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
    let unknown_symbols = symbols.clone().filter(|&symbol| state_of(symbol).is_none()).count();
    // "#C", "#O Xu" and "# xor" are comments, though most of their characters could be cells.
    let is_comment = HashLine::parse(line).is_some_and(|line| {
        let first_word = if line.tag.is_empty() { line.value } else { line.tag };
        let has_letter = first_word.starts_with(char::is_alphabetic);
        has_letter && unknown_symbols > 0
    });
    unknown_symbols * 2 < symbols.count() && !is_comment
}

fn state_of(symbol: char) -> Option<bool> {
    match symbol {
        '.' | '-' | '_' | '·' | '░' | '□' | '◻' | '⬜' | '○' => Some(false),
        'O' | 'o' | '*' | 'X' | 'x' | '#' | '@' | '▀'..='■' | '◼' | '⬛' | '●' => {
            Some(true)
        }
        _ => symbol.is_whitespace().then_some(false),
    }
}

#[derive(Default)]
pub struct PlaintextReader {
    cells: CellSetBuilder,
    /// The number of rows so far, counted from the first that is not blank.
    height: i64,
    /// The next column of the current row.
    column: i64,
    row_has_mark: bool,
    /// The least and the greatest indentation of any row.
    indents: Option<(i64, i64)>,
    /// Whether a mark was seen in an even column, and in an odd one.
    marked_parities: [bool; 2],
    has_row_of_several_marks: bool,
    has_dead_marks: bool,
    /// Just past the last column and the last row that have a mark.
    end: Point,
}

impl PlaintextReader {
    fn read_row(&mut self, row: &str, builder: &PatternBuilder) -> Result<()> {
        for symbol in row.chars() {
            let column = self.column;
            self.column += 1;
            if symbol.is_whitespace() {
                continue;
            }
            if std::mem::replace(&mut self.row_has_mark, true) {
                self.has_row_of_several_marks = true;
            } else {
                let (least, greatest) = self.indents.unwrap_or((column, column));
                self.indents = Some((least.min(column), greatest.max(column)));
            }
            self.end = Point::new(self.end.x.max(column + 1), self.height + 1);
            self.marked_parities[column as usize % 2] = true;
            if cell_state(symbol)? {
                self.cells.add(Point::new(column, self.height))?;
            } else {
                self.has_dead_marks = true;
            }
        }
        if !builder.line_continues {
            (self.height, self.column, self.row_has_mark) = (self.height + 1, 0, false);
        }
        Ok(())
    }

    /// Whether the picture was printed as `. O .`, with a space after every cell.
    fn is_spaced_out(&self) -> bool {
        self.has_dead_marks && self.has_row_of_several_marks && self.marked_parities != [true; 2]
    }
}

impl FormatReader for PlaintextReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        if let Some(comment) = line.trim_start().strip_prefix('!') {
            match comment.split_once(':') {
                Some(("Name", name)) => builder.name(name),
                Some(("Rule", rule)) => builder.set_rule(rule)?,
                _ => builder.comment(comment.strip_prefix(' ').unwrap_or(comment)),
            }
        } else if self.height > 0 || is_row(line) {
            self.read_row(line, builder)?;
        } else if let Some(directive) = HashLine::parse(line) {
            builder.life_directive(directive)?;
        } else if !line.trim().is_empty() {
            builder.warn_here("this was read as a title, not as cells");
            builder.comment(line);
        }
        Ok(())
    }

    fn read_more(&mut self, piece: &str, builder: &mut PatternBuilder) -> Result<()> {
        if self.column == 0 { Err(line_too_long()) } else { self.read_row(piece, builder) }
    }

    fn finish(self: Box<Self>, mut builder: PatternBuilder) -> Result<Pattern> {
        let is_spaced_out = self.is_spaced_out();
        let (indent, greatest_indent) = self.indents.unwrap_or_default();
        let mut cells = self.cells.finish();
        if indent > 0 {
            cells = cells.moved(-indent, 0)?;
        }
        if is_spaced_out {
            builder.warn("the spaces were read as gaps between cells, not as dead cells");
            cells = CellSet::from_points(cells.points().map(|at| Point::new(at.x / 2, at.y)))?;
        }
        if self.has_dead_marks && indent != greatest_indent {
            builder
                .warn("the rows are unevenly indented; the extra spaces were read as dead cells");
        }
        let width = self.end.x - indent;
        let frame =
            Rect::new(0, 0, if is_spaced_out { (width + 1) / 2 } else { width }, self.end.y);
        Ok(Pattern { frame: self.has_dead_marks.then_some(frame), ..builder.finish(cells) })
    }
}

pub fn write(pattern: &Pattern, cells: &CellSet) -> Result<String> {
    let mut heading = about_lines(&pattern.about, "!Name: ", "! ");
    if pattern.rule != Rule::default() {
        heading += &format!("!Rule: {}\n", pattern.rule);
    }
    Raster { format: "plaintext", dead: '.', alive: 'O', separator: "" }.draw(
        cells,
        pattern.topology,
        heading,
    )
}
