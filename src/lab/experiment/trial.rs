//! One run of an experiment, which gives one number.

use super::sample::RunResult;
use crate::base::{JobContext, Result};
use crate::run::{Run, WorldSnapshot};
use crate::settings::Settings;
use crate::world::{Measure, Model, RunStage, Spec, Zones};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Everything that determines the result, so that trials can run anywhere and in any order.
pub struct Trial {
    pub spec: Rc<Spec>,
    pub settings: Settings,
    /// The user's zones, which replace the world's default ones.
    pub zones: Option<Zones>,
    pub steps: u64,
    pub measure: Measure,
}

impl Trial {
    pub async fn start(&self, context: &JobContext) -> Result<Run> {
        Run::empty(self.spec.clone(), self.settings.clone(), self.zones.clone())?
            .seeded(context)
            .await
    }

    pub async fn result(self, context: JobContext) -> Result<RunResult> {
        let world = self.start(&context).await?.world;
        context.spend(10_000).await;

        let (mut moment, measure) = (WorldSnapshot { world, generation: 0 }, &self.measure);
        let (mut peak, mut seen_at) = (0.0, FxHashMap::default());
        // Only an engine gains by taking many steps at once. Other worlds may settle on the way.
        let sees_every_step = moment.world.as_pattern_model().is_none()
            || matches!(measure, Measure::Peak(_) | Measure::Duration);
        let has_ended = loop {
            let world = &*moment.world;
            match measure {
                Measure::Peak(name) => peak = self.sum(world, std::slice::from_ref(name)).max(peak),
                Measure::Duration => {
                    let fingerprint = moment.fingerprint().ok();
                    if let Some(first) =
                        fingerprint.and_then(|hash| seen_at.insert(hash, moment.generation))
                    {
                        return Ok(Some(first as f64));
                    }
                }
                _ => {}
            }
            let has_ended = match world.run_state().stage {
                RunStage::Running => false,
                RunStage::Ended => matches!(measure, Measure::Duration),
                RunStage::Settled => true,
            };
            if has_ended || moment.generation == self.steps {
                break has_ended;
            }
            moment
                .reach(if sees_every_step { moment.generation + 1 } else { self.steps }, &context)
                .await?;
            context.spend(200 + moment.world.bytes() as u64 / 4).await;
        };
        let world = &*moment.world;
        Ok(Some(match measure {
            Measure::Final(names) => self.sum(world, names),
            Measure::FinalDensity => world.population() as f64 / world.size().area() as f64,
            Measure::Figure(name) => world.figure(name).unwrap_or_default(),
            Measure::Peak(_) => peak,
            Measure::Duration if has_ended => moment.generation as f64,
            Measure::Duration => return Ok(None),
        }))
    }

    fn sum(&self, world: &dyn Model, names: &[String]) -> f64 {
        let counts = self.spec.counts.iter().zip(world.counts());
        counts.filter(|(name, _)| names.contains(name)).map(|(_, count)| count as f64).sum()
    }
}
