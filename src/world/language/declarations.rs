//! Parsing the lines that say what a world has.

use super::limits::{LARGEST_SLIDER, MOST_SLIDERS, MOST_STATES, MOST_ZONE_KINDS, check_room};
use super::line::{Line, Literal};
use super::names::Kind;
use super::program::{Neighbours, Program, Slider, State, Zone};
use super::tokens::Role;
use crate::base::{Color, Decimal, Point, Result, Size, fail, grouped};
use crate::settings::common::LONGEST_SIDE;

/// Enough for a flag, or a family with skin tones.
const LONGEST_EMOJI: usize = 11;

pub struct Declaration {
    pub word: &'static str,
    pub example: &'static str,
    pub may_repeat: bool,
    pub parse: fn(&mut Line, &mut Program) -> Result<()>,
}

/// In the order in which they are parsed, and usually written.
pub const DECLARATIONS: [Declaration; 9] = [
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
    parse: fn(&mut Line, &mut Program) -> Result<()>,
) -> Declaration {
    Declaration { word, example, may_repeat: false, parse }
}

const fn repeated(
    word: &'static str,
    example: &'static str,
    parse: fn(&mut Line, &mut Program) -> Result<()>,
) -> Declaration {
    Declaration { may_repeat: true, ..once(word, example, parse) }
}

/// A cell's column and row, as in `20, 10`.
pub fn point(line: &mut Line, board: Size) -> Result<Point> {
    let x = line.whole("on this board, a column", 0, board.width as u32 - 1)?;
    line.expect(",")?;
    let y = line.whole("on this board, a row", 0, board.height as u32 - 1)?;
    Ok(Point::new(x.into(), y.into()))
}

fn world(line: &mut Line, program: &mut Program) -> Result<()> {
    program.title = line.rest(Role::Prose).into();
    if program.title.is_empty() { Err(line.lacks("its name")) } else { Ok(()) }
}

fn about(line: &mut Line, program: &mut Program) -> Result<()> {
    program.about.push(line.rest(Role::Prose).into());
    Ok(())
}

fn board(line: &mut Line, program: &mut Program) -> Result<()> {
    // Until it is mended, other lines should not be blamed for lying off the board.
    program.size = Size::new(LONGEST_SIDE as usize, LONGEST_SIDE as usize);
    let width = line.whole("the width", 1, LONGEST_SIDE)?;
    line.expect("by")?;
    let height = line.whole("the height", 1, LONGEST_SIDE)?;
    program.size = Size::new(width as usize, height as usize);
    Ok(())
}

fn edges(line: &mut Line, program: &mut Program) -> Result<()> {
    let wraps = line.take_any(&[("walls", false), ("wrap", true)]);
    program.wraps = wraps.ok_or_else(|| line.lacks("walls or wrap"))?;
    Ok(())
}

fn neighbours(line: &mut Line, program: &mut Program) -> Result<()> {
    let choices = [("4", Neighbours::Four), ("6", Neighbours::Six), ("8", Neighbours::Eight)];
    program.neighbours = line.take_any(&choices).ok_or_else(|| line.lacks("4, 6 or 8"))?;
    line.tokens[1].role = Role::Number;
    let checked = program.neighbours.check_seam(program.size, program.wraps);
    checked.map_err(|error| line.blame(error.to_string()))
}

fn update(line: &mut Line, program: &mut Program) -> Result<()> {
    let is_in_turn = line.take_any(&[("together", false), ("in", true)]);
    program.is_in_turn = is_in_turn.ok_or_else(|| line.lacks("together or in turn"))?;
    if program.is_in_turn { line.expect("turn") } else { Ok(()) }
}

// Each of the next three is listed as soon as it has a name, so that a slip in the rest of its
// line is not reported again wherever the name is used.

fn slider(line: &mut Line, program: &mut Program) -> Result<()> {
    check_room(&program.sliders, MOST_SLIDERS, "sliders")?;
    let (name, index) = (Kind::Slider.declare(line, program)?, program.sliders.len());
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
        return Err(line.blame("a slider goes from a smaller number to a larger one".into()));
    }
    if !(slider.min..=slider.max).contains(&slider.value) {
        line.at = 2;
        fail!("the slider's first number must lie between the other two");
    }
    Ok(())
}

fn state(line: &mut Line, program: &mut Program) -> Result<()> {
    check_room(&program.states, MOST_STATES, "states")?;
    let (name, index) = (Kind::State.declare(line, program)?, program.states.len());
    program.states.push(State { name, color: Color::BLACK, emoji: String::new() });
    program.states[index].color = line.color()?;
    let (start, emoji) = (line.at, line.rest(Role::Plain));
    if !is_one_symbol(emoji) {
        line.at = start;
        fail!("after a state's colour comes one emoji, or nothing");
    }
    program.states[index].emoji = emoji.into();
    Ok(())
}

fn zone(line: &mut Line, program: &mut Program) -> Result<()> {
    check_room(&program.zones, MOST_ZONE_KINDS, "kinds of zone")?;
    let (name, index) = (Kind::Zone.declare(line, program)?, program.zones.len());
    program.zones.push(Zone { name, color: Color::BLACK, disc: None });
    program.zones[index].color = line.color()?;
    if line.take("at") {
        let centre = point(line, program.size)?;
        line.expect("radius")?;
        program.zones[index].disc = Some((centre, line.whole("a radius", 0, 2 * LONGEST_SIDE)?));
    }
    Ok(())
}

fn slider_number(line: &mut Line) -> Result<Literal> {
    let sign = if line.take("-") { -1.0 } else { 1.0 };
    let literal = line.literal()?;
    if literal.value > LARGEST_SLIDER {
        let most = grouped(LARGEST_SLIDER as u64);
        return Err(line.blame(format!("a slider's numbers can be at most {most}")));
    }
    Ok(Literal { value: sign * literal.value, ..literal })
}

/// Any one character will do, or an emoji that is made of several.
fn is_one_symbol(text: &str) -> bool {
    let is_unprintable =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let is_part = |letter: char| !letter.is_alphanumeric() && letter > '\u{200b}';
    !text.contains(is_unprintable)
        && text.chars().skip(1).all(is_part)
        && text.chars().count() <= LONGEST_EMOJI
}
