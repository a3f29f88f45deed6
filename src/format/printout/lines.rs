//! Splits a printout into lines as a terminal would show them, and parses each as a possible row.

use super::colours::{self, ESCAPE};
use super::lists;
use super::row::{BARS, PrintedRow, digit_for};
use crate::base::JobContext;
use crate::format::text::TextCursor;

/// The codes that programs print to clear the screen between generations.
const CLEAR_SCREEN_CODES: [&str; 5] = ["\u{1b}[H", "\u{1b}[2J", "\u{1b}[1;1H", "\u{1b}c", "\u{c}"];
/// Replaces a clearing of the screen with a line that is neither a row nor a gap between rows.
const NEW_SCREEN: &str = "\n!\n";
/// Variation selectors and joiners, which have no width.
const ZERO_WIDTH: [char; 4] = ['\u{fe0e}', '\u{fe0f}', '\u{200b}', '\u{200d}'];
/// A row in brackets may be wrapped over this many lines.
const MAX_WRAPPED_LINES: usize = 500;
/// The fewest ascending numbers that are taken for row labels. Fewer could be cells or coordinates.
const MIN_LABELS: usize = 3;

#[derive(Default)]
pub struct PrintedLine {
    pub number: usize,
    pub text: String,
    pub row: Option<PrintedRow>,
    pub colour_codes: Vec<String>,
}

impl PrintedLine {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether the line is a divider, or the top or bottom of a frame.
    pub fn is_ruled(&self) -> bool {
        let is_stroke = |symbol| "-=_~".contains(symbol) || is_box_drawing(symbol);
        let is_joint = |symbol| "+|: ".contains(symbol);
        self.text.contains(|symbol| is_stroke(symbol) && !BARS.contains(&symbol))
            && self.text.chars().all(|symbol| is_stroke(symbol) || is_joint(symbol))
    }

    /// The line's first few whole numbers, if it holds nothing else.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        let is_separator = |symbol: char| symbol.is_whitespace() || ",;|\"x×".contains(symbol);
        let words = self.text.split(is_separator).filter(|word| !word.is_empty());
        let number =
            |word: &str| word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'));
        words.take(5).map(number).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
    }

    pub fn work(&self) -> u64 {
        500 + 100 * self.text.len() as u64
    }
}

pub async fn of(mut text: TextCursor<'_>, context: &JobContext) -> Vec<PrintedLine> {
    let mut lines = Vec::new();
    while let Some(piece) = text.next_piece_within(usize::MAX) {
        let (number, colour_codes) = (text.line, colours::colour_codes(piece));
        let mut whole = piece.to_owned();
        if lists::is_cut_off(piece) {
            whole += &rest_of_list(&mut text);
        }
        for screen in screens(whole) {
            for text in lists::unfolded(&screen) {
                let line = PrintedLine {
                    number,
                    row: row_of(&text),
                    text,
                    colour_codes: colour_codes.clone(),
                };
                context.spend(line.work()).await;
                lines.push(line);
            }
        }
    }
    narrow_lone_cells(&mut lines);
    drop_row_numbers(&mut lines, context).await;
    drop_solid_frames(&mut lines, context).await;
    drop_frame_lines(&mut lines);
    lines
}

/// Takes the lines up to a list's closing bracket, if that comes before any other bracket.
fn rest_of_list(text: &mut TextCursor) -> String {
    let (mut ahead, mut rest) = (*text, String::new());
    for line in std::iter::from_fn(|| ahead.next_piece()).take(MAX_WRAPPED_LINES) {
        rest = rest + " " + line;
        match line.chars().find(|symbol| matches!(symbol, '[' | ']')) {
            Some(']') => {
                *text = ahead;
                return rest;
            }
            Some(_) => break,
            None => {}
        }
    }
    String::new()
}

/// Strips a line's escape codes. Each clearing of the screen becomes a line of its own.
fn screens(mut line: String) -> Vec<String> {
    if !line.contains([ESCAPE, '\u{c}']) {
        return vec![line.replace(ZERO_WIDTH, "")];
    }
    for code in CLEAR_SCREEN_CODES {
        line = line.replace(code, NEW_SCREEN);
    }
    let shown = anstream::adapter::strip_str(&line).to_string().replace(ZERO_WIDTH, "");
    shown.trim_start_matches('\n').replace("\n\n", "\n").split('\n').map(String::from).collect()
}

fn row_of(text: &str) -> Option<PrintedRow> {
    if text.starts_with('!') || lists::is_cut_off(text) {
        return None;
    }
    let labelled = || {
        let rest = after_prompt(text)?;
        let row =
            PrintedRow::of(rest.strip_prefix(' ').unwrap_or(rest)).filter(|_| !rest.is_empty())?;
        Some(PrintedRow { is_labelled: true, ..row })
    };
    // The label is tried first, because `3:` could pass for two marks.
    labelled().or_else(|| PrintedRow::of(text))
}

/// The text after a prompt. With piped input, a program's first row follows its last prompt on one
/// line.
fn after_prompt(text: &str) -> Option<&str> {
    let after_dots = || {
        let dots = text.match_indices("...").filter(|(at, _)| ends_in_word(&text[..*at]));
        dots.last().map(|(at, _)| at + 3)
    };
    // `<>` is a cell.
    let end =
        text.replace("<>", "  ").rfind([':', '?', '>']).map(|at| at + 1).or_else(after_dots)?;
    text[..end].contains(char::is_alphanumeric).then(|| &text[end..])
}

