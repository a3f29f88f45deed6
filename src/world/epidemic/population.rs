//! Everything that a step reads and changes.

use super::forecast::Forecast;
use super::rules::Rules;
use super::tallies::Tallies;
use crate::base::Point;
use crate::engine::ByteBoard;
use crate::world::Zones;

#[derive(Clone)]
pub struct Population {
    pub people: ByteBoard,
    /// For each case, how many others it has caused so far.
    pub caused: ByteBoard,
    pub zones: Zones,
    pub rules: Rules,
    pub tallies: Tallies,
    pub forecast: Forecast,
}

impl Population {
    #[inline(always)]
    pub fn put(&mut self, at: Point, person: u8) {
        self.tallies.replace(self.people.get(at), person);
        self.people.set(at, person);
    }

    pub fn recount(&mut self) {
        self.tallies.recount(self.people.cells());
        self.forecast = Forecast::of(self.people.cells());
    }
}
