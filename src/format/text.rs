//! Decodes bytes as text, and reads text as numbered lines.

use crate::base::{Error, JobContext, Result, ensure_memory, fail};
use encoding::{DecoderTrap, all::UTF_8};

/// A longer line comes in pieces, so that reading can pause within it.
pub const LONGEST_PIECE: usize = 512 << 10;

/// How many bytes shorter a piece may be made, to avoid splitting a word.
const LONGEST_WORD: usize = 100;

/// Reads UTF-8, or UTF-16 after its byte-order mark. Bytes that make no character become U+FFFD.
pub async fn decode(bytes: Vec<u8>, context: &JobContext) -> Result<String> {
    // U+FFFD takes three bytes.
    ensure_memory(3 * bytes.len())?;
    let text = encoding::decode(&bytes, DecoderTrap::Replace, UTF_8).0.map_err(Error::new)?;
    if text.contains('\0') {
        fail!("this is a binary file, not a pattern; if it is text, save it as UTF-8");
    }
    context.spend(2 * bytes.len() as u64).await;
    Ok(text)
}

/// A position in a file's text.
#[derive(Clone, Copy)]
pub struct TextCursor<'a> {
    pub unread: &'a str,
    /// The line number of the last piece that was read, counted from 1.
    pub line: usize,
    pub line_continues: bool,
}

impl<'a> TextCursor<'a> {
    pub fn new(content: &'a str) -> Self {
        // DOS editors end a file with Ctrl-Z.
        let unread = content.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        Self { unread, line: 0, line_continues: false }
    }

    /// The next line without its ending, or the next piece of a very long one.
    pub fn next_piece(&mut self) -> Option<&'a str> {
        self.next_piece_within(LONGEST_PIECE)
    }

    pub fn next_piece_within(&mut self, bytes: usize) -> Option<&'a str> {
        if self.unread.is_empty() {
            return None;
        }
        let head = prefix(self.unread, bytes);
        let mut end = line_length(head);
        self.line += usize::from(!self.line_continues);
        self.line_continues = end == head.len() && end < self.unread.len();
        if self.line_continues {
            let mut tail = head.bytes().rev().take(LONGEST_WORD);
            end -= tail.position(|byte| matches!(byte, b' ' | b',' | b'$')).unwrap_or(0);
        }
        let (piece, rest) = self.unread.split_at(end);
        self.unread = if self.line_continues { rest } else { after_ending(rest) };
        Some(piece)
    }

    /// Skips white space quickly, without counting the lines in it.
    pub fn skip_blanks(&mut self) {
        let head = prefix(self.unread, LONGEST_PIECE);
        if !self.line_continues {
            self.unread = &self.unread[head.len() - head.trim_ascii_start().len()..];
        }
    }
}

/// An iterator over lines that end in LF, CRLF or CR.
pub struct Lines<'a>(pub &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.0.is_empty() {
            return None;
        }
        let (line, rest) = self.0.split_at(line_length(self.0));
        self.0 = after_ending(rest);
        Some(line)
    }
}

/// Splits `text` into pieces of at most [`LONGEST_PIECE`] bytes, regardless of lines.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(prefix(text, LONGEST_PIECE).len());
        (!piece.is_empty()).then_some(piece)
    })
}

/// At most the first `bytes` of `text`, in whole characters.
pub fn prefix(text: &str, bytes: usize) -> &str {
    let mut end = bytes.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

fn line_length(text: &str) -> usize {
    text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())
}

fn after_ending(rest: &str) -> &str {
    let length = match rest.as_bytes() {
        // Converting a file's line endings twice gives CR CR LF.
        [b'\r', b'\r', b'\n', ..] => 3,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    };
    rest.get(length..).unwrap_or("")
}
