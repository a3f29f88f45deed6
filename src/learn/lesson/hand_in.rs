//! A student's work as a text that survives mail, forms and chat:
//! `[Lifetank hand-in from Ada: 1.eNqr…]`.

use super::progress::LessonProgress;
use crate::base::{JobContext, Result, fail};

const HEADING: &str = "Lifetank hand-in from";
/// In characters. It bounds how much is read after a hand-in that has lost its closing bracket.
const MAX_LENGTH: usize = 500_000;
const LONGEST_NAME: usize = 40;

/// A hand-in that was found in a text, and is still packed.
pub struct HandIn {
    /// The name outside the packed text, which says whose a damaged hand-in was.
    pub name: String,
    pub packed: String,
}

pub async fn write(progress: LessonProgress, context: &JobContext) -> Result<String> {
    if progress.student.trim().is_empty() {
        fail!("a hand-in needs your name");
    }
    let is_plain = |letter: &char| letter.is_alphanumeric() || " -'.".contains(*letter);
    let name: String = progress.student.chars().filter(is_plain).take(LONGEST_NAME).collect();
    let packed = LessonProgress { page: None, best: None, ..progress }
        .packed(MAX_LENGTH / 2, context)
        .await?;
    Ok(format!("[{HEADING} {}: {packed}]", name.trim()))
}

/// Removes the markup that a web page adds where it wraps or quotes a line.
pub fn without_markup(text: String) -> String {
    let marks = ["<br>", "<br/>", "<br />", "<wbr>", "&gt;", "&nbsp;"];
    marks
        .iter()
        .fold(text, |text, mark| if text.contains(mark) { text.replace(mark, " ") } else { text })
}

/// Finds every hand-in in `text`. Lines may have been wrapped anywhere, and quoted with `>`. A
/// heading with no packed text after it is just a mention, as in a mail's subject, unless its
/// bracket shows that it was cut off.
pub fn find_in(text: &str) -> impl Iterator<Item = HandIn> {
    let segments = text.split('[').enumerate().flat_map(|(index, part)| {
        let segments = part.split_inclusive(']').enumerate();
        segments.map(move |(place, segment)| (segment, index > 0 && place == 0))
    });
    segments.flat_map(|(segment, follows_bracket)| {
        let mut bodies = split_at_headings(segment);
        let before_heading = bodies.next().unwrap_or_default();
        let is_bracketed = follows_bracket && !before_heading.contains(char::is_alphanumeric);
        let headless =
            parse_complete(before_heading).map(|it| HandIn { name: String::new(), ..it });
        let headed = bodies.enumerate().filter_map(move |(index, body)| {
            parse_complete(body)
                .or_else(|| parse_truncated(body).filter(|_| is_bracketed && index == 0))
        });
        headless.into_iter().chain(headed)
    })
}

fn split_at_headings(text: &str) -> impl Iterator<Item = &str> {
    let mut unread = Some(text);
    std::iter::from_fn(move || {
        let text = unread?;
        let mut starts = text.match_indices(['L', 'l']).map(|(at, _)| at);
        let heading = starts.find_map(|at| Some((at, after_heading(&text[at..])?)));
        unread = heading.map(|(_, rest)| rest);
        Some(&text[..heading.map_or(text.len(), |(at, _)| at)])
    })
}

/// The text after the heading, if `text` begins with one. Only the heading's letters count, as mail
/// may put anything between them or swap the hyphen.
fn after_heading(text: &str) -> Option<&str> {
    HEADING.chars().filter(char::is_ascii_alphabetic).try_fold(text, |rest, letter| {
        let rest = rest.trim_start_matches(|it: char| !it.is_alphanumeric());
        rest.strip_prefix(|it: char| it.eq_ignore_ascii_case(&letter))
    })
}

/// Expects a name, a colon, and the beginning of packed text.
fn parse_complete(body: &str) -> Option<HandIn> {
    let mut colons = body.match_indices(':').zip(body.split(':').skip(1));
    let ((colon, _), packed) = colons.find(|(_, after)| begins_like_packed_text(after))?;
    Some(HandIn::new(&body[..colon], packed))
}

/// Returns `None` for a heading and a name that are closed by a bracket, like a tag in a mail's
/// subject.
fn parse_truncated(body: &str) -> Option<HandIn> {
    match body.split_once(':') {
        Some((name, packed)) => Some(HandIn::new(name, packed)),
        None => (!body.ends_with(']')).then(|| HandIn::new(body, "")),
    }
}

/// Packed text begins with a version, a full stop, and a zlib header in base64, as in `1.eN`.
fn begins_like_packed_text(text: &str) -> bool {
    let start: Vec<_> = packed_characters(text).take(4).collect();
    matches!(start[..], ['1'..='9', '.', 'e', 'A'..='Z'])
}

fn packed_characters(text: &str) -> impl Iterator<Item = char> {
    text.chars().take(MAX_LENGTH).filter(|it| it.is_ascii_alphanumeric() || "-_.".contains(*it))
}

impl HandIn {
    fn new(name: &str, packed: &str) -> Self {
        let words = name.split(|letter: char| letter.is_whitespace() || letter == '>');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(LONGEST_NAME).collect();
        Self {
            name: words.join(" ").chars().take(LONGEST_NAME).collect(),
            packed: packed_characters(packed).collect(),
        }
    }
}
