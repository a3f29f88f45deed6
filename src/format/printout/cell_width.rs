//! Splits a figure's rows into cells, at each width that a cell may have.

use super::marks::CellMarks;
use super::row::PrintedRow;
use crate::base::{CellSet, CellSetBuilder, JobContext, Point, Result, Size};

/// How many characters a visible cell and a blank cell take.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellWidth {
    visible: usize,
    /// The width of a blank cell, or 0 if blanks are only gaps between cells.
    blank: usize,
}

const fn cell_width(visible: usize, blank: usize) -> CellWidth {
    CellWidth { visible, blank }
}

/// The widths for figures in which both states have a mark: `.#.` and `. # .`, then `..##..`.
const SOLID: [CellWidth; 2] = [cell_width(1, 0), cell_width(2, 0)];
/// The widths for marks that are not equally wide, such as `██` and `. `.
const UNEVEN: [CellWidth; 3] = [cell_width(2, 2), cell_width(3, 3), cell_width(1, 2)];
/// The widths for figures whose dead cells are blank. An emoji is as wide as two spaces.
const SPARSE: [CellWidth; 5] =
    [cell_width(1, 1), cell_width(2, 2), cell_width(3, 3), cell_width(4, 4), cell_width(1, 2)];

impl CellWidth {
    pub fn is_wide(self) -> bool {
        self.visible.max(self.blank) > 1
    }

    /// Each cell's characters, without the spaces that end them.
    fn cells(self, mut symbols: &[char]) -> impl Iterator<Item = &[char]> {
        std::iter::from_fn(move || {
            let spaces = |most| symbols.iter().take(most).take_while(|&&it| it == ' ').count();
            if self.blank == 0 {
                symbols = &symbols[spaces(usize::MAX)..];
            }
            let is_blank = self.blank > 0 && symbols.iter().take(self.blank).all(|&it| it == ' ');
            let width = if is_blank { self.blank } else { self.visible };
            let cell;
            (cell, symbols) = symbols.split_at(width.min(symbols.len()));
            let end = cell.iter().rposition(|&it| it != ' ').map_or(0, |last| last + 1);
            (!cell.is_empty()).then(|| &cell[..end])
        })
    }

    /// Whether a program would plausibly print `mark` as one cell.
    fn allows(self, mark: &[char], is_sparse: bool) -> bool {
        match (mark, self.visible) {
            ([], _) => is_sparse,
            (&[symbol], 1) if self.blank == 2 && is_sparse => {
                symbol >= '⬛' || symbol == '⚫' || symbol == '⚪'
            }
            (_, 1) => true,
            ([one, other], 2) if self.blank == 0 => one == other && !one.is_ascii_digit(),
            _ if self.blank == 0 => false,
            _ if self.visible == 2 || !is_sparse => true,
            // A cell that is two wide may have a gap after it.
            ([one, other], 3) if one == other => true,
            _ => mark.iter().filter(|&&it| it != ' ').count() == 1,
        }
    }

    fn parse(
        self,
        rows: &[&PrintedRow],
        is_sparse: bool,
        earlier: Option<&CellMarks>,
    ) -> Result<Option<FigureParse>> {
        let mut found: Vec<(&[char], CellSetBuilder, usize)> = Vec::new();
        if is_sparse {
            found.push((&[], CellSetBuilder::default(), 0));
        }
        let mut width = 0;
        for (y, row) in (0..).zip(rows) {
            let symbols =
                if is_sparse { &row.symbols } else { &row.symbols[..row.indent() + row.span()] };
            let mut x = 0;
            for mark in self.cells(symbols) {
                let known = found.iter().position(|(known, ..)| *known == mark);
                if known.is_none() {
                    if found.len() == 2 || !self.allows(mark, is_sparse) {
                        return Ok(None);
                    }
                    found.push((mark, CellSetBuilder::default(), 0));
                }
                let last = found.len() - 1;
                let (_, cells, count) = &mut found[known.unwrap_or(last)];
                cells.add(Point::new(x as i64, y))?;
                (x, *count) = (x + 1, *count + 1);
            }
            if y > 0 && x != width && !is_sparse {
                return Ok(None);
            }
            width = width.max(x);
        }
        let counted: Vec<_> =
            found.iter().map(|(mark, _, count)| (String::from_iter(*mark), *count)).collect();
        let marks = CellMarks::of(&counted, earlier);
        let alive = counted.iter().position(|(mark, _)| Some(mark) == marks.alive.as_ref());
        let cells = alive.map(|at| found.swap_remove(at).1.finish()).unwrap_or_default();
        Ok(Some(FigureParse {
            cell_width: self,
            marks,
            cells,
            size: Some(Size::new(width, rows.len())),
        }))
    }
}

