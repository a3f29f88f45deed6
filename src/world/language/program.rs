//! A parsed text. A state, slider or zone is referred to by its index in the [`Program`]'s list.

use super::arithmetic::{Comparison, Operator};
use crate::base::{Color, Point, Result, Size, fail, set_bits};

#[derive(Debug)]
pub struct Program {
    pub title: String,
    /// The text of the `about` lines.
    pub about: Vec<String>,
    pub size: Size,
    pub wraps: bool,
    pub neighbours: Adjacency,
    /// Whether cells act one at a time (`update in turn`), and not all at once (`update together`).
    pub is_in_turn: bool,
    pub sliders: Vec<Slider>,
    /// The first state is the background.
    pub states: Vec<StateDeclaration>,
    pub zones: Vec<ZoneDeclaration>,
    pub starts: Vec<StartLine>,
    /// For each cell, the first rule that applies is the one that acts.
    pub rules: Vec<CellRule>,
}

/// Which cells are neighbours: four or eight squares, or six hexagons.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Adjacency {
    Four = 4,
    Six = 6,
    Eight = 8,
}

#[derive(Debug, Default)]
pub struct Slider {
    pub name: String,
    /// The comment on the slider's line.
    pub help: String,
    pub value: f64,
    pub min: f64,
    pub max: f64,
    pub is_percent: bool,
    /// Whether the slider's numbers were all written without a decimal point or a percent sign.
    pub is_whole: bool,
    /// Whether a `start` line uses the slider.
    pub is_in_starts: bool,
    /// Whether a rule uses the slider.
    pub is_in_rules: bool,
}

#[derive(Debug)]
pub struct StateDeclaration {
    pub name: String,
    pub color: Color,
    /// Empty if the state has no emoji.
    pub emoji: String,
}

/// A kind of zone.
#[derive(Debug)]
pub struct ZoneDeclaration {
    pub name: String,
    pub color: Color,
    /// The centre and radius of the zone that a new board has, if the line places one.
    pub disc: Option<(Point, u32)>,
}

/// A `start` line, which puts cells of one state on a new board.
#[derive(Debug)]
pub struct StartLine {
    pub line: usize,
    pub text: String,
    pub state: u8,
    pub place: StartPlace,
}

#[derive(Debug)]
pub enum StartPlace {
    /// Random background cells, as a share of the whole board.
    Share(NumberExpr),
    /// This many random background cells.
    Cells(NumberExpr),
    Edge(Direction),
    Centre,
    /// Straight lines from each of these cells to the next.
    Path(Vec<Point>),
}

#[derive(Debug)]
pub struct CellRule {
    /// The line number, from 1.
    pub line: usize,
    /// The rule as it was typed, without its comment.
    pub text: String,
    /// The states that the rule applies to.
    pub subjects: StateSet,
    pub action: Action,
    pub condition: Option<Condition>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Become(u8),
    Move(Move),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Move {
    pub mode: MoveMode,
    /// The states that the destination cell may have.
    pub onto: StateSet,
    /// The mover's state after the move. With `None` it keeps its state.
    pub arriving_as: Option<u8>,
    /// The state left behind in the mover's old cell.
    pub leaving: u8,
}

/// How a mover chooses its destination.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MoveMode {
    Straight(Direction),
    /// To a random neighbour.
    Randomly,
    /// To a random cell of the whole board.
    Anywhere,
    /// To the neighbour closest to the nearest cell of these states within reach.
    Toward(StateSet, Reach),
    AwayFrom(StateSet, Reach),
}

/// A step to an adjacent cell. Each component is -1, 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Direction {
    pub right: i8,
    pub down: i8,
}

/// The `R` of `within R`: a distance in steps from neighbour to neighbour.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reach {
    Fixed(u32),
    Slider(usize),
}

