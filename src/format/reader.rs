//! The trait that each format's reader implements.

use super::builder::PatternBuilder;
use super::pattern::Pattern;
use super::text::LONGEST_PIECE;
use crate::base::{Error, Result};

/// A state machine that reads one file format line by line.
pub trait FormatReader {
    /// Takes the next line without its ending, or the first piece of a very long one. The caller
    /// adds the line number to an error.
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()>;

    /// Takes a further piece of a very long line. It is not called for comments.
    fn read_more(&mut self, _piece: &str, _draft: &mut PatternBuilder) -> Result<()> {
        Err(line_too_long())
    }

    /// The most bytes of the unread text that the reader can take without a pause.
    fn longest_piece(&self, _unread: &str) -> usize {
        LONGEST_PIECE
    }

    fn finish(self: Box<Self>, builder: PatternBuilder) -> Result<Pattern>;
}

pub fn line_too_long() -> Error {
    Error::new("the line is longer than 512 KiB")
}

pub fn work_of(piece: &str) -> u64 {
    50 + 10 * piece.len() as u64
}