/// A figure's cells, under one way of splitting its lines.
#[derive(Clone, Default)]
pub struct FigureParse {
    pub cell_width: CellWidth,
    pub marks: CellMarks,
    pub cells: CellSet,
    /// The board's size. A list of coordinates has one only if a line above it says so.
    pub size: Option<Size>,
}

impl FigureParse {
    /// This parse with live and dead cells exchanged, or `None` if the marks cannot be swapped.
    pub fn swapped(&self) -> Result<Option<Self>> {
        let Some(size) = self.size.filter(|_| self.marks.can_swap()) else { return Ok(None) };
        let dead = size.rect().points().filter(|&cell| !self.cells.contains(cell));
        let cells = CellSet::from_points(dead)?;
        Ok(Some(Self { cells, marks: self.marks.swapped(), ..self.clone() }))
    }

    /// This parse with rows and columns exchanged.
    pub fn transposed(&self) -> Result<Self> {
        Ok(Self {
            cells: CellSet::from_points(self.cells.points().map(|at| Point::new(at.y, at.x)))?,
            size: self.size.map(|size| Size::new(size.height, size.width)),
            ..self.clone()
        })
    }
}

/// Every way to split the rows into cells of two marks, the likeliest first.
pub async fn parses(
    rows: &[&PrintedRow],
    is_sparse: bool,
    earlier: &[FigureParse],
    context: &JobContext,
) -> Result<Vec<FigureParse>> {
    let mut parses = Vec::new();
    let choices: &[&[CellWidth]] = if is_sparse { &[&SPARSE] } else { &[&SOLID, &UNEVEN] };
    let are_separated = rows.iter().any(|row| row.is_separated)
        && rows.iter().all(|row| row.is_separated || row.visible() < 2);
    for cell_widths in choices {
        for &cell_width in
            cell_widths.iter().filter(|cell_width| !(are_separated && cell_width.is_wide()))
        {
            let marks = earlier
                .iter()
                .find(|parse| parse.cell_width == cell_width)
                .map(|parse| &parse.marks);
            parses.extend(cell_width.parse(rows, is_sparse, marks)?);
            context.spend(rows.iter().map(|row| 100 + 50 * row.symbols.len() as u64).sum()).await;
        }
        if !parses.is_empty() {
            break;
        }
    }
    // In `.. ## ..`, the gaps show where each cell ends.
    if parses.last().is_some_and(|parse| parse.cell_width == SOLID[1])
        && rows.iter().all(|row| row.span() > row.visible())
    {
        parses.drain(..parses.len() - 1);
    }
    if let Some(widest) = parses.iter().rposition(is_convincing) {
        parses[..=widest].rotate_right(1);
    }
    Ok(parses)
}

/// Whether a parse with wide cells fits too well for a pattern of narrow cells to give it by
/// chance.
fn is_convincing(FigureParse { cell_width, marks, cells, .. }: &FigureParse) -> bool {
    let alive = marks.alive.as_deref().unwrap_or("");
    match alive.trim().chars().count() {
        _ if cells.population() < 3 => false,
        // `* *` is two cells side by side.
        1 => {
            cell_width.visible != cell_width.blank && cell_width.is_wide()
                || cells.spans().any(|span| span.length > 1)
        }
        // `** ` is more likely three cells than one with a gap.
        2 if cell_width.visible == 3 && alive.is_ascii() => false,
        // Plaintext files have their own meaning for `OO`, and blocks come in two equal rows.
        _ => !alive.starts_with(['O', 'o']) && has_lone_row(cells),
    }
}

/// Whether some row of live cells is unlike both of its neighbours.
fn has_lone_row(cells: &CellSet) -> bool {
    let rows: Vec<_> = cells.strips().chunk_by(|one, other| one.y == other.y).collect();
    let columns = |row: usize| rows[row].iter().map(|strip| (strip.left, strip.bits));
    let repeats = |row: usize| {
        (1..rows.len()).contains(&row)
            && rows[row - 1][0].y + 1 == rows[row][0].y
            && columns(row - 1).eq(columns(row))
    };
    rows.len() > 1 && (0..rows.len()).any(|row| !repeats(row) && !repeats(row + 1))
}
