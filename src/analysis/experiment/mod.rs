//! Many seeded runs, over a range of one setting.

mod measure;
mod plan;

pub use plan::{Offer, Plan};

use crate::base::{Budget, Decimal, Job, Result, fail, grouped, quoted};
use crate::format::table;
use crate::settings::common::{INFINITE, SEED, board_size};
use crate::settings::{Kind, Setting, Settings};
use crate::world::life;
use crate::world::{Spec, Zones};
use plan::Outcome;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;

const MAX_VALUES: u32 = 101;
const MAX_SEEDS: u32 = 100;
const MAX_STEPS: u32 = 100_000;
/// A larger board cannot be filled within one slice.
const MAX_CELLS: u64 = 1024 * 1024;
/// In billions of cells stepped. Either takes a few minutes.
const MAX_LIFE_WORK: u64 = 1000;
const MAX_OTHER_WORK: u64 = 50;

pub struct Experiment {
    design: Rc<Design>,
    /// Every value with seed 1, then every value with seed 2, and so on.
    results: Rc<RefCell<Vec<f64>>>,
    job: Job<()>,
}

struct Design {
    spec: &'static Spec,
    settings: Settings,
    zones: Option<Zones>,
    varied: &'static Setting,
    values: Vec<f64>,
    seeds: u32,
    steps: u64,
    outcome: &'static Outcome,
}

/// The runs so far at one value.
#[derive(Debug, PartialEq, Serialize)]
pub struct Sample {
    pub value: f64,
    /// By seed, from 1.
    pub runs: Vec<f64>,
    pub mean: Option<f64>,
    /// The standard deviation.
    pub spread: f64,
}

impl Experiment {
    /// `zones` are the user's own, in place of the world's usual ones.
    pub fn new(
        spec: &'static Spec,
        settings: &Settings,
        zones: Option<Zones>,
        plan: &Plan,
    ) -> Result<Self> {
        let design = Rc::new(Design::new(spec, settings, zones, plan)?);
        design.check_size()?;
        let results = Rc::new(RefCell::new(Vec::new()));
        let (shared_design, shared_results) = (design.clone(), results.clone());
        let job = Job::new(|pacer| async move {
            let design = shared_design;
            for seed in 1..=design.seeds {
                for &value in &design.values {
                    let settings = design.settings_for(value, seed)?;
                    let mut world = design.spec.board(&settings, design.zones_for(value)?)?;
                    world.randomize(&settings)?;
                    pacer.spend(10_000 + 10 * world.size().area() as u64).await;
                    let result =
                        measure::measure(design.outcome.measure, world, design.steps, &pacer);
                    let result = result.await?;
                    shared_results.borrow_mut().push(result);
                }
            }
            Ok(())
        });
        Ok(Self { design, results, job })
    }

    /// Returns the share of the runs that are done.
    pub fn advance(&mut self, mut budget: Budget) -> Result<f64> {
        if self.done() < self.design.runs() {
            self.job.advance(&mut budget)?;
        }
        Ok(self.done() as f64 / self.design.runs() as f64)
    }

    pub fn samples(&self) -> Vec<Sample> {
        let (results, values) = (self.results.borrow(), &self.design.values);
        let sample = |(index, &value)| {
            let runs: Vec<f64> =
                results.iter().skip(index).step_by(values.len()).copied().collect();
            let count = runs.len() as f64;
            let mean = runs.iter().sum::<f64>() / count.max(1.0);
            let squares: f64 = runs.iter().map(|run| (run - mean) * (run - mean)).sum();
            let spread = (squares / (count - 1.0).max(1.0)).sqrt();
            Sample { value, mean: (count > 0.0).then_some(mean), spread, runs }
        };
        values.iter().enumerate().map(sample).collect()
    }

    /// One row for each run.
    pub fn to_csv(&self) -> String {
        let Design { spec, varied, steps, outcome, .. } = &*self.design;
        let mut rows =
            vec![["world", varied.name, "seed", "step_limit", outcome.name].map(String::from)];
        for Sample { value, runs, .. } in self.samples() {
            for (seed, result) in (1..).zip(runs) {
                let row: [&dyn ToString; 5] =
                    [&spec.name, &Decimal(value), &seed, steps, &Decimal(result)];
                rows.push(row.map(ToString::to_string));
            }
        }
        table::csv(rows.into_iter().map(Vec::from))
    }

