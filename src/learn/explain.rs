//! Explain: what the next step will do to one cell, and why.

use crate::base::{Point, set_bits};
use crate::rule::{Automaton, BlockRule, CENTRE, CountRule};
use crate::world::Model;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellOutcome {
    StaysDead,
    Born,
    Survives,
    Lonely,
    Crowded,
    /// Dies with neither too few neighbours nor too many, as in some rules.
    Dies,
}

pub struct Explainer<'a> {
    world: &'a dyn Model,
    automaton: Automaton<BlockRule>,
    /// The bits of a 3×3 block that are neighbours under this rule.
    neighbourhood: u16,
    /// The neighbour counts with which a cell lives in some arrangement, and those with which it
    /// dies in some.
    may_live: CountRule,
    may_die: CountRule,
}

impl<'a> Explainer<'a> {
    pub fn new(world: &'a dyn Model, automaton: Automaton<BlockRule>) -> Self {
        let neighbourhood = automaton.rule.neighbours();
        let mut outcomes = [CountRule { birth: 0, survival: 0 }; 2];
        for block in 0..512 {
            let counts = &mut outcomes[usize::from(automaton.rule.next(block))];
            let set = if block & CENTRE == 0 { &mut counts.birth } else { &mut counts.survival };
            *set |= 1 << (block & neighbourhood).count_ones();
        }
        Self { world, automaton, neighbourhood, may_die: outcomes[0], may_live: outcomes[1] }
    }

    pub fn neighbours(&self, cell: Point) -> impl Iterator<Item = Point> {
        set_bits(self.neighbourhood.into())
            .filter_map(move |bit| self.automaton.neighbour_at_bit(cell, bit))
    }

    /// The cell's number of live neighbours, and what the next step does to it.
    pub fn outcome_of(&self, cell: Point) -> (u32, CellOutcome) {
        let state =
            |bit| self.automaton.neighbour_at_bit(cell, bit).map_or(0, |at| self.world.get(at));
        let block = (0..9).fold(0, |block, bit| block | u16::from(state(bit)) << bit);
        let count = (block & self.neighbourhood).count_ones();
        let outcome = match (block & CENTRE != 0, self.automaton.rule.next(block)) {
            (false, false) => CellOutcome::StaysDead,
            (false, true) => CellOutcome::Born,
            (true, true) => CellOutcome::Survives,
            (true, false) => self.death_with(count),
        };
        (count, outcome)
    }

    pub fn has_other_deaths(&self) -> bool {
        set_bits(self.may_die.survival.into())
            .any(|count| self.death_with(count) == CellOutcome::Dies)
    }

    pub fn sentence(&self, cell: Point) -> String {
        let (count, outcome) = self.outcome_of(cell);
        let (state, need, lives, dies) = match outcome {
            CellOutcome::Born | CellOutcome::StaysDead => {
                ("dead", "a birth", self.may_live.birth, self.may_die.birth)
            }
            _ => ("live", "survival", self.may_live.survival, self.may_die.survival),
        };
        let verb = match outcome {
            CellOutcome::StaysDead => "stay dead",
            CellOutcome::Born => "be born",
            CellOutcome::Survives => "survive",
            CellOutcome::Lonely => "die of loneliness",
            CellOutcome::Crowded => "die of crowding",
            CellOutcome::Dies => "die",
        };
        let reason = match lives {
            0 => format!("this rule never allows {need}"),
            _ if (lives & dies) >> count & 1 == 1 => {
                "with that many, their arrangement decides".into()
            }
            _ => format!("{need} takes {}", alternatives(lives)),
        };
        let (Point { x, y }, plural) = (cell, if count == 1 { "" } else { "s" });
        format!(
            "The {state} cell at column {x}, row {y} has {count} live neighbour{plural}, so it will {verb}: {reason}."
        )
    }

    fn death_with(&self, count: u32) -> CellOutcome {
        match self.may_live.survival {
            0 => CellOutcome::Dies,
            counts if count < counts.trailing_zeros() => CellOutcome::Lonely,
            counts if count > counts.ilog2() => CellOutcome::Crowded,
            _ => CellOutcome::Dies,
        }
    }
}

/// Writes a bit set of counts as in "3, 6 or 8".
fn alternatives(counts: u16) -> String {
    let mut text = String::new();
    for count in set_bits(counts.into()) {
        let separator = if count == counts.ilog2() { " or " } else { ", " };
        text += &format!("{}{count}", if text.is_empty() { "" } else { separator });
    }
    text
}
