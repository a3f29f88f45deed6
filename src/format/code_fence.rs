//! Finds the pattern in a forum post or in Markdown.

use super::builder::PatternBuilder;
use super::reader::work_of;
use super::rle;
use super::scene::{self, HEADING};
use super::text::{LONGEST_PIECE, Lines, TextCursor, prefix};
use crate::base::JobContext;

/// The most non-empty lines that may come before a post's code fence.
const LINES_ABOVE_FENCE: usize = 50;

pub const FENCES: [(&str, &str); 4] =
    [("[code]", "[/code]"), ("[CODE]", "[/CODE]"), ("```", "```"), ("~~~", "~~~")];

/// The contents of the first code fence, or the whole text if it has none.
pub async fn inside<'a>(
    whole: TextCursor<'a>,
    builder: &mut PatternBuilder,
    context: &JobContext,
) -> TextCursor<'a> {
    let Some((mut fenced, closer)) = after_opening_fence(whole.unread) else { return whole };
    let (mut rest, mut after) = (fenced, "");
    while let Some(line) = rest.next_piece() {
        if let Some(at) = line.find(closer).filter(|_| !is_comment(line)) {
            (fenced.unread, after) = fenced.unread.split_at(offset_in(fenced.unread, line) + at);
            break;
        }
        context.spend(work_of(line)).await;
    }
    if fenced.unread.trim().is_empty() {
        return whole;
    }
    if prefix(after, LONGEST_PIECE).matches(closer).nth(1).is_some() {
        builder.warn("there are several code blocks; only the first was read");
    }
    fenced
}

/// Finds RLE in a post that has no code fence: in a quoted reply, or with no header among the
/// prose.
pub fn find_unfenced_rle(post: &str, builder: &mut PatternBuilder) -> Option<String> {
    let lines: Vec<_> =
        Lines(post).map(|line| line.trim_start_matches(['>', ' ']).trim()).collect();
    // A damaged scene must not open as its bare cells.
    if lines.iter().copied().any(scene::is_required_line) {
        return None;
    }
    if lines.iter().any(|line| rle::is_header(line)) {
        return Some(lines.join("\n"));
    }
    let is_runs = |word: &str| word.chars().all(|c| matches!(c, '0'..='9' | 'b' | 'o' | '$'));
    let (last, end) = lines.iter().enumerate().find_map(|(index, line)| {
        let mut ends = line.split_whitespace().filter_map(|word| word.strip_suffix('!'));
        Some((
            index,
            ends.find(|end| is_runs(end) && (end.contains('$') || line.starts_with(end)))?,
        ))
    })?;
    // Only runs at the start of their line can continue the lines above.
    let above = if lines[last].starts_with(end) { &lines[..last] } else { &[] };
    let first = above.iter().rposition(|line| line.is_empty() || !is_runs(line));
    let runs = above[first.map_or(0, |prose| prose + 1)..].concat() + end;
    // A `$` elsewhere in the post would be a row of the pattern that was missed.
    let rows = runs.matches('$').count();
    (rows > 0 && rows == post.matches('$').count()).then(|| {
        builder
            .warn("the pattern was taken from among the words, and no rule was looked for there");
        runs + "!"
    })
}

/// The text from the start of a fence's contents, and the marker that will close the fence.
fn after_opening_fence(text: &str) -> Option<(TextCursor<'_>, &'static str)> {
    let lines = Lines(prefix(text, LONGEST_PIECE)).enumerate();
    let lines = lines.filter(|(_, line)| !line.is_empty()).take(LINES_ABOVE_FENCE);
    let is_drawn_in_tildes =
        Lines(prefix(text, LONGEST_PIECE)).take(LINES_ABOVE_FENCE).any(is_row_with_tildes);
    let fences = FENCES.into_iter().filter(|fence| !(is_drawn_in_tildes && fence.0 == "~~~"));
    for (index, line) in lines.filter(|(_, line)| !is_comment(line)) {
        let opening = |(opener, closer): (&str, _)| Some((line.split_once(opener)?, closer));
        match fences.clone().find_map(opening) {
            Some(((before, after), closer)) if !before.contains('$') => {
                let is_markdown = !closer.starts_with('[');
                let skipped = if is_markdown && is_language(after) { after.len() } else { 0 };
                let unread = &text[offset_in(text, after) + skipped..];
                return Some((TextCursor { unread, line: index, line_continues: false }, closer));
            }
            // A scene has begun, so any fence further on is part of a name or a comment.
            _ if line.trim_start().starts_with(HEADING) => return None,
            // RLE has begun, so any fence further on is part of its closing comment.
            _ if line.contains('$') || line.starts_with("x =") => return None,
            _ => {}
        }
    }
    None
}

/// Whether a line is a row of a board whose dead cells are tildes, such as `~@~~~`.
fn is_row_with_tildes(line: &str) -> bool {
    let mut marks = line.chars().filter(|symbol| !"~ \t,|│".contains(*symbol));
    let is_one_mark = marks.next().is_some_and(|first| marks.all(|other| other == first));
    line.contains('~') && is_one_mark && !is_comment(line)
}

/// Whether a line is a pattern's comment, in which a fence marker is only text.
fn is_comment(line: &str) -> bool {
    let words = line.trim_start().strip_prefix(['#', '!']);
    words.is_some_and(|words| words.starts_with(|c: char| c.is_alphabetic() || c == ' '))
}

/// Whether the rest of a Markdown fence's line is a label rather than the pattern's start.
fn is_language(after_fence: &str) -> bool {
    let word = after_fence.trim_start_matches(['`', '~']).trim();
    word.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'+')
}

/// Where `part`, a slice of `whole`, starts.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
