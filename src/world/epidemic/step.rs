//! One step, row by row. It reads the old board alone, so the order of the cells gives no advantage.

use super::person::*;
use super::population::Population;
use super::rules::{HOSPITAL, QUARANTINE, Rules};
use crate::base::{Chance, Job, Point, Random};
use std::rc::Rc;

const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

const WORK_PER_STEP: u64 = 1000;

struct Step {
    next: Population,
    random: Random,
}

/// The step from `generation`. Its result is the population of the next generation.
pub fn job(now: Rc<Population>, generation: u64) -> Job<Population> {
    Job::new(async move |context| {
        let random = Random::for_step(now.rules.seed, generation);
        let mut step = Step { next: Population::clone(&now), random };
        step.next.tallies.note_peak(generation);
        let (size, may_change) = (now.people.size(), states_that_may_change(&now.rules));
        let work_per_visit = 40 + 8 * now.zones.list.len();
        for y in 0..size.height {
            let visits = step.visit_row(&now, y, may_change);
            context.spend((size.width + visits * work_per_visit) as u64).await;
        }
        context.spend(WORK_PER_STEP).await;
        Ok(step.finish(&now, generation + 1))
    })
}

/// A bit for each state. A person in any other state changes only by being infected.
fn states_that_may_change(rules: &Rules) -> u32 {
    1 << EXPOSED
        | 1 << INFECTIOUS
        | u32::from(rules.vaccination > 0.0) << SUSCEPTIBLE
        | u32::from(rules.waning > 0.0) << RECOVERED
}

impl Step {
    /// Returns how many people it visited. The loop is slower if it is inlined into the async block.
    #[inline(never)]
    fn visit_row(&mut self, now: &Population, y: usize, may_change: u32) -> usize {
        let mut visits = 0;
        for (x, &person) in now.people.row(y).iter().enumerate() {
            if may_change >> state(person) & 1 == 1 {
                self.visit(now, Point::new(x as i64, y as i64), person);
                visits += 1;
            }
        }
        visits
    }

    fn finish(self, now: &Population, next_generation: u64) -> Population {
        let mut next = self.next;
        next.forecast.step(&now.rules, now.people.size().area());
        next.tallies.note_peak(next_generation);
        if now.tallies.ill() > 0 && next.tallies.ill() == 0 {
            next.tallies.ended_at = next_generation;
        }
        next
    }

    fn visit(&mut self, now: &Population, at: Point, person: u8) {
        let rules = &now.rules;
        if state(person) == INFECTIOUS {
            self.make_contacts(now, at);
        }
        let next = match state(person) {
            SUSCEPTIBLE => {
                // An infection in the same step wins, whether it is drawn before or after.
                if !self.happens(rules.vaccination) || self.next.people.get(at) != person {
                    return;
                }
                VACCINATED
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