    /// All that one of its runs starts from.
    pub fn start_of(
        &self,
        value: f64,
        seed: u32,
    ) -> Result<(&'static Spec, Settings, Option<Zones>)> {
        let design = &self.design;
        Ok((design.spec, design.settings_for(value, seed)?, design.zones_for(value)?))
    }

    fn done(&self) -> u64 {
        self.results.borrow().len() as u64
    }
}

impl Design {
    fn new(
        spec: &'static Spec,
        settings: &Settings,
        zones: Option<Zones>,
        plan: &Plan,
    ) -> Result<Self> {
        let Some(offer) = Offer::of(spec).filter(|_| !settings.is_on(&INFINITE)) else {
            fail!("experiments need Life on a bounded board, Outbreak or Epidemic");
        };
        let varied = settings.declaration(&plan.setting)?;
        if offer.settings.iter().all(|variable| variable.name != varied.name) {
            fail!("an experiment cannot vary {}", varied.name);
        }
        let Some(outcome) = offer.outcomes.iter().find(|outcome| outcome.name == plan.outcome)
        else {
            fail!("the {} world has no outcome {}", spec.name, quoted(&plan.outcome));
        };
        for end in [plan.from, plan.to] {
            settings.with(varied, end.into())?;
        }
        Ok(Self {
            spec,
            settings: settings.clone(),
            zones,
            varied,
            values: spaced(plan, count("values", plan.values, MAX_VALUES)?, &varied.kind),
            seeds: count("seeds", plan.seeds, MAX_SEEDS)?,
            steps: count("steps", plan.steps, MAX_STEPS)?.into(),
            outcome,
        })
    }

    fn check_size(&self) -> Result<()> {
        let mut work = 0;
        for &value in &self.values {
            let cells = board_size(&self.settings_for(value, 0)?).area() as u64;
            if cells > MAX_CELLS {
                fail!("an experiment's board may have at most {} cells", grouped(MAX_CELLS));
            }
            work += cells * self.steps * u64::from(self.seeds);
        }
        let limit = if self.spec.name == life::SPEC.name { MAX_LIFE_WORK } else { MAX_OTHER_WORK };
        let billions = work.div_ceil(1_000_000_000);
        if billions > limit {
            fail!(
                "cells × steps × runs comes to {} billion, and the limit in this world is {} billion",
                grouped(billions),
                grouped(limit)
            );
        }
        Ok(())
    }

    fn runs(&self) -> u64 {
        self.values.len() as u64 * u64::from(self.seeds)
    }

    fn settings_for(&self, value: f64, seed: u32) -> Result<Settings> {
        self.settings.with(self.varied, value.into())?.with(&SEED, seed.into())
    }

    /// A radius reshapes the user's zones only when it changes, so it starts from another value.
    fn zones_for(&self, value: f64) -> Result<Option<Zones>> {
        let (Some(_), &Kind::Slider { min, max, .. }) = (&self.zones, &self.varied.kind) else {
            return Ok(self.zones.clone());
        };
        let other = if value == f64::from(min) { max } else { min };
        let mut world =
            self.spec.board(&self.settings_for(other.into(), 0)?, self.zones.clone())?;
        world.configure(&self.settings_for(value, 0)?)?;
        Ok(world.arranged_zones())
    }
}

fn count(what: &str, number: f64, most: u32) -> Result<u32> {
    if number.fract() != 0.0 || !(1.0..=most.into()).contains(&number) {
        fail!("an experiment takes from 1 to {} {what}, not {}", grouped(most), Decimal(number));
    }
    Ok(number as u32)
}

/// Rising values across the plan's range. Whole numbers that round to the same are tried once.
fn spaced(plan: &Plan, count: u32, kind: &Kind) -> Vec<f64> {
    let (low, high) = (plan.from.min(plan.to), plan.from.max(plan.to));
    let value = |index| {
        let exact = low + (high - low) * f64::from(index) / f64::from((count - 1).max(1));
        if matches!(kind, Kind::Share { .. }) { Decimal(exact).rounded() } else { exact.round() }
    };
    let mut values: Vec<f64> = (0..count).map(value).collect();
    values.dedup();
    values
}
