//! What becomes of citizens in a step.

use super::cell::{self, CITIZEN, EMPTY, IMMUNE, JUST_INFECTED, ZOMBIE};
use super::compass::{Heading, Lottery};
use super::step::Step;
use super::survey::Neighbours;
use super::tallies::{INSIDE, OUTSIDE};
use super::town::{Spot, Town};
use super::zones;

impl Step {
    /// For an empty cell with three citizens around it.
    #[inline(always)]
    pub fn give_birth(&mut self, spot: Spot) {
        if self.place_of(spot.index) == OUTSIDE {
            self.put(spot.index, CITIZEN);
            self.tallies.births[OUTSIDE] += 1;
        }
    }

    #[inline(always)]
    pub fn decide_citizen(&mut self, town: &Town, spot: Spot, neighbours: Neighbours) {
        let place = self.place_of(spot.index);
        self.tallies.citizen_steps[place] += 1;
        if neighbours.has_zombies() && self.is_bitten(town, spot) {
            self.put(spot.index, JUST_INFECTED);
            self.tallies.infected[place] += 1;
        } else if place == INSIDE {
            self.face_the_zone(town, spot);
        } else if !matches!(neighbours.citizens(), 2 | 3) {
            self.die(spot, OUTSIDE);
        } else if self.ground[spot.index].is_near_dead() && self.random.hits(town.rules.stray) {
            self.stray_in(town, spot);
        }
    }

    /// Every zombie around has a try, and one of those that succeed grows stronger.
    fn is_bitten(&mut self, town: &Town, spot: Spot) -> bool {
        let mut biters = Lottery::EMPTY;
        for heading in Heading::all() {
            let Some(index) = town.beside(spot, heading) else { continue };
            let neighbour = town.cells.cells()[index];
            let bite = town.rules.bite[usize::from(cell::victims(neighbour))];
            if cell::state(neighbour) == ZOMBIE && self.random.hits(bite) {
                biters.enter(index, &mut self.random);
            }
        }
        let Some(biter) = biters.winner else { return false };
        // It may have been cured in this same step.
        if cell::state(self.cells[biter]) == ZOMBIE {
            self.cells[biter] = cell::fed(self.cells[biter]);
        }
        true
    }

    fn face_the_zone(&mut self, town: &Town, spot: Spot) {
        if self.random.hits(town.rules.immunity) {
            self.put(spot.index, IMMUNE);
            self.tallies.immunised += 1;
        } else if self.random.hits(town.rules.escape) {
            let outward = zones::way_out(&town.zones.list, spot.point(), &mut self.random);
            self.push_on(town, spot, outward);
        } else {
            self.die(spot, INSIDE);
        }
    }

    fn stray_in(&mut self, town: &Town, spot: Spot) {
        let mut ways_in = Lottery::EMPTY;
        for heading in Heading::all() {
            if town.room_beside(spot, heading).is_some_and(|to| self.place_of(to) == INSIDE) {
                ways_in.enter(heading, &mut self.random);
            }
        }
        if let Some(heading) = ways_in.winner {
            self.walk(town, spot, heading);
        }
    }

    #[inline(always)]
    fn die(&mut self, spot: Spot, place: usize) {
        self.put(spot.index, EMPTY);
        self.tallies.deaths[place] += 1;
    }
}
