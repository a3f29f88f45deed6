//! Reads grids in brackets, as Python, NumPy, Java, C, MATLAB and JSON write them.
//!
//! Each innermost list is a row. The words outside those lists are source code, and are skipped.

use super::rows::{GridRow, GridRows, cell_value, is_packed_row, not_a_cell};
use crate::base::{Error, Result, fail};
use crate::format::builder::PatternBuilder;
use crate::format::pattern::Pattern;
use crate::format::reader::FormatReader;

const MAX_DEPTH: usize = 32;

/// Whether some list in these lines begins with two cells, or holds just one.
pub fn is_array(lines: &[&str]) -> bool {
    let text = lines.join(" ");
    let holds_cells = |list: &str| {
        let inside = list.split([']', '}', ')']).next().unwrap_or("");
        let mut words =
            inside.split(is_punctuation).filter(|word| !word.is_empty()).take(2).peekable();
        words.peek().is_some()
            && words.all(|word| cell_value(word).is_some() || is_packed_row(word))
    };
    // "(1)" in a title is not a row, but "(0, 1)" is.
    let is_tuple = |list: &str| list.split(')').next().is_some_and(|inside| inside.contains(','));
    text.split(['[', '{']).skip(1).any(holds_cells)
        || text.split('(').skip(1).any(|list| is_tuple(list) && holds_cells(list))
}

#[derive(Default)]
pub struct ArrayReader {
    rows: GridRows,
    /// For each open bracket, whether it makes a list rather than a call such as `array(`.
    brackets: Vec<bool>,
    /// The latest list, until it closes or proves to hold other lists.
    list: Option<OpenList>,
    /// The number of open lists at the first row. The grid ends when the row's parent list closes.
    row_depth: Option<usize>,
    has_ended: bool,
    keys: usize,
    is_in_comment: bool,
}

#[derive(Default)]
struct OpenList {
    row: GridRow,
    /// The error for the first word that is not a cell. It is reported only if this list is a row.
    bad_word: Option<Error>,
}

impl ArrayReader {
    fn depth(&self) -> usize {
        self.brackets.iter().filter(|&&is_list| is_list).count()
    }

    fn read_word(&mut self, word: &str, builder: &mut PatternBuilder) -> Result<()> {
        if matches!(word, "..." | "…") {
            return Err(not_a_cell(word));
        }
        let Some(list) = self.list.as_mut().filter(|_| !word.is_empty()) else { return Ok(()) };
        if let Some(is_alive) = cell_value(word) {
            list.row.push(Some(is_alive))?;
        } else if list.bad_word.is_none() && list.row.is_blank() && is_packed_row(word) {
            list.row.push_packed(word)?;
            self.end_row(builder)?;
        } else {
            list.bad_word.get_or_insert_with(|| not_a_cell(word));
        }
        Ok(())
    }

    fn open(&mut self, is_list: bool) -> Result<()> {
        if self.brackets.len() == MAX_DEPTH {
            fail!("the brackets are nested too deeply for a grid");
        }
        self.brackets.push(is_list);
        let outer = if is_list { self.list.replace(OpenList::default()) } else { None };
        if outer.is_some_and(|outer| outer.bad_word.is_none() && !outer.row.is_blank()) {
            fail!("a row is missing its closing bracket");
        }
        Ok(())
    }

    fn close(&mut self, builder: &mut PatternBuilder) -> Result<()> {
        match self.brackets.last() {
            None if !self.has_ended => fail!("a closing bracket has no opening one"),
            Some(true) => {
                self.end_row(builder)?;
                let bad_word = self.list.take().and_then(|list| list.bad_word);
                if let Some(bad_word) = bad_word.filter(|_| !self.has_ended) {
                    return Err(bad_word);
                }
            }
            _ => {}
        }
        self.brackets.pop();
        self.has_ended |= self.row_depth.is_some_and(|row_depth| self.depth() + 1 < row_depth);
        Ok(())
    }

    fn end_row(&mut self, builder: &mut PatternBuilder) -> Result<()> {
        let is_row = |list: &&mut OpenList| list.bad_word.is_none() && !list.row.is_blank();
        let Some(list) = self.list.as_mut().filter(is_row) else { return Ok(()) };
        let row = std::mem::take(&mut list.row);
        if self.has_ended {
            builder.warn_here("another grid begins here; only the first was read");
            return Ok(());
        }
        self.row_depth = self.row_depth.or(Some(self.depth()));
        self.rows.push(row, builder.line)
    }

    fn uncommented<'a>(&mut self, text: &'a str) -> &'a str {
        let code = if self.is_in_comment { "" } else { without_comment(text) };
        self.is_in_comment |= code.len() < text.len();
        code
    }

    fn read_code(&mut self, mut code: &str, builder: &mut PatternBuilder) -> Result<()> {
        while let Some((index, mark)) = code.char_indices().find(|&(_, c)| is_punctuation(c)) {
            let word = &code[..index];
            let is_call = mark == '(' && !word.is_empty();
            if !is_call {
                self.read_word(word, builder)?;
            }
            match mark {
                '[' | '{' | '(' => self.open(!is_call)?,
                ']' | '}' | ')' => self.close(builder)?,
                ';' => self.end_row(builder)?,
                ':' if !self.brackets.is_empty() => self.keys += 1,
                _ => {}
            }
            code = &code[index + mark.len_utf8()..];
        }
        self.read_word(code, builder)?;
        // An inner list may be wrapped over lines; a flat one has only its lines to show the rows.
        if self.depth() == 1 && !builder.line_continues { self.end_row(builder) } else { Ok(()) }
    }
}

impl FormatReader for ArrayReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        self.is_in_comment = false;
        let code = without_declaration(self.uncommented(line));
        self.read_code(code, builder)
    }

    fn read_more(&mut self, piece: &str, builder: &mut PatternBuilder) -> Result<()> {
        let code = self.uncommented(piece);
        self.read_code(code, builder)
    }

    fn finish(self: Box<Self>, mut builder: PatternBuilder) -> Result<Pattern> {
        if !self.has_ended && self.depth() > 0 {
            return Err(
                Error::new("the grid is cut short: a bracket is not closed").at_line(builder.line)
            );
        }
        if self.keys > 1 {
            builder.warn("only the grid was read, not the fields beside it");
        }
        self.rows.finish(&[], builder)
    }
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | ':' | '"' | '\'')
}

fn without_comment(line: &str) -> &str {
    let line = line.split_once("//").map_or(line, |(code, _)| code);
    line.split_once(['#', '%']).map_or(line, |(code, _)| code)
}

/// Drops `int grid[3][3] =`, whose brackets hold no cells, but not `…]], dtype=int)`.
fn without_declaration(line: &str) -> &str {
    let is_declaration = |name: &str| !name.contains([',', '(', '{']) || name.contains("[,]");
    line.split_once('=').filter(|(name, _)| is_declaration(name)).map_or(line, |(_, value)| value)
}
