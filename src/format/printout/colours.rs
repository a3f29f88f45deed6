//! Detects terminal colour codes. Only symbols are read, so cells must differ by more than colour.

use super::row::PrintedRow;

pub const ESCAPE: char = '\u{1b}';

/// Up to two of the colour codes in which a line's cells are printed. The terminal's own colour is
/// "". A line that sets no colour has none.
pub fn colour_codes(line: &str) -> Vec<String> {
    let mut pieces = line.split(ESCAPE);
    let mut runs = vec![("", pieces.next().unwrap_or_default())];
    runs.extend(pieces.filter_map(|piece| {
        let (code, text) = piece.strip_prefix('[')?.split_once('m')?;
        let is_colour = code.chars().all(|symbol| symbol.is_ascii_digit() || symbol == ';');
        is_colour.then_some((if matches!(code, "0" | "39" | "49") { "" } else { code }, text))
    }));
    let is_plain = runs.len() == 1;
    // Spaces are cells only where there is nothing else.
    let has_glyph = runs.iter().any(|(_, text)| !text.trim().is_empty());
    runs.retain(|(_, text)| !is_plain && !if has_glyph { text.trim() } else { text }.is_empty());
    let mut codes = Vec::from_iter(runs.into_iter().map(|(code, _)| code.to_owned()));
    codes.sort();
    codes.dedup();
    codes.truncate(2);
    codes
}

/// Whether these rows, each with its colour codes, are all one symbol in more than one colour.
pub fn differ_only_in_colour(rows: &[(&PrintedRow, &[String])]) -> bool {
    let Some((first, own)) = rows.first() else { return false };
    first.glyphs.len() < 2
        && rows.iter().all(|(row, _)| row.symbols == first.symbols)
        && rows.iter().any(|(_, colour_codes)| colour_codes.len() > 1 || colour_codes != own)
}
