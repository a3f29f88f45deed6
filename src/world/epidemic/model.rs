//! The population as a [`Model`]: edited, stepped, counted and drawn.

use super::forecast::Forecast;
use super::look::{self, PREDICTION};
use super::person::{self, *};
use super::population::Population;
use super::rules::{self, Rules};
use super::step::Step;
use super::tallies::Tallies;
use crate::base::{Budget, Point, Random, Result, Size, Window};
use crate::engine::ByteBoard;
use crate::format::Scene;
use crate::format::scene::damaged;
use crate::settings::Settings;
use crate::settings::common::board_size;
use crate::world::Zones;
use crate::world::{Model, Prediction, Report};

pub struct Epidemic {
    now: Population,
    shows_prediction: bool,
    unfinished: Option<Box<Step>>,
}

impl Clone for Epidemic {
    fn clone(&self) -> Self {
        Self { now: self.now.clone(), unfinished: None, ..*self }
    }
}

impl Epidemic {
    pub fn new(settings: &Settings) -> Self {
        let size = board_size(settings);
        let mut now = Population {
            people: ByteBoard::new(size),
            caused: ByteBoard::new(size),
            zones: Zones::default(),
            rules: Rules::of(settings),
            tallies: Tallies::default(),
            forecast: Forecast::empty(size.area()),
        };
        now.tallies.cells[usize::from(EMPTY)] = size.area() as u64;
        Self { now, shows_prediction: settings.is_on(&PREDICTION), unfinished: None }
    }

    /// The population, with any step that was begun from it forgotten.
    fn edit(&mut self) -> &mut Population {
        self.unfinished = None;
        &mut self.now
    }
}

impl Model for Epidemic {
    fn size(&self) -> Size {
        self.now.people.size()
    }

    fn configure(&mut self, settings: &Settings) -> Result<()> {
        self.shows_prediction = settings.is_on(&PREDICTION);
        let (size, now) = (board_size(settings), self.edit());
        now.rules = Rules::of(settings);
        if size != now.people.size() {
            now.people.resize(size);
            now.caused.resize(size);
            now.zones.keep_on(size);
            now.recount();
        }
        Ok(())
    }

    /// Deals out exactly as many vaccinations and first cases as the settings ask for.
    fn randomize(&mut self, settings: &Settings) -> Result<()> {
        let now = self.edit();
        let mut random = Random::for_start(now.rules.seed);
        let homes = random.soup(now.people.size().rect(), now.rules.density)?;
        let mut left = homes.population() as u32;
        let mut vaccinated = (settings.number(&rules::VACCINATED) * f64::from(left)).round() as u32;
        let mut cases = settings.whole(&rules::INITIAL_CASES).min(left - vaccinated);
        (now.tallies.cases, now.tallies.first_cases) = (cases.into(), cases.into());
        for home in homes.points() {
            let (lot, mut person) = (random.below(left), SUSCEPTIBLE);
            if lot < vaccinated {
                (person, vaccinated) = (VACCINATED, vaccinated - 1);
            } else if lot < vaccinated + cases {
                (person, cases) = (INFECTIOUS, cases - 1);
            }
            now.people.set(home, person);
            left -= 1;
        }
        now.recount();
        now.tallies.note_peak(0);
        Ok(())
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target {
            let mut step = (self.unfinished.take())
                .unwrap_or_else(|| Box::new(Step::new(&self.now, *generation)));
            if !step.work(&self.now, budget) {
                self.unfinished = Some(step);
                break;
            }
            *generation += 1;
            step.finish(&mut self.now, *generation);
            budget.spend(1000);
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn get(&self, point: Point) -> u8 {
        state(self.now.people.get(point))
    }

    fn set(&mut self, point: Point, state: u8) -> Result<()> {
        let now = self.edit();
        let old = now.people.get(point);
        if is_case(state) && !is_case(old) {
            now.tallies.note_infection(old);
            now.tallies.ended_at = 0;
        }
        now.put(point, state);
        now.caused.set(point, 0);
        now.forecast.replace(old, state);
        Ok(())
    }

    /// The living.
    fn population(&self) -> u128 {
        (self.now.tallies.people() - self.now.tallies.count(DEAD)).into()
    }

    fn counts(&self) -> Vec<u128> {
        let tallies = &self.now.tallies;
        tallies.cells[1..=VACCINATED.into()]
            .iter()
            .chain([&tallies.cases])
            .map(|&count| count.into())
            .collect()
    }

    fn predictions(&self) -> Vec<Prediction> {
        let predict = |state: u8| Prediction {
            line: usize::from(state) - 1,
            count: self.now.forecast.count(state).round(),
            is_shown: self.shows_prediction,
        };
        vec![predict(SUSCEPTIBLE), predict(INFECTIOUS)]
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.now.people.draw(window, buffer, &look::show);
    }

    fn bytes(&self) -> usize {
        2 * self.size().area() + size_of::<Self>()
    }

    fn write(&self, scene: &mut Scene) -> Result<()> {
        scene.put_layer("people", self.now.people.cells());
        scene.put_layer("caused", self.now.caused.cells());
        scene.put_numbers("tallies", &self.now.tallies.clone().running().map(|tally| *tally));
        scene.put_layer("forecast", &self.now.forecast.to_bytes());
        Ok(())
    }

    fn read(&mut self, scene: &Scene) -> Result<()> {
        let (size, now) = (self.size(), self.edit());
        let people = scene.layer("people", size.area())?;
        if !people.iter().all(|&person| person::is_valid(person)) {
            return Err(damaged("people"));
        }
        now.tallies.recount(&people);
        now.people = ByteBoard::from_cells(size, people);
        now.caused = ByteBoard::from_cells(size, scene.layer("caused", size.area())?);
        now.forecast = Forecast::from_bytes(&scene.layer("forecast", size_of::<Forecast>())?)
            .ok_or_else(|| damaged("forecast"))?;
        scene.read_numbers("tallies", &mut now.tallies.running())
    }

    fn zones(&self) -> Option<&Zones> {
        Some(&self.now.zones)
    }

    fn zones_mut(&mut self) -> Option<&mut Zones> {
        Some(&mut self.edit().zones)
    }

    fn ending(&self) -> Option<String> {
        let step = self.now.tallies.ended_at;
        (step > 0).then(|| format!("The epidemic is over: its last case ended at step {step}."))
    }

    fn report(&self) -> Option<Report> {
        Some(self.now.tallies.report(&self.now.rules))
    }

    fn is_settled(&self) -> Option<bool> {
        Some(self.now.tallies.ill() == 0)
    }

    fn figure(&self, name: &str) -> Option<f64> {
        (name == "share_infected").then(|| self.now.tallies.share_ever_infected())
    }
}
