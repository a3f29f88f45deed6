//! Parses the lines that declare what a world has: its name, board, sliders, states and zones.

use super::limits::{MAX_SLIDER_VALUE, MAX_SLIDERS, MAX_STATES, MAX_ZONE_KINDS, check_not_full};
use super::names::NameKind;
use super::program::{Adjacency, Program, Slider, StateDeclaration, ZoneDeclaration};
use super::source_line::{Literal, SourceLine};
use super::tokens::Role;
use crate::base::{Color, Decimal, Point, Result, Size, fail, grouped};
use crate::settings::common::LONGEST_SIDE;

/// In code points. It is enough for a flag, or a family with skin tones.
const MAX_EMOJI_LENGTH: usize = 11;

/// One kind of declaration line.
pub struct DeclarationSyntax {
    /// The keyword that begins the line.
    pub word: &'static str,
    pub example: &'static str,
    pub may_repeat: bool,
    pub parse: fn(&mut SourceLine, &mut Program) -> Result<()>,
}

/// Lines are parsed in this order of kinds, which is also the order in which they are usually
/// written.
pub const DECLARATIONS: [DeclarationSyntax; 9] = [
    once("world", "world Forest fire", world),
    repeated("about", "", about),
    once("board", "board 100 by 60", board),
    once("edges", "edges wrap", edges),
    once("neighbours", "neighbours 4", neighbours),
    once("update", "update in turn", update),
    repeated("slider", "slider cover 60% from 0% to 100%", slider),
    repeated("state", "state tree green 🌲", state),
    repeated("zone", "zone pond blue at 20, 10 radius 5", zone),
];

const fn once(
    word: &'static str,
    example: &'static str,
    parse: fn(&mut SourceLine, &mut Program) -> Result<()>,
) -> DeclarationSyntax {
    DeclarationSyntax { word, example, may_repeat: false, parse }
}

const fn repeated(
    word: &'static str,
    example: &'static str,
    parse: fn(&mut SourceLine, &mut Program) -> Result<()>,
) -> DeclarationSyntax {
    DeclarationSyntax { may_repeat: true, ..once(word, example, parse) }
}

/// Parses a cell's column and row, as in `20, 10`.
pub fn point(line: &mut SourceLine, board: Size) -> Result<Point> {
    let x = line.whole_number("on this board, a column", 0, board.width as u32 - 1)?;
    line.expect(",")?;
    let y = line.whole_number("on this board, a row", 0, board.height as u32 - 1)?;
    Ok(Point::new(x.into(), y.into()))
}

fn world(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    program.title = line.take_rest(Role::Prose).into();
    if program.title.is_empty() { Err(line.expected_error("its name")) } else { Ok(()) }
}

fn about(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    program.about.push(line.take_rest(Role::Prose).into());
    Ok(())
}

fn board(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    // If this line has an error, other lines should not be reported as lying off the board.
    program.size = Size::new(LONGEST_SIDE as usize, LONGEST_SIDE as usize);
    let width = line.whole_number("the width", 1, LONGEST_SIDE)?;
    line.expect("by")?;
    let height = line.whole_number("the height", 1, LONGEST_SIDE)?;
    program.size = Size::new(width as usize, height as usize);
    Ok(())
}

fn edges(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    let wraps = line.take_any(&[("walls", false), ("wrap", true)]);
    program.wraps = wraps.ok_or_else(|| line.expected_error("walls or wrap"))?;
    Ok(())
}

fn neighbours(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    let choices = [("4", Adjacency::Four), ("6", Adjacency::Six), ("8", Adjacency::Eight)];
    program.neighbours = line.take_any(&choices).ok_or_else(|| line.expected_error("4, 6 or 8"))?;
    line.tokens[1].role = Role::Number;
    let checked = program.neighbours.check_seam(program.size, program.wraps);
    checked.map_err(|error| line.error_at_previous(error.to_string()))
}

fn update(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    let is_in_turn = line.take_any(&[("together", false), ("in", true)]);
    program.is_in_turn = is_in_turn.ok_or_else(|| line.expected_error("together or in turn"))?;
    if program.is_in_turn { line.expect("turn") } else { Ok(()) }
}

// A slider, state or zone is added to the program as soon as it has a name, so that an error in the
// rest of its line is not reported again wherever the name is used.

fn slider(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    check_not_full(&program.sliders, MAX_SLIDERS, "sliders")?;
    let (name, index) = (NameKind::Slider.declare(line, program)?, program.sliders.len());
    let help = line.comment.trim_start_matches('/').trim().into();
    program.sliders.push(Slider { name, help, ..Slider::default() });
    let slider = &mut program.sliders[index];
    let value = slider_number(line)?;
    let min = line.expect("from").and_then(|()| slider_number(line))?;
    let max = line.expect("to").and_then(|()| slider_number(line))?;
    let numbers = [value, min, max];
    slider.is_percent = numbers.iter().any(|number| number.is_percent);
    slider.is_whole = numbers.iter().all(|number| number.is_whole);
    [slider.value, slider.min, slider.max] = numbers.map(|it| Decimal(it.value).rounded());
    if slider.min >= slider.max {
        return Err(
            line.error_at_previous("a slider goes from a smaller number to a larger one".into())
        );
    }
    if !(slider.min..=slider.max).contains(&slider.value) {
        line.position = 2;
        fail!("the slider's first number must lie between the other two");
    }
    Ok(())
}

fn state(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    check_not_full(&program.states, MAX_STATES, "states")?;
    let (name, index) = (NameKind::State.declare(line, program)?, program.states.len());
    program.states.push(StateDeclaration { name, color: Color::BLACK, emoji: String::new() });
    program.states[index].color = line.color()?;
    let (start, emoji) = (line.position, line.take_rest(Role::Plain));
    if !is_one_symbol(emoji) {
        line.position = start;
        fail!("after a state's colour comes one emoji, or nothing");
    }
    program.states[index].emoji = emoji.into();
    Ok(())
}

fn zone(line: &mut SourceLine, program: &mut Program) -> Result<()> {
    check_not_full(&program.zones, MAX_ZONE_KINDS, "kinds of zone")?;
    let (name, index) = (NameKind::ZoneDeclaration.declare(line, program)?, program.zones.len());
    program.zones.push(ZoneDeclaration { name, color: Color::BLACK, disc: None });
    program.zones[index].color = line.color()?;
    if line.take("at") {
        let centre = point(line, program.size)?;
        line.expect("radius")?;
        program.zones[index].disc =
            Some((centre, line.whole_number("a radius", 0, 2 * LONGEST_SIDE)?));
    }
    Ok(())
}

fn slider_number(line: &mut SourceLine) -> Result<Literal> {
    let sign = if line.take("-") { -1.0 } else { 1.0 };
    let literal = line.literal()?;
    if literal.value > MAX_SLIDER_VALUE {
        let most = grouped(MAX_SLIDER_VALUE as u64);
        return Err(line.error_at_previous(format!("a slider's numbers can be at most {most}")));
    }
    Ok(Literal { value: sign * literal.value, ..literal })
}

/// Whether `text` is empty, a single character, or one emoji made of several code points.
fn is_one_symbol(text: &str) -> bool {
    let is_unprintable =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let is_part = |letter: char| !letter.is_alphanumeric() && letter > '\u{200b}';
    !text.contains(is_unprintable)
        && text.chars().skip(1).all(is_part)
        && text.chars().count() <= MAX_EMOJI_LENGTH
}
