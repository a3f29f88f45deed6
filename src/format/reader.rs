//! What every format's reader is.

use super::draft::Draft;
use super::pattern::Pattern;
use super::text::LONGEST_PIECE;
use crate::base::{Error, Result};

/// One format's state machine.
pub trait Reader {
    /// Takes the next line without its ending, or the first piece of a very long one. The caller
    /// adds the line number to an error.
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()>;

    /// Takes a further piece of that line, unless it was a comment.
    fn read_more(&mut self, _piece: &str, _draft: &mut Draft) -> Result<()> {
        Err(line_too_long())
    }

    /// How much of the text to come it can take without a pause.
    fn longest_piece(&self, _unread: &str) -> usize {
        LONGEST_PIECE
    }

    fn finish(self: Box<Self>, draft: Draft) -> Result<Pattern>;
}

pub fn line_too_long() -> Error {
    Error::new("the line is longer than 512 KiB")
}

pub fn work_of(piece: &str) -> u64 {
    50 + 10 * piece.len() as u64
}
