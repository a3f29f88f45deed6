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
    let watches =
        run.world.is_settled().is_some() || matches!(measure, Measure::Peak(_) | Measure::Duration);
    loop {
        match (measure, run.world.engine()) {
            (Measure::Peak(name), _) => peak = sum(&run.world, &[name]).max(peak),
            (Measure::Duration, Ok(board)) => {
                if let Some(first) = seen_at.insert(board.fingerprint(), run.generation) {
                    return Ok(first as f64);
                }
            }
            _ => {}
        }
        let has_ended = || matches!(measure, Measure::Duration) && run.world.ending().is_some();
        let is_settled = run.world.is_settled().unwrap_or_else(has_ended);
        if is_settled || run.generation == steps {
            break;
        }
        run.reach(if watches { run.generation + 1 } else { steps }, pacer).await?;
        pacer.spend(200 + run.world.bytes() as u64 / 4).await;
    }
    Ok(match (measure, &run.world) {
        (Measure::Final(names), world) => sum(world, names),
        (Measure::ShareInfected, world) => world.figure("share_infected").unwrap_or_default(),
        (Measure::Peak(_), _) => peak,
        (Measure::Duration, _) => run.generation as f64,
        (_, world) => world.population() as f64 / world.size().area() as f64,
    })
}

fn sum(world: &World, names: &[&str]) -> f64 {
    let named = world.counts().into_iter().filter(|(name, _)| names.contains(name));
    named.map(|(_, count)| count as f64).sum()
}
