//! The state of an Epidemic board: everything that a step reads and changes.

use super::mean_field::MeanField;
use super::parameters::{self, EpidemicParameters};
use super::person::{INFECTIOUS, SUSCEPTIBLE, VACCINATED};
use super::tallies::EpidemicTallies;
use crate::base::{JobContext, Point, Random, Result};
use crate::engine::ByteBoard;
use crate::settings::Settings;
use crate::world::Zones;

#[derive(Clone)]
pub struct Population {
    pub people: ByteBoard,
    /// For each ill person, how many others they have infected so far.
    pub caused: ByteBoard,
    pub zones: Zones,
    pub parameters: EpidemicParameters,
    pub tallies: EpidemicTallies,
    pub forecast: MeanField,
}

impl Population {
    #[inline(always)]
    pub fn put(&mut self, at: Point, person: u8) {
        self.tallies.replace(self.people.get(at), person);
        self.people.set(at, person);
    }

    /// Fills an empty board, with exactly as many vaccinated and infectious people as the settings
    /// ask for.
    pub async fn populate(&mut self, settings: &Settings, context: &JobContext) -> Result<()> {
        let (board, mut random) =
            (self.people.size().rect(), Random::for_start(self.parameters.seed));
        let homes = random.soup(board, self.parameters.density)?;
        let mut remaining = homes.population() as u32;
        let mut vaccinated =
            (settings.number(&parameters::VACCINATED) * f64::from(remaining)).round() as u32;
        let mut cases = settings.whole(&parameters::INITIAL_CASES).min(remaining - vaccinated);
        (self.tallies.cases, self.tallies.ever_infected) = (cases.into(), cases.into());
        for band in board.bands() {
            for home in homes.clipped(band).points() {
                let (draw, mut person) = (random.below(remaining), SUSCEPTIBLE);
                if draw < vaccinated {
                    (person, vaccinated) = (VACCINATED, vaccinated - 1);
                } else if draw < vaccinated + cases {
                    (person, cases) = (INFECTIOUS, cases - 1);
                }
                self.people.set(home, person);
                remaining -= 1;
            }
            context.report(band.bottom() as f64 / board.height as f64);
            context.spend(20 * (band.width * band.height) as u64).await;
        }
        self.recount();
        self.tallies.record_peak(0);
        Ok(())
    }

    pub fn recount(&mut self) {
        self.tallies.recount(self.people.cells());
        self.forecast = MeanField::of(self.people.cells());
    }
}
