//! Cutting a rule file into its sections, and those into lines and numbers.

use super::RuleTable;
use crate::base::{Error, Result, fail, quoted};

/// A heading such as `@TABLE` and the lines below it. The text is empty if the file lacks the
/// section.
#[derive(Clone, Copy, Default)]
pub struct Section<'a> {
    /// The line number of the heading.
    pub line: usize,
    pub text: &'a str,
}

pub struct Sections<'a> {
    pub name: &'a str,
    /// The `@TABLE` or the `@TREE`.
    pub body: Section<'a>,
    pub is_tree: bool,
    pub colors: Section<'a>,
    pub names: Section<'a>,
    /// The text of the `@RULE` section and of the three sections above.
    pub source: String,
}

/// Ends each line with a line feed, trims it, and turns other white space into plain spaces.
pub fn normalize(text: &str) -> String {
    let mut normalized = String::with_capacity(text.len() + 1);
    let (mut blanks, mut line_start, mut previous) = (0, 0, '\0');
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\n' | '\r' => {
                normalized.push('\n');
                (blanks, line_start) = (0, normalized.len());
            }
            '\u{feff}' | '\u{200b}' => {}
            _ if character.is_whitespace() => blanks += usize::from(normalized.len() > line_start),
            _ => {
                (0..std::mem::take(&mut blanks)).for_each(|_| normalized.push(' '));
                normalized.push(character);
            }
        }
        previous = character;
    }
    normalized.push('\n');
    normalized
}

impl<'a> Sections<'a> {
    /// Takes the first section of each kind from a text that [`normalize`] has returned.
    pub fn find(text: &'a str) -> Result<Self> {
        let mut rest = Section { line: 1, text };
        while !rest.text.is_empty() && without_comment(rest.heading()).is_empty() {
            rest.take_line();
        }
        let line = if rest.text.is_empty() { 1 } else { rest.line };
        let name = rule_name(rest.heading()).map_err(|error| error.at_line(line))?;
        let mut source = String::from(rest.take_section().text);
        let [mut body, mut colors, mut names] = [Section::default(); 3];
        while !rest.text.is_empty() {
            let section = rest.take_section();
            let kind = match without_comment(section.heading()) {
                "@TABLE" | "@TREE" => &mut body,
                "@COLORS" => &mut colors,
                "@NAMES" => &mut names,
                _ => continue,
            };
            if kind.text.is_empty() {
                *kind = section;
                source.push_str(section.text);
            }
        }
        if body.text.is_empty() {
            fail!("the rule {} has no @TABLE or @TREE to say how its cells change", quoted(name));
        }
        source.truncate(source.trim_end().len() + 1);
        Ok(Self { name, body, is_tree: body.text.starts_with("@TREE"), colors, names, source })
    }
}

impl<'a> Section<'a> {
    fn heading(self) -> &'a str {
        cut(self.text, b'\n').0
    }

    fn take_line(&mut self) -> &'a str {
        let (line, text) = cut(self.text, b'\n');
        *self = Self { line: self.line + 1, text };
        line
    }

    fn take_section(&mut self) -> Self {
        let mut rest = *self;
        rest.take_line();
        while rest.text.as_bytes().first().is_some_and(|&first| first != b'@') {
            rest.take_line();
        }
        let taken = Self { text: &self.text[..self.text.len() - rest.text.len()], ..*self };
        *self = rest;
        taken
    }

    /// Calls `reader` with each non-empty line below the heading, without its comment.
    pub fn read(mut self, reader: &mut dyn FnMut(&'a str) -> Result<()>) -> Result<()> {
        self.take_line();
        while !self.text.is_empty() {
            let line = without_comment(self.take_line());
            if !line.is_empty() {
                reader(line).map_err(|error| error.at_line(self.line - 1))?;
            }
        }
        Ok(())
    }

    pub fn missing_setting(self, setting: &str) -> Error {
        Error::new(format!("this section does not give its {setting}")).at_line(self.line)
    }
}

fn rule_name(heading: &str) -> Result<&str> {
    let (keyword, rest) = heading.split_once(' ').unwrap_or((heading, ""));
    // A `#` inside a word is part of the name.
    let name = rest.split_once(" #").map_or(rest, |(name, _)| name).trim();
    if keyword != "@RULE" || name.is_empty() || name.starts_with('#') {
        fail!("a rule file starts with @RULE and the name of the rule");
    }
    if name.chars().count() > RuleTable::LONGEST_NAME {
        fail!("the name of a rule can have at most {} characters", RuleTable::LONGEST_NAME);
    }
    if name.chars().any(|character| character.is_control() || " :,/\\$!".contains(character)) {
        fail!(
            "{} cannot be the name of a rule: leave out spaces, control characters and : , / \\ $ !",
            quoted(name)
        );
    }
    Ok(name)
}

pub fn without_comment(line: &str) -> &str {
    cut(line, b'#').0.trim_ascii_end()
}

/// The text before and after the first `mark`, which is ASCII. On short lines, in a build optimised
/// for size, this is several times as fast as `split_once`.
fn cut(text: &str, mark: u8) -> (&str, &str) {
    match text.bytes().position(|byte| byte == mark) {
        Some(place) => (&text[..place], &text[place + 1..]),
        None => (text, ""),
    }
}

/// The non-empty pieces between `separators`, which are ASCII.
pub fn words<'a>(mut line: &'a str, separators: &'static [u8]) -> impl Iterator<Item = &'a str> {
    std::iter::from_fn(move || {
        let separates = |byte| separators.contains(&byte);
        line = &line[line.bytes().position(|byte| !separates(byte))?..];
        let word;
        (word, line) = line.split_at(line.bytes().position(separates).unwrap_or(line.len()));
        Some(word)
    })
}

/// The number that a word starts with. Golly ignores any characters after it, and real files have
/// them.
pub fn number(word: &str) -> Option<usize> {
    word.bytes().take_while(u8::is_ascii_digit).fold(None, |value: Option<usize>, digit| {
        Some(value.unwrap_or(0).saturating_mul(10).saturating_add(usize::from(digit - b'0')))
    })
}

pub fn state(word: &str, states: usize) -> Result<u8> {
    match number(word) {
        Some(state) if state < states => Ok(state as u8),
        _ => fail!("{} is not one of the states, which go from 0 to {}", quoted(word), states - 1),
    }
}

pub fn state_count(word: &str) -> Result<usize> {
    match number(word) {
        Some(states @ 2..=256) => Ok(states),
        _ => fail!("a rule has from 2 to 256 states, not {}", quoted(word)),
    }
}
