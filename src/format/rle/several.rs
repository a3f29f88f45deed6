//! Splits a text that holds one RLE pattern after another.

use super::body::is_body;
use super::header::is_header;
use crate::base::JobContext;
use crate::format::reader::work_of;
use crate::format::text::TextCursor;

/// The text of each pattern, with the lines above it. The last also has the lines below it.
pub async fn patterns_in<'a>(
    mut text: TextCursor<'a>,
    context: &JobContext,
) -> Vec<TextCursor<'a>> {
    let (mut patterns, mut has_header, mut after_end) = (vec![text], None, None);
    while let Some(line) = text.next_piece_within(usize::MAX).map(str::trim) {
        let is_whole = is_body(line) && line.contains('$') && line.ends_with('!');
        // After a pattern with a header, bare runs are only a comment.
        if (is_header(line) || is_whole && has_header == Some(false))
            && let Some(next) = after_end.take()
            && let Some(last) = patterns.last_mut()
        {
            let next: TextCursor = next;
            last.unread = &last.unread[..last.unread.len() - next.unread.len()];
            patterns.push(next);
        }
        if is_header(line) || is_body(line) {
            has_header.get_or_insert(is_header(line));
        }
        if has_header.is_some() && line.contains('!') && !line.starts_with('#') {
            after_end.get_or_insert(text);
        }
        context.spend(work_of(line)).await;
    }
    patterns
}
