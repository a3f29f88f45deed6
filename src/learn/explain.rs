//! What the next step will do to one cell, and why.

use crate::base::{Point, set_bits};
use crate::rule::{Automaton, BlockRule, CENTRE, CountRule};
use crate::world::Model;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    StaysDead,
    Born,
    Survives,
    Lonely,
    Crowded,
    /// With neither too few neighbours nor too many, as some rules have it.
    Dies,
}

pub struct Explainer<'a> {
    world: &'a dyn Model,
    automaton: Automaton<BlockRule>,
    /// The bits of a block that count.
    neighbourhood: u16,
    /// The counts that bring life in some arrangement, and those that fail to in some.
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

    /// The cell's live neighbours, and what comes of them.
    pub fn fate_of(&self, cell: Point) -> (u32, Fate) {
        let state =
            |bit| self.automaton.neighbour_at_bit(cell, bit).map_or(0, |at| self.world.get(at));
        let block = (0..9).fold(0, |block, bit| block | u16::from(state(bit)) << bit);
        let count = (block & self.neighbourhood).count_ones();
        let fate = match (block & CENTRE != 0, self.automaton.rule.next(block)) {
            (false, false) => Fate::StaysDead,
            (false, true) => Fate::Born,
            (true, true) => Fate::Survives,
            (true, false) => self.death_with(count),
        };
        (count, fate)
    }

    pub fn has_other_deaths(&self) -> bool {
        set_bits(self.may_die.survival.into()).any(|count| self.death_with(count) == Fate::Dies)
    }

    pub fn sentence(&self, cell: Point) -> String {
        let (count, fate) = self.fate_of(cell);
        let (state, need, lives, dies) = match fate {
            Fate::Born | Fate::StaysDead => {
                ("dead", "a birth", self.may_live.birth, self.may_die.birth)
            }
            _ => ("live", "survival", self.may_live.survival, self.may_die.survival),
        };
        let outcome = match fate {
            Fate::StaysDead => "stay dead",
            Fate::Born => "be born",
            Fate::Survives => "survive",
            Fate::Lonely => "die of loneliness",
            Fate::Crowded => "die of crowding",
            Fate::Dies => "die",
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
            "The {state} cell at column {x}, row {y} has {count} live neighbour{plural}, so it will {outcome}: {reason}."
        )
    }

    fn death_with(&self, count: u32) -> Fate {
        match self.may_live.survival {
            0 => Fate::Dies,
            counts if count < counts.trailing_zeros() => Fate::Lonely,
            counts if count > counts.ilog2() => Fate::Crowded,
            _ => Fate::Dies,
        }
    }
}

/// A set of counts, as in "3, 6 or 8".
fn alternatives(counts: u16) -> String {
    let mut text = String::new();
    for count in set_bits(counts.into()) {
        let joint = if count == counts.ilog2() { " or " } else { ", " };
        text += &format!("{}{count}", if text.is_empty() { "" } else { joint });
    }
    text
}
