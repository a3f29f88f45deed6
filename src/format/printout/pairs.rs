//! Finds lists of coordinates, and reads the size and the order that the lines above them give.

use super::cell_width::FigureParse;
use super::figure::{Figure, FigureForm};
use super::lines::PrintedLine;
use crate::base::{CellSet, JobContext, Point, Result, Size, check_coordinate_limit};

/// How programs print a list or a set with nothing in it.
const EMPTY_LISTS: [&str; 3] = ["[]", "{}", "set()"];
/// Textbooks end a list of cells with this.
const END_MARK: Point = Point::new(-1, -1);

pub async fn figures(lines: &[PrintedLine], context: &JobContext) -> Result<Vec<Figure>> {
    let mut pairs = Vec::new();
    for line in lines {
        pairs.push(pair_on(line));
        context.spend(500).await;
    }
    // Where `[]` is drawn as a cell, a row with one live cell looks like an empty list.
    let has_bracket_cells = lines.iter().any(|line| {
        let row = line.text.rsplit(": ").next().unwrap_or_default();
        row != "[]" && row.contains("[]") && row.replace("[]", "").trim().is_empty()
    });
    let (mut figures, mut start) = (Vec::new(), 0);
    for run in pairs.chunk_by(|above, below| above.is_some() && below.is_some()) {
        let line_range = start..start + run.len();
        start = line_range.end;
        let (line, run) = (&lines[line_range.start], Vec::from_iter(run.iter().flatten().copied()));
        let near =
            &lines[line_range.start.saturating_sub(2)..lines.len().min(line_range.start + 3)];
        let is_blank_row =
            |it: &&PrintedLine| it.text.trim_matches(|it| " :0123456789".contains(it)).is_empty();
        let is_cell = line.text.ends_with("[]") && near.iter().filter(is_blank_row).count() > 1;
        let is_empty = !(has_bracket_cells || is_cell && figures.is_empty())
            && EMPTY_LISTS
                .iter()
                .any(|list| line.text.rsplit(':').next().map(str::trim) == Some(list));
        // Two columns of 0 and 1 are a grid as likely as not, and a lone pair is a size.
        let is_picture =
            lines[line_range.clone()].iter().all(|it| it.text.chars().all(|it| " 1|".contains(it)));
        let has_grid_size = run.first() == Some(&Point::new(run.len() as i64 - 1, 2));
        let is_list = run.iter().skip(has_grid_size.into()).any(|it| !matches!(it.x | it.y, 0 | 1))
            && !is_picture
            && (run.len() > 1 || line.text.starts_with('|'));
        if is_list || is_empty {
            let (parse, guess) = read(&run, &lines[..line_range.start], line)?;
            figures.push(Figure {
                line: line.number,
                title: None,
                form: FigureForm::Listed,
                parses: vec![parse],
                guess,
                line_range,
            });
        }
        context.spend(200 * run.len() as u64 + 500).await;
    }
    Ok(figures)
}

fn pair_on(line: &PrintedLine) -> Option<Point> {
    let numbers = match is_row_first(line) {
        Some(_) => {
            let words = line.text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
            words.filter_map(|word| word.parse().ok()).take(3).collect()
        }
        None => line.numbers().filter(|_| !line.text.contains(['x', '×']))?,
    };
    let &[x, y] = numbers.as_slice() else { return None };
    Some(Point::new(x, y)).filter(|&pair| check_coordinate_limit(pair).is_ok())
}

/// Whether a pair is in brackets or has named parts, so that it cannot be a size.
fn is_spelled_out(line: &PrintedLine) -> bool {
    line.text.starts_with('|') || is_row_first(line).is_some()
}

/// Whether the row comes before the column, if the line names both.
fn is_row_first(line: &PrintedLine) -> Option<bool> {
    let at = |names: &[&str]| {
        let mut words = line.text.split(|symbol: char| !symbol.is_ascii_alphabetic());
        words.position(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
    };
    Some(at(&["row", "r", "y"])? < at(&["column", "col", "c", "x"])?)
}

/// Returns the cells of a list, and a warning about what was guessed.
fn read(
    mut pairs: &[Point],
    above: &[PrintedLine],
    first: &PrintedLine,
) -> Result<(FigureParse, Option<String>)> {
    let has_end_mark = matches!(pairs, [cells @ .., END_MARK]
        if cells.iter().all(|cell| cell.x.min(cell.y) >= 0 && *cell != Point::default()));
    pairs = &pairs[..pairs.len() - usize::from(has_end_mark)];
    let headings = above.iter().rev().take(4).filter(|line| !line.is_blank());
    let mut numbers: Vec<_> = headings.clone().map_while(PrintedLine::numbers).collect();
    numbers.reverse();
    let numbers = numbers.concat();
    let mut sides = match numbers[..] {
        [first, second, ..] => Some(Point::new(first, second)),
        _ => None,
    };
    if let [pair, rest @ ..] = pairs
        && sides.is_none()
        && numbers != [pairs.len() as i64]
        && !is_spelled_out(first)
        && is_size_of(*pair, rest)
    {
        (sides, pairs) = (Some(*pair), rest);
    }
    let size = sides.and_then(|sides| board_for(sides, pairs));

    let stated = std::iter::once(first).chain(headings).find_map(is_row_first);
    // Courses give a size as rows and columns, and their cells likewise.
    let is_row_first = stated.unwrap_or(size.is_some());
    let parse = FigureParse {
        cells: CellSet::from_points(pairs.iter().copied())?,
        size,
        ..FigureParse::default()
    };
    let order = if is_row_first { "a row and a column" } else { "x and y" };
    let guess = match size {
        Some(_) => {
            format!("the first numbers were read as the board's size, and each pair as {order}")
        }
        None if has_end_mark => format!("each pair was read as {order}, and -1 -1 as the end"),
        None => format!("each pair was read as {order}"),
    };
    Ok((
        if is_row_first { parse.transposed()? } else { parse },
        Some(guess).filter(|_| !pairs.is_empty()),
    ))
}

/// Whether the first pair is the board's size, which must lie beyond every cell. A pair that touches
/// a cell diagonally is taken for a cell, unless the rest is a sorted list of three or more.
fn is_size_of(first: Point, rest: &[Point]) -> bool {
    let is_apart = !rest.contains(&first.offset(-1, -1)) || rest.len() > 2 && rest.is_sorted();
    rest.len() > 1 && is_apart && board_for(first, rest).is_some()
}

/// A board with these sides, in whichever order holds all the cells.
fn board_for(sides: Point, cells: &[Point]) -> Option<Size> {
    let side = |length: i64| {
        usize::try_from(length).ok().filter(|side| (1..=Size::MAX_SIDE).contains(side))
    };
    let (first, second) = (side(sides.x)?, side(sides.y)?);
    let holds = |size: &Size| cells.iter().all(|&cell| size.rect().contains(cell));
    [Size::new(first, second), Size::new(second, first)].into_iter().find(holds)
}
