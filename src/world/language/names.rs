//! Parses the names of states, sliders and zones, and the small phrases that use them.

use super::limits::{MAX_NAME_LENGTH, MAX_REACH};
use super::program::{Adjacency, Direction, Program, Reach, StateSet};
use super::source_line::SourceLine;
use super::suggestions;
use super::tokens::Role;
use crate::base::{Error, Result, fail};

/// Reserved words. Never add to these three lists: that would reject texts that people have stored.
const KEYWORDS: &str = "world about board edges neighbours neighbors update slider state zone start \
    becomes moves onto as leaving within if and or not in is";
/// Words that a slider cannot be called, as they may stand where a slider's name does.
const EXPRESSION_KEYWORDS: &str =
    "count total step age chance up down left right of cell cells the";
/// Names that a slider cannot have, as it also becomes a setting, a link parameter and an
/// attribute.
const BUILT_IN_SETTINGS: &str = "speed density width height wrap seed grid theme shading infinite follow \
    memory rule rules explain predict live_color dead_color grid_color scene pattern preset embed \
    autoplay controls draw learn edit goal lesson columns rows src alt id class style title hidden lang dir slot inert";

/// What a name can stand for.
#[derive(Clone, Copy, PartialEq)]
pub enum NameKind {
    State,
    Slider,
    ZoneDeclaration,
}

impl NameKind {
    fn word(self) -> &'static str {
        match self {
            Self::State => "state",
            Self::Slider => "slider",
            Self::ZoneDeclaration => "zone",
        }
    }

    pub fn names(self, program: &Program) -> Vec<&str> {
        match self {
            Self::State => program.states.iter().map(|state| &*state.name).collect(),
            Self::Slider => program.sliders.iter().map(|slider| &*slider.name).collect(),
            Self::ZoneDeclaration => program.zones.iter().map(|zone| &*zone.name).collect(),
        }
    }

    fn role(self) -> Role {
        if self == Self::State { Role::State } else { Role::Setting }
    }

    /// Consumes the new name in a declaration, and checks that it is free.
    pub fn declare(self, line: &mut SourceLine, program: &Program) -> Result<String> {
        let (kind, taken) = (self.word(), self.names(program));
        let Some(token) = line.peek().filter(|token| token.is_word()) else {
            return Err(line.expected_error("a name that begins with a letter"));
        };
        let name = token.text.as_str();
        let is_in = |words: &str| words.split_whitespace().any(|word| word == name);
        let is_joined = |next: usize| line.code[next..].starts_with(['-', '\'', '’']);
        if name.contains('-') || is_joined(token.span.end) {
            fail!("a name is one word of letters, digits and _, such as red_ant");
        }
        if name.chars().count() > MAX_NAME_LENGTH {
            fail!("a name can have at most {MAX_NAME_LENGTH} letters");
        }
        if taken.contains(&name) {
            fail!("there is already a {kind} {name}");
        }
        let is_slider = self == Self::Slider;
        if is_slider && is_in(BUILT_IN_SETTINGS) {
            fail!(
                "{name} is a built-in setting; call the slider something else, such as my_{name}"
            );
        }
        if is_in(KEYWORDS) || is_slider && is_in(EXPRESSION_KEYWORDS) {
            fail!(
                "{name} is a word of the language; call the {kind} something else, such as my_{name}"
            );
        }
        Ok(line.accept(self.role()).into())
    }

    /// Consumes a declared name of this kind, if one comes next, and returns its index.
    pub fn take(self, line: &mut SourceLine, program: &Program) -> Option<usize> {
        let names = self.names(program);
        let found = line.peek().and_then(|token| names.iter().position(|&it| it == token.text));
        match found {
            Some(_) => _ = line.accept(self.role()),
            None => line.expected.extend(names.into_iter().map(String::from)),
        }
        found
    }

    pub fn expect(self, line: &mut SourceLine, program: &Program) -> Result<usize> {
        self.take(line, program).ok_or_else(|| self.unknown(line, program))
    }

    /// The error for a line whose next token is no name of this kind.
    pub fn unknown(self, line: &SourceLine, program: &Program) -> Error {
        let kind = self.word();
        let is_name = |text: &str| {
            !KEYWORDS.split_whitespace().any(|word| word == text)
                && suggestions::advice(&line.tokens, line.position).is_none()
        };
        let Some(token) = line.peek().filter(|token| token.is_word() && is_name(&token.text))
        else {
            return line.expected_error(&format!("a {kind}'s name"));
        };
        let declares_name = |other: &Self| other.names(program).contains(&&*token.text);
        if let Some(other) =
            [Self::State, Self::Slider, Self::ZoneDeclaration].into_iter().find(declares_name)
        {
            return Error::new(format!("{} is a {}, not a {kind}", token.text, other.word()));
        }
        let name: String = token.text.chars().take(MAX_NAME_LENGTH + 1).collect();
        let details = if self == Self::Slider { "5 from 0 to 10" } else { "orange" };
        let declaration = format!("; to make one, add the line: {kind} {name} {details}");
        Error::new(format!("there is no {kind} {name}{}", line.suggestion().unwrap_or(declaration)))
    }
}

pub fn state(line: &mut SourceLine, program: &Program) -> Result<u8> {
    NameKind::State.expect(line, program).map(|state| state as u8)
}

/// Parses one state's name, or several separated by commas.
pub fn states(line: &mut SourceLine, program: &Program) -> Result<StateSet> {
    let mut bits = 1 << state(line, program)?;
    while line.take(",") {
        bits |= 1 << state(line, program)?;
    }
    Ok(StateSet(bits))
}

pub fn direction(line: &mut SourceLine, program: &Program) -> Result<Option<Direction>> {
    let direction = line.take_any(&Direction::NAMED);
    match direction.filter(|it| it.right == 0 && program.neighbours == Adjacency::Six) {
        Some(way) => Err(line.error_at_previous(format!(
            "a hexagon has no neighbour straight {0}; use {0}-left or {0}-right",
            way.name()
        ))),
        None => Ok(direction),
    }
}

/// Parses what follows `within`.
pub fn reach(line: &mut SourceLine, program: &mut Program) -> Result<Reach> {
    let Some(index) = NameKind::Slider.take(line, program) else {
        return line.whole_number("the reach", 1, MAX_REACH).map(Reach::Fixed);
    };
    let slider = &mut program.sliders[index];
    slider.is_in_rules = true;
    if slider.min < 0.0 || slider.max > MAX_REACH.into() {
        return Err(line.error_at_previous(format!(
            "a cell sees at most {MAX_REACH} cells far, so {} must stay from 0 to {MAX_REACH}",
            slider.name
        )));
    }
    Ok(Reach::Slider(index))
}

/// A name as the page shows it: `red_ant` becomes "Red ant".
pub fn label(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
