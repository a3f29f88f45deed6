//! The crate's error type, which holds a sentence for the user, and helpers for writing one.

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    is_out_of_memory: bool,
    /// The name of a missing file, such as a rule table, that the user could open to fix the error.
    needs: Option<Box<str>>,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_out_of_memory: false, needs: None }
    }

    /// An error that freeing some memory might fix.
    pub fn out_of_memory(message: impl Into<String>) -> Self {
        Self { is_out_of_memory: true, ..Self::new(message) }
    }

    pub fn needing(self, file: &str) -> Self {
        Self { needs: Some(file.into()), ..self }
    }

    pub fn needs(&self) -> Option<&str> {
        self.needs.as_deref()
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.is_out_of_memory
    }

    /// Prefixes the message with a line number, counted from 1.
    pub fn at_line(self, line: usize) -> Self {
        self.within(&format!("line {line}"))
    }

    pub fn within(self, place: &str) -> Self {
        Self { message: format!("{place}: {self}"), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with a formatted message.
macro_rules! fail {
    ($($message:tt)*) => {
        return Err($crate::base::Error::new(format!($($message)*)))
    };
}
pub(crate) use fail;

/// User input in quotation marks, truncated to a length that suits a message.
pub fn quoted(input: &str) -> String {
    const LONGEST: usize = 40;
    match input.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", &input[..end]),
        None => format!("\"{input}\""),
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for comma in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(comma, ',');
    }
    digits
}
