//! Boards as programs print them: the blocks of lines that are rectangles of two marks, and the
//! lists of coordinates, in whatever text stands around them.
//!
//! The text becomes `lines`, with its `lists` unfolded and each `row` bared. Then `pairs` and
//! `blocks` find the figures, a `ruling` cuts a block into cells, and `marks` says which are alive.

mod blocks;
mod colours;
mod figure;
mod lines;
mod lists;
mod marks;
mod opening;
mod pairs;
mod row;
mod ruling;
mod stray;
mod title;
mod trust;

pub use figure::{Figure, Form};
pub use lines::mark_as_read;
pub use marks::{Basis, Marks};
pub use ruling::{Cut, Ruling};

pub(super) use opening::weigh;

use super::pattern::Pattern;
use super::text::Text;
use crate::base::{JobContext, Result, Size, fail};
use trust::Trust;

/// A longer text is no program's printout, and is left to the readers of the file formats.
pub const MAX_PRINTOUT_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Printout {
    pub figures: Vec<Figure>,
    /// The first line that looks like a row of cells, but is in no figure.
    pub stray: Option<usize>,
    /// Colours are not read, and they may be all that tells the cells apart.
    pub has_colours: bool,
    has_other_text: bool,
    trust: Trust,
}

impl Printout {
    pub(super) async fn of(text: Text<'_>, context: &JobContext) -> Result<Self> {
        let lines = lines::of(text, context).await;
        let coloured = lines.iter().filter(|line| !line.shades.is_empty());
        let coloured = coloured.filter_map(|line| Some((line.row.as_ref()?, &line.shades[..])));
        let coloured = Vec::from_iter(coloured);
        if colours::are_all_that_differs(&coloured) {
            fail!("the cells differ only in colour, which is not read");
        }
        let listed = pairs::figures(&lines, context).await?;
        let drawn = blocks::figures(&lines, &listed, context).await?;
        // Beside a drawn board, pairs of numbers are its size or its statistics.
        let is_solid = |figure: &Figure| figure.form == Form::Rectangle;
        let mut figures =
            if listed.is_empty() || drawn.iter().any(is_solid) { drawn } else { listed };
        title::assign(&lines, &mut figures);

        let around = stray::lines_around(&lines, &figures);
        let stray = stray::first(&around, &figures, context).await;
        let is_damaged = stray.is_some() || trust::is_cut_short(text.unread);
        Ok(Self {
            has_colours: !coloured.is_empty(),
            has_other_text: around.iter().any(|line| line.text.contains(char::is_alphanumeric)),
            trust: if is_damaged { Trust::None } else { Trust::of(&lines, &figures) },
            stray,
            figures,
        })
    }

    /// For a text in a file format.
    pub(super) fn of_patterns(patterns: Vec<Pattern>) -> Result<Self> {
        let figures = patterns.into_iter().map(Figure::of_pattern).collect::<Result<_>>()?;
        Ok(Self { figures, trust: Trust::Firm, ..Self::default() })
    }

    /// Whether its first figure is a surer reading than a file format's, which may skip blanks.
    pub(super) fn is_firm(&self) -> bool {
        let has_blank_cells = |cut: &Cut| {
            let area = cut.size.map_or(0, Size::area) as u64;
            cut.marks.is_sparse() && cut.cells.population() < area
        };
        let is_alone = self.stray.is_none() && !self.has_other_text;
        self.trust == Trust::Firm
            || is_alone
                && matches!(&self.figures[..], [one] if one.cuts.iter().all(has_blank_cells))
    }
}
