//! Lesson progress as a short text. See `docs/internals/stored-formats.md`.

use super::compact::CompactProgress;
use super::progress::{LessonProgress, PageAnswer};
use crate::base::{Error, JobContext, Result, fail, pack, parse_json, unpack};
use crate::format::lesson::LONGEST_TITLE;
use crate::run::StudentMoves;
use serde::Serialize;

const PLAIN: u32 = 1;
const COMPACT: u32 = 2;
const MAX_BYTES: usize = 1 << 20;

impl LessonProgress {
    /// Packs the progress into at most `max_chars` characters. If even the compact form is too
    /// long, unfinished answers are dropped, and then the longest solved ones. Solved pages stay
    /// solved.
    pub async fn packed(mut self, max_chars: usize, context: &JobContext) -> Result<String> {
        self.student = self.student.chars().take(LONGEST_TITLE).collect();
        if let Some(text) = packed_within(max_chars, PLAIN, &self, context).await? {
            return Ok(text);
        }
        loop {
            let compact = CompactProgress::from(self.clone());
            if let Some(text) = packed_within(max_chars, COMPACT, &compact, context).await? {
                return Ok(text);
            }
            let answered = self.work.iter_mut().filter(|work| work.moves.count() > 0);
            let Some(work) = answered.max_by_key(|it| (!it.is_solved, it.moves.count())) else {
                fail!("the progress on this lesson does not fit in {max_chars} characters");
            };
            *work = PageAnswer { moves: StudentMoves::default(), is_dropped: true, ..*work };
        }
    }

    pub async fn unpacked(text: &str, context: &JobContext) -> Result<Self> {
        let damaged = || Error::new("it is cut off or damaged");
        let (version, packed) = text.split_once('.').ok_or_else(damaged)?;
        let parse: fn(&[u8]) -> Option<Self> = match version.parse() {
            Ok(PLAIN) => parse_json,
            Ok(COMPACT) => |json| parse_json::<CompactProgress>(json).map(Self::from),
            Ok(0) | Err(_) => return Err(damaged()),
            Ok(_) => fail!("it was made by a newer Lifetank"),
        };
        let json = unpack(packed, MAX_BYTES, context).await?.ok_or_else(damaged)?;
        context.spend(20 * json.len() as u64).await;
        let mut progress = parse(&json).ok_or_else(damaged)?;
        progress.student = progress.student.chars().take(LONGEST_TITLE).collect();
        Ok(progress)
    }
}

/// `None` if the text would have more than `max_chars` characters.
async fn packed_within(
    max_chars: usize,
    version: u32,
    value: &impl Serialize,
    context: &JobContext,
) -> Result<Option<String>> {
    let json = serde_json::to_string(value)?;
    if json.len() > MAX_BYTES {
        return Ok(None);
    }
    let text = format!("{version}.{}", pack(json.as_bytes(), context).await?);
    Ok(Some(text).filter(|text| text.len() <= max_chars))
}
