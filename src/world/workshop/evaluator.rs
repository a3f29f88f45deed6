//! Evaluates one cell's rules, to decide what the cell does in a step.
//!
//! The wasm is optimised for size, which does not inline closures, so the hottest paths here use
//! none.

use super::compiled::CompiledProgram;
use super::geometry::{CellOffset, Site};
use super::grid::StateGrid;
use super::vacancies::Vacancies;
use crate::base::CellRandom;
use crate::world::Zone;
use crate::world::language::{Action, Condition, Move, MoveMode, NumberExpr, Reach, StateSet};

/// A draw is a hash of the seed, the step, the cell, the rule and one of these purposes. A rule's
/// `chance` calls are numbered upward from `FIRST_CHANCE`. Seeded runs depend on these values.
const PRIORITY: u8 = 0;
const NEAREST_TIE: u8 = 1;
const DESTINATION: u8 = 2;
const FIRST_CHANCE: u8 = 3;

pub struct Evaluator<'a> {
    pub compiled: &'a CompiledProgram,
    /// The grid in which a cell sees other cells. Under `update in turn`, it has this step's
    /// changes so far.
    pub grid: &'a StateGrid,
    /// The grid as the step began, from which ages and totals are read.
    pub before: &'a StateGrid,
    pub zones: &'a [Zone],
    pub random: CellRandom,
    pub generation: u64,
}

/// One cell, and the index of a rule that is tried on it.
#[derive(Clone, Copy)]
pub struct CellAndRule {
    pub site: Site,
    pub rule: u8,
}

#[derive(Clone, Copy)]
pub enum Decision {
    Become(u8),
    Move { to: Destination, arriving: u8, leaving: u8 },
}

#[derive(Clone, Copy)]
pub enum Destination {
    /// The cell with this index in the grid.
    Cell(usize),
    /// The cell with this index among all other cells of these states, in reading order.
    Ranked(StateSet, u32),
}

