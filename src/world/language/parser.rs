//! A whole text. Each line is parsed by itself, so one mistake hides no other.

use super::declarations::DECLARATIONS;
use super::limits::{LONGEST_LINE, check_length};
use super::line::Line;
use super::names::Kind;
use super::program::Program;
use super::rules;
use crate::base::{Error, Result};

/// Fails with the first mistake.
pub fn parse(text: &str) -> Result<Program> {
    let parsed = Parsed::of(text)?;
    match parsed.mistakes().into_iter().next() {
        Some((Some(line), error)) => Err(error.at_line(line)),
        Some((None, error)) => Err(error),
        None => Ok(parsed.program),
    }
}

/// A text as an editor's field holds it, with LF alone at the end of each line.
pub fn with_lf_endings(text: &str) -> Result<String> {
    check_length(text)?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub struct Parsed<'a> {
    /// As much as could be made out.
    pub program: Program,
    pub lines: Vec<Line<'a>>,
}

impl<'a> Parsed<'a> {
    /// Fails only if the text is too long to look at.
    pub fn of(text: &'a str) -> Result<Self> {
        check_length(text)?;
        let mut lines: Vec<_> =
            (1..).zip(text.split('\n')).map(|(n, it)| Line::new(n, it)).collect();
        let mut program = Program::default();
        for declaration in &DECLARATIONS {
            let (word, mut first) = (declaration.word, None);
            for line in lines.iter_mut().filter(|line| line.at == 0 && line.problem.is_none()) {
                if !line.take(word) {
                    continue;
                }
                line.example = declaration.example;
                let first = *first.get_or_insert(line.number);
                finish(line, |line| match first == line.number || declaration.may_repeat {
                    true => (declaration.parse)(line, &mut program),
                    false => Err(line.blame(format!("line {first} is a {word} line already"))),
                });
            }
        }
        for line in lines.iter_mut().filter(|line| line.at == 0 && line.problem.is_none()) {
            if line.take("start") {
                finish(line, |line| rules::start(line, &mut program));
            } else if line.tokens.is_empty() {
                // Completion should know that a rule may begin here.
                Kind::State.take(line, &program);
            } else {
                finish(line, |line| rules::rule(line, &mut program));
            }
        }
        Ok(Self { program, lines })
    }

    /// Each with its line, unless it is about the whole text.
    pub fn mistakes(&self) -> Vec<(Option<usize>, Error)> {
        let on_lines =
            self.lines.iter().filter_map(|it| Some((Some(it.number), it.problem.clone()?)));
        let mut mistakes: Vec<_> = on_lines.collect();
        for (word, example) in [("world", "world My world"), ("state", "state empty black")] {
            if !self.lines.iter().any(|line| line.begins_with(word)) {
                let lack = format!("the text needs a {word} line, such as: {example}");
                mistakes.push((None, Error::new(lack)));
            }
        }
        mistakes
    }
}

fn finish(line: &mut Line, parse: impl FnOnce(&mut Line) -> Result<()>) {
    let is_prose = line.begins_with("about");
    line.problem = if !is_prose && line.code.trim().chars().nth(LONGEST_LINE).is_some() {
        Some(Error::new(format!("a line can have at most {LONGEST_LINE} characters")))
    } else {
        parse(line).and_then(|()| line.expect_end()).err()
    };
}
