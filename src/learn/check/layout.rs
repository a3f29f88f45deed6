//! Splits an output's figures into boards of a known size.

use crate::base::{CellSet, Rect, Result, Size};
use crate::format::printout::{
    CellMarks, CellWidth, Figure, FigureForm, FigureParse, MarkCertainty,
};

/// The most lines above a board or between two that belong to no board.
const WIDEST_MARGIN: usize = 3;
/// The most columns beside a board, on both sides together.
const WIDEST_SIDES: usize = 2;

/// How a program lays out each board: its cell width and its margins.
#[derive(Clone, Copy)]
pub struct OutputLayout {
    cell_width: CellWidth,
    left: usize,
    top: usize,
    /// The lines between two boards of one figure.
    gap: usize,
}

/// The boards of one figure.
pub struct SplitFigure<'a> {
    pub figure: &'a Figure,
    /// The marks that are printed in these boards.
    pub marks: CellMarks,
    pub boards: Vec<CellSet>,
    /// The mark that fills the rest of the figure, if the boards do not cover it all.
    pub margin: Option<&'a str>,
}

impl<'a> SplitFigure<'a> {
    fn new(
        figure: &'a Figure,
        parse: &FigureParse,
        boards: Vec<CellSet>,
        size: Size,
        margin: Option<&'a str>,
    ) -> Self {
        let mut marks = parse.marks.clone();
        // The reader takes a block of `X` for live cells among blanks, but no cell here is blank.
        if marks.is_sparse() && boards.iter().all(|board| board.population() == size.area() as u64)
        {
            let certainty =
                if marks.has("1") { MarkCertainty::Certain } else { MarkCertainty::Usual };
            marks = CellMarks { dead: None, certainty, ..marks };
        }
        Self { figure, marks, boards, margin }
    }
}

impl OutputLayout {
    pub fn all(figures: &[Figure], size: Size) -> Vec<Self> {
        let has_margins =
            figures.iter().any(|it| it.parses.iter().all(|parse| parse.size != Some(size)));
        let margins = || 0..=if has_margins { WIDEST_MARGIN } else { 0 };
        let mut layouts = Vec::new();
        for &FigureParse { cell_width, .. } in figures.last().map_or(&[][..], |last| &last.parses) {
            for (top, gap) in margins().flat_map(|top| margins().map(move |gap| (top, gap))) {
                let lefts = margins().take(WIDEST_SIDES + 1);
                layouts.extend(lefts.map(|left| Self { cell_width, left, top, gap }));
            }
        }
        layouts
    }

    /// Splits a figure into boards, or returns `None` if it is not such boards and a uniform
    /// margin.
    pub fn split(self, figure: &Figure, size: Size) -> Result<Option<SplitFigure<'_>>> {
        let is_ragged = figure.form == FigureForm::Ragged;
        let whole = figure.parses.iter().find(|parse| parse.size == Some(size) && !is_ragged);
        let Some(parse) =
            whole.or(figure.parses.iter().find(|parse| parse.cell_width == self.cell_width))
        else {
            return Ok(None);
        };
        let all = parse.size.unwrap_or(size);
        if all == size && !is_ragged {
            return Ok(Some(SplitFigure::new(
                figure,
                parse,
                vec![parse.cells.clone()],
                size,
                None,
            )));
        }
        let widths = match is_ragged {
            true if self.left > 0 => return Ok(None),
            true => 0..=size.width + WIDEST_SIDES,
            false => self.left + size.width..=size.width + WIDEST_SIDES,
        };
        let mut boards = Vec::new();
        for top in (self.top..all.height).step_by(size.height + self.gap) {
            let window = Rect { left: self.left as i64, top: top as i64, ..size.rect() };
            let cells = parse.cells.clipped(window).moved(-window.left, -window.top)?;
            // Pasting loses trailing blank lines, and a title stands for one board.
            let is_shown = match is_ragged && cells.is_empty() {
                true if figure.title.is_some() => boards.is_empty(),
                false if is_ragged => true,
                _ => top + size.height <= all.height,
            };
            boards.extend(is_shown.then_some(cells));
        }
        let margin = all.area().saturating_sub(boards.len() * size.area()) as u64;
        let in_margin =
            parse.cells.population() - boards.iter().map(CellSet::population).sum::<u64>();
        let spare_rows =
            all.height.saturating_sub(self.top + boards.len() * (size.height + self.gap));
        let mark = match in_margin {
            _ if figure.title.is_some() && boards.len() > 1 && !is_ragged => return Ok(None),
            _ if !widths.contains(&all.width) => return Ok(None),
            0 if is_ragged => &parse.marks.dead,
            _ if is_ragged || boards.is_empty() || spare_rows > WIDEST_MARGIN => return Ok(None),
            0 => &parse.marks.dead,
            _ if in_margin == margin => &parse.marks.alive,
            _ => return Ok(None),
        };
        let margin = mark.as_deref().filter(|_| margin > 0 || is_ragged);
        Ok(Some(SplitFigure::new(figure, parse, boards, size, margin)))
    }
}
