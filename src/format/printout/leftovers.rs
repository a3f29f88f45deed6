//! Finds leftover lines: those that are in no figure but look like part of one.

use super::figure::{Figure, FigureForm};
use super::lines::PrintedLine;
use crate::base::JobContext;
use crate::format::grid::cell_value;

/// The lines that are in no figure.
pub fn lines_around<'a>(lines: &'a [PrintedLine], figures: &[Figure]) -> Vec<&'a PrintedLine> {
    let starts = std::iter::once(0).chain(figures.iter().map(|figure| figure.line_range.end));
    let ends = figures.iter().map(|figure| figure.line_range.start).chain([lines.len()]);
    let between = starts.zip(ends).flat_map(|(start, end)| &lines[start..end]);
    between.filter(|line| !line.is_blank()).collect()
}

/// The number of the first of these lines that looks like part of a board.
pub async fn first(
    around: &[&PrintedLine],
    figures: &[Figure],
    context: &JobContext,
) -> Option<usize> {
    let (first, last) = (figures.first()?, figures.last()?);
    let sides =
        first.likeliest().size.map(|size| [size.height, size.width].map(|side| side as i64));
    let mut numbers = around.iter().take(9).filter_map(|line| line.numbers()).flatten();
    let declared = [numbers.next(), numbers.next()];
    let has_size_line =
        sides.is_some_and(|sides| sides.iter().all(|side| declared.contains(&Some(*side))));
    for line in around {
        let is_leftover = match first.form {
            FigureForm::Listed => is_like_pair(line, figures),
            _ if has_size_line
                && line.numbers().is_some_and(|numbers| numbers.len() <= 3)
                && line.text.len() < sides?[1].max(9) as usize =>
            {
                false
            }
            _ => is_like_row(line, first) || is_like_row(line, last),
        };
        if is_leftover {
            return Some(line.number);
        }
        context.spend(line.work()).await;
    }
    None
}

/// Whether a line looks like a damaged pair. Numbers above the lists are sizes, and a count may be
/// anywhere.
fn is_like_pair(line: &PrintedLine, figures: &[Figure]) -> bool {
    let begins_with_digit =
        line.text.trim_start_matches([' ', '-']).starts_with(|it: char| it.is_ascii_digit());
    let next = figures.partition_point(|figure| figure.line < line.number);
    let near = &figures[next.saturating_sub(1)..figures.len().min(next + 1)];
    let is_explained = |numbers: Vec<i64>| {
        let is_size = next == 0 && (numbers.len() != 2 || near[0].likeliest().size.is_some());
        is_size || near.iter().any(|it| numbers == [it.likeliest().cells.population() as i64])
    };
    let is_title = line.text.chars().filter(|it| it.is_alphabetic()).count() > 2;
    line.numbers().map_or(begins_with_digit && !is_title, |numbers| !is_explained(numbers))
}

fn is_like_row(line: &PrintedLine, figure: &Figure) -> bool {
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
    let fields = line.text.trim_matches('|').split([',', ';', '\t', '|']).count();
    let has_row_of_fields = figure.likeliest().size.is_some_and(|size| size.width == fields);
    let words = || line.text.split(|it| " \t,;|[]{}".contains(it)).filter(|it| !it.is_empty());
    let is_spelled_out = words().filter_map(cell_value).count() * 2 > words().count();
    let has_dead_marks = marks.is_sparse()
        && marked > 0
        && line.row.as_ref().is_some_and(|row| row.glyphs.contains(&'.') && !row.is_labelled);
    !is_text
        && (marked * 2 > symbols().count()
            || has_row_of_fields && marked > 0
            || is_spelled_out && marks.are_digits()
            || has_dead_marks)
}
