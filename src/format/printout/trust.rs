//! Whether the figures account for the text. A ragged or damaged file has rectangles in it too.

use super::figure::{Figure, Form};
use super::lines::Line;
use crate::base::{Pacer, Size};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Trust {
    #[default]
    None,
    /// Only if the reader of a file format can make nothing of the text.
    Fallback,
    /// Even against that reader.
    Firm,
}

impl Trust {
    pub fn of(lines: &[Line], figures: &[Figure]) -> Self {
        let Some(first) = figures.first() else { return Self::None };
        let size =
            |figure: &Figure| figure.cuts.iter().filter_map(|cut| cut.size).map(Size::area).max();
        let rows = || lines[first.place.clone()].iter().filter_map(|line| line.row.as_ref());
        let marks = &first.likeliest().marks;
        let is_drawn_solid = first.form == Form::Rectangle && !marks.is_sparse();

        let mut indents =
            rows().filter(|row| !row.is_labelled && !row.inks.is_empty()).map(|row| row.indent());
        let is_uneven = indents.next().is_some_and(|first| indents.any(|other| other != first));
        let are_alike =
            first.form != Form::Rectangle || figures.iter().all(|it| size(it) == size(first));
        // Plaintext leaves out the dead cells that end a row, and so its empty rows are blank lines.
        let dead = marks.dead.as_ref().and_then(|mark| mark.chars().last());
        let is_padded = !is_drawn_solid
            || marks.are_digits()
            || rows().any(|row| row.symbols.iter().rfind(|&&it| it != ' ').copied() == dead);
        let is_parted_by_text = figures.get(1).is_none_or(|next| {
            lines[first.place.end..next.place.start]
                .iter()
                .any(|line| !line.is_blank() && !line.text.starts_with('#'))
        });
        let is_parted = is_parted_by_text || is_padded && first.form == Form::Rectangle;
        let is_plaintext =
            lines.first().is_some_and(|line| line.text.starts_with('!') && line.text.len() > 1);
        let is_all_one_digit = marks.is_sparse()
            && (marks.has_symbol('0') || marks.has_symbol('1'))
            && rows().all(|row| rows().next().is_some_and(|first| first.symbols == row.symbols));
        if is_all_one_digit {
            return Self::None;
        }
        let may_be_pairs =
            marks.are_digits() && first.likeliest().size.is_some_and(|size| size.width == 2);

        match is_drawn_solid && is_uneven && !first.likeliest().ruling.is_wide()
            || !are_alike
            || !is_parted
            || is_plaintext
            || may_be_pairs
        {
            true => Self::Fallback,
            false => Self::Firm,
        }
    }
}

/// The lines that are in no figure.
pub fn lines_around<'a>(lines: &'a [Line], figures: &[Figure]) -> Vec<&'a Line> {
    let mut start = 0;
    let mut around = Vec::new();
    for place in figures.iter().map(|figure| figure.place.clone()).chain([lines.len()..lines.len()])
    {
        around.extend(lines[start..place.start].iter().filter(|line| !line.is_blank()));
        start = place.end;
    }
    around
}

/// The number of the first of these lines that looks like part of a board.
pub async fn first_stray(around: &[&Line], figures: &[Figure], pacer: &Pacer) -> Option<usize> {
    let (first, last) = (figures.first()?, figures.last()?);
    let sides =
        first.likeliest().size.map(|size| [size.height, size.width].map(|side| side as i64));
    let mut numbers = around.iter().take(9).filter_map(|line| line.numbers()).flatten();
    let claimed = [numbers.next(), numbers.next()];
    let has_size_line =
        sides.is_some_and(|sides| sides.iter().all(|side| claimed.contains(&Some(*side))));
    for line in around {
        let is_stray = match first.form {
            Form::Listed => {
                line.numbers().is_none()
                    && line.text.trim_start().starts_with(|it: char| it.is_ascii_digit())
            }
            _ if has_size_line
                && line.numbers().is_some_and(|numbers| numbers.len() <= 3)
                && line.text.len() < sides?[1].max(9) as usize =>
            {
                false
            }
            _ => is_like_row(line, first) || is_like_row(line, last),
        };
        if is_stray {
            return Some(line.number);
        }
        pacer.spend(line.work()).await;
    }
    None
}

fn is_like_row(line: &Line, figure: &Figure) -> bool {
    let marks = &figure.likeliest().marks;
    let symbols =
        || line.text.chars().filter(|it| !it.is_whitespace() && !",;|[](){}\"'".contains(*it));
    let is_divider = symbols().all(|it| Some(it) == symbols().next() && "*#+".contains(it))
        && figure.likeliest().size.is_some_and(|size| symbols().count() > size.width + 2);
    let is_title = symbols().filter(|&it| it.is_alphabetic() && !marks.has_symbol(it)).count() > 2;
    let is_text = line.is_ruled()
        || is_divider
        || is_title && !marks.are_digits()
        || line.text.starts_with('!');
    let marked = symbols().filter(|&it| marks.has_symbol(it)).count();
    // A spreadsheet's row may have an error in place of a cell.
    let fields = line.text.split([',', ';', '\t']).count();
    let is_tabled = figure.likeliest().size.is_some_and(|size| size.width == fields);
    !is_text && (marked * 2 > symbols().count() || is_tabled && marked > 0)
}
