//! Extracts rule tables from a text, such as a forum post that gives one with its pattern.

use super::code_fence::{FENCES, offset_in};
use super::options::AttachedTable;
use super::rle::is_header;
use super::text::{Lines, prefix};
use crate::rule::RuleTable;
use std::ops::Range;
use std::rc::Rc;

/// A longer text is not searched for tables.
const MAX_SEARCHED_BYTES: usize = 8 << 20;
const MAX_TABLES: usize = 16;
/// A character takes up to four bytes.
const LONGEST_NAME_BYTES: usize = 4 * RuleTable::LONGEST_NAME;
const HEADING: &str = "@RULE";
/// The label that a forum's page has above a block of code.
const FORUM_LABEL: &str = "Select all";

/// If `line` starts a rule table, returns the table's name and the line from `@RULE` on.
pub fn heading_on(line: &str) -> Option<(&str, &str)> {
    let (before, rest) = line.split_once(HEADING)?;
    let lead = before.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let is_comment = lead.starts_with(['#', '!']) || lead.starts_with("comment ");
    let is_in_place = lead.is_empty()
        || !is_comment
            && FENCES.iter().map(|it| it.0).chain([FORUM_LABEL]).any(|it| lead.ends_with(it));
    let name = prefix(rest.split_whitespace().next().unwrap_or(""), LONGEST_NAME_BYTES);
    (is_in_place && !rest.starts_with(char::is_alphanumeric)).then(|| (name, &line[before.len()..]))
}

/// Removes the rule tables from `text` and returns them. Blank lines take their place, so that the
/// rest keeps its line numbers.
pub fn take_from(text: &mut String) -> Vec<Rc<AttachedTable>> {
    let mut tables = Vec::new();
    while text.len() <= MAX_SEARCHED_BYTES && tables.len() < MAX_TABLES && text.contains(HEADING) {
        let Some((name, heading)) = Lines(text).find_map(heading_on) else { break };
        let start = offset_in(text, heading);
        let is_alone = !text[..start].contains(char::is_alphanumeric);
        let end = start + length_of(&text[start..], is_alone);
        tables.push(AttachedTable::new(name, blanked(&text[..start]) + &text[start..end]));
        let range = with_fence(text, start..end);
        text.replace_range(range.clone(), &blanked(&text[range]));
    }
    tables
}

fn blanked(text: &str) -> String {
    text.chars().filter(|c| matches!(c, '\n' | '\r')).collect()
}

/// The length of the table at the start of `text`. Its description may hold a pattern or a fence.
/// If the table `is_alone` in its file, trailing words are kept, to be reported as errors.
fn length_of(text: &str, is_alone: bool) -> usize {
    let (mut has_begun, mut end) = (false, text.len());
    for line in Lines(text).skip(1) {
        let (start, code) = (offset_in(text, line), line.split('#').next().unwrap_or("").trim());
        has_begun |= code.starts_with("@TABLE") || code.starts_with("@TREE");
        if !has_begun {
            continue;
        }
        if let Some(closer) = FENCES.iter().filter_map(|it| line.find(it.1)).min() {
            return start + closer;
        }
        if heading_on(line).is_some() || is_header(code) || code.starts_with("[M2]") {
            return end;
        }
        if is_table_line(code) {
            end = start + line.len();
        }
    }
    if is_alone { text.len() } else { end }
}

fn is_table_line(code: &str) -> bool {
    const OPENINGS: [&str; 7] =
        ["@", "var", "n_states", "neighborhood", "symmetries", "num_", "\""];
    let is_entry = |entry: &str| !entry.trim().contains([' ', '!', '?']);
    code.starts_with(|c: char| c.is_ascii_digit())
        || OPENINGS.iter().any(|opening| code.starts_with(opening))
        || code.contains(',') && code.split(',').all(is_entry)
}

/// The range of a table, widened to the fence around it if that holds nothing else.
fn with_fence(text: &str, table: Range<usize>) -> Range<usize> {
    let (before, after) = (text[..table.start].trim_end(), text[table.end..].trim_start());
    // Markdown's fence may name a language.
    let before = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let around = |&(opener, closer): &(&str, &str)| {
        Some(before.strip_suffix(opener)?.len()..offset_in(text, after.strip_prefix(closer)?))
    };
    FENCES.iter().find_map(around).unwrap_or(table)
}
