//! What the editor needs to know about a text, which may be half written: highlighting, problems,
//! completions, and where to insert a line.

use super::declarations::DECLARATIONS;
use super::names::NameKind;
use super::parser::ParsedText;
use super::program::{Adjacency, CellRule, Direction};
use super::share_warnings::share_warnings;
use super::source_line::SourceLine;
use super::tokens::{Role, is_in_word};
use super::unreachable_rules::{is_possible_whenever, unreachable_rules};
use crate::base::{Color, Error, Result};
use serde::Serialize;
use ts_rs::TS;

/// The result of checking a text.
#[derive(Debug, Default, Serialize, TS)]
pub struct Review {
    /// The whole text, cut into pieces for highlighting.
    pub pieces: Vec<(Role, String)>,
    /// The lines that name a colour.
    pub swatches: Vec<LineColor>,
    pub problems: Vec<Problem>,
    pub states: Vec<String>,
    pub sliders: Vec<String>,
    pub zones: Vec<String>,
    pub directions: Vec<&'static str>,
    /// The declared width and height.
    pub board: [usize; 2],
}

#[derive(Debug, Serialize, TS)]
pub struct LineColor {
    pub line: usize,
    pub color: Color,
    /// Where the colour begins and ends in the line, in UTF-16 units as JavaScript counts.
    pub from: usize,
    pub to: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct Problem {
    /// `None` for a problem with the whole text.
    pub line: Option<usize>,
    pub message: String,
    /// A text that has only warnings still runs.
    pub is_warning: bool,
}

pub fn review(text: &str) -> Review {
    let problem =
        |(line, error): (_, Error)| Problem { line, message: error.to_string(), is_warning: false };
    let parsed = match ParsedText::of(text) {
        Ok(parsed) => parsed,
        Err(error) => {
            let (pieces, problems) =
                (vec![(Role::Plain, text.into())], vec![problem((None, error))]);
            return Review { pieces, problems, ..Review::default() };
        }
    };
    let ParsedText { program, lines } = &parsed;
    let mut problems: Vec<_> = parsed.errors().into_iter().map(problem).collect();
    if problems.is_empty() {
        let warning = |(line, message)| Problem { line: Some(line), message, is_warning: true };
        problems.extend(
            share_warnings(program).into_iter().chain(unreachable_rules(program)).map(warning),
        );
    }
    let names = |kind: NameKind| kind.names(program).into_iter().map(String::from).collect();
    let exists =
        |direction: Direction| direction.right != 0 || program.neighbours != Adjacency::Six;
    Review {
        pieces: pieces(lines),
        swatches: lines.iter().filter_map(swatch).collect(),
        problems,
        states: names(NameKind::State),
        sliders: names(NameKind::Slider),
        zones: names(NameKind::ZoneDeclaration),
        board: [program.size.width, program.size.height],
        directions: Direction::NAMED.iter().filter(|it| exists(it.1)).map(|it| it.0).collect(),
    }
}

/// Whether `text` has the lines that every world needs, whatever errors are in them.
pub fn looks_like_world(text: &str) -> bool {
    ParsedText::of(text).is_ok_and(|parsed| parsed.errors().iter().all(|(line, _)| line.is_some()))
}

/// Given the text before and after the caret, returns the partial word at the caret and the words
/// that are valid there.
pub fn completions(before: &str, after: &str) -> (String, Vec<String>) {
    let start = before.trim_end_matches(is_in_word);
    let start = ["up-", "down-"].iter().find_map(|it| start.strip_suffix(it)).unwrap_or(start);
    let text = format!("{start}{}", after.find('\n').map_or("", |end| &after[end..]));
    let line =
        ParsedText::of(&text).ok().map(|mut it| it.lines.swap_remove(start.matches('\n').count()));
    let is_at_end = |line: &SourceLine| line.peek().is_none() && line.comment.is_empty();
    (before[start.len()..].into(), line.filter(is_at_end).map_or(Vec::new(), |line| line.expected))
}

/// Returns `text` with the line `added`, or that line's error. The line goes after the others of
/// its kind, except that a rule goes before any unconditional rule that would keep it from applying
/// or that is more general.
pub fn with_line(text: &str, added: &str) -> Result<String> {
    let rank = |line: &SourceLine| {
        let mut words = DECLARATIONS.iter().map(|it| it.word).chain(["start"]);
        words.position(|word| line.begins_with(word)).unwrap_or(usize::MAX)
    };
    let (lines, own) = (ParsedText::of(text)?.lines, rank(&SourceLine::new(0, added)));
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
    let ParsedText { program, mut lines } = ParsedText::of(&longer)?;
    if let Some(problem) = lines.swap_remove(place).error {
        return Err(problem);
    }
    if let Some(rule) = program.rules.last().filter(|it| it.line == place + 1) {
        let covers = |wide: &CellRule, narrow: &CellRule| {
            is_possible_whenever(wide.action, narrow.action, program.neighbours)
        };
        let would_hide = |it: &&CellRule| {
            let is_wider = rule.condition.is_some() || covers(it, rule) && !covers(rule, it);
            it.condition.is_none() && it.subjects.0 & rule.subjects.0 != 0 && is_wider
        };
        let first = program.rules.iter().find(would_hide).unwrap_or(rule);
        texts[first.line - 1..=place].rotate_right(1);
    }
    Ok(texts.join("\n"))
}

/// The number in `other` of line `number` of `text`, if `other` has that line unchanged.
pub fn same_line_in(other: &str, text: &str, number: usize) -> Option<usize> {
    let lines: Vec<_> = text.lines().take(number).map(str::trim).collect();
    let (expected, above) = lines.split_last()?;
    let duplicates_above = above.iter().filter(|line| *line == expected).count();
    let mut matches = (1..).zip(other.lines()).filter(|(_, line)| line.trim() == *expected);
    matches.nth(duplicates_above).map(|(number, _)| number)
}

fn pieces(lines: &[SourceLine]) -> Vec<(Role, String)> {
    let mut pieces: Vec<(Role, String)> = Vec::new();
    let mut add = |role, text: &str| match pieces.last_mut() {
        _ if text.is_empty() => {}
        Some(last) if last.0 == role => last.1.push_str(text),
        _ => pieces.push((role, text.into())),
    };
    for line in lines {
        add(Role::Plain, if line.number > 1 { "\n" } else { "" });
        let faulty = line.error.as_ref().map(|_| line.position.min(line.tokens.len() - 1));
        let mut end = 0;
        for (index, token) in line.tokens.iter().enumerate() {
            add(Role::Plain, &line.code[end..token.span.start]);
            add(
                if faulty == Some(index) { Role::Mistake } else { token.role },
                line.source_of(token),
            );
            end = token.span.end;
        }
        add(Role::Plain, &line.code[end..]);
        add(Role::Comment, line.comment);
    }
    pieces
}

fn swatch(line: &SourceLine) -> Option<LineColor> {
    // The colour comes after the keyword and the name.
    let (color, span) = (line.color?, &line.tokens[2].span);
    let [from, to] = [span.start, span.end].map(|end| line.code[..end].encode_utf16().count());
    Some(LineColor { line: line.number, color, from, to })
}
