//! What an editor needs of a text, which may be half written.

use super::advice::{idle_rules, is_possible_whenever};
use super::declarations::DECLARATIONS;
use super::doubts::doubtful_lines;
use super::line::Line;
use super::names::Kind;
use super::parser::Parsed;
use super::program::{Direction, Neighbours, Rule};
use super::tokens::{Role, is_in_word};
use crate::base::{Color, Error, Result};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Default, Serialize, TS)]
pub struct Review {
    /// The whole text, in order.
    pub pieces: Vec<(Role, String)>,
    /// The lines that name a colour.
    pub swatches: Vec<LineColor>,
    pub problems: Vec<Problem>,
    pub states: Vec<String>,
    pub sliders: Vec<String>,
    pub zones: Vec<String>,
    pub directions: Vec<&'static str>,
    /// The width and height that it declares.
    pub board: [usize; 2],
}

#[derive(Debug, Serialize, TS)]
pub struct LineColor {
    pub line: usize,
    pub color: Color,
    /// The colour's place in the line, as JavaScript counts.
    pub from: usize,
    pub to: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct Problem {
    /// None if it is about the whole text.
    pub line: Option<usize>,
    pub message: String,
    /// A text with nothing worse than warnings runs.
    pub is_warning: bool,
}

pub fn review(text: &str) -> Review {
    let problem =
        |(line, error): (_, Error)| Problem { line, message: error.to_string(), is_warning: false };
    let parsed = match Parsed::of(text) {
        Ok(parsed) => parsed,
        Err(error) => {
            let (pieces, problems) =
                (vec![(Role::Plain, text.into())], vec![problem((None, error))]);
            return Review { pieces, problems, ..Review::default() };
        }
    };
    let Parsed { program, lines } = &parsed;
    let mut problems: Vec<_> = parsed.mistakes().into_iter().map(problem).collect();
    if problems.is_empty() {
        let warning = |(line, message)| Problem { line: Some(line), message, is_warning: true };
        problems
            .extend(doubtful_lines(program).into_iter().chain(idle_rules(program)).map(warning));
    }
    let names = |kind: Kind| kind.names(program).into_iter().map(String::from).collect();
    let exists = |way: Direction| way.right != 0 || program.neighbours != Neighbours::Six;
    Review {
        pieces: pieces(lines),
        swatches: lines.iter().filter_map(swatch).collect(),
        problems,
        states: names(Kind::State),
        sliders: names(Kind::Slider),
        zones: names(Kind::Zone),
        board: [program.size.width, program.size.height],
        directions: Direction::NAMED.iter().filter(|it| exists(it.1)).map(|it| it.0).collect(),
    }
}

/// Whether it was surely meant for a world, whatever mistakes its lines have.
pub fn looks_like_world(text: &str) -> bool {
    Parsed::of(text).is_ok_and(|parsed| parsed.mistakes().iter().all(|(line, _)| line.is_some()))
}

/// The part of a word that stands before the caret, and the words that could stand there.
pub fn completions(before: &str, after: &str) -> (String, Vec<String>) {
    let start = before.trim_end_matches(is_in_word);
    let start = ["up-", "down-"].iter().find_map(|it| start.strip_suffix(it)).unwrap_or(start);
    let text = format!("{start}{}", after.find('\n').map_or("", |end| &after[end..]));
    let line =
        Parsed::of(&text).ok().map(|mut it| it.lines.swap_remove(start.matches('\n').count()));
    let is_at_end = |line: &Line| line.peek().is_none() && line.comment.is_empty();
    (before[start.len()..].into(), line.filter(is_at_end).map_or(Vec::new(), |line| line.wanted))
}

/// The text with another line, or that line's mistake. It goes after those of its kind, except that
/// a rule goes before those that would keep it from applying, or that have no condition where it has.
pub fn with_line(text: &str, added: &str) -> Result<String> {
    let rank = |line: &Line| {
        let mut words = DECLARATIONS.iter().map(|it| it.word).chain(["start"]);
        words.position(|word| line.begins_with(word)).unwrap_or(usize::MAX)
    };
    let (lines, own) = (Parsed::of(text)?.lines, rank(&Line::new(0, added)));
    let last = |fits: &dyn Fn(usize) -> bool| {
        lines.iter().rfind(|line| !line.tokens.is_empty() && fits(rank(line))).map(|it| it.number)
    };
    let mut texts: Vec<_> = text.split('\n').collect();
    let place = last(&|other| other == own).unwrap_or_else(|| {
        let place = last(&|other| other < own).unwrap_or(0);
        texts.insert(place, "");
        place + 1
    });
    texts.insert(place, added);
    let longer = texts.join("\n");
    let Parsed { program, mut lines } = Parsed::of(&longer)?;
    if let Some(problem) = lines.swap_remove(place).problem {
        return Err(problem);
    }
    if let Some(rule) = program.rules.last().filter(|it| it.line == place + 1) {
        let covers = |wide: &Rule, narrow: &Rule| {
            is_possible_whenever(wide.action, narrow.action, program.neighbours)
        };
        let would_hide = |it: &&Rule| {
            let is_wider = rule.condition.is_some() || covers(it, rule) && !covers(rule, it);
            it.condition.is_none() && it.subjects.0 & rule.subjects.0 != 0 && is_wider
        };
        let first = program.rules.iter().find(would_hide).unwrap_or(rule);
        texts[first.line - 1..=place].rotate_right(1);
    }
    Ok(texts.join("\n"))
}

/// The number that a line of one text has in another, if that has the line unchanged.
pub fn same_line_in(other: &str, text: &str, number: usize) -> Option<usize> {
    let lines: Vec<_> = text.lines().take(number).map(str::trim).collect();
    let (wanted, above) = lines.split_last()?;
    let twins_above = above.iter().filter(|line| *line == wanted).count();
    let mut matches = (1..).zip(other.lines()).filter(|(_, line)| line.trim() == *wanted);
    matches.nth(twins_above).map(|(number, _)| number)
}

fn pieces(lines: &[Line]) -> Vec<(Role, String)> {
    let mut pieces: Vec<(Role, String)> = Vec::new();
    let mut add = |role, text: &str| match pieces.last_mut() {
        _ if text.is_empty() => {}
        Some(last) if last.0 == role => last.1.push_str(text),
        _ => pieces.push((role, text.into())),
    };
    for line in lines {
        add(Role::Plain, if line.number > 1 { "\n" } else { "" });
        let blamed = line.problem.as_ref().map(|_| line.at.min(line.tokens.len() - 1));
        let mut end = 0;
        for (index, token) in line.tokens.iter().enumerate() {
            add(Role::Plain, &line.code[end..token.span.start]);
            add(if blamed == Some(index) { Role::Mistake } else { token.role }, line.typed(token));
            end = token.span.end;
        }
        add(Role::Plain, &line.code[end..]);
        add(Role::Comment, line.comment);
    }
    pieces
}

fn swatch(line: &Line) -> Option<LineColor> {
    // It follows the declaration's word and its name.
    let (color, span) = (line.color?, &line.tokens[2].span);
    let [from, to] = [span.start, span.end].map(|end| line.code[..end].encode_utf16().count());
    Some(LineColor { line: line.number, color, from, to })
}
