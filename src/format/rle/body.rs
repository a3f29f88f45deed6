//! Reads the body of an RLE file: its runs of cells.

use crate::base::{CellSet, CellSetBuilder, JobContext, Point, Result, block_on, fail};
use crate::format::reader::work_of;
use crate::format::rule_field::Alphabet;
use crate::format::text::pieces;

/// The most whole strips that long runs may fill. A few bytes could otherwise ask for a tree that
/// takes seconds to build. Nothing that Lifetank writes from the plane has more.
const MAX_SOLID_STRIPS: u64 = 1 << 20;

/// States up to this one are written as a single capital letter.
pub const LETTERS: usize = 24;

/// The cells of a bare body such as `bo$2bo$3o!`, from (0, 0).
pub fn decode(text: &str) -> Result<CellSet> {
    block_on(async |context| decode_at(text, Point::default(), 256, context).await)
}

pub async fn decode_at(
    text: &str,
    corner: Point,
    states: usize,
    context: &JobContext,
) -> Result<CellSet> {
    let mut body = RleBody::at(corner, Alphabet::of(states));
    for piece in pieces(text) {
        body.read(piece)?;
        body.check_long_runs()?;
        if body.has_ended {
            break;
        }
        context.spend(work_of(piece)).await;
    }
    body.finish()
}

/// Whether a line is RLE even with no header above it, perhaps with a typo in it.
pub fn is_body(line: &str) -> bool {
    let (runs, has_end) = line.split_once('!').map_or((line, false), |(runs, _)| (runs, true));
    let is_usual = |byte: &u8| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'$' | b'.' | b'A');
    let symbols = runs.bytes().filter(|&byte| byte != b' ');
    let (usual, all) = (symbols.clone().filter(is_usual).count(), symbols.count());
    // Without a count, a `b` or a `!`, lines such as `ooo` and `.o.` are rows of a picture.
    let has_count = runs.contains(|c: char| c.is_ascii_digit()) && runs.contains('o');
    runs.contains('$') && usual * 2 > all
        || usual == all && all > 0 && (has_end || has_count || runs.contains('b'))
}

pub struct RleBody {
    origin: Point,
    cursor: Point,
    /// A count whose letter is yet to come, perhaps on the next line.
    count: Option<i64>,
    /// The value of a high state's first letter, while its second letter is yet to come; otherwise
    /// 0.
    prefix: usize,
    pub alphabet: Alphabet,
    cells: CellSetBuilder,
    pub has_ended: bool,
    pub has_zero_count: bool,
    /// The number of whole strips that long runs have filled.
    solid_strips: u64,
}

impl RleBody {
    pub fn at(origin: Point, alphabet: Alphabet) -> Self {
        let cells = CellSetBuilder::default();
        Self {
            origin,
            cursor: origin,
            count: None,
            prefix: 0,
            alphabet,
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
    pub fn read<'a>(&mut self, text: &'a str) -> Result<&'a str> {
        let mut symbols = text.chars();
        while let Some(symbol) = symbols.next() {
            let is_two_state = self.alphabet.written_states == 2;
            match symbol {
                _ if self.prefix > 0 && !symbol.is_ascii_uppercase() && !symbol.is_whitespace() => {
                    fail!("\"{symbol}\" stands where the capital of a high state should")
                }
                '0'..='9' => self.push_digit(symbol as i64 - '0' as i64)?,
                'b' | '.' => self.run(0)?,
                'o' => self.run(1)?,
                '$' => {
                    let rows = self.take_count();
                    self.cursor = Point::new(self.origin.x, self.cursor.y.saturating_add(rows));
                }
                '!' => {
                    (self.has_ended, self.count) = (true, None);
                    break;
                }
                // Before a capital, these letters begin the name of a high state.
                'p'..='y'
                    if self.alphabet.states <= LETTERS
                        && !symbols.as_str().starts_with(char::is_uppercase) =>
                {
                    self.run(1)?
                }
                'B'..='X' | 'p'..='y' if is_two_state => {
                    fail!("\"{symbol}\" is a cell of a multi-state rule; two states are b and o")
                }
                'p'..='y' => self.prefix = LETTERS * (symbol as usize - 'p' as usize + 1),
                'A'..='X' => {
                    let written =
                        std::mem::take(&mut self.prefix) + symbol as usize - 'A' as usize + 1;
                    self.run(self.alphabet.state(written)?)?;
                }
                // Forums put zero-width spaces into long words.
                _ if symbol.is_whitespace() || symbol == '\u{200b}' => {}
                _ => fail!("\"{symbol}\" does not belong in RLE, which has counts, b, o, $ and !"),
            }
        }
        Ok(symbols.as_str())
    }

    pub fn check_long_runs(&self) -> Result<()> {
        if self.solid_strips > MAX_SOLID_STRIPS {
            fail!("the pattern is too large: its long runs pass 2^26 cells; save it as macrocell");
        }
        Ok(())
    }

    pub fn finish(self) -> Result<CellSet> {
        if let Some(count) = self.count {
            fail!("the pattern is cut short after the count {count}");
        }
        if self.prefix > 0 {
            fail!("the pattern is cut short within the name of a state");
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

    fn run(&mut self, state: u8) -> Result<()> {
        let length = self.take_count();
        if state != 0 {
            self.cells.add_run(self.cursor, length as u64, state)?;
            self.solid_strips += length as u64 / 64;
        }
        self.cursor.x = self.cursor.x.saturating_add(length);
        Ok(())
    }
}
