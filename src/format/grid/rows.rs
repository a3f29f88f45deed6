//! The rows of a numeric grid, whatever their punctuation, and the board that they form.

use crate::base::{
    CellSetBuilder, Edges, Error, Point, Result, Size, Topology, fail, grouped, quoted,
};
use crate::format::builder::PatternBuilder;
use crate::format::pattern::Pattern;

/// Parses a word such as `1`, `0.0`, `1.000e+00` or `False` as a cell: `true` for a live one.
pub fn cell_value(word: &str) -> Option<bool> {
    let adds_nothing = |rest: &[u8]| rest.iter().all(|byte| b"0eE+".contains(byte));
    let word = without_emphasis(word);
    match word.as_bytes() {
        [digit @ (b'0' | b'1')] => Some(*digit == b'1'),
        [digit @ (b'0' | b'1'), b'.' | b',' | b'e' | b'E', rest @ ..] if adds_nothing(rest) => {
            Some(*digit == b'1')
        }
        _ if word.eq_ignore_ascii_case("true") => Some(true),
        _ => word.eq_ignore_ascii_case("false").then_some(false),
    }
}

/// A word without Markdown's marks around it, as in `*true*`, `**1**` or `` `1` ``.
fn without_emphasis(mut word: &str) -> &str {
    const MARKS: [char; 3] = ['*', '_', '`'];
    while let Some(inner) = MARKS.iter().find_map(|&it| word.strip_prefix(it)?.strip_suffix(it)) {
        word = inner;
    }
    word
}

/// Whether a word is a whole row with nothing between its cells: `0110`.
pub fn is_packed_row(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

pub fn not_a_cell(word: &str) -> Error {
    Error::new(match word {
        "..." | "…" => "\"...\" stands for cells that were left out; print the whole grid".into(),
        _ => format!("{} is not a cell: a grid holds 0 and 1, or true and false", quoted(word)),
    })
}

#[derive(Default)]
pub struct GridRow {
    line: usize,
    bits: Vec<u64>,
    /// The number of cells, including empty ones.
    pub width: usize,
    /// The number of cells up to the last that is not empty.
    written_width: usize,
    has_zero: bool,
}

impl GridRow {
    /// Adds a cell; `None` is an empty one.
    pub fn push(&mut self, cell: Option<bool>) -> Result<()> {
        if self.width.is_multiple_of(64) {
            self.bits.push(0);
        }
        self.bits[self.width / 64] |= u64::from(cell == Some(true)) << (self.width % 64);
        self.width += 1;
        if let Some(is_alive) = cell {
            self.written_width = self.width;
            self.has_zero |= !is_alive;
        }
        // One extra field is allowed, since it may be only a trailing comma.
        check_side(self.written_width.max(self.width - 1))
    }

    pub fn push_packed(&mut self, digits: &str) -> Result<()> {
        digits.bytes().try_for_each(|digit| self.push(Some(digit == b'1')))
    }

    pub fn is_blank(&self) -> bool {
        self.written_width == 0
    }
}

#[derive(Default)]
pub struct GridRows(Vec<GridRow>);

impl GridRows {
    pub fn push(&mut self, row: GridRow, line: usize) -> Result<()> {
        self.0.push(GridRow { line, ..row });
        check_side(self.0.len())
    }

    pub fn last_width(&self) -> usize {
        self.0.last().map_or(0, |row| row.width)
    }

    /// Makes a walled board of exactly the grid's size, whatever size the file declared.
    pub fn finish(
        mut self,
        declared_sides: &[usize],
        mut builder: PatternBuilder,
    ) -> Result<Pattern> {
        // Where dead cells are written as 0, empty ones at the edges are a spreadsheet's padding.
        let writes_zeros = self.0.iter().any(|row| row.has_zero);
        if writes_zeros {
            self.drop_blank_rows(&mut builder);
        }
        let widths =
            self.0.iter().map(|row| if writes_zeros { row.written_width } else { row.width });
        let Some(width) = widths.max() else { fail!("the grid has no rows of 0 and 1") };
        check_side(width)?;
        if let Some(short) = self.0.iter().find(|row| row.width < width) {
            builder.line = short.line;
            builder.warn_here(&format!("rows shorter than {width} were filled up with dead cells"));
        }
        if self.0.iter().all(|row| row.width > width) {
            builder.warn("the empty cells that end every row were left off the board");
        }
        let height = self.0.len();
        if !matches_size(declared_sides, width, height) {
            builder.warn(&format!(
                "the size line disagrees with the {height} rows of {width} cells, which were taken"
            ));
        }

        let mut cells = CellSetBuilder::default();
        for (y, row) in (0..).zip(&self.0) {
            for (word, &bits) in (0..).zip(&row.bits) {
                cells.add_bits(Point::new(word * 64, y), bits)?;
            }
        }
        let size = Size::new(width, height);
        builder.rule.get_or_insert_default().topology = Topology::Board(size, Edges::Walls);
        Ok(builder.finish(cells.finish()))
    }

    fn drop_blank_rows(&mut self, builder: &mut PatternBuilder) {
        while self.0.pop_if(|row| row.is_blank()).is_some() {}
        if let Some(gap) = self.0.iter().skip_while(|row| row.is_blank()).find(|row| row.is_blank())
        {
            builder.line = gap.line;
            builder.warn_here("this empty row was skipped; fill it with 0 to keep it");
        }
        self.0.retain(|row| !row.is_blank());
    }
}

/// Whether declared sides match the grid. Programs disagree on their order, so either will do.
fn matches_size(sides: &[usize], width: usize, height: usize) -> bool {
    match *sides {
        [] => true,
        [side] => side == height,
        [a, b, ..] => (a, b) == (width, height) || (a, b) == (height, width),
    }
}

fn check_side(cells: usize) -> Result<()> {
    if cells > Size::MAX_SIDE {
        fail!("the grid is too large: the longest side is {}", grouped(Size::MAX_SIDE as u64));
    }
    Ok(())
}
