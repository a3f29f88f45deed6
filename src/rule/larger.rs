//! Larger than Life: rules that count live cells in a wide neighbourhood. Cells fade as in
//! Generations.

use super::generations::faded;
use crate::base::{Point, Rect, Result, fail, grouped, quoted};
use std::fmt;

const MAX_REACH: u32 = 500;

/// The lowest and highest count of an inclusive range.
pub type CountRange = (u32, u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LargerRule {
    pub reach: u32,
    pub shape: LargerShape,
    pub states: usize,
    /// Whether a live cell counts as its own neighbour.
    pub counts_itself: bool,
    pub survival: Vec<CountRange>,
    pub birth: Vec<CountRange>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LargerShape {
    Square,
    Diamond,
    Circle,
}

const SHAPES: [(LargerShape, &str); 3] =
    [(LargerShape::Square, "M"), (LargerShape::Diamond, "N"), (LargerShape::Circle, "C")];

impl LargerRule {
    /// Reads Golly's `R5,C0,M1,S34..58,B34..45,NM` and `5,34,45,34,58`, or `R5,C2,S33-57,B34-45`.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        let text = text.split_whitespace().collect::<String>().to_ascii_uppercase();
        let fields: Vec<_> = text.split(',').collect();
        let is_number = |field: &str| field.parse::<u64>().is_ok();
        match fields[..] {
            [reach, b, to_b, s, to_s] if fields.iter().all(|field| is_number(field)) => {
                Self::parse(&format!("R{reach},M1,S{s}..{to_s},B{b}..{to_b}"))
            }
            [first, _, ..] if first.strip_prefix('R').is_some_and(is_number) => {
                Self::of_fields(&fields).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// How far the neighbourhood reaches to either side, in the row that is `rows` from its centre.
    pub fn half_width(&self, rows: u32) -> u32 {
        match self.shape {
            LargerShape::Square => self.reach,
            LargerShape::Diamond => self.reach - rows,
            LargerShape::Circle => (self.reach * self.reach + self.reach - rows * rows).isqrt(),
        }
    }

    /// The number of cells in the neighbourhood, including its centre.
    pub fn area(&self) -> u32 {
        (0..=2 * self.reach).map(|row| 2 * self.half_width(row.abs_diff(self.reach)) + 1).sum()
    }

    pub(super) fn covers(&self, x: i64, y: i64) -> bool {
        y.abs() <= self.reach.into() && x.abs() <= self.half_width(y.unsigned_abs() as u32).into()
    }

    pub(super) fn next(&self, state_at: &dyn Fn(Point) -> u8) -> u8 {
        let (middle, state) = (Point::default(), state_at(Point::default()));
        let counts = |at: &Point| self.covers(at.x, at.y) && (self.counts_itself || *at != middle);
        let around = Rect::of_cell(middle).grown(self.reach.into()).points().filter(counts);
        let count = around.filter(|&at| state_at(at) == 1).count() as u32;
        let ranges = if state == 0 { &self.birth } else { &self.survival };
        faded(state, ranges.iter().any(|it| (it.0..=it.1).contains(&count)), self.states)
    }

    pub fn fills_empty_space(&self) -> bool {
        self.birth.iter().any(|&(min, _)| min == 0)
    }

    fn of_fields(fields: &[&str]) -> Result<Self> {
        let (mut reach, mut states, mut middle, mut shape) = (0, 2, 0, LargerShape::Square);
        let (mut survival, mut birth, mut key) = (None, None, "");
        for field in fields.iter().filter(|field| !field.is_empty()) {
            // A list of counts continues across commas.
            let continues_list =
                matches!(key, "S" | "B") && field.starts_with(|c: char| c.is_ascii_digit());
            let value;
            (key, value) = if continues_list {
                (key, *field)
            } else {
                field.split_at_checked(1).unwrap_or_default()
            };
            match key {
                "R" => reach = number(value, "the range", 1, MAX_REACH)?,
                "C" => states = number(value, "the number of states", 0, 256)?.max(2) as usize,
                "M" => middle = number(value, "M", 0, 1)?,
                "S" => survival.get_or_insert_with(Vec::new).extend(count_range(value)?),
                "B" => birth.get_or_insert_with(Vec::new).extend(count_range(value)?),
                "N" => match SHAPES.into_iter().find(|&(_, letter)| letter == value) {
                    Some((named, _)) => shape = named,
                    None => fail!(
                        "the neighbourhood {} is not supported: use NM, NN or NC",
                        quoted(field)
                    ),
                },
                _ => fail!("{} is none of R, C, M, S, B and N", quoted(field)),
            }
        }
        let (Some(survival), Some(birth)) = (survival, birth) else {
            fail!("S and B must both be given, as in R5,C2,S33-57,B34-45");
        };
        let rule = Self { reach, shape, states, counts_itself: middle == 1, survival, birth };
        let area = rule.area();
        if let Some((_, max)) = rule.survival.iter().chain(&rule.birth).find(|it| it.1 > area) {
            fail!("{} is too many: the neighbourhood has {} cells", grouped(*max), grouped(area));
        }
        Ok(rule)
    }
}

/// Golly's notation, or the forums' if the counts are not a single range each.
impl fmt::Display for LargerRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { reach, states, survival, birth, .. } = self;
        let shape = SHAPES.into_iter().find(|it| it.0 == self.shape).map_or("", |it| it.1);
        if let ([(s, to_s)], [(b, to_b)]) = (&survival[..], &birth[..]) {
            let (states, middle) =
                (if *states == 2 { 0 } else { *states }, u8::from(self.counts_itself));
            return write!(out, "R{reach},C{states},M{middle},S{s}..{to_s},B{b}..{to_b},N{shape}");
        }
        let list = |ranges: &[CountRange]| {
            let word = |&(min, max): &CountRange| match min == max {
                true => min.to_string(),
                false => format!("{min}-{max}"),
            };
            ranges.iter().map(word).collect::<Vec<_>>().join(",")
        };
        let middle = if self.counts_itself { ",M1" } else { "" };
        write!(out, "R{reach},C{states}{middle},S{},B{},N{shape}", list(survival), list(birth))
    }
}

fn number(text: &str, what: &str, min: u32, max: u32) -> Result<u32> {
    match text.parse() {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        _ => fail!("{what} must be from {min} to {max}, not {}", quoted(text)),
    }
}

/// Parses `3`, `3-5` or `3..5`. Empty text gives `None`.
fn count_range(text: &str) -> Result<Option<CountRange>> {
    let (min, max) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    match (min.parse(), max.parse()) {
        _ if text.is_empty() => Ok(None),
        (Ok(min), Ok(max)) if min <= max => Ok(Some((min, max))),
        _ => fail!("{} is not a count, or two counts in rising order", quoted(text)),
    }
}
