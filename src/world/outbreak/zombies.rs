//! What zombies do in a step, apart from biting.

use super::cell::{CITIZEN, JUST_CURED};
use super::compass::Heading;
use super::step::Step;
use super::tallies::{INSIDE, OUTSIDE};
use super::town::{Spot, Town};
use super::zones;

/// A route's byte holds the code of its heading in the low four bits, and then these flags.
const HEADING: u8 = 15;
const IS_HOMING: u8 = 1 << 4;
/// Where the zombie began its last step: outside or inside the dead zones.
const WAS_AT: [u8; 2] = [1 << 5, 1 << 6];

impl Step {
    #[inline(always)]
    pub fn decide_zombie(&mut self, town: &Town, spot: Spot) {
        let (route, place) = (self.routes[spot.index], self.place_of(spot.index));
        self.tallies.zombie_steps[place] += 1;
        self.tallies.zombie_stays[place] += u64::from(route & WAS_AT[place] == 0);
        if self.ground[spot.index].cures() && self.random.hits(town.rules.cure) {
            self.put(spot.index, JUST_CURED);
            self.routes[spot.index] = 0;
            self.tallies.cured += 1;
            return;
        }
        let course = if let Some(heading) = self.hunt(town, spot) {
            heading.code()
        } else if let Some(heading) = self.go_home(town, spot, route) {
            heading.code() | IS_HOMING
        } else if place == INSIDE {
            self.leave(town, spot).code()
        } else {
            self.roam(town, spot, route).code()
        };
        self.routes[spot.index] = course | WAS_AT[place];
    }

    #[inline(always)]
    fn hunt(&mut self, town: &Town, spot: Spot) -> Option<Heading> {
        if town.tallies.count(CITIZEN) == 0 {
            return None;
        }
        let (dx, dy) =
            self.survey.nearest_prey(spot.x, spot.y, town.rules.sight, &mut self.random)?;
        let heading = Heading::along(dx, dy, &mut self.random);
        if dx.abs() > 1 || dy.abs() > 1 {
            self.push_on(town, spot, heading);
        }
        Some(heading)
    }

    fn leave(&mut self, town: &Town, spot: Spot) -> Heading {
        let heading = zones::way_out(&town.zones.list, spot.point(), &mut self.random);
        // A zone can reach past the board's edge, where no way leads out.
        if self.walk(town, spot, heading) {
            return heading;
        }
        let heading = Heading::any(&mut self.random);
        self.walk(town, spot, heading);
        heading
    }

    /// A zombie whose way is blocked gives up, so that no queue forms around the zone.
    #[inline(always)]
    fn go_home(&mut self, town: &Town, spot: Spot, route: u8) -> Option<Heading> {
        let is_homing = route & IS_HOMING != 0
            || self.place_of(spot.index) == OUTSIDE && self.random.hits(town.rules.homing);
        if !is_homing {
            return None;
        }
        let heading = zones::way_home(&town.zones.list, spot.point(), &mut self.random)?;
        self.walk(town, spot, heading).then_some(heading)
    }

    #[inline(always)]
    fn roam(&mut self, town: &Town, spot: Spot, route: u8) -> Heading {
        let mut heading = Heading::from_code(route & HEADING, &mut self.random);
        if self.random.hits(town.rules.turn) {
            [heading, _] = heading.sides(&mut self.random);
        }
        if self.walk(town, spot, heading) { heading } else { Heading::any(&mut self.random) }
    }
}
