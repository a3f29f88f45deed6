//! Finding the blocks of lines that draw a board.

use super::figure::{Figure, Form};
use super::lines::Line;
use super::marks::{is_background, is_bold};
use super::row::Row;
use super::ruling::{self, Cut};
use crate::base::{JobContext, Result};
use std::ops::Range;

/// Fewer rows with a gap after each could be a picture that has empty rows.
const FEWEST_SPREAD_ROWS: usize = 3;
/// One unbroken line of a mark that is this long is a divider.
const SHORTEST_DIVIDER: usize = 4;

struct Search<'a> {
    lines: &'a [Line],
    is_taken: Vec<bool>,
    figures: Vec<Figure>,
    context: &'a JobContext,
}

/// The drawn figures, in the order of the text. The lines of those that are `listed` are left out.
pub async fn figures(
    lines: &[Line],
    listed: &[Figure],
    context: &JobContext,
) -> Result<Vec<Figure>> {
    let mut search =
        Search { lines, is_taken: vec![false; lines.len()], figures: Vec::new(), context };
    listed.iter().for_each(|figure| search.is_taken[figure.place.clone()].fill(true));
    // The surest signs come first, so that a divider is not taken for a row of the board below it.
    for sign in [Search::two_marks, Search::two_solid_rows, Search::one_mark, Search::no_mark] {
        let mut index = 0;
        while index < lines.len() {
            let end = match sign(&search, index) {
                Some(inks) => search.read_around(index, &inks).await?,
                None => 0,
            };
            index = end.max(index + 1);
            context.spend(100).await;
        }
    }
    let mut figures = search.figures;
    figures.sort_by_key(|figure| figure.place.start);
    Ok(without_scraps(figures))
}

