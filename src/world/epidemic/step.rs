//! One step of Epidemic. Who is infectious and who is susceptible is read from the old board, so no
//! direction spreads faster.

use super::parameters::{EpidemicParameters, HOSPITAL, QUARANTINE};
use super::person::*;
use super::population::Population;
use crate::base::{Chance, Job, Point, Random};
use std::rc::Rc;

const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

const WORK_PER_STEP: u64 = 1000;
/// This many people in a row are compared at once, as one machine word.
const GROUP: usize = 8;

struct EpidemicStep {
    next: Population,
    random: Random,
}

/// The step from `generation`. Its result is the population of the next generation.
pub fn job(current: Rc<Population>, generation: u64) -> Job<Population> {
    Job::new(async move |context| {
        let random = Random::for_step(current.parameters.seed, generation);
        let mut step = EpidemicStep { next: Population::clone(&current), random };
        step.next.tallies.record_peak(generation);
        let (size, may_change) =
            (current.people.size(), states_that_may_change(&current.parameters));
        let work_per_visit = 40 + 8 * current.zones.list.len();
        for y in 0..size.height {
            let visits = step.visit_row(&current, y, may_change);
            context.spend((size.width + visits * work_per_visit) as u64).await;
        }
        context.spend(WORK_PER_STEP).await;
        Ok(step.finish(&current, generation + 1))
    })
}

/// A bit for each state. A person in any other state changes only by being infected.
fn states_that_may_change(parameters: &EpidemicParameters) -> u32 {
    1 << EXPOSED
        | 1 << INFECTIOUS
        | u32::from(parameters.vaccination > 0.0) << SUSCEPTIBLE
        | u32::from(parameters.waning > 0.0) << RECOVERED
}

impl EpidemicStep {
    /// Returns how many people it visited. The loop is slower if it is inlined into the async block.
    #[inline(never)]
    fn visit_row(&mut self, current: &Population, y: usize, may_change: u32) -> usize {
        let (mut visits, skips_susceptible) = (0, may_change >> SUSCEPTIBLE & 1 == 0);
        for (index, people) in current.people.row(y).chunks(GROUP).enumerate() {
            // Early in an epidemic, most groups are wholly susceptible.
            if skips_susceptible && people.first_chunk() == Some(&[SUSCEPTIBLE; GROUP]) {
                continue;
            }
            for (x, &person) in (GROUP * index..).zip(people) {
                if may_change >> state(person) & 1 == 1 {
                    self.visit(current, Point::new(x as i64, y as i64), person);
                    visits += 1;
                }
            }
        }
        visits
    }

    fn finish(self, current: &Population, next_generation: u64) -> Population {
        let mut next = self.next;
        next.forecast.step(&current.parameters, current.people.size().area());
        next.tallies.record_peak(next_generation);
        if current.tallies.ill() > 0 && next.tallies.ill() == 0 {
            next.tallies.ended_at = next_generation;
        }
        next
    }

    fn visit(&mut self, current: &Population, at: Point, person: u8) {
        let parameters = &current.parameters;
        if state(person) == INFECTIOUS {
            self.make_contacts(current, at);
        }
        let next =
            match state(person) {
                SUSCEPTIBLE => {
                    // An infection in the same step wins, whether it is drawn before or after.
                    if !self.happens(parameters.vaccination) || self.next.people.get(at) != person {
                        return;
                    }
                    VACCINATED
                }
                RECOVERED if self.happens(parameters.waning) => SUSCEPTIBLE_AGAIN,
                RECOVERED => return,
                _ if is_in(current, HOSPITAL, at) && self.happens(parameters.cure) => RECOVERED,
                EXPOSED if parameters.ends_incubation(person) => INFECTIOUS,
                INFECTIOUS if parameters.ends_illness(person) => {
                    if self.happens(parameters.fatality) { DEAD } else { RECOVERED }
                }
                _ => person + ONE_STEP,
            };
        if matches!(next, RECOVERED | DEAD) {
            self.next.tallies.finished_cases += 1;
            self.next.tallies.caused_by_finished += u64::from(self.next.caused.get(at));
            self.next.caused.set(at, 0);
        }
        self.next.put(at, next);
    }

    fn make_contacts(&mut self, current: &Population, from: Point) {
        let (parameters, board) = (&current.parameters, current.people.size().rect());
        let transmission = Chance::new(parameters.transmission);
        for (dx, dy) in NEIGHBOURS {
            // Most contacts infect nobody, so the transmission is drawn before the target.
            if !self.random.hits(transmission) {
                continue;
            }
            let to = if self.happens(parameters.travel) {
                let mut anywhere = |side: i64| i64::from(self.random.below(side as u32));
                Point::new(anywhere(board.width), anywhere(board.height))
            } else if parameters.wrap {
                board.wrapped(from.offset(dx, dy))
            } else {
                from.offset(dx, dy)
            };
            let victim = current.people.get(to);
            if state(victim) != SUSCEPTIBLE || is_case(self.next.people.get(to)) {
                continue;
            }
            let is_quarantined = is_in(current, QUARANTINE, from) || is_in(current, QUARANTINE, to);
            if !(is_quarantined && self.happens(parameters.quarantine)) {
                self.next.tallies.record_infection(victim);
                self.next.put(to, parameters.new_case());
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
