//! A student's work as a text that survives mail, forms and chat:
//! `[Lifetank hand-in from Ada: 1.eNqr…]`.

use super::homework::Homework;
use crate::base::{Pacer, Result, fail};

const MAKER: &str = "Lifetank";
const WORDS: [&str; 2] = ["hand-in", "from"];
/// In characters. What follows one that has lost its closing bracket is not all its own.
const LONGEST: usize = 500_000;
const LONGEST_NAME: usize = 40;

/// One as it was found.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct HandIn {
    /// As it stands outside. It says whose a damaged one was.
    pub name: String,
    pub packed: String,
}

pub async fn write(homework: Homework, pacer: &Pacer) -> Result<String> {
    if homework.student.trim().is_empty() {
        fail!("a hand-in needs your name");
    }
    let is_plain = |letter: &char| letter.is_alphanumeric() || " -'.".contains(*letter);
    let name: String = homework.student.chars().filter(is_plain).take(LONGEST_NAME).collect();
    let packed = Homework { page: None, ..homework }.packed(LONGEST / 2, pacer).await?;
    Ok(format!("[{MAKER} {} {}: {packed}]", WORDS.join(" "), name.trim()))
}

/// Without what a web page puts where it wraps or quotes a line.
pub fn without_markup(text: String) -> String {
    let marks = ["<br>", "<br/>", "<br />", "<wbr>", "&gt;", "&nbsp;"];
    marks
        .iter()
        .fold(text, |text, mark| if text.contains(mark) { text.replace(mark, " ") } else { text })
}

/// Lines may have been wrapped anywhere, and quoted with `>`.
pub fn find_in(text: &str) -> impl Iterator<Item = HandIn> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == '>';
    let bodies = text.split('[').flat_map(|part| part.split(']')).flat_map(move |part| {
        let after_words = move |rest| {
            WORDS.iter().try_fold(rest, |rest: &str, word| {
                rest.trim_start_matches(is_gap).strip_prefix(word)
            })
        };
        part.match_indices(MAKER).filter_map(move |(at, _)| after_words(&part[at + MAKER.len()..]))
    });
    bodies.map(move |body| {
        let body: String = body.chars().take(LONGEST).collect();
        let (name, packed) = body.split_once(':').unwrap_or((&body, ""));
        let words: Vec<_> =
            name.split(is_gap).filter(|word| !word.is_empty()).take(LONGEST_NAME).collect();
        let is_code = |letter: &char| letter.is_ascii_alphanumeric() || "-_.".contains(*letter);
        HandIn {
            name: words.join(" ").chars().take(LONGEST_NAME).collect(),
            packed: packed.chars().filter(is_code).collect(),
        }
    })
}
