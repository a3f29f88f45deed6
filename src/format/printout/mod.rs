//! Finds boards in what programs print: rectangles of two marks and lists of coordinates, with any
//! text around them.
//!
//! `lines` splits the text, `lists` unfolds its brackets, and `row` strips each row's frame and
//! separators. Then `pairs` and `blocks` find the figures, `cell_width` splits their rows into
//! cells, and `marks` decides which are alive.

mod blocks;
mod cell_width;
mod colours;
mod figure;
mod leftovers;
mod lines;
mod lists;
mod marks;
mod opening;
mod pairs;
mod precedence;
mod row;
mod title;

pub use cell_width::{CellWidth, FigureParse};
pub use figure::{Figure, FigureForm};
pub use lines::normalize_mark;
pub use marks::{CellMarks, MarkCertainty};

pub(super) use opening::choose_pattern;

use super::pattern::Pattern;
use super::text::TextCursor;
use crate::base::{JobContext, Result, Size, fail};
use precedence::Precedence;

/// A longer text is not treated as a printout, and is left to the readers of the file formats.
pub const MAX_PRINTOUT_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Printout {
    pub figures: Vec<Figure>,
    /// The number of the first line that looks like a row of cells but is in no figure.
    pub leftover_line: Option<usize>,
    /// Whether rows have colour codes. Colours are not read, and may be all that tells the cells
    /// apart.
    pub has_colours: bool,
    has_other_text: bool,
    precedence: Precedence,
}

impl Printout {
    pub(super) async fn of(text: TextCursor<'_>, context: &JobContext) -> Result<Self> {
        let lines = lines::of(text, context).await;
        let coloured = lines.iter().filter(|line| !line.colour_codes.is_empty());
        let coloured =
            coloured.filter_map(|line| Some((line.row.as_ref()?, &line.colour_codes[..])));
        let coloured = Vec::from_iter(coloured);
        if colours::differ_only_in_colour(&coloured) {
            fail!("the cells differ only in colour, which is not read");
        }
        let listed = pairs::figures(&lines, context).await?;
        let drawn = blocks::figures(&lines, &listed, context).await?;
        // Beside a drawn board, pairs of numbers are its size or its statistics.
        let is_solid = |figure: &Figure| figure.form == FigureForm::Rectangle;
        let mut figures =
            if listed.is_empty() || drawn.iter().any(is_solid) { drawn } else { listed };
        title::assign(&lines, &mut figures);

        let around = leftovers::lines_around(&lines, &figures);
        let leftover_line = leftovers::first(&around, &figures, context).await;
        let is_damaged = leftover_line.is_some() || precedence::is_cut_short(text.unread);
        Ok(Self {
            has_colours: !coloured.is_empty(),
            has_other_text: around.iter().any(|line| line.text.contains(char::is_alphanumeric)),
            precedence: if is_damaged {
                Precedence::None
            } else {
                Precedence::of(&lines, &figures)
            },
            leftover_line,
            figures,
        })
    }

    /// Wraps patterns that were read from a file format as a printout.
    pub(super) fn of_patterns(patterns: Vec<Pattern>) -> Result<Self> {
        let figures = patterns.into_iter().map(Figure::of_pattern).collect::<Result<_>>()?;
        Ok(Self { figures, precedence: Precedence::Preferred, ..Self::default() })
    }

    /// Whether the first figure is a surer reading than that of a file format, which may skip
    /// blanks.
    pub(super) fn is_preferred(&self) -> bool {
        let has_blank_cells = |parse: &FigureParse| {
            let area = parse.size.map_or(0, Size::area) as u64;
            parse.marks.is_sparse() && parse.cells.population() < area
        };
        let is_alone = self.leftover_line.is_none() && !self.has_other_text;
        self.precedence == Precedence::Preferred
            || is_alone
                && matches!(&self.figures[..], [one] if one.parses.iter().all(has_blank_cells))
    }
}
