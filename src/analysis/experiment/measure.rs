//! One run of an experiment, down to a number.

use super::plan::Measure;
use crate::analysis::Run;
use crate::base::{Pacer, Result};
use crate::world::World;
use rustc_hash::FxHashMap;

pub async fn measure(measure: Measure, world: World, steps: u64, pacer: &Pacer) -> Result<f64> {
    let mut run = Run { world, generation: 0 };
    let mut peak = 0.0;
    let mut seen_at = FxHashMap::default();
    let is_epidemic = matches!(run.world, World::Epidemic(_));
    let watches = is_epidemic || matches!(measure, Measure::Peak(_) | Measure::Duration);
    loop {
        match (measure, run.world.life()) {
            (Measure::Peak(name), _) => peak = sum(&run.world, &[name]).max(peak),
            (Measure::Duration, Ok(board)) => {
                if let Some(first) = seen_at.insert(board.fingerprint(), run.generation) {
                    return Ok(first as f64);
                }
            }
            _ => {}
        }
        let is_settled = match &run.world {
            // Nothing that is measured changes after the last case.
            World::Epidemic(epidemic) => !epidemic.has_cases(),
            world => matches!(measure, Measure::Duration) && world.ending().is_some(),
        };
        if is_settled || run.generation == steps {
            break;
        }
        run.reach(if watches { run.generation + 1 } else { steps }, pacer).await?;
        pacer.spend(200 + run.world.bytes() as u64 / 4).await;
    }
    Ok(match (measure, &run.world) {
        (Measure::Final(names), world) => sum(world, names),
        (Measure::ShareInfected, World::Epidemic(epidemic)) => epidemic.share_ever_infected(),
        (Measure::Peak(_), _) => peak,
        (Measure::Duration, _) => run.generation as f64,
        (_, world) => world.population() as f64 / world.size().area() as f64,
    })
}

fn sum(world: &World, names: &[&str]) -> f64 {
    let named = world.counts().into_iter().filter(|(name, _)| names.contains(name));
    named.map(|(_, count)| count as f64).sum()
}
