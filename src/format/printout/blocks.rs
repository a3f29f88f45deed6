//! Finds the blocks of lines that draw a board.

use super::cell_width::{self, FigureParse};
use super::figure::{Figure, FigureForm};
use super::lines::PrintedLine;
use super::marks::{is_background, is_surely_alive};
use super::row::PrintedRow;
use crate::base::{JobContext, Result};
use std::ops::Range;

/// The fewest rows of a double-spaced board. Fewer could be a picture that has empty rows.
const MIN_DOUBLE_SPACED_ROWS: usize = 3;
/// A single unbroken line of one mark is a divider if it is at least this long.
const SHORTEST_DIVIDER: usize = 4;

struct BlockSearch<'a> {
    lines: &'a [PrintedLine],
    is_taken: Vec<bool>,
    figures: Vec<Figure>,
    context: &'a JobContext,
}

/// The drawn figures, in the order of the text. The lines of the `listed` figures are skipped.
pub async fn figures(
    lines: &[PrintedLine],
    listed: &[Figure],
    context: &JobContext,
) -> Result<Vec<Figure>> {
    let mut search =
        BlockSearch { lines, is_taken: vec![false; lines.len()], figures: Vec::new(), context };
    listed.iter().for_each(|figure| search.is_taken[figure.line_range.clone()].fill(true));
    // The surest signs of a board are tried first, so that a divider is not taken for a row.
    for sign in [
        BlockSearch::two_marks,
        BlockSearch::two_solid_rows,
        BlockSearch::one_mark,
        BlockSearch::no_mark,
    ] {
        let mut index = 0;
        while index < lines.len() {
            let end = match sign(&search, index) {
                Some(glyphs) => search.read_around(index, &glyphs).await?,
                None => 0,
            };
            index = end.max(index + 1);
            context.spend(100).await;
        }
    }
    let mut figures = search.figures;
    figures.sort_by_key(|figure| figure.line_range.start);
    Ok(without_fragments(figures))
}