/// An expression whose value is a number.
#[derive(Debug, Clone, PartialEq)]
pub enum NumberExpr {
    Literal(f64),
    Slider(usize),
    /// The cells of these states within the reach, or among the neighbours if there is no reach.
    Count(StateSet, Option<Reach>),
    /// The cells of these states on the whole board.
    Total(StateSet),
    Step,
    /// The steps since the cell's occupant took its state.
    Age,
    Formula(Operator, Box<[Self; 2]>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    Compare(Comparison, [NumberExpr; 2]),
    /// A probability, and its index among the chances of its rule, which gives each its own draw.
    Chance(NumberExpr, u8),
    /// The cell lies in a zone of this kind.
    InZone(u8),
    /// The cell in this direction has one of these states.
    NeighbourIs(Direction, StateSet),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

/// A set of states, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct StateSet(pub u32);

impl Default for Program {
    fn default() -> Self {
        let (title, about, sliders, states, zones, starts, rules) = Default::default();
        let (size, neighbours) = (Size::new(100, 60), Adjacency::Eight);
        let (wraps, is_in_turn) = (false, false);
        Self {
            title,
            about,
            size,
            wraps,
            neighbours,
            is_in_turn,
            sliders,
            states,
            zones,
            starts,
            rules,
        }
    }
}

impl Program {
    /// Every number in the rules' conditions, including the operands of formulas.
    pub fn numbers(&self) -> Vec<&NumberExpr> {
        self.rules.iter().flat_map(CellRule::numbers).collect()
    }

    pub fn names_of(&self, states: StateSet) -> Vec<&str> {
        states.iter().map(|state| &*self.states[usize::from(state)].name).collect()
    }
}

impl Adjacency {
    /// How many cells lie up to `reach` steps from one.
    pub fn within(self, reach: u32) -> u32 {
        self as u32 * reach * (reach + 1) / 2
    }

    /// Fails for hexagons that wrap on an odd number of rows, whose top and bottom would not fit
    /// together.
    pub fn check_seam(self, board: Size, wraps: bool) -> Result<()> {
        if self == Self::Six && wraps && board.height % 2 == 1 {
            fail!("hexagons wrap around only on an even number of rows, not on {}", board.height);
        }
        Ok(())
    }
}

impl CellRule {
    pub fn numbers(&self) -> Vec<&NumberExpr> {
        self.condition.iter().flat_map(Condition::tests).flat_map(Condition::numbers).collect()
    }
}

impl Direction {
    pub const NAMED: [(&str, Self); 8] = [
        ("up", Self::new(0, -1)),
        ("down", Self::new(0, 1)),
        ("left", Self::new(-1, 0)),
        ("right", Self::new(1, 0)),
        ("up-left", Self::new(-1, -1)),
        ("up-right", Self::new(1, -1)),
        ("down-left", Self::new(-1, 1)),
        ("down-right", Self::new(1, 1)),
    ];

    pub const fn new(right: i8, down: i8) -> Self {
        Self { right, down }
    }

    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|named| named.1 == self).map_or("", |named| named.0)
    }
}

impl Reach {
    #[inline(always)]
    pub fn steps(self, sliders: &[f64]) -> u32 {
        match self {
            Self::Fixed(steps) => steps,
            Self::Slider(index) => sliders[index] as u32,
        }
    }
}

impl NumberExpr {
    /// This number and, if it is a formula, all its operands at any depth.
    pub fn parts(&self) -> Vec<&Self> {
        let Self::Formula(_, sides) = self else { return vec![self] };
        let mut parts = sides[0].parts();
        parts.extend(sides[1].parts());
        parts.push(self);
        parts
    }

    /// The value, if the number uses only literals and sliders that have a value in `sliders`.
    pub fn constant(&self, sliders: &[f64]) -> Option<f64> {
        match self {
            &Self::Literal(value) => Some(value),
            &Self::Slider(index) => sliders.get(index).copied(),
            Self::Formula(operator, sides) => {
                Some(operator.apply(sides[0].constant(sliders)?, sides[1].constant(sliders)?))
            }
            _ => None,
        }
    }
}

impl Condition {
    /// The simple conditions that `and`, `or` and `not` combine into this one.
    pub fn tests(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.tests(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::tests).collect(),
            test => vec![test],
        }
    }

    /// The numbers in a simple condition, including operands. A combined condition gives none: see
    /// [`Self::tests`].
    pub fn numbers(&self) -> Vec<&NumberExpr> {
        match self {
            Self::Compare(_, sides) => sides.iter().flat_map(NumberExpr::parts).collect(),
            Self::Chance(share, _) => share.parts(),
            _ => Vec::new(),
        }
    }
}

impl StateSet {
    pub const BACKGROUND: Self = Self(1);

    #[inline(always)]
    pub fn contains(self, state: u8) -> bool {
        self.0 >> state & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        set_bits(self.0.into()).map(|state| state as u8)
    }
}
