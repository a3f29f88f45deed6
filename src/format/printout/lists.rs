//! Rewrites lists in brackets, so that each innermost list becomes a line of cells between bars.

use super::row::EMPTY_CELL;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['\'', '"'];

/// Whether a line breaks off within an inner list, as NumPy wraps a long row.
pub fn is_cut_off(line: &str) -> bool {
    let is_inner = line.starts_with(' ') || line.matches('[').nth(1).is_some();
    is_inner && line.rfind('[').is_some_and(|at| !line[at..].contains(CLOSERS))
}

/// Splits a line into one line for each innermost list. The brackets between two boards get a line
/// too.
pub fn unfolded(line: &str) -> Vec<String> {
    if let Some(rows) = strings(line) {
        return rows;
    }
    let (mut lines, mut rest) = (Vec::new(), line);
    while let Some((before, items, after)) = next_list(rest) {
        if before.contains(|symbol: char| !matches!(symbol, ' ' | ',')) {
            lines.push(before.to_owned());
        }
        lines.extend(items.split(';').map(between_bars));
        rest = after;
    }
    // A comment after a row does not end the board.
    let is_closing = rest.trim_start_matches([' ', ',']).starts_with(CLOSERS);
    if lines.is_empty() || is_closing {
        lines.push(rest.to_owned());
    }
    lines
}

/// The text before the next innermost list of two items or more, its items, and the text after.
fn next_list(text: &str) -> Option<(&str, &str, &str)> {
    let mut opened = None;
    for (at, symbol) in text.char_indices() {
        // Brackets just inside quotes belong to a mark, such as `'[X]'`.
        let closes = || CLOSERS.contains(&symbol) && !text[at + 1..].starts_with(QUOTES);
        if OPENERS.contains(&symbol) && !text[..at].ends_with(QUOTES) {
            opened = Some(at);
        } else if let Some(start) = opened.take_if(|_| closes()) {
            let items = &text[start + 1..at];
            if items.contains(',') || symbol == ']' && items.trim().contains(' ') {
                return Some((&text[..start], items, &text[at + 1..]));
            }
        }
    }
    None
}

fn between_bars(items: &str) -> String {
    let blank = EMPTY_CELL.to_string();
    // NumPy puts a space between its quoted items too.
    let is_blank = |(index, part): (usize, &str)| index % 2 == 1 && part.trim().is_empty();
    let unquoted = |(index, part)| if is_blank((index, part)) { blank.as_str() } else { part };
    let items: String = items.split(QUOTES).enumerate().map(unquoted).collect();
    let items: Vec<_> = match items.contains(',') {
        true => items.split(',').collect(),
        false => items.split_whitespace().collect(),
    };
    format!("|{}|", items.join("|"))
}

/// The rows of a line such as `board = [".#.", "..#"]`.
fn strings(line: &str) -> Option<Vec<String>> {
    let quote = line.chars().find(|symbol| QUOTES.contains(symbol))?;
    let parts: Vec<_> = line.split(quote).collect();
    let rows = || parts.iter().skip(1).step_by(2);
    let is_punctuation = |part: &&str| part.trim_matches([' ', ',']).is_empty();
    let are_listed = parts[..parts.len() - 1].iter().skip(2).step_by(2).all(is_punctuation);
    // Shorter strings, and words, are single cells.
    let is_row = |row: &&str| {
        let letters = row.chars().filter(char::is_ascii_lowercase).filter(|it| !"ox".contains(*it));
        let is_one_cell = row.contains(".0") || row.len() == 3 && row.starts_with(OPENERS);
        row.chars().count() > 2 && letters.count() == 0 && !is_one_cell
    };
    (parts.len() > 2 && are_listed && rows().all(is_row)).then(|| {
        let [before, after] = [parts[0], parts[parts.len() - 1]];
        let mut lines: Vec<_> = rows().map(|row| format!("|{row}|")).collect();
        before.contains(OPENERS).then(|| lines.insert(0, before.into()));
        after.contains(CLOSERS).then(|| lines.push(after.into()));
        lines
    })
}
