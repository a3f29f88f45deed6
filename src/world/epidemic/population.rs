//! Everything that a step reads and changes.

use super::forecast::MeanField;
use super::person::{INFECTIOUS, SUSCEPTIBLE, VACCINATED};
use super::rules::{self, Rules};
use super::tallies::Tallies;
use crate::base::{JobContext, Point, Random, Result};
use crate::engine::ByteBoard;
use crate::settings::Settings;
use crate::world::Zones;

#[derive(Clone)]
pub struct Population {
    pub people: ByteBoard,
    /// For each case, how many others it has caused so far.
    pub caused: ByteBoard,
    pub zones: Zones,
    pub rules: Rules,
    pub tallies: Tallies,
    pub forecast: MeanField,
}

impl Population {
    #[inline(always)]
    pub fn put(&mut self, at: Point, person: u8) {
        self.tallies.replace(self.people.get(at), person);
        self.people.set(at, person);
    }

    /// Deals out exactly as many vaccinations and first cases as the settings ask for.
    pub async fn populate(&mut self, settings: &Settings, context: &JobContext) -> Result<()> {
        let (board, mut random) = (self.people.size().rect(), Random::for_start(self.rules.seed));
        let homes = random.soup(board, self.rules.density)?;
        let mut left = homes.population() as u32;
        let mut vaccinated = (settings.number(&rules::VACCINATED) * f64::from(left)).round() as u32;
        let mut cases = settings.whole(&rules::INITIAL_CASES).min(left - vaccinated);
        (self.tallies.cases, self.tallies.first_cases) = (cases.into(), cases.into());
        for band in board.bands() {
            for home in homes.clipped(band).points() {
                let (lot, mut person) = (random.below(left), SUSCEPTIBLE);
                if lot < vaccinated {
                    (person, vaccinated) = (VACCINATED, vaccinated - 1);
                } else if lot < vaccinated + cases {
                    (person, cases) = (INFECTIOUS, cases - 1);
                }
                self.people.set(home, person);
                left -= 1;
            }
            context.report(band.bottom() as f64 / board.height as f64);
            context.spend(20 * (band.width * band.height) as u64).await;
        }
        self.recount();
        self.tallies.note_peak(0);
        Ok(())
    }

    pub fn recount(&mut self) {
        self.tallies.recount(self.people.cells());
        self.forecast = MeanField::of(self.people.cells());
    }
}