impl<'a> BlockSearch<'a> {
    fn row(&self, index: usize) -> Option<&'a PrintedRow> {
        self.lines.get(index)?.row.as_ref().filter(|_| !self.is_taken[index])
    }

    fn two_marks(&self, index: usize) -> Option<Vec<char>> {
        self.row(index).map(|row| row.glyphs.clone()).filter(|glyphs| glyphs.len() == 2)
    }

    /// Matches two rows of one mark each, as in a blinker that fills its board's width.
    fn two_solid_rows(&self, index: usize) -> Option<Vec<char>> {
        let (row, next) = (self.row(index)?, self.row(index + 1)?);
        let (&[one], &[other]) = (&row.glyphs[..], &next.glyphs[..]) else { return None };
        let [is_dead, is_other_dead] = [one, other].map(|glyph| is_background(&glyph.to_string()));
        let are_letters = one != other && one.is_alphabetic() && other.is_alphabetic();
        let are_alike = (row.visible(), row.span()) == (next.visible(), next.span());
        // These marks mean a live cell beside some marks, and a dead one beside others.
        let is_either = |glyph: char| !glyph.is_ascii() || glyph == '0';
        let are_ambiguous = one != other
            && [(one, other), (other, one)]
                .iter()
                .any(|&(a, b)| is_either(a) && (is_either(b) || b == '.'));
        (are_alike
            && (is_dead != is_other_dead || are_letters || are_ambiguous)
            && one != '='
            && other != '=')
            .then(|| vec![one, other])
    }

    fn one_mark(&self, index: usize) -> Option<Vec<char>> {
        let row = self.row(index)?;
        let &[glyph] = &row.glyphs[..] else { return None };
        let is_known = self.earlier(false).iter().any(|parse| parse.marks.has_symbol(glyph));
        let is_mark = is_known || !matches!(glyph, '2'..='9' | '=');
        (is_mark && !self.is_answer(index)).then(|| vec![glyph])
    }

    /// Matches blank rows, as in a board that has died out and has no mark for dead cells.
    fn no_mark(&self, index: usize) -> Option<Vec<char>> {
        let is_row = |at: &usize| !self.lines[*at].is_ruled() && !self.is_answer(*at);
        let block = (index..self.lines.len()).take_while(is_row).take(99);
        let mut rows = block.map_while(|at| self.lines[at].row.as_ref());
        (self.row(index)?.glyphs.is_empty() && rows.all(|row| row.glyphs.is_empty())).then(Vec::new)
    }

    /// Whether the line is a prompt with one letter typed in reply.
    fn is_answer(&self, index: usize) -> bool {
        let labelled = |at: usize| self.lines.get(at)?.row.as_ref().filter(|row| row.is_labelled);
        let is_numbered =
            self.lines[index].text.trim_start().starts_with(|it: char| it.is_ascii_digit());
        labelled(index).is_some_and(|row| row.visible() == 1 && row.indent() == 0) && !is_numbered
    }

    /// The parses of the latest sparse or solid figure, whose marks the next such figure reuses.
    fn earlier(&self, is_sparse: bool) -> &[FigureParse] {
        let mut latest = self.figures.iter().rev().take(9);
        let alike = latest.find(|figure| figure.likeliest().marks.is_sparse() == is_sparse);
        alike.map_or(&[], |figure| &figure.parses)
    }

    /// Reads the lines around `index` that are drawn with these glyphs, and returns where they end.
    async fn read_around(&mut self, index: usize, glyphs: &[char]) -> Result<usize> {
        let is_row = |at: usize| {
            self.row(at).is_some_and(|row| row.glyphs.iter().all(|glyph| glyphs.contains(glyph)))
        };
        let is_solid = self.is_solid(index, glyphs);
        let belongs = |at: &usize| {
            is_row(*at) || is_solid && self.lines[*at].is_ruled() && !self.is_taken[*at]
        };
        // A prompt begins a new board, but labels go with every row.
        let is_labelled = |at: usize| self.row(at).is_some_and(|row| row.is_labelled);
        let joins = |at: &usize| {
            belongs(at) && belongs(&(at - 1)) && (!is_labelled(*at) || is_labelled(at - 1))
        };
        let start = index - (1..=index).rev().take_while(joins).count();
        let end = index + 1 + (index + 1..self.lines.len()).take_while(joins).count();
        if is_solid {
            let has_glyph =
                |at: &usize| is_row(*at) && self.row(*at).is_some_and(|row| !row.glyphs.is_empty());
            let rows: Vec<_> = (start..end).filter(has_glyph).collect();
            self.read_solid(&rows).await?;
        } else {
            self.read_sparse(start..end).await?;
        }
        self.context.spend(300 * (end - start) as u64).await;
        Ok(end)
    }

    /// Whether dead cells have a visible mark too. With one glyph, the whole board then has one
    /// state.
    fn is_solid(&self, index: usize, glyphs: &[char]) -> bool {
        let &[glyph] = glyphs else { return glyphs.len() == 2 };
        let is_known = self.earlier(false).iter().any(|parse| parse.marks.has_symbol(glyph));
        let shape =
            |at: usize| self.row(at).map(|row| (row.glyphs.clone(), row.visible(), row.span()));
        let is_full = (index + 1..index + 3).any(|below| shape(below) == shape(index));
        let is_dead = is_background(&glyph.to_string())
            && (!matches!(glyph, '0' | '⬛' | '⬜') || self.fills_lines(index));
        is_dead
            || is_full
                && self.fills_lines(index)
                && (is_known || !is_surely_alive(&glyph.to_string()))
    }

    /// Whether the lines from `index` on are all equally full, which leaves no blank cell.
    fn fills_lines(&self, index: usize) -> bool {
        let Some(first) = self.row(index) else { return false };
        let rows =
            (index..).map_while(|at| self.row(at)).take_while(|row| row.glyphs == first.glyphs);
        let mut rows = Vec::from_iter(rows.take(99));
        // A board of zeros may have its population below it.
        if rows.len() > 2 {
            rows.pop_if(|last| last.symbols == ['0']);
        }
        first.visible() > 2
            && rows.iter().all(|row| (row.visible(), row.span()) == (first.visible(), first.span()))
    }

    /// Reads rows that mark every cell. Gaps separate boards, unless one follows every row.
    async fn read_solid(&mut self, rows: &[usize]) -> Result<()> {
        let lines = self.lines;
        let width = |at: &usize| lines[*at].row.as_ref().map(|row| (row.visible(), row.span()));
        let steps = rows.windows(2).filter(|pair| width(&pair[0]) == width(&pair[1]));
        let step = steps.map(|pair| pair[1] - pair[0]).min().filter(|&step| step <= 2).unwrap_or(1);
        for block in rows.chunk_by(|above, below| below - above <= step) {
            let is_even = block.iter().all(|at| width(at) == width(&block[0]));
            // A divider or a number may be made of the board's own marks.
            if !self.add(block, false).await? && !is_even {
                for part in block.chunk_by(|above, below| width(above) == width(below)) {
                    self.add(part, false).await?;
                }
            }
        }
        Ok(())
    }

    /// Reads rows whose dead cells are blank. If the rows keep their trailing spaces, empty lines
    /// separate boards; if not, empty lines are rows.
    async fn read_sparse(&mut self, line_range: Range<usize>) -> Result<()> {
        let lines = self.lines;
        let length = |at: &usize| lines[*at].row.as_ref().map_or(0, |row| row.symbols.len());
        let written: Vec<_> = line_range.clone().filter(|at| length(at) > 0).collect();
        let blocks: Vec<_> = written.chunk_by(|above, below| below - above == 1).collect();
        let is_padded = |at: &usize| {
            let PrintedLine { text, row, .. } = &lines[*at];
            let ends_blank =
                |row: &PrintedRow| row.symbols.ends_with(&[' ']) && !text.ends_with([',', ';']);
            row.as_ref().is_some_and(|row| row.is_framed || ends_blank(row))
        };
        let are_rectangles = written.iter().any(is_padded)
            && written.iter().all(|at| length(at) == length(&written[0]))
            && blocks.iter().all(|block| block.len() > 1 && block.len() == blocks[0].len());
        if !are_rectangles {
            let figures = self.figures.len();
            self.add(&line_range.collect::<Vec<_>>(), true).await?;
            self.figures[figures..].iter_mut().for_each(|figure| figure.form = FigureForm::Ragged);
            return Ok(());
        }
        for block in blocks {
            self.add(block, true).await?;
        }
        Ok(())
    }

    /// Adds these lines as a figure if they form one, and returns whether they did.
    async fn add(&mut self, block: &[usize], is_sparse: bool) -> Result<bool> {
        let rows: Vec<_> = block.iter().filter_map(|&at| self.row(at)).collect();
        let line_range = block[0]..block[block.len() - 1] + 1;
        let is_double_spaced =
            line_range.len() > block.len() && self.lines[line_range.start + 1].is_blank();
        let fewest = if is_double_spaced {
            MIN_DOUBLE_SPACED_ROWS
        } else if is_sparse {
            1
        } else {
            2
        };
        if rows.len() < fewest || is_sparse && is_divider(&rows) {
            return Ok(false);
        }
        let mut parses =
            cell_width::parses(&rows, is_sparse, self.earlier(is_sparse), self.context).await?;
        parses.retain(|parse| is_sparse || parse.size.is_some_and(|size| size.width > 1));
        if parses.is_empty() {
            return Ok(false);
        }
        self.is_taken[line_range.clone()].fill(true);
        self.figures.push(Figure {
            line: self.lines[line_range.start].number,
            title: None,
            form: FigureForm::Rectangle,
            parses,
            guess: is_double_spaced
                .then(|| "the blank lines were read as gaps between the rows".into()),
            line_range,
        });
        Ok(true)
    }
}

