//! What one cell chooses to do.
//!
//! The wasm is built for size, where a closure stays a call. So the commonest paths here have none.

use super::compiled::Compiled;
use super::grid::Grid;
use super::ground::{Offset, Spot};
use super::vacancies::Vacancies;
use crate::base::CellRandom;
use crate::world::Zone;
use crate::world::language::{Action, Condition, Move, Number, Reach, States, Way};

/// What each of a rule's draws is for. Its chances take the numbers from the last of these up.
const TICKET: u8 = 0;
const SIGHTING: u8 = 1;
const DESTINATION: u8 = 2;
const FIRST_CHANCE: u8 = 3;

pub struct Chooser<'a> {
    pub compiled: &'a Compiled,
    /// The board that cells see.
    pub grid: &'a Grid,
    /// The board as the step began.
    pub before: &'a Grid,
    pub zones: &'a [Zone],
    pub lots: CellRandom,
    pub generation: u64,
}

/// A cell that tries a rule.
#[derive(Clone, Copy)]
pub struct Turn {
    pub spot: Spot,
    pub rule: u8,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Become(u8),
    Move { to: Destination, arriving: u8, leaving: u8 },
}

#[derive(Clone, Copy)]
pub enum Destination {
    Cell(usize),
    /// Among the other cells of these states, in reading order.
    Ranked(States, u32),
}

