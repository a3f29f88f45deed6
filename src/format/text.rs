//! From bytes to numbered lines: encodings, line endings, and the fences of forums and Markdown.

use super::draft::Draft;
use crate::error::{Result, fail};
use crate::scene::HEADING;
use std::ops::Range;

/// How many lines of a post may stand above its fence.
const LINES_ABOVE_FENCE: usize = 50;

const OPENING_LINES: usize = 1_000_000;

const FENCES: [(&str, &str); 4] =
    [("[code]", "[/code]"), ("[CODE]", "[/CODE]"), ("```", "```"), ("~~~", "~~~")];

/// A file's text, and how far it has been read.
pub struct Text {
    content: String,
    unread: Range<usize>,
    lines_read: usize,
}

impl Text {
    pub fn decode(bytes: Vec<u8>, draft: &mut Draft) -> Result<Self> {
        if bytes.starts_with(b"PK\x03\x04") {
            fail!("zip archives and workbooks are not supported: unpack it, or save it as CSV");
        }
        let content = characters(bytes);
        if content.contains('\0') {
            fail!("this is a binary file, not a pattern");
        }
        let start = content.len() - content.trim_start_matches('\u{feff}').len();
        // DOS editors end a file with Ctrl-Z.
        let end = content.trim_end_matches('\u{1a}').len();
        let mut text = Self { content, unread: start..end, lines_read: 0 };
        text.keep_to_fence(draft);
        Ok(text)
    }

    /// The next line and its number, counting from 1.
    pub fn next_line(&mut self) -> Option<(usize, &str)> {
        let mut lines = Lines(&self.content[self.unread.clone()]);
        let line = lines.next()?;
        self.unread.start = self.unread.end - lines.0.len();
        self.lines_read += 1;
        Some((self.lines_read, line))
    }

    /// A look at the lines to come.
    pub fn lines(&self) -> Lines<'_> {
        Lines(&self.content[self.unread.clone()])
    }

    /// A look at the next lines that are not blank, trimmed. It cannot be paused, so it is limited.
    pub fn opening_lines(&self) -> impl Iterator<Item = &str> {
        let mut lines = self.lines();
        let next = move || {
            lines.0 = lines.0.trim_ascii_start();
            lines.next().map(str::trim)
        };
        std::iter::from_fn(next).take(OPENING_LINES).filter(|line| !line.is_empty())
    }

    pub fn progress(&self) -> f64 {
        self.unread.start as f64 / self.unread.end.max(1) as f64
    }

    fn keep_to_fence(&mut self, draft: &mut Draft) {
        let Some((lines_above, start, closer)) = self.find_opening_fence() else { return };
        let rest = &self.content[start..self.unread.end];
        let length = Lines(rest)
            .filter(|line| !is_comment(line))
            .find_map(|line| Some(offset_in(rest, line) + line.find(closer)?))
            .unwrap_or(rest.len());
        let (inside, after) = rest.split_at(length);
        if inside.trim().is_empty() {
            return;
        }
        if after.matches(closer).nth(1).is_some() {
            draft.warn("there are several code blocks; only the first was read");
        }
        (self.unread, self.lines_read) = (start..start + length, lines_above);
    }

    /// How many lines stand above the fence, where its contents start, and what will close it.
    fn find_opening_fence(&self) -> Option<(usize, usize, &'static str)> {
        let lines = self.lines().take(LINES_ABOVE_FENCE).enumerate();
        for (index, line) in lines.filter(|(_, line)| !is_comment(line)) {
            let opening = |(opener, closer): (&str, _)| Some((line.split_once(opener)?, closer));
            match FENCES.into_iter().find_map(opening) {
                Some(((before, after), closer)) if !before.contains('$') => {
                    let is_markdown = !closer.starts_with('[');
                    let skipped = if is_markdown && is_language(after) { after.len() } else { 0 };
                    return Some((index, offset_in(&self.content, after) + skipped, closer));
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
}

/// Lines that end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a>(pub &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.0.is_empty() {
            return None;
        }
        let end = self.0.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        // CR CR LF is what comes of converting a file's endings twice.
        let ending = [&b"\r\r\n"[..], b"\r\n"].into_iter().find(|e| rest.as_bytes().starts_with(e));
        self.0 = rest.get(ending.map_or(1, <[u8]>::len)..).unwrap_or("");
        Some(line)
    }
}

/// At most the first `bytes` of `text`, in whole characters.
pub fn prefix(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

fn characters(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|not_utf8| {
            let bytes = not_utf8.as_bytes();
            let latin1 = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            latin1.iter().map(|&byte| char::from(byte)).collect()
        }),
    }
}

/// A fence that a pattern's comment mentions is not a fence.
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
fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
