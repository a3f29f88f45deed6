//! One step, row by row. It reads the old board alone, so the order of the cells gives no advantage.

use super::person::*;
use super::population::Population;
use super::rules::{HOSPITAL, QUARANTINE};
use crate::base::{Budget, Chance, Point, Random};

const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub struct Step {
    next: Population,
    random: Random,
    rows_done: usize,
}

impl Step {
    pub fn new(now: &Population, generation: u64) -> Self {
        let mut next = now.clone();
        next.tallies.note_peak(generation);
        Self { next, random: Random::for_step(now.rules.seed, generation), rows_done: 0 }
    }

    /// Says whether every row is done.
    pub fn work(&mut self, now: &Population, budget: &mut Budget) -> bool {
        let size = now.people.size();
        let (waning, vaccination) = (now.rules.waning, now.rules.vaccination);
        let mut may_change = [false; A_STEP as usize];
        may_change[usize::from(SUSCEPTIBLE)] = vaccination > 0.0;
        may_change[usize::from(EXPOSED)..=usize::from(INFECTIOUS)].fill(true);
        may_change[usize::from(RECOVERED)] = waning > 0.0;
        loop {
            let (y, mut visited) = (self.rows_done, 0);
            for (x, &person) in now.people.row(y).iter().enumerate() {
                if may_change[usize::from(state(person))] {
                    self.visit(now, Point::new(x as i64, y as i64), person);
                    visited += 1;
                }
            }
            self.rows_done += 1;
            budget.spend((size.width + visited * (40 + 8 * now.zones.list.len())) as u64);
            if self.rows_done == size.height || budget.is_spent() {
                return self.rows_done == size.height;
            }
        }
    }

    /// `generation` is the one that this step leads to.
    pub fn finish(self, now: &mut Population, generation: u64) {
        let had_cases = now.tallies.ill() > 0;
        *now = self.next;
        now.forecast.step(&now.rules, now.people.size().area());
        now.tallies.note_peak(generation);
        if had_cases && now.tallies.ill() == 0 {
            now.tallies.ended_at = generation;
        }
    }

    fn visit(&mut self, now: &Population, at: Point, person: u8) {
        let rules = &now.rules;
        if state(person) == INFECTIOUS {
            self.make_contacts(now, at);
        }
        let next = match state(person) {
            SUSCEPTIBLE => {
                // An infection in the same step wins, whether it is drawn before or after.
                let is_well = self.next.people.get(at) == person;
                if self.happens(rules.vaccination) && is_well { VACCINATED } else { return }
            }
            RECOVERED if self.happens(rules.waning) => SUSCEPTIBLE_AGAIN,
            RECOVERED => return,
            _ if is_in(now, HOSPITAL, at) && self.happens(rules.cure) => RECOVERED,
            EXPOSED if rules.ends_incubation(person) => INFECTIOUS,
            INFECTIOUS if rules.ends_illness(person) => {
                if self.happens(rules.fatality) {
                    DEAD
                } else {
                    RECOVERED
                }
            }
            _ => person + A_STEP,
        };
        if matches!(next, RECOVERED | DEAD) {
            self.next.tallies.finished += 1;
            self.next.tallies.caused_by_finished += u64::from(self.next.caused.get(at));
            self.next.caused.set(at, 0);
        }
        self.next.put(at, next);
    }

    fn make_contacts(&mut self, now: &Population, from: Point) {
        let (rules, board) = (&now.rules, now.people.size().rect());
        let transmission = Chance::new(rules.transmission);
        for (dx, dy) in NEIGHBOURS {
            // Most contacts pass nothing on, so where they go need not be drawn.
            if !self.random.hits(transmission) {
                continue;
            }
            let to = if self.happens(rules.travel) {
                let mut anywhere = |side: i64| i64::from(self.random.below(side as u32));
                Point::new(anywhere(board.width), anywhere(board.height))
            } else if rules.wrap {
                board.wrapped(from.offset(dx, dy))
            } else {
                from.offset(dx, dy)
            };
            let victim = now.people.get(to);
            if state(victim) != SUSCEPTIBLE || is_case(self.next.people.get(to)) {
                continue;
            }
            let is_guarded = is_in(now, QUARANTINE, from) || is_in(now, QUARANTINE, to);
            if !(is_guarded && self.happens(rules.quarantine)) {
                self.next.tallies.note_infection(victim);
                self.next.put(to, rules.new_case());
                self.next.caused.set(from, self.next.caused.get(from).saturating_add(1));
            }
        }
    }

    #[inline(always)]
    fn happens(&mut self, chance: f64) -> bool {
        self.random.hits(Chance::new(chance))
    }
}

fn is_in(population: &Population, kind: u8, at: Point) -> bool {
    population.zones.list.iter().any(|zone| zone.kind == kind && zone.contains(at))
}