impl Evaluator<'_> {
    /// What the first rule that applies makes the cell do. The first `skipped` rules of its state
    /// are known not to apply.
    #[inline(always)]
    pub fn decide(&self, site: Site, skipped: u8) -> Decision {
        let state = self.grid.state(site.index);
        for &rule in &self.compiled.rules_of[usize::from(state)][skipped.into()..] {
            if let Some(decision) = self.try_rule(&CellAndRule { site, rule }) {
                return decision;
            }
        }
        Decision::Become(state)
    }

    /// `None` if the rule's condition fails, or if its move has no cell to go to.
    #[inline(always)]
    pub fn try_rule(&self, attempt: &CellAndRule) -> Option<Decision> {
        let rule = &self.compiled.program.rules[usize::from(attempt.rule)];
        if let Some(condition) = &rule.condition
            && !self.holds(condition, attempt)
        {
            return None;
        }
        Some(match &rule.action {
            &Action::Become(state) => Decision::Become(state),
            Action::Move(movement) => Decision::Move {
                to: self.destination(movement, attempt)?,
                arriving: movement.arriving_as.unwrap_or(self.grid.state(attempt.site.index)),
                leaving: movement.leaving,
            },
        })
    }

    /// Of the movers that want one cell, the one with the highest priority gets it.
    #[inline(always)]
    pub fn priority(&self, index: usize) -> u32 {
        self.random.draw(index, [0, PRIORITY])
    }

    /// A lone `chance` is common, so it is handled here without a call.
    #[inline(always)]
    pub fn holds(&self, condition: &Condition, attempt: &CellAndRule) -> bool {
        match condition {
            &Condition::Chance(ref share, position) => self.chance_holds(share, position, attempt),
            _ => self.holds_in_general(condition, attempt),
        }
    }

    #[inline(always)]
    fn chance_holds(&self, share: &NumberExpr, position: u8, attempt: &CellAndRule) -> bool {
        let draw = self.random.draw(attempt.site.index, [attempt.rule, FIRST_CHANCE + position]);
        CellRandom::hits(draw, self.number(share, attempt.site))
    }

    fn holds_in_general(&self, condition: &Condition, attempt: &CellAndRule) -> bool {
        let (geometry, site) = (&self.compiled.geometry, attempt.site);
        match condition {
            Condition::Compare(comparison, [left, right]) => {
                comparison.holds(self.number(left, site) - self.number(right, site))
            }
            Condition::Chance(share, position) => self.chance_holds(share, *position, attempt),
            &Condition::InZone(kind) => {
                self.zones.iter().any(|zone| zone.kind == kind && geometry.is_in(site, zone))
            }
            &Condition::NeighbourIs(direction, states) => {
                self.sees(site, &geometry.offset_towards(site.y, direction), states)
            }
            Condition::Not(inner) => !self.holds(inner, attempt),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part, attempt)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part, attempt)),
        }
    }

    #[inline(always)]
    pub fn number(&self, number: &NumberExpr, site: Site) -> f64 {
        match *number {
            NumberExpr::Literal(value) => value,
            NumberExpr::Slider(index) => self.compiled.sliders[index],
            NumberExpr::Age => self.before.age(site.index).into(),
            NumberExpr::Step => self.generation as f64,
            NumberExpr::Total(states) => self.before.total(states).into(),
            NumberExpr::Count(states, reach) => self.count(site, states, reach).into(),
            NumberExpr::Formula(..) => self.formula(number, site),
        }
    }

    /// The offsets of the cells that a `count` looks at.
    #[inline(always)]
    pub fn counted_offsets(&self, site: Site, reach: Option<Reach>) -> &[CellOffset] {
        let CompiledProgram { geometry, sliders, .. } = self.compiled;
        match reach {
            Some(reach) => geometry.offsets_within(site.y, reach.steps(sliders)),
            None => geometry.neighbour_offsets(site.y),
        }
    }

    /// Kept out of [`Self::number`], which could not be inlined if it were recursive.
    fn formula(&self, number: &NumberExpr, site: Site) -> f64 {
        let NumberExpr::Formula(operator, sides) = number else { return self.number(number, site) };
        operator.apply(self.number(&sides[0], site), self.number(&sides[1], site))
    }

    fn count(&self, site: Site, states: StateSet, reach: Option<Reach>) -> u32 {
        let (geometry, cells) = (&self.compiled.geometry, self.grid.board.cells());
        if reach.is_none()
            && let Some(neighbours) = geometry.interior_neighbours(site, cells)
        {
            return neighbours.matches(states).count_ones();
        }
        let mut count = 0;
        for offset in self.counted_offsets(site, reach) {
            count += u32::from(self.sees(site, offset, states));
        }
        count
    }

    /// Whether the cell at `offset` has one of `states`. Past a wall, none does.
    #[inline(always)]
    fn sees(&self, site: Site, offset: &CellOffset, states: StateSet) -> bool {
        match self.compiled.geometry.index_at_offset(site, offset) {
            Some(index) => states.contains(self.grid.state(index)),
            None => false,
        }
    }

    /// A random move away from the edges is so common that it has its own fast path.
    #[inline(always)]
    fn destination(&self, movement: &Move, attempt: &CellAndRule) -> Option<Destination> {
        let (geometry, cells, site) =
            (&self.compiled.geometry, self.grid.board.cells(), attempt.site);
        if matches!(movement.mode, MoveMode::Randomly)
            && let Some(neighbours) = geometry.interior_neighbours(site, cells)
        {
            let draw = self.random.draw(site.index, [attempt.rule, DESTINATION]);
            let index_delta =
                pick(neighbours.index_deltas, neighbours.matches(movement.onto), draw)?;
            return Some(Destination::Cell(site.index.wrapping_add_signed(index_delta)));
        }
        self.destination_in_general(movement, attempt)
    }

    fn destination_in_general(
        &self,
        &Move { mode, onto, .. }: &Move,
        attempt: &CellAndRule,
    ) -> Option<Destination> {
        let (geometry, site) = (&self.compiled.geometry, attempt.site);
        let draw = self.random.draw(site.index, [attempt.rule, DESTINATION]);
        let around = geometry.offsets_within(site.y, 1);
        let offset = match mode {
            MoveMode::Anywhere => {
                let own = u32::from(onto.contains(self.grid.state(site.index)));
                let others = self.grid.total(onto) - own;
                return (others > 0)
                    .then(|| Destination::Ranked(onto, CellRandom::below(draw, others)));
            }
            MoveMode::Straight(direction) => Some(geometry.offset_towards(site.y, direction))
                .filter(|it| self.sees(site, it, onto))?,
            MoveMode::Randomly => pick(around, self.matches(site, around, onto), draw)?,
            MoveMode::Toward(targets, reach) | MoveMode::AwayFrom(targets, reach) => {
                let target = self.nearest(targets, reach, attempt)?;
                let sign = if matches!(mode, MoveMode::Toward(..)) { 1 } else { -1 };
                pick(around, self.best_steps(site, onto, &target, sign), draw)?
            }
        };
        let to = geometry.index_at_offset(site, &offset)?;
        (to != site.index).then_some(Destination::Cell(to))
    }

    /// A bit for each of `offsets`, at most 32, that is set if the cell there has one of `states`.
    #[inline(always)]
    fn matches(&self, site: Site, offsets: &[CellOffset], states: StateSet) -> u32 {
        let (geometry, cells) = (&self.compiled.geometry, self.grid.board.cells());
        let (mut bits, mut bit) = (0, 1);
        for offset in offsets {
            if let Some(index) = geometry.index_at_offset(site, offset) {
                bits |= bit * u32::from(states.contains(cells[index]));
            }
            bit <<= 1;
        }
        bits
    }

    /// The offset of the nearest cell of `states` within `reach`. A tie is broken at random.
    fn nearest(&self, states: StateSet, reach: Reach, attempt: &CellAndRule) -> Option<CellOffset> {
        let (geometry, site) = (&self.compiled.geometry, attempt.site);
        let mut remaining = self.counted_offsets(site, Some(reach));
        while !self.sees(site, remaining.first()?, states) {
            remaining = &remaining[1..];
        }
        let length = geometry.squared_length(&remaining[0]);
        let tied = remaining.iter().take_while(|it| geometry.squared_length(it) == length).count();
        let draw = self.random.draw(site.index, [attempt.rule, NEAREST_TIE]);
        pick(remaining, self.matches(site, &remaining[..tied], states), draw)
    }

    /// A bit for each free neighbour that is closest to `goal`, or farthest from it if `sign` is
    /// -1. A neighbour that is no better than staying put is left out.
    fn best_steps(&self, site: Site, onto: StateSet, goal: &CellOffset, sign: i32) -> u32 {
        let geometry = &self.compiled.geometry;
        let (mut best, mut bits) = (sign * geometry.squared_length(goal) - 1, 0);
        for (bit, offset) in geometry.offsets_within(site.y, 1).iter().enumerate() {
            let score = sign * geometry.squared_distance(offset, goal);
            if score <= best && self.sees(site, offset, onto) {
                (best, bits) = (score, if score == best { bits } else { 0 } | 1 << bit);
            }
        }
        bits
    }
}

impl Destination {
    /// The destination's index in the grid, for a mover at `from`.
    #[inline(always)]
    pub fn index(self, from: usize, vacancies: &Vacancies) -> usize {
        match self {
            Self::Cell(index) => index,
            Self::Ranked(states, rank) => vacancies.find(states, rank, from),
        }
    }
}

/// The element of `options` that `draw` picks among those whose bit is set.
#[inline(always)]
fn pick<T: Copy>(options: &[T], bits: u32, draw: u32) -> Option<T> {
    if bits == 0 {
        return None;
    }
    // A binary search, as a loop of random length would be mispredicted every time.
    let (rank, mut position) = (CellRandom::below(draw, bits.count_ones()), 0);
    for half in [16, 8, 4, 2, 1] {
        let below = bits & ((1 << (position + half)) - 1);
        position += half * u32::from(below.count_ones() <= rank);
    }
    Some(options[position as usize])
}