impl Chooser<'_> {
    /// By the first rule that applies, if the first few are known not to.
    #[inline(always)]
    pub fn choose(&self, spot: Spot, passed: u8) -> Choice {
        let state = self.grid.state(spot.index);
        for &rule in &self.compiled.rules_of[usize::from(state)][passed.into()..] {
            if let Some(choice) = self.attempt(&Turn { spot, rule }) {
                return choice;
            }
        }
        Choice::Become(state)
    }

    #[inline(always)]
    pub fn attempt(&self, turn: &Turn) -> Option<Choice> {
        let rule = &self.compiled.program.rules[usize::from(turn.rule)];
        if let Some(condition) = &rule.condition
            && !self.holds(condition, turn)
        {
            return None;
        }
        Some(match &rule.action {
            &Action::Become(state) => Choice::Become(state),
            Action::Move(movement) => Choice::Move {
                to: self.destination(movement, turn)?,
                arriving: movement.arriving_as.unwrap_or(self.grid.state(turn.spot.index)),
                leaving: movement.leaving,
            },
        })
    }

    /// Of the movers that want one cell, the one with the highest ticket gets it.
    #[inline(always)]
    pub fn ticket(&self, index: usize) -> u32 {
        self.lots.draw(index, [0, TICKET])
    }

    #[inline(always)]
    pub fn holds(&self, condition: &Condition, turn: &Turn) -> bool {
        match condition {
            &Condition::Chance(ref share, place) => self.is_lucky(share, place, turn),
            _ => self.any_holds(condition, turn),
        }
    }

    #[inline(always)]
    fn is_lucky(&self, share: &Number, place: u8, turn: &Turn) -> bool {
        let draw = self.lots.draw(turn.spot.index, [turn.rule, FIRST_CHANCE + place]);
        CellRandom::hits(draw, self.number(share, turn.spot))
    }

    fn any_holds(&self, condition: &Condition, turn: &Turn) -> bool {
        let (ground, spot) = (&self.compiled.ground, turn.spot);
        match condition {
            Condition::Compare(comparison, [left, right]) => {
                comparison.holds(self.number(left, spot) - self.number(right, spot))
            }
            Condition::Chance(share, place) => self.is_lucky(share, *place, turn),
            &Condition::In(kind) => {
                self.zones.iter().any(|zone| zone.kind == kind && ground.is_in(spot, zone))
            }
            &Condition::Is(way, states) => self.sees(spot, &ground.straight(spot.y, way), states),
            Condition::Not(inner) => !self.holds(inner, turn),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part, turn)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part, turn)),
        }
    }

    #[inline(always)]
    pub fn number(&self, number: &Number, spot: Spot) -> f64 {
        match *number {
            Number::Literal(value) => value,
            Number::Slider(index) => self.compiled.sliders[index],
            Number::Age => self.before.age(spot.index).into(),
            Number::Step => self.generation as f64,
            Number::Total(states) => self.before.total(states).into(),
            Number::Count(states, reach) => self.count(spot, states, reach).into(),
            Number::Formula(..) => self.formula(number, spot),
        }
    }

    /// The cells that a count looks at.
    #[inline(always)]
    pub fn counted(&self, spot: Spot, reach: Option<Reach>) -> &[Offset] {
        let Compiled { ground, sliders, .. } = self.compiled;
        match reach {
            Some(reach) => ground.disc(spot.y, reach.steps(sliders)),
            None => ground.ring(spot.y),
        }
    }

    /// Apart from [`Self::number`], so that the simple numbers need no call.
    fn formula(&self, number: &Number, spot: Spot) -> f64 {
        let Number::Formula(operator, sides) = number else { return self.number(number, spot) };
        operator.apply(self.number(&sides[0], spot), self.number(&sides[1], spot))
    }

    fn count(&self, spot: Spot, states: States, reach: Option<Reach>) -> u32 {
        let (ground, cells) = (&self.compiled.ground, self.grid.board.cells());
        if reach.is_none()
            && let Some(ring) = ground.inland_ring(spot, cells)
        {
            return ring.matches(states).count_ones();
        }
        let mut count = 0;
        for offset in self.counted(spot, reach) {
            count += u32::from(self.sees(spot, offset, states));
        }
        count
    }

    #[inline(always)]
    fn sees(&self, spot: Spot, offset: &Offset, states: States) -> bool {
        match self.compiled.ground.beside(spot, offset) {
            Some(index) => states.contains(self.grid.state(index)),
            None => false,
        }
    }

    /// A random walk away from the edges is so common that it has a path of its own.
    #[inline(always)]
    fn destination(&self, movement: &Move, turn: &Turn) -> Option<Destination> {
        let (ground, cells, spot) = (&self.compiled.ground, self.grid.board.cells(), turn.spot);
        if matches!(movement.way, Way::Randomly)
            && let Some(ring) = ground.inland_ring(spot, cells)
        {
            let draw = self.lots.draw(spot.index, [turn.rule, DESTINATION]);
            let shift = pick(ring.shifts, ring.matches(movement.onto), draw)?;
            return Some(Destination::Cell(spot.index.wrapping_add_signed(shift)));
        }
        self.any_destination(movement, turn)
    }

    fn any_destination(&self, &Move { way, onto, .. }: &Move, turn: &Turn) -> Option<Destination> {
        let (ground, spot) = (&self.compiled.ground, turn.spot);
        let draw = self.lots.draw(spot.index, [turn.rule, DESTINATION]);
        let around = ground.disc(spot.y, 1);
        let offset = match way {
            Way::Anywhere => {
                let own = u32::from(onto.contains(self.grid.state(spot.index)));
                let others = self.grid.total(onto) - own;
                return (others > 0)
                    .then(|| Destination::Ranked(onto, CellRandom::below(draw, others)));
            }
            Way::Straight(way) => {
                Some(ground.straight(spot.y, way)).filter(|it| self.sees(spot, it, onto))?
            }
            Way::Randomly => pick(around, self.matches(spot, around, onto), draw)?,
            Way::Toward(seen, reach) | Way::AwayFrom(seen, reach) => {
                let sighted = self.nearest(seen, reach, turn)?;
                let sign = if matches!(way, Way::Toward(..)) { 1 } else { -1 };
                pick(around, self.best_steps(spot, onto, &sighted, sign), draw)?
            }
        };
        let to = ground.beside(spot, &offset)?;
        (to != spot.index).then_some(Destination::Cell(to))
    }

    /// A bit for each of at most 32 offsets that leads to one of these states.
    #[inline(always)]
    fn matches(&self, spot: Spot, offsets: &[Offset], states: States) -> u32 {
        let (ground, cells) = (&self.compiled.ground, self.grid.board.cells());
        let (mut bits, mut bit) = (0, 1);
        for offset in offsets {
            if let Some(index) = ground.beside(spot, offset) {
                bits |= bit * u32::from(states.contains(cells[index]));
            }
            bit <<= 1;
        }
        bits
    }

    fn nearest(&self, states: States, reach: Reach, turn: &Turn) -> Option<Offset> {
        let (ground, spot) = (&self.compiled.ground, turn.spot);
        let mut unseen = self.counted(spot, Some(reach));
        while !self.sees(spot, unseen.first()?, states) {
            unseen = &unseen[1..];
        }
        let length = ground.length_of(&unseen[0]);
        let equals = unseen.iter().take_while(|it| ground.length_of(it) == length).count();
        let draw = self.lots.draw(spot.index, [turn.rule, SIGHTING]);
        pick(unseen, self.matches(spot, &unseen[..equals], states), draw)
    }

    /// A bit for each free neighbour that brings it nearest to `goal`, or with a sign of -1, farthest.
    fn best_steps(&self, spot: Spot, onto: States, goal: &Offset, sign: i32) -> u32 {
        let ground = &self.compiled.ground;
        let (mut best, mut bits) = (sign * ground.length_of(goal) - 1, 0);
        for (bit, offset) in ground.disc(spot.y, 1).iter().enumerate() {
            let score = sign * ground.distance(offset, goal);
            if score <= best && self.sees(spot, offset, onto) {
                (best, bits) = (score, if score == best { bits } else { 0 } | 1 << bit);
            }
        }
        bits
    }
}

impl Destination {
    #[inline(always)]
    pub fn index(self, from: usize, vacancies: &Vacancies) -> usize {
        match self {
            Self::Cell(index) => index,
            Self::Ranked(states, rank) => vacancies.find(states, rank, from),
        }
    }
}

/// One of the ways whose bits are set.
#[inline(always)]
fn pick<T: Copy>(ways: &[T], bits: u32, draw: u32) -> Option<T> {
    if bits == 0 {
        return None;
    }
    // A binary search, as a loop of random length would be mispredicted every time.
    let (rank, mut place) = (CellRandom::below(draw, bits.count_ones()), 0);
    for half in [16, 8, 4, 2, 1] {
        let below = bits & ((1 << (place + half)) - 1);
        place += half * u32::from(below.count_ones() <= rank);
    }
    Some(ways[place as usize])
}