impl<'a> Search<'a> {
    fn row(&self, index: usize) -> Option<&'a Row> {
        self.lines.get(index)?.row.as_ref().filter(|_| !self.is_taken[index])
    }

    fn two_marks(&self, index: usize) -> Option<Vec<char>> {
        self.row(index).map(|row| row.inks.clone()).filter(|inks| inks.len() == 2)
    }

    /// As in a blinker that fills its board's width.
    fn two_solid_rows(&self, index: usize) -> Option<Vec<char>> {
        let (row, next) = (self.row(index)?, self.row(index + 1)?);
        let (&[one], &[other]) = (&row.inks[..], &next.inks[..]) else { return None };
        let [is_dead, is_other_dead] = [one, other].map(|ink| is_background(&ink.to_string()));
        let are_letters = one != other && one.is_alphabetic() && other.is_alphabetic();
        let are_alike = (row.visible(), row.span()) == (next.visible(), next.span());
        // Each of these is the live cell beside some marks, and the dead one beside others.
        let is_either = |ink: char| !ink.is_ascii() || ink == '0';
        let are_open = one != other
            && [(one, other), (other, one)]
                .iter()
                .any(|&(a, b)| is_either(a) && (is_either(b) || b == '.'));
        (are_alike
            && (is_dead != is_other_dead || are_letters || are_open)
            && one != '='
            && other != '=')
            .then(|| vec![one, other])
    }

    fn one_mark(&self, index: usize) -> Option<Vec<char>> {
        let row = self.row(index)?;
        let &[ink] = &row.inks[..] else { return None };
        let is_known = self.earlier(false).iter().any(|cut| cut.marks.has_symbol(ink));
        let is_mark = is_known || !matches!(ink, '2'..='9' | '=');
        (is_mark && !self.is_answer(index)).then(|| vec![ink])
    }

    /// As in a board of blanks that has died out.
    fn no_mark(&self, index: usize) -> Option<Vec<char>> {
        let is_row = |at: &usize| !self.lines[*at].is_ruled() && !self.is_answer(*at);
        let block = (index..self.lines.len()).take_while(is_row).take(99);
        let mut rows = block.map_while(|at| self.lines[at].row.as_ref());
        (self.row(index)?.inks.is_empty() && rows.all(|row| row.inks.is_empty())).then(Vec::new)
    }

    /// Whether it is one letter that was typed at a prompt.
    fn is_answer(&self, index: usize) -> bool {
        let labelled = |at: usize| self.lines.get(at)?.row.as_ref().filter(|row| row.is_labelled);
        let is_numbered =
            self.lines[index].text.trim_start().starts_with(|it: char| it.is_ascii_digit());
        labelled(index).is_some_and(|row| row.visible() == 1 && row.indent() == 0) && !is_numbered
    }

    /// The cuts of the latest figure of this kind, whose marks the next one keeps.
    fn earlier(&self, is_sparse: bool) -> &[Cut] {
        let mut latest = self.figures.iter().rev().take(9);
        let alike = latest.find(|figure| figure.likeliest().marks.is_sparse() == is_sparse);
        alike.map_or(&[], |figure| &figure.cuts)
    }

    /// Reads the lines around `index` that are drawn with these inks, and returns where they end.
    async fn read_around(&mut self, index: usize, inks: &[char]) -> Result<usize> {
        let is_row = |at: usize| {
            self.row(at).is_some_and(|row| row.inks.iter().all(|ink| inks.contains(ink)))
        };
        let is_solid = self.is_solid(index, inks);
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
            let has_ink =
                |at: &usize| is_row(*at) && self.row(*at).is_some_and(|row| !row.inks.is_empty());
            let rows: Vec<_> = (start..end).filter(has_ink).collect();
            self.read_solid(&rows).await?;
        } else {
            self.read_sparse(start..end).await?;
        }
        self.context.spend(300 * (end - start) as u64).await;
        Ok(end)
    }

    /// Whether the dead cells have a mark too. With one ink, the board is then all of one state.
    fn is_solid(&self, index: usize, inks: &[char]) -> bool {
        let &[ink] = inks else { return inks.len() == 2 };
        let is_known = self.earlier(false).iter().any(|cut| cut.marks.has_symbol(ink));
        let shape =
            |at: usize| self.row(at).map(|row| (row.inks.clone(), row.visible(), row.span()));
        let is_full = (index + 1..index + 3).any(|below| shape(below) == shape(index));
        let is_dead = is_background(&ink.to_string())
            && (!matches!(ink, '0' | '⬛' | '⬜') || self.fills_lines(index));
        is_dead || is_full && self.fills_lines(index) && (is_known || !is_bold(&ink.to_string()))
    }

    /// Whether the lines from here on are all alike, with no room for a blank cell.
    fn fills_lines(&self, index: usize) -> bool {
        let Some(first) = self.row(index) else { return false };
        let rows = (index..).map_while(|at| self.row(at)).take_while(|row| row.inks == first.inks);
        let mut rows = Vec::from_iter(rows.take(99));
        // A board of zeros may have its population below it.
        if rows.len() > 2 {
            rows.pop_if(|last| last.symbols == ['0']);
        }
        first.visible() > 2
            && rows.iter().all(|row| (row.visible(), row.span()) == (first.visible(), first.span()))
    }

    /// Gaps part the boards, unless there is one after every row.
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

    /// If the rows keep their trailing spaces, empty lines part the boards. If not, they are rows.
    async fn read_sparse(&mut self, place: Range<usize>) -> Result<()> {
        let lines = self.lines;
        let length = |at: &usize| lines[*at].row.as_ref().map_or(0, |row| row.symbols.len());
        let written: Vec<_> = place.clone().filter(|at| length(at) > 0).collect();
        let blocks: Vec<_> = written.chunk_by(|above, below| below - above == 1).collect();
        let is_padded = |at: &usize| {
            let Line { text, row, .. } = &lines[*at];
            let ends_blank =
                |row: &Row| row.symbols.ends_with(&[' ']) && !text.ends_with([',', ';']);
            row.as_ref().is_some_and(|row| row.is_framed || ends_blank(row))
        };
        let are_rectangles = written.iter().any(is_padded)
            && written.iter().all(|at| length(at) == length(&written[0]))
            && blocks.iter().all(|block| block.len() > 1 && block.len() == blocks[0].len());
        if !are_rectangles {
            let figures = self.figures.len();
            self.add(&place.collect::<Vec<_>>(), true).await?;
            self.figures[figures..].iter_mut().for_each(|figure| figure.form = Form::Ragged);
            return Ok(());
        }
        for block in blocks {
            self.add(block, true).await?;
        }
        Ok(())
    }

    /// Says whether these lines make a figure.
    async fn add(&mut self, block: &[usize], is_sparse: bool) -> Result<bool> {
        let rows: Vec<_> = block.iter().filter_map(|&at| self.row(at)).collect();
        let place = block[0]..block[block.len() - 1] + 1;
        let is_spread = place.len() > block.len() && self.lines[place.start + 1].is_blank();
        let fewest = if is_spread {
            FEWEST_SPREAD_ROWS
        } else if is_sparse {
            1
        } else {
            2
        };
        if rows.len() < fewest || is_sparse && is_divider(&rows) {
            return Ok(false);
        }
        let mut cuts =
            ruling::cuts(&rows, is_sparse, self.earlier(is_sparse), self.context).await?;
        cuts.retain(|cut| is_sparse || cut.size.is_some_and(|size| size.width > 1));
        if cuts.is_empty() {
            return Ok(false);
        }
        self.is_taken[place.clone()].fill(true);
        self.figures.push(Figure {
            line: self.lines[place.start].number,
            title: None,
            form: Form::Rectangle,
            cuts,
            guess: is_spread.then(|| "the blank lines were read as gaps between the rows".into()),
            place,
        });
        Ok(true)
    }
}

fn is_divider(rows: &[&Row]) -> bool {
    let visible: Vec<_> = rows.iter().filter(|row| !row.symbols.is_empty()).collect();
    matches!(visible[..], [row] if row.inks.iter().all(char::is_ascii) && row.visible() >= SHORTEST_DIVIDER && row.visible() == row.symbols.len())
}

/// Blank lines, or a line with one mark, are a board only among boards of their own kind.
fn without_scraps(mut figures: Vec<Figure>) -> Vec<Figure> {
    let rows = |cut: &Cut| cut.cells.bounds().map_or(0, |bounds| bounds.height);
    let is_scrap = |figure: &Figure| figure.form == Form::Ragged && rows(figure.likeliest()) < 2;
    let model = figures
        .iter()
        .rfind(|figure| !is_scrap(figure))
        .map(|it| (it.form, it.likeliest().marks.clone()));
    figures.retain(|figure| {
        let is_kin = model.as_ref().is_none_or(|(form, marks)| {
            let alive = figure.likeliest().marks.alive.iter().flat_map(|mark| mark.trim().chars());
            *form == Form::Ragged && alive.into_iter().all(|symbol| marks.has_symbol(symbol))
        });
        let is_gap = figure.likeliest().cells.is_empty() && figure.place.len() < FEWEST_SPREAD_ROWS;
        !is_scrap(figure) || is_kin && !is_gap
    });
    figures
}
