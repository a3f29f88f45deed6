//! Parses a whole text. Each line is parsed separately, so that one error does not hide another.

use super::declarations::DECLARATIONS;
use super::limits::{MAX_LINE_LENGTH, check_length};
use super::names::NameKind;
use super::program::Program;
use super::rules;
use super::source_line::SourceLine;
use crate::base::{Error, Result};

/// Fails with the text's first error.
pub fn parse(text: &str) -> Result<Program> {
    let parsed = ParsedText::of(text)?;
    match parsed.errors().into_iter().next() {
        Some((Some(line), error)) => Err(error.at_line(line)),
        Some((None, error)) => Err(error),
        None => Ok(parsed.program),
    }
}

/// The text with LF line endings, as a `textarea` holds it.
pub fn with_lf_endings(text: &str) -> Result<String> {
    check_length(text)?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub struct ParsedText<'a> {
    /// The parts of the program that could be parsed.
    pub program: Program,
    pub lines: Vec<SourceLine<'a>>,
}

impl<'a> ParsedText<'a> {
    /// Fails only if the text is too long. Other errors are recorded on their lines.
    pub fn of(text: &'a str) -> Result<Self> {
        check_length(text)?;
        let mut lines: Vec<_> =
            (1..).zip(text.split('\n')).map(|(n, it)| SourceLine::new(n, it)).collect();
        let mut program = Program::default();
        for declaration in &DECLARATIONS {
            let (word, mut first) = (declaration.word, None);
            for line in lines.iter_mut().filter(|line| line.position == 0 && line.error.is_none()) {
                if !line.take(word) {
                    continue;
                }
                line.example = declaration.example;
                let first = *first.get_or_insert(line.number);
                parse_rest(line, |line| match first == line.number || declaration.may_repeat {
                    true => (declaration.parse)(line, &mut program),
                    false => {
                        Err(line
                            .error_at_previous(format!("line {first} is a {word} line already")))
                    }
                });
            }
        }
        for line in lines.iter_mut().filter(|line| line.position == 0 && line.error.is_none()) {
            if line.take("start") {
                parse_rest(line, |line| rules::start(line, &mut program));
            } else if line.tokens.is_empty() {
                // Looking for a state makes their names the completions of an empty line.
                NameKind::State.take(line, &program);
            } else {
                parse_rest(line, |line| rules::rule(line, &mut program));
            }
        }
        Ok(Self { program, lines })
    }

    /// Every error with its line number, which is `None` for an error about the whole text.
    pub fn errors(&self) -> Vec<(Option<usize>, Error)> {
        let on_lines =
            self.lines.iter().filter_map(|it| Some((Some(it.number), it.error.clone()?)));
        let mut errors: Vec<_> = on_lines.collect();
        for (word, example) in [("world", "world My world"), ("state", "state empty black")] {
            if !self.lines.iter().any(|line| line.begins_with(word)) {
                let message = format!("the text needs a {word} line, such as: {example}");
                errors.push((None, Error::new(message)));
            }
        }
        errors
    }
}

/// Parses the rest of a line, and records any error on it.
fn parse_rest(line: &mut SourceLine, parse: impl FnOnce(&mut SourceLine) -> Result<()>) {
    let is_prose = line.begins_with("about");
    line.error = if !is_prose && line.code.trim().chars().nth(MAX_LINE_LENGTH).is_some() {
        Some(Error::new(format!("a line can have at most {MAX_LINE_LENGTH} characters")))
    } else {
        parse(line).and_then(|()| line.expect_end()).err()
    };
}
