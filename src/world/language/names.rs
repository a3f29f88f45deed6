//! Giving names to states, sliders and zones, and finding them again.

use super::limits::{FARTHEST_REACH, LONGEST_NAME};
use super::line::Line;
use super::program::{Direction, Neighbours, Program, Reach, States};
use super::slips;
use super::tokens::Role;
use crate::base::{Error, Result, fail};

/// These lists are part of the language: a longer one would refuse texts that people have stored.
const GRAMMAR: &str = "world about board edges neighbours neighbors update slider state zone start \
    becomes moves onto as leaving within if and or not in is";
const IN_CONDITIONS: &str = "count total step age chance up down left right of cell cells the";
/// A slider is also a setting, a link's parameter and an element's attribute.
const BUILT_IN: &str = "speed density width height wrap seed grid theme shading infinite follow \
    memory rule rules explain predict live_color dead_color grid_color scene pattern preset embed \
    autoplay controls draw learn edit goal lesson columns rows src alt id class style title hidden lang dir slot inert";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    State,
    Slider,
    Zone,
}

impl Kind {
    fn word(self) -> &'static str {
        match self {
            Self::State => "state",
            Self::Slider => "slider",
            Self::Zone => "zone",
        }
    }

    pub fn names(self, program: &Program) -> Vec<&str> {
        match self {
            Self::State => program.states.iter().map(|state| &*state.name).collect(),
            Self::Slider => program.sliders.iter().map(|slider| &*slider.name).collect(),
            Self::Zone => program.zones.iter().map(|zone| &*zone.name).collect(),
        }
    }

    fn role(self) -> Role {
        if self == Self::State { Role::State } else { Role::Setting }
    }

    /// Takes the name that a declaration gives.
    pub fn declare(self, line: &mut Line, program: &Program) -> Result<String> {
        let (kind, taken) = (self.word(), self.names(program));
        let Some(token) = line.peek().filter(|token| token.is_word()) else {
            return Err(line.lacks("a name that begins with a letter"));
        };
        let name = token.text.as_str();
        let is_in = |words: &str| words.split_whitespace().any(|word| word == name);
        let is_joined = |next: usize| line.code[next..].starts_with(['-', '\'', '’']);
        if name.contains('-') || is_joined(token.span.end) {
            fail!("a name is one word of letters, digits and _, such as red_ant");
        }
        if name.chars().count() > LONGEST_NAME {
            fail!("a name can have at most {LONGEST_NAME} letters");
        }
        if taken.contains(&name) {
            fail!("there is already a {kind} {name}");
        }
        let is_slider = self == Self::Slider;
        if is_slider && is_in(BUILT_IN) {
            fail!(
                "{name} is a built-in setting; call the slider something else, such as my_{name}"
            );
        }
        if is_in(GRAMMAR) || is_slider && is_in(IN_CONDITIONS) {
            fail!(
                "{name} is a word of the language; call the {kind} something else, such as my_{name}"
            );
        }
        Ok(line.accept(self.role()).into())
    }

    /// Takes the name of one of these, if that comes next.
    pub fn take(self, line: &mut Line, program: &Program) -> Option<usize> {
        let names = self.names(program);
        let found = line.peek().and_then(|token| names.iter().position(|&it| it == token.text));
        match found {
            Some(_) => _ = line.accept(self.role()),
            None => line.wanted.extend(names.into_iter().map(String::from)),
        }
        found
    }

    pub fn expect(self, line: &mut Line, program: &Program) -> Result<usize> {
        self.take(line, program).ok_or_else(|| self.unknown(line, program))
    }

    /// The error for a line whose next token is none of these.
    pub fn unknown(self, line: &Line, program: &Program) -> Error {
        let kind = self.word();
        let is_name = |text: &str| {
            !GRAMMAR.split_whitespace().any(|word| word == text)
                && slips::advice(&line.tokens, line.at).is_none()
        };
        let Some(token) = line.peek().filter(|token| token.is_word() && is_name(&token.text))
        else {
            return line.lacks(&format!("a {kind}'s name"));
        };
        let is_so_named = |other: &Self| other.names(program).contains(&&*token.text);
        if let Some(other) = [Self::State, Self::Slider, Self::Zone].into_iter().find(is_so_named) {
            return Error::new(format!("{} is a {}, not a {kind}", token.text, other.word()));
        }
        let name: String = token.text.chars().take(LONGEST_NAME + 1).collect();
        let details = if self == Self::Slider { "5 from 0 to 10" } else { "orange" };
        let declaration = format!("; to make one, add the line: {kind} {name} {details}");
        Error::new(format!("there is no {kind} {name}{}", line.guess().unwrap_or(declaration)))
    }
}

pub fn state(line: &mut Line, program: &Program) -> Result<u8> {
    Kind::State.expect(line, program).map(|state| state as u8)
}

/// One name, or several with commas.
pub fn states(line: &mut Line, program: &Program) -> Result<States> {
    let mut bits = 1 << state(line, program)?;
    while line.take(",") {
        bits |= 1 << state(line, program)?;
    }
    Ok(States(bits))
}

pub fn direction(line: &mut Line, program: &Program) -> Result<Option<Direction>> {
    let direction = line.take_any(&Direction::NAMED);
    match direction.filter(|it| it.right == 0 && program.neighbours == Neighbours::Six) {
        Some(way) => Err(line.blame(format!(
            "a hexagon has no neighbour straight {0}; use {0}-left or {0}-right",
            way.name()
        ))),
        None => Ok(direction),
    }
}

/// What follows `within`.
pub fn reach(line: &mut Line, program: &mut Program) -> Result<Reach> {
    let Some(index) = Kind::Slider.take(line, program) else {
        return line.whole("the reach", 1, FARTHEST_REACH).map(Reach::Fixed);
    };
    let slider = &mut program.sliders[index];
    slider.is_in_rules = true;
    if slider.min < 0.0 || slider.max > FARTHEST_REACH.into() {
        return Err(line.blame(format!(
            "a cell sees at most {FARTHEST_REACH} cells far, so {} must stay from 0 to {FARTHEST_REACH}",
            slider.name
        )));
    }
    Ok(Reach::Slider(index))
}

/// A name as the page shows it.
pub fn label(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
