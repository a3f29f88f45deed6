//! The runs of an RLE file.

use crate::base::{CellSet, CellSetBuilder, Pacer, Point, Result, at_once, fail};
use crate::format::reader::work_of;
use crate::format::text::pieces;

/// A few bytes could otherwise ask for a tree that takes seconds to build. Nothing that Lifetank
/// writes from the plane has more.
const MOST_SOLID_STRIPS: u64 = 1 << 20;

/// The cells of a bare body such as `bo$2bo$3o!`, from (0, 0).
pub fn decode(text: &str) -> Result<CellSet> {
    at_once(async |pacer| decode_at(text, Point::default(), pacer).await)
}

pub async fn decode_at(text: &str, corner: Point, pacer: &Pacer) -> Result<CellSet> {
    let mut body = Body::at(corner);
    for piece in pieces(text) {
        body.read(piece, false)?;
        body.check_long_runs()?;
        if body.has_ended {
            break;
        }
        pacer.spend(work_of(piece)).await;
    }
    body.finish()
}

/// Whether a line is RLE even with no header above it, perhaps with a slip in it.
pub fn is_body(line: &str) -> bool {
    let (runs, has_end) = line.split_once('!').map_or((line, false), |(runs, _)| (runs, true));
    let is_usual = |byte: &u8| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'$' | b'.' | b'A');
    let symbols = runs.bytes().filter(|&byte| byte != b' ');
    let (usual, all) = (symbols.clone().filter(is_usual).count(), symbols.count());
    // Without one of these, `ooo` and `.o.` are rows of a picture.
    let has_count = runs.contains(|c: char| c.is_ascii_digit()) && runs.contains('o');
    runs.contains('$') && usual * 2 > all
        || usual == all && all > 0 && (has_end || has_count || runs.contains('b'))
}

pub struct Body {
    origin: Point,
    cursor: Point,
    /// A count whose letter is yet to come, perhaps on the next line.
    count: Option<i64>,
    cells: CellSetBuilder,
    pub has_ended: bool,
    pub has_zero_count: bool,
    /// How many whole strips the long runs have filled. They cost the file next to nothing.
    solid_strips: u64,
}

impl Body {
    pub fn at(origin: Point) -> Self {
        let cells = CellSetBuilder::default();
        Self {
            origin,
            cursor: origin,
            count: None,
            cells,
            has_ended: false,
            has_zero_count: false,
            solid_strips: 0,
        }
    }

    pub fn origin(&self) -> Point {
        self.origin
    }

    pub fn rows_begun(&self) -> i64 {
        self.cursor.y.saturating_sub(self.origin.y).saturating_add(1)
    }

    /// Reads runs up to the end of `text` or a `!`, and returns what follows that.
    pub fn read<'a>(&mut self, text: &'a str, has_history: bool) -> Result<&'a str> {
        let mut symbols = text.chars();
        while let Some(symbol) = symbols.next() {
            match symbol {
                '0'..='9' => self.push_digit(symbol as i64 - '0' as i64)?,
                'b' | '.' => self.run(false)?,
                'o' | 'A' => self.run(true)?,
                '$' => {
                    let rows = self.take_count();
                    self.cursor = Point::new(self.origin.x, self.cursor.y.saturating_add(rows));
                }
                '!' => {
                    (self.has_ended, self.count) = (true, None);
                    break;
                }
                'C' | 'E' if has_history => self.run(true)?,
                'B' | 'D' | 'F' if has_history => self.run(false)?,
                // Before a capital, these letters would begin the name of a high state.
                'p'..='y' if !symbols.as_str().starts_with(char::is_uppercase) => self.run(true)?,
                'B'..='X' | 'p'..='y' => {
                    fail!("\"{symbol}\" is a cell of a multi-state rule; two states are b and o")
                }
                // Forums put zero-width spaces into long words.
                _ if symbol.is_whitespace() || symbol == '\u{200b}' => {}
                _ => fail!("\"{symbol}\" does not belong in RLE, which has counts, b, o, $ and !"),
            }
        }
        Ok(symbols.as_str())
    }

    pub fn check_long_runs(&self) -> Result<()> {
        if self.solid_strips > MOST_SOLID_STRIPS {
            fail!("the pattern is too large: its long runs pass 2^26 cells; save it as macrocell");
        }
        Ok(())
    }

    pub fn finish(self) -> Result<CellSet> {
        if let Some(count) = self.count {
            fail!("the pattern is cut short after the count {count}");
        }
        Ok(self.cells.finish())
    }

    fn push_digit(&mut self, digit: i64) -> Result<()> {
        self.count = self.count.unwrap_or(0).checked_mul(10).and_then(|n| n.checked_add(digit));
        if self.count.is_none() {
            fail!("a count is too large");
        }
        Ok(())
    }

    /// A count of 0 is read as 1, as in Golly.
    fn take_count(&mut self) -> i64 {
        self.has_zero_count |= self.count == Some(0);
        self.count.take().unwrap_or(1).max(1)
    }

    fn run(&mut self, is_alive: bool) -> Result<()> {
        let length = self.take_count();
        if is_alive {
            self.cells.add_run(self.cursor, length as u64)?;
            self.solid_strips += length as u64 / 64;
        }
        self.cursor.x = self.cursor.x.saturating_add(length);
        Ok(())
    }
}