/// Whether text ends in a word, and not in a row of `o` or `x`.
fn ends_in_word(text: &str) -> bool {
    let mut letters = text.chars().rev().take_while(char::is_ascii_alphabetic).take(9);
    letters.any(|letter| !"oxOX".contains(letter))
}

/// Among tab-separated rows, reads a two-character row with no tab as a single cell.
fn narrow_lone_cells(lines: &mut [PrintedLine]) {
    let has_tabs = |line: &PrintedLine| line.row.is_some() && line.text.trim_end().contains('\t');
    if lines.iter().any(has_tabs) {
        let rows = lines.iter_mut().filter(|line| !line.text.contains('\t'));
        let rows = rows.filter_map(|line| line.row.as_mut());
        rows.filter(|row| row.symbols.len() == 2).for_each(|row| row.symbols.dedup());
    }
}

/// Strips row labels: numbers that count up at the start of consecutive lines.
async fn drop_row_numbers(lines: &mut [PrintedLine], context: &JobContext) {
    fn split_label(line: &PrintedLine) -> Option<(u64, &str)> {
        let text = line.text.trim_start();
        let (label, rest) =
            text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
        Some((label.parse().ok()?, rest.strip_prefix(':').unwrap_or(rest)))
    }
    let label = |line: &PrintedLine| split_label(line).map(|(label, _)| label);
    let counts_up = |above: &PrintedLine, below: &PrintedLine| {
        label(above)
            .zip(label(below))
            .is_some_and(|(above, below)| below.checked_sub(1) == Some(above))
    };
    for run in lines.chunk_by_mut(counts_up).filter(|run| run.len() >= MIN_LABELS) {
        let labelled: Vec<_> = run.iter().filter_map(split_label).collect();
        let rows = bare_rows(&labelled);
        for (line, row) in run.iter_mut().zip(rows) {
            line.row = PrintedRow::of(&row).map(|row| PrintedRow { is_labelled: true, ..row });
            context.spend(line.work()).await;
        }
    }
}

/// The text after each label, without the gap after the label or a repeat of it at the end.
fn bare_rows(labelled: &[(u64, &str)]) -> Vec<String> {
    let closed = labelled.iter().map(|(label, rest)| rest.strip_suffix(&format!(" {label}")));
    let mut rows = Option::from_iter(closed)
        .unwrap_or_else(|| Vec::from_iter(labelled.iter().map(|(_, rest)| *rest)));
    for row in &mut rows {
        // A single bar ends the label, and is not part of a frame.
        let cells = row.trim_start().strip_prefix(BARS).filter(|cells| !cells.contains(BARS));
        *row = cells.unwrap_or(row);
    }
    let have_gaps = rows.iter().all(|row| row.is_empty() || row.starts_with([' ', '\t']));
    rows.iter().map(|row| row.chars().skip(have_gaps.into()).collect()).collect()
}

/// Redraws a frame of `#`, `*` or the like with bars and dashes, if the board inside does not use
/// that mark.
async fn drop_solid_frames(lines: &mut [PrintedLine], context: &JobContext) {
    for top in 0..lines.len() {
        let edge = lines[top].text.trim().to_owned();
        let Some(side) = edge.chars().next().filter(|side| "#*+=@%".contains(*side)) else {
            continue;
        };
        let inside = |line: &PrintedLine| {
            let inside = line.text.trim().strip_prefix(side)?.strip_suffix(side)?;
            (!inside.contains(side) && inside.chars().count() + 2 == edge.len())
                .then(|| inside.to_owned())
        };
        if !edge.chars().all(|symbol| symbol == side || symbol == ' ') {
            continue;
        }
        let rows: Vec<_> = lines[top + 1..].iter().map_while(inside).collect();
        let bottom = top + 1 + rows.len();
        let has_life = rows.iter().any(|row| row.contains(|it| !" .·-_0".contains(it)));
        if has_life && lines.get(bottom).is_some_and(|line| line.text.trim() == edge) {
            for (line, row) in lines[top + 1..].iter_mut().zip(rows) {
                line.text = format!("|{row}|");
                line.row = PrintedRow::of(&line.text);
                context.spend(line.work()).await;
            }
            for end in [top, bottom] {
                lines[end].text = "-".repeat(edge.len());
            }
        }
    }
}

/// Marks a ruled line beside a framed row as part of the frame, even if the cells are `+` and `-`.
fn drop_frame_lines(lines: &mut [PrintedLine]) {
    let is_framed = |line: &PrintedLine| line.row.as_ref().is_some_and(|row| row.is_framed);
    for index in 0..lines.len() {
        let near = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
        let line = &lines[index];
        let is_frame = near.iter().any(is_framed) || line.text.contains(is_box_drawing);
        if is_frame && !is_framed(line) && line.is_ruled() {
            lines[index].row = None;
        }
    }
}

fn is_box_drawing(symbol: char) -> bool {
    ('─'..='╿').contains(&symbol)
}

/// Normalises a mark that the user typed, to its spelling in a `PrintedRow`.
pub fn normalize_mark(typed: &str) -> Option<String> {
    let typed = typed.trim().replace(ZERO_WIDTH, "");
    let mark = match digit_for(&typed) {
        Some(digit) => digit.into(),
        None => String::from_iter(PrintedRow::of(&typed)?.symbols).trim().to_owned(),
    };
    (!mark.is_empty()).then_some(mark)
}
