//! The population as a [`Model`]: edited, stepped, counted and drawn.

use super::forecast::MeanField;
use super::look::{self, PREDICTION};
use super::person::{self, *};
use super::population::Population;
use super::rules::Rules;
use super::step;
use super::tallies::Tallies;
use crate::base::{BoxFuture, Budget, JobContext, Point, Result, Size, Window};
use crate::engine::ByteBoard;
use crate::format::scene::damaged;
use crate::format::{Scene, SceneText};
use crate::settings::Settings;
use crate::settings::common::board_size;
use crate::world::Zones;
use crate::world::pending_step::PendingStep;
use crate::world::{Forecast, Model, Report, RunStage, RunState};
use std::rc::Rc;

#[derive(Clone)]
pub struct Epidemic {
    now: Rc<Population>,
    shows_prediction: bool,
    pending_step: PendingStep<Population>,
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
            forecast: MeanField::empty(size.area()),
        };
        now.tallies.cells[usize::from(EMPTY)] = size.area() as u64;
        let shows_prediction = settings.is_on(&PREDICTION);
        Self { now: now.into(), shows_prediction, pending_step: PendingStep::NONE }
    }

    /// The population, with any step that was begun from it forgotten.
    fn edit(&mut self) -> &mut Population {
        self.pending_step.cancel();
        Rc::make_mut(&mut self.now)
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
            let once_ill =
                |people: &ByteBoard| people.cells().iter().filter(|&&it| was_ill(it)).count();
            let before = once_ill(&now.people);
            now.people.resize(size);
            now.tallies.forget_ill((before - once_ill(&now.people)) as u64);
            now.caused.resize(size);
            now.zones.clamp_to(size);
            now.recount();
        }
        Ok(())
    }

    fn randomize<'a>(
        &'a mut self,
        settings: &'a Settings,
        context: &'a JobContext,
    ) -> BoxFuture<'a, ()> {
        Box::pin(self.edit().populate(settings, context))
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target {
            let start = || step::job(self.now.clone(), *generation);
            let Some(next) = self.pending_step.advance(budget, start)? else { break };
            self.now = next.into();
            *generation += 1;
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
        } else if was_ill(state) {
            now.tallies.first_cases += u64::from(!was_ill(old));
        } else {
            now.tallies.forget_ill(was_ill(old).into());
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

    fn forecasts(&self) -> Vec<Forecast> {
        let predict = |state: u8| Forecast {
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
        2 * self.size().area() + size_of::<Population>() + MeanField::BYTES
    }

    fn write<'a>(&'a self, scene: &'a mut SceneText, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            scene.put_layer("people", self.now.people.cells(), context).await?;
            scene.put_layer("caused", self.now.caused.cells(), context).await?;
            scene.put_numbers("tallies", &self.now.tallies.clone().running().map(|tally| *tally));
            scene.put_layer("forecast", &self.now.forecast.to_bytes(), context).await
        })
    }

    fn read<'a>(&'a mut self, scene: &'a Scene, context: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async {
            let (size, now) = (self.size(), self.edit());
            let people = scene.layer("people", size.area(), context).await?;
            if !people.iter().all(|&person| person::is_valid(person)) {
                return Err(damaged("people"));
            }
            now.tallies.recount(&people);
            now.people = ByteBoard::from_cells(size, people);
            let caused = scene.layer("caused", size.area(), context).await?;
            now.caused = ByteBoard::from_cells(size, caused);
            let forecast = scene.layer("forecast", MeanField::BYTES, context).await?;
            now.forecast = MeanField::from_bytes(&forecast).ok_or_else(|| damaged("forecast"))?;
            scene.read_numbers("tallies", &mut now.tallies.running())
        })
    }

    fn zones(&self) -> Option<&Zones> {
        Some(&self.now.zones)
    }

    fn zones_mut(&mut self) -> Option<&mut Zones> {
        Some(&mut self.edit().zones)
    }

    fn run_state(&self) -> RunState {
        let tallies = &self.now.tallies;
        let ended_at = Some(tallies.ended_at).filter(|&step| step > 0);
        let has_cases = tallies.ill() > 0;
        let message = match ended_at {
            Some(step) => {
                Some(format!("The epidemic is over: its last case ended at step {step}."))
            }
            None if tallies.cases > 0 && !has_cases => {
                Some("The epidemic is over: no case is left.".into())
            }
            None => None,
        };
        let stage = if has_cases { RunStage::Running } else { RunStage::Settled };
        RunState { stage, message, pause_at: ended_at }
    }

    fn report(&self) -> Option<Report> {
        Some(self.now.tallies.report(&self.now.rules))
    }

    fn figure(&self, name: &str) -> Option<f64> {
        (name == "share_infected").then(|| self.now.tallies.share_ever_infected())
    }
}
