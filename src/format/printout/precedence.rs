//! Decides whether a printout's figures are a better reading than a file format's. A ragged or
//! damaged pattern file has rectangles in it too.

use super::cell_width::FigureParse;
use super::figure::{Figure, FigureForm};
use super::lines::PrintedLine;
use super::row::PrintedRow;
use crate::base::Size;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Precedence {
    #[default]
    None,
    /// The figures are used only if no file format's reader can read the text.
    Fallback,
    /// The figures are used even if a file format's reader can read the text.
    Preferred,
}

impl Precedence {
    pub fn of(lines: &[PrintedLine], figures: &[Figure]) -> Self {
        let Some(first) = figures.first().filter(|it| !is_chance(it.likeliest())) else {
            return Self::None;
        };
        let FigureParse { marks, size, .. } = first.likeliest();
        let may_be_pairs = marks.are_digits() && size.is_some_and(|size| size.width == 2);
        let is_one_column = lines.iter().all(|line| line.text.chars().nth(1).is_none());
        let is_doubtful = may_be_pairs
            || is_one_column
            || lines.iter().any(is_plaintext_comment)
            || is_indented_unevenly(lines, first)
            || figures.iter().any(|other| !are_alike(first, other))
            || figures.get(1).is_some_and(|next| !are_separate_boards(lines, first, next));
        if is_doubtful { Self::Fallback } else { Self::Preferred }
    }
}

/// Whether a figure is probably chance: any text has a lone symbol, and a table may repeat one
/// digit.
fn is_chance(FigureParse { marks, cells, .. }: &FigureParse) -> bool {
    let left = cells.bounds().map(|bounds| bounds.left);
    let is_table = (marks.has_symbol('0') || marks.has_symbol('1'))
        && cells.spans().all(|span| Some(span.start.x) == left);
    marks.is_sparse() && (is_table || cells.population() < 2)
}

fn is_plaintext_comment(line: &PrintedLine) -> bool {
    line.text.strip_prefix('!').is_some_and(|rest| !rest.is_empty() && !rest.starts_with('!'))
}

fn rows<'a>(lines: &'a [PrintedLine], figure: &Figure) -> impl Iterator<Item = &'a PrintedRow> {
    lines[figure.line_range.clone()].iter().filter_map(|line| line.row.as_ref())
}

fn is_solid(figure: &Figure) -> bool {
    figure.form == FigureForm::Rectangle && !figure.likeliest().marks.is_sparse()
}

fn is_indented_unevenly(lines: &[PrintedLine], figure: &Figure) -> bool {
    let plain = rows(lines, figure).filter(|row| !row.is_labelled && !row.glyphs.is_empty());
    let mut indents = plain.map(PrintedRow::indent);
    is_solid(figure)
        && !figure.likeliest().cell_width.is_wide()
        && indents.next().is_some_and(|first| indents.any(|other| other != first))
}

fn are_alike(first: &Figure, other: &Figure) -> bool {
    let look = |figure: &Figure| {
        let area = figure.parses.iter().filter_map(|parse| parse.size).map(Size::area).max();
        (area, figure.likeliest().marks.is_sparse())
    };
    first.form != FigureForm::Rectangle || look(first) == look(other)
}

/// Whether two figures are surely two boards, and not one with a gap in it.
fn are_separate_boards(lines: &[PrintedLine], first: &Figure, next: &Figure) -> bool {
    let mut between = lines[first.line_range.end..next.line_range.start].iter();
    let is_in_list =
        lines[..first.line_range.start].last().is_some_and(|it| is_cut_short(&it.text));
    // Plaintext leaves out the dead cells that end a row, and so its empty rows are blank lines.
    let marks = &first.likeliest().marks;
    let dead = marks.dead.as_ref().and_then(|mark| mark.chars().last());
    let ends_dead = |row: &PrintedRow| row.symbols.iter().rfind(|&&it| it != ' ').copied() == dead;
    let is_padded = !is_solid(first) || marks.are_digits() || rows(lines, first).any(ends_dead);
    between.any(|line| !line.is_blank() && !line.text.starts_with('#'))
        || is_padded && !is_in_list && first.form == FigureForm::Rectangle
}

/// Whether a list is never closed, as when its end was not copied.
pub fn is_cut_short(text: &str) -> bool {
    let escape_codes = text.matches("\u{1b}[").count();
    text.matches(['[', '{']).count() > text.matches([']', '}']).count() + escape_codes
}
