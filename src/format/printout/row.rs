//! Parses a line as a row of cells, stripping its frame and separators and normalising words such
//! as `True`.

use crate::format::grid::cell_value;

/// What stands for an empty cell within a frame, in brackets or in quotes.
pub const EMPTY_CELL: char = '·';
pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Default)]
pub struct PrintedRow {
    pub symbols: Vec<char>,
    /// The row's distinct visible characters. There are at most two.
    pub glyphs: Vec<char>,
    pub is_framed: bool,
    /// Whether the cells had separators between them, so that each symbol is one cell.
    pub is_separated: bool,
    /// Whether a prompt or a label came before the row on its line.
    pub is_labelled: bool,
}

impl PrintedRow {
    pub fn of(text: &str) -> Option<Self> {
        let inside = text.trim().strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
        let is_framed = inside.is_some();
        let text = without_brackets(inside.unwrap_or(text));
        let fields = fields(&text, is_framed);
        let is_separated = fields.is_some();
        let symbols = match fields {
            Some(fields) => {
                // Only a frame keeps the blanks that end a row from being lost.
                let blank = if is_framed { EMPTY_CELL } else { ' ' };
                // A numeric spreadsheet with empty cells is left to the grid reader.
                if fields.contains(&"") && text.contains(|it: char| it.is_ascii_digit()) {
                    return None;
                }
                fields.into_iter().map(|field| mark_of(field, blank)).collect::<Option<_>>()?
            }
            None => spelled_out(&text).unwrap_or_else(|| text.chars().map(plain).collect()),
        };
        let mut row = Self { symbols, is_framed, is_separated, ..Self::default() };
        for &symbol in row.symbols.iter().filter(|&&symbol| symbol != ' ') {
            if !row.glyphs.contains(&symbol) {
                (row.glyphs.len() < 2 && !symbol.is_control()).then(|| row.glyphs.push(symbol))?;
            }
        }
        Some(row)
    }

    pub fn visible(&self) -> usize {
        self.symbols.iter().filter(|&&symbol| symbol != ' ').count()
    }

    pub fn indent(&self) -> usize {
        self.symbols.iter().take_while(|&&symbol| symbol == ' ').count()
    }

    /// The width from the first visible character to the last.
    pub fn span(&self) -> usize {
        self.symbols
            .iter()
            .rposition(|&symbol| symbol != ' ')
            .map_or(0, |last| last + 1 - self.indent())
    }
}

/// Removes brackets but keeps each cell in its column: `[X][ ]` becomes ` X  · `, and `[]` a solid
/// cell.
fn without_brackets(text: &str) -> String {
    let mut text = text.to_owned();
    if text.contains(['[', '(', '<']) {
        for (cell, mark) in
            [("[ ]", " · "), ("( )", " · "), ("[]", "██"), ("()", "██"), ("<>", "██")]
        {
            text = text.replace(cell, mark);
        }
    }
    text.replace(['[', ']', '(', ')', '{', '}', '"', '\''], " ")
}

/// The cells between a row's separators, if it has any.
fn fields(text: &str, is_framed: bool) -> Option<Vec<&str>> {
    let separator = text.chars().find(|&symbol| is_separator(symbol))?;
    let mut fields: Vec<_> = text.split(separator).collect();
    let are_padded = fields[..fields.len() - 1].iter().any(|field| field.chars().count() > 1);
    // A separator often follows every cell, or stands before every one.
    fields.pop_if(|last| last.is_empty() || *last == " " && !is_framed && are_padded);
    if BARS.contains(&separator) && fields[0].is_empty() {
        fields.remove(0);
    }
    let is_indent = separator == '\t'
        && text.starts_with('\t')
        && !text.trim_start().contains('\t')
        && text.trim().len() > 1;
    (fields.len() > 1 && !is_indent).then_some(fields)
}

/// The mark in a field: its one character, even if repeated, or the digit for a word such as
/// `True`.
fn mark_of(field: &str, blank: char) -> Option<char> {
    let word = field.trim();
    match word.chars().next() {
        None => Some(blank),
        // NumPy prints this for the cells that it leaves out.
        _ if word == "..." => None,
        Some(first) if word.chars().count() <= 3 && word.chars().all(|it| it == first) => {
            (word.len() == 1 || !first.is_ascii_digit()).then_some(first)
        }
        _ => digit_for(word),
    }
}

/// Parses a row of words, such as `True False` or `1.0 0.0`, as digits.
fn spelled_out(text: &str) -> Option<Vec<char>> {
    let digits: Vec<_> = text.split_whitespace().map(digit_for).collect::<Option<_>>()?;
    (digits.len() > 1 && text.split_whitespace().any(|word| word.len() > 1)).then_some(digits)
}

pub fn digit_for(word: &str) -> Option<char> {
    let is_any = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    let in_words = || match (is_any(&["alive", "live", "on"]), is_any(&["dead", "off"])) {
        (false, false) => None,
        (is_alive, _) => Some(is_alive),
    };
    cell_value(word).or_else(in_words).map(|is_alive| if is_alive { '1' } else { '0' })
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t') || BARS.contains(&symbol)
}

fn plain(symbol: char) -> char {
    if symbol.is_whitespace() || is_separator(symbol) { ' ' } else { symbol }
}
