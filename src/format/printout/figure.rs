//! A figure: a block of lines in a printout that shows a board, and the ways to read it.

use super::cell_width::FigureParse;
use crate::base::{Point, Rect, Result, Size, fail};
use crate::format::pattern::Pattern;
use std::ops::Range;

/// The most live cells in a figure. A few bytes of a file could otherwise stand for too many to
/// list.
const MAX_CELLS: u128 = 65_536;

#[derive(Clone)]
pub struct Figure {
    /// The line number at which the figure starts in the text.
    pub line: usize,
    /// The generation that the figure's title gives, if it has one.
    pub title: Option<u64>,
    pub form: FigureForm,
    /// The ways to split the lines into cells, the likeliest first. There is at least one.
    pub parses: Vec<FigureParse>,
    /// A warning about what had to be guessed in finding the figure.
    pub guess: Option<String>,
    /// The figure's range among the [`PrintedLine`](super::lines::PrintedLine)s.
    pub(super) line_range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FigureForm {
    /// Every cell is printed, so the figure shows the board's size.
    Rectangle,
    /// Dead cells are blank and rows end early, so the board may be larger.
    Ragged,
    /// The rectangle around the live cells, as in RLE, which does not say where that lies.
    Cropped,
    /// The coordinates of the live cells.
    Listed,
}

impl Figure {
    pub fn of_pattern(pattern: Pattern) -> Result<Self> {
        if pattern.cells.population() > MAX_CELLS {
            fail!("it has more than 65,536 live cells");
        }
        if pattern.rule.states() > 2 {
            fail!("its rule has more than two states");
        }
        let cells = pattern.cells.into_list()?;
        let is_whole = |frame: &Rect| {
            let fits = (1..=Size::MAX_SIDE as i64).contains(&frame.width.max(frame.height));
            fits && frame.corner() == Point::default()
                && !frame.is_empty()
                && cells.clipped(*frame) == cells
        };
        let frame = pattern.topology.size().map(Size::rect).or(pattern.frame).filter(is_whole);
        let size = frame.map(|frame| Size::new(frame.width as usize, frame.height as usize));
        let is_cropped = pattern.topology.size().is_none() && frame == cells.bounds();
        Ok(Self {
            line: 1,
            title: Some(pattern.generation).filter(|&generation| generation > 0),
            form: match size {
                Some(_) if is_cropped => FigureForm::Cropped,
                Some(_) => FigureForm::Rectangle,
                None => FigureForm::Listed,
            },
            guess: pattern.warnings.into_iter().next().filter(|_| !cells.is_empty()),
            parses: vec![FigureParse { cells, size, ..FigureParse::default() }],
            line_range: 0..0,
        })
    }

    pub fn likeliest(&self) -> &FigureParse {
        &self.parses[0]
    }
}
