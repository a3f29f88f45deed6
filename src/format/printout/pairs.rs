//! Finding the lists of coordinates, and what the lines above them say.

use super::figure::{Cut, Figure, Form};
use super::lines::{Line, title_above};
use crate::base::{CellSet, Pacer, Point, Result, Size, check_reach};

/// How programs print a list or a set with nothing in it.
const EMPTY_LISTS: [&str; 3] = ["[]", "{}", "set()"];

pub async fn figures(lines: &[Line], pacer: &Pacer) -> Result<Vec<Figure>> {
    let mut pairs = Vec::new();
    for line in lines {
        pairs.push(pair_on(line));
        pacer.spend(500).await;
    }
    let (mut figures, mut start) = (Vec::new(), 0);
    for run in pairs.chunk_by(|above, below| above.is_some() && below.is_some()) {
        let place = start..start + run.len();
        start = place.end;
        let (line, run) = (&lines[place.start], Vec::from_iter(run.iter().flatten().copied()));
        let is_empty = EMPTY_LISTS
            .iter()
            .any(|list| line.text.rsplit(':').next().map(str::trim) == Some(list));
        // Two columns of 0 and 1 are a grid as likely as not, and a lone pair is a size.
        let is_picture =
            lines[place.clone()].iter().all(|it| it.text.chars().all(|it| " 1|".contains(it)));
        let is_list = run.iter().any(|pair| !matches!(pair.x | pair.y, 0 | 1))
            && !is_picture
            && (run.len() > 1 || line.text.starts_with('|'));
        if is_list || is_empty {
            let (cut, guess) = read(&run, &lines[..place.start], line.text.starts_with('|'))?;
            let title = title_above(lines, place.start);
            figures.push(Figure {
                line: line.number,
                title,
                form: Form::Listed,
                cuts: vec![cut],
                guess,
                place,
            });
        }
        pacer.spend(200 * run.len() as u64 + 500).await;
    }
    Ok(figures)
}

fn pair_on(line: &Line) -> Option<Point> {
    let &[x, y] = line.numbers()?.as_slice() else { return None };
    Some(Point::new(x, y))
        .filter(|&pair| check_reach(pair).is_ok() && !line.text.contains(['x', '×']))
}

/// The cells, and what was guessed.
fn read(
    mut pairs: &[Point],
    above: &[Line],
    is_in_brackets: bool,
) -> Result<(Cut, Option<String>)> {
    let headings = above.iter().rev().take(4).filter(|line| !line.is_blank());
    let mut numbers: Vec<_> = headings.clone().map_while(Line::numbers).collect();
    numbers.reverse();
    let numbers = numbers.concat();
    let mut sides = match numbers[..] {
        [first, second, ..] => Some(Point::new(first, second)),
        _ => None,
    };
    if let [first, rest @ ..] = pairs
        && sides.is_none()
        && numbers != [pairs.len() as i64]
        && !is_in_brackets
        && is_size_of(*first, rest)
    {
        (sides, pairs) = (Some(*first), rest);
    }
    let size = sides.and_then(|sides| board_for(sides, pairs));

    let words = headings.map(|line| line.text.to_ascii_lowercase()).find(|text| text.contains(','));
    let at = |names: [&str; 2]| {
        let mut words = words.as_ref()?.split(|symbol: char| !symbol.is_ascii_alphabetic());
        words.position(|word| word.starts_with(names[0]) || word == names[1])
    };
    let is_row_first = match (at(["row", "y"]), at(["col", "x"])) {
        (Some(row), Some(column)) => row < column,
        // Courses give a size as rows and columns, and their cells likewise.
        _ => size.is_some(),
    };
    let cut = Cut { cells: CellSet::from_points(pairs.iter().copied())?, size, ..Cut::default() };
    let order = if is_row_first { "a row and a column" } else { "x and y" };
    let guess = match size {
        Some(_) => {
            format!("the first numbers were read as the board's size, and each pair as {order}")
        }
        None => format!("each pair was read as {order}"),
    };
    Ok((
        if is_row_first { cut.transposed()? } else { cut },
        Some(guess).filter(|_| !pairs.is_empty()),
    ))
}

/// A size lies beyond every cell. So may a cell, but then it touches the next, or is in order.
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
