//! Reads a pattern that was copied from the source of a web page, where `<br>` ends its lines.

use super::plaintext;
use super::rle::is_header;
use super::text::{LONGEST_PIECE, Lines, prefix};

const LINE_BREAKS: [&str; 6] = ["<br>", "<br/>", "<br />", "<BR>", "<BR/>", "<BR />"];
const LONGEST_TAG: usize = 200;

/// The text as a browser would show it, or `None` if it is not HTML source.
pub fn rendered(source: &str) -> Option<String> {
    is_source(prefix(source, LONGEST_PIECE)).then(|| without_markup(source))
}

/// Whether text is HTML source. A `<br>` in a comment does not count, unless the pattern itself has
/// run into that comment's line.
fn is_source(text: &str) -> bool {
    let has_break = |line: &str| LINE_BREAKS.iter().any(|tag| line.contains(tag));
    if !has_break(text) {
        return false;
    }
    let is_comment = |line: &&str| line.starts_with(['#', '!']) && !plaintext::is_row(line);
    let lines = Lines(text).map(str::trim).filter(|line| !line.is_empty());
    let (comments, others): (Vec<_>, Vec<_>) = lines.partition(is_comment);
    let hides_header = |comment: &&str| Lines(&without_markup(comment)).any(is_header);
    others.is_empty()
        || others.iter().copied().any(has_break)
        || !others.iter().copied().any(is_header) && comments.iter().any(hides_header)
}

fn without_markup(source: &str) -> String {
    let (mut text, mut rest) = (String::new(), source);
    while let Some(start) = rest.find('<') {
        text += &rest[..start];
        rest = &rest[start..];
        let Some(tag) = leading_tag(rest) else {
            text.push('<');
            rest = &rest[1..];
            continue;
        };
        rest = &rest[tag.len()..];
        // Many pages put a newline after the tag, which must not make a second line.
        if LINE_BREAKS.contains(&tag) && !rest.starts_with(['\n', '\r']) {
            text.push('\n');
        }
    }
    (text + rest).replace("&nbsp;", " ")
}

/// The tag that `text` starts with, such as `<code class="rle">` or `</code>`.
fn leading_tag(text: &str) -> Option<&str> {
    let end = prefix(text, LONGEST_TAG).find('>')?;
    let name = text[1..end].trim_start_matches('/');
    name.starts_with(|c: char| c.is_ascii_alphabetic()).then(|| &text[..=end])
}
