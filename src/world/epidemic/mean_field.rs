//! The well-mixed forecast: the expected numbers if everyone met everyone, with no space and no
//! zones.

use super::parameters::{CONTACTS, EpidemicParameters};
use super::person::*;

/// The expected number of people for each value of a person's byte.
#[derive(Clone)]
pub struct MeanField(Box<[f64; 256]>);

impl MeanField {
    /// The length of [`Self::to_bytes`].
    pub const BYTES: usize = size_of::<[f64; 256]>();

    pub fn empty(cells: usize) -> Self {
        let mut forecast = Self(Box::new([0.0; 256]));
        forecast.add(EMPTY, cells as f64);
        forecast
    }

    pub fn of(people: &[u8]) -> Self {
        let mut forecast = Self::empty(0);
        people.iter().for_each(|&person| forecast.add(person, 1.0));
        forecast
    }

    pub fn count(&self, state: u8) -> f64 {
        self.0.iter().skip(state.into()).step_by(ONE_STEP.into()).sum()
    }

    /// Follows an edit that turned `old` into `new`. If less than one person like `old` is
    /// expected, all the numbers shrink in proportion.
    pub fn replace(&mut self, old: u8, new: u8) {
        if self.0[usize::from(old)] >= 1.0 {
            self.add(old, -1.0);
        } else {
            let kept = 1.0 - 1.0 / self.0.iter().sum::<f64>().max(1.0);
            self.0.iter_mut().for_each(|number| *number *= kept);
        }
        self.add(new, 1.0);
    }

    pub fn step(&mut self, parameters: &EpidemicParameters, cells: usize) {
        let exposure = CONTACTS * parameters.transmission * self.count(INFECTIOUS) / cells as f64;
        let infection = 1.0 - chance_of_none(exposure);
        let before = std::mem::replace(self, Self::empty(0));
        for (person, &number) in (0..=u8::MAX).zip(&*before.0).filter(|(_, number)| **number > 0.0)
        {
            let (next, other, chance) = match state(person) {
                SUSCEPTIBLE => {
                    self.add(parameters.new_case(), number * infection);
                    self.split(
                        number * (1.0 - infection),
                        (person, VACCINATED, parameters.vaccination),
                    );
                    continue;
                }
                EXPOSED if parameters.ends_incubation(person) => (INFECTIOUS, EMPTY, 0.0),
                INFECTIOUS if parameters.ends_illness(person) => {
                    (RECOVERED, DEAD, parameters.fatality)
                }
                EXPOSED | INFECTIOUS => (person + ONE_STEP, EMPTY, 0.0),
                RECOVERED => (person, SUSCEPTIBLE_AGAIN, parameters.waning),
                _ => (person, EMPTY, 0.0),
            };
            self.split(number, (next, other, chance));
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut forecast = Self::empty(0);
        for (number, &bytes) in forecast.0.iter_mut().zip(bytes.as_chunks().0) {
            *number = Some(f64::from_le_bytes(bytes)).filter(|read| *read >= 0.0)?;
        }
        // Steps preserve the total, so this also bounds every number that is saved later.
        (forecast.0.iter().sum::<f64>() < 1e12).then_some(forecast)
    }

    /// Adds `number` people, who become `other` with this `chance` and otherwise `usual`.
    fn split(&mut self, number: f64, (usual, other, chance): (u8, u8, f64)) {
        self.add(usual, number * (1.0 - chance));
        self.add(other, number * chance);
    }

    fn add(&mut self, person: u8, number: f64) {
        self.0[usize::from(person)] += number;
    }
}

/// e^−mean, the Poisson chance of no events. It is computed by squaring, as `exp` may round
/// differently on each platform.
fn chance_of_none(mean: f64) -> f64 {
    const SQUARINGS: u32 = 20;
    let part = (mean / f64::from(1 << SQUARINGS)).min(1.0);
    (0..SQUARINGS).fold(1.0 - part, |power, _| power * power)
}
