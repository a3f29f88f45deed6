//! Escape codes that colour the cells. Only symbols are read, so colour must not be all that differs.

use super::row::Row;

pub const ESCAPE: char = '\u{1b}';

/// The codes under which a line's cells are printed, up to two; "" is the terminal's own colour.
/// A line that sets no colour has none.
pub fn shades(line: &str) -> Vec<String> {
    let mut pieces = line.split(ESCAPE);
    let mut runs = vec![("", pieces.next().unwrap_or_default())];
    runs.extend(pieces.filter_map(|piece| {
        let (code, text) = piece.strip_prefix('[')?.split_once('m')?;
        let is_colour = code.chars().all(|symbol| symbol.is_ascii_digit() || symbol == ';');
        is_colour.then_some((if matches!(code, "0" | "39" | "49") { "" } else { code }, text))
    }));
    let is_plain = runs.len() == 1;
    // Spaces are cells only where there is nothing else.
    let has_ink = runs.iter().any(|(_, text)| !text.trim().is_empty());
    runs.retain(|(_, text)| !is_plain && !if has_ink { text.trim() } else { text }.is_empty());
    let mut codes = Vec::from_iter(runs.into_iter().map(|(code, _)| code.to_owned()));
    codes.sort();
    codes.dedup();
    codes.truncate(2);
    codes
}

/// Whether these coloured rows, each with its shades, are all one symbol in more than one colour.
pub fn are_all_that_differs(rows: &[(&Row, &[String])]) -> bool {
    let Some((first, own)) = rows.first() else { return false };
    first.inks.len() < 2
        && rows.iter().all(|(row, _)| row.symbols == first.symbols)
        && rows.iter().any(|(_, shades)| shades.len() > 1 || shades != own)
}
