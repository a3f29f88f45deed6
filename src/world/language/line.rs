//! One line while it is parsed. It notes what was looked for, for errors and for completion.

use super::limits::LARGEST_NUMBER;
use super::slips;
use super::tokens::{Role, Token, tokens};
use crate::base::{Color, Error, Result, fail, grouped, quoted};
use csscolorparser::NAMED_COLORS;

pub struct Line<'a> {
    /// It counts from 1.
    pub number: usize,
    pub code: &'a str,
    /// From its `//` on.
    pub comment: &'a str,
    pub tokens: Vec<Token>,
    /// The next token. After an error it is the one to blame.
    pub at: usize,
    /// The words that could have stood there.
    pub wanted: Vec<String>,
    /// A line of the same kind, to show in an error.
    pub example: &'static str,
    /// The colour that it names.
    pub color: Option<Color>,
    pub problem: Option<Error>,
}

/// A number as it was typed.
pub struct Literal {
    pub value: f64,
    pub is_percent: bool,
    pub is_whole: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        // An address may stand in an `about` line.
        let comment = text.match_indices("//").find(|&(at, _)| !text[..at].ends_with(':'));
        let (code, comment) = text.split_at(comment.map_or(text.len(), |(at, _)| at));
        let (at, wanted, example, color, problem) = Default::default();
        Self { number, code, comment, tokens: tokens(code), at, wanted, example, color, problem }
    }

    pub fn peek(&self) -> Option<&Token> {
        self.tokens.get(self.at)
    }

    pub fn begins_with(&self, word: &str) -> bool {
        self.tokens.first().is_some_and(|token| token.is(word))
    }

    /// Moves past the next token, and returns its text.
    pub fn accept(&mut self, role: Role) -> &str {
        self.wanted.clear();
        self.at += 1;
        self.tokens[self.at - 1].role = role;
        &self.tokens[self.at - 1].text
    }

    /// Moves past this word or sign, if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        let is_there = self.peek().is_some_and(|token| token.is(word));
        match (is_there, word.starts_with(char::is_alphabetic)) {
            (true, is_word) => _ = self.accept(if is_word { Role::Word } else { Role::Plain }),
            (false, true) => self.wanted.push(word.into()),
            (false, false) => {}
        }
        is_there
    }

    pub fn take_any<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(word, _)| self.take(word)).map(|choice| choice.1)
    }

    /// `words` are parted by spaces.
    pub fn expect(&mut self, words: &str) -> Result<()> {
        let missing = words.split(' ').find(|word| !self.take(word));
        missing.map_or(Ok(()), |word| Err(self.lacks(&quoted(word))))
    }

    pub fn expect_end(&self) -> Result<()> {
        let Some(token) = self.peek() else { return Ok(()) };
        fail!("{} does not belong here{}", quoted(self.typed(token)), self.hint());
    }

    /// Takes all that is left, as it was typed.
    pub fn rest(&mut self, role: Role) -> &'a str {
        let start = self.peek().map_or(self.code.len(), |token| token.span.start);
        while self.peek().is_some() {
            self.accept(role);
        }
        self.code[start..].trim_end()
    }

    pub fn literal(&mut self) -> Result<Literal> {
        let Some(token) = self.peek().filter(|token| token.is_number()) else {
            return Err(self.lacks("a number"));
        };
        let Ok(value) = token.text.parse::<f64>() else {
            fail!("{} is not a number", quoted(&token.text));
        };
        if value > LARGEST_NUMBER {
            fail!("a number can be at most {}", grouped(LARGEST_NUMBER as u64));
        }
        let has_point = self.accept(Role::Number).contains('.');
        let is_percent = self.peek().is_some_and(|token| token.is("%"));
        if is_percent {
            self.accept(Role::Number);
        }
        let value = if is_percent { value / 100.0 } else { value };
        Ok(Literal { value, is_percent, is_whole: !has_point && !is_percent })
    }

    pub fn whole(&mut self, what: &str, least: u32, most: u32) -> Result<u32> {
        let Literal { value, is_whole, .. } = self.literal()?;
        if !is_whole || value < least.into() || value > most.into() {
            let most = grouped(most);
            return Err(self.blame(format!("{what} must be a whole number from {least} to {most}")));
        }
        Ok(value as u32)
    }

    pub fn color(&mut self) -> Result<Color> {
        let text = self.peek().map_or("", |token| &token.text);
        let named = || NAMED_COLORS.entries().find(|(name, _)| name.as_str() == text);
        self.color = match text.strip_prefix('#') {
            Some(digits) => Color::parse(digits),
            None => named().map(|(_, &[r, g, b])| Color(u32::from_be_bytes([0, r, g, b]))),
        };
        let Some(color) = self.color else {
            self.wanted.extend(NAMED_COLORS.keys().map(|name| name.as_str().into()));
            return Err(self.lacks("a colour, such as green or #3c9a4a"));
        };
        self.accept(Role::Number);
        Ok(color)
    }

    /// An error about the token that was taken last.
    pub fn blame(&mut self, message: String) -> Error {
        self.at -= 1;
        Error::new(message)
    }

    /// The error for a line in which `what` should come next.
    pub fn lacks(&self, what: &str) -> Error {
        let place = match self.at.checked_sub(1) {
            Some(last) => format!("after {} comes", quoted(self.typed(&self.tokens[last]))),
            None => "a line begins with".into(),
        };
        let found = self.peek().map(|token| format!(", not {}", quoted(self.typed(token))));
        Error::new(format!("{place} {what}{}{}", found.unwrap_or_default(), self.hint()))
    }

    /// What the next token may be a slip for, as the end of a message.
    pub fn guess(&self) -> Option<String> {
        let likely = || {
            let typed = &self.peek().filter(|token| token.is_word())?.text;
            slips::likely_word(typed, &self.wanted).map(|word| format!("; did you mean {word}?"))
        };
        slips::advice(&self.tokens, self.at).map(|advice| format!("; {advice}")).or_else(likely)
    }

    pub fn typed(&self, token: &Token) -> &'a str {
        &self.code[token.span.clone()]
    }

    fn hint(&self) -> String {
        let example = Some(self.example).filter(|example| !example.is_empty());
        self.guess().or(example.map(|it| format!("; an example is: {it}"))).unwrap_or_default()
    }
}
