//! The constants and checks that the reader and the writer of scenes share.

use crate::base::{Error, Result, fail, quoted};

pub const HEADING: &str = "Lifetank scene";
pub const VERSION: u32 = 1;
pub const END: &str = "end";
/// Sums of a few such numbers cannot overflow.
pub const LARGEST_NUMBER: i64 = 1 << 60;

/// The most bytes in a line of numbers. A short link can unpack to a line of millions of digits.
pub const LONGEST_NUMBERS: usize = 1 << 16;

/// Exactly `count` whole numbers, from the value of the line called `key`.
pub fn integers(key: &str, value: &str, count: usize) -> Result<Vec<i64>> {
    if value.len() > LONGEST_NUMBERS {
        return Err(damaged(key));
    }
    let number = |word: &str| {
        word.parse().ok().filter(|number| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(number))
    };
    let numbers: Option<Vec<i64>> =
        value.split_ascii_whitespace().take(count + 1).map(number).collect();
    numbers.filter(|numbers| numbers.len() == count).ok_or_else(|| damaged(key))
}

pub fn damaged(key: &str) -> Error {
    Error::new(format!("the scene's \"{key}\" line is damaged"))
}

pub fn check_version(text: &str) -> Result<()> {
    match text.parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer @ 2..) => fail!(
            "this scene was made by a newer Lifetank (format {newer}; this one reads format {VERSION}), so update Lifetank to open it"
        ),
        _ => fail!("the scene's version, {}, is damaged", quoted(text)),
    }
}

/// Whether a line is one that every scene has, so that a scene is recognised even without its
/// heading.
pub fn is_required_line(line: &str) -> bool {
    line == END || line.starts_with("world ")
}