fn is_divider(rows: &[&PrintedRow]) -> bool {
    let visible: Vec<_> = rows.iter().filter(|row| !row.symbols.is_empty()).collect();
    matches!(visible[..], [row] if row.glyphs.iter().all(char::is_ascii) && row.visible() >= SHORTEST_DIVIDER && row.visible() == row.symbols.len())
}

/// Drops figures that are blank or have one row of cells, except among boards of the same style.
fn without_fragments(mut figures: Vec<Figure>) -> Vec<Figure> {
    let rows = |parse: &FigureParse| parse.cells.bounds().map_or(0, |bounds| bounds.height);
    let is_fragment =
        |figure: &Figure| figure.form == FigureForm::Ragged && rows(figure.likeliest()) < 2;
    let model = figures
        .iter()
        .rfind(|figure| !is_fragment(figure))
        .map(|it| (it.form, it.likeliest().marks.clone()));
    figures.retain(|figure| {
        let is_same_style = model.as_ref().is_none_or(|(form, marks)| {
            let alive = figure.likeliest().marks.alive.iter().flat_map(|mark| mark.trim().chars());
            *form == FigureForm::Ragged && alive.into_iter().all(|symbol| marks.has_symbol(symbol))
        });
        let is_gap =
            figure.likeliest().cells.is_empty() && figure.line_range.len() < MIN_DOUBLE_SPACED_ROWS;
        !is_fragment(figure) || is_same_style && !is_gap
    });
    figures
}
