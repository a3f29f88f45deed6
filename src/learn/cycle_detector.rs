//! Notices that a board repeats, by comparing the generations that are shown.

use crate::base::{Budget, Job};
use crate::editor::Document;
use crate::lab::Cycle;
use crate::run::Run;
use crate::settings::common::RULE;

const MAX_SEEN: usize = 4096;

/// Valid until the next edit.
#[derive(Default)]
pub struct CycleDetector {
    /// The generation and fingerprint of the boards that were shown lately.
    seen: Vec<(u64, u64)>,
    tracing: Option<Job<Option<Cycle>>>,
    is_finished: bool,
    pub cycle: Option<Cycle>,
}

impl CycleDetector {
    /// Records the present board. Once a board repeats, works on finding the cycle's period and
    /// start.
    pub fn observe(&mut self, document: &mut Document, budget: &mut Budget) {
        if !self.is_finished
            && self.tracing.is_none()
            && let Some(distance) = self.distance_to_repeat(document.run())
        {
            let (present, past) =
                (document.run().snapshot(), document.run_mut_untracked().snapshots_since_edit());
            self.tracing = Some(Job::new(|context| Cycle::trace(present, past, distance, context)));
        }
        // A search that runs out of memory has nothing to report.
        let traced =
            self.tracing.as_mut().and_then(|job| job.advance(budget).unwrap_or(Some(None)));
        if let Some(cycle) = traced {
            *self = Self { is_finished: true, cycle, ..Self::default() };
        }
    }

    /// Whether [`Self::observe`] has work left, even if the board stands still.
    pub fn is_tracing(&self) -> bool {
        self.tracing.is_some()
    }

    fn distance_to_repeat(&mut self, run: &Run) -> Option<u64> {
        let (seen, engine) = (&mut self.seen, run.world.as_pattern_model()?.engine());
        let depends_on_generation = run.settings.rule(&RULE).odd_line_rule().is_some();
        if depends_on_generation || seen.last().is_some_and(|last| last.0 == run.generation) {
            return None;
        }
        let last_seen =
            |fingerprint| seen.iter().rfind(|board| board.1 == fingerprint).map(|board| board.0);
        // A huge board is not worth a fingerprint until its population has come round again.
        let is_huge = !run.world.is_infinite() && run.world.size().area() > 4096 * 4096;
        let population = engine.population() as u64;
        let is_new = is_huge && last_seen(population).is_none();
        let fingerprint = if is_new { population } else { engine.fingerprint() };
        let earlier = last_seen(fingerprint);
        if seen.len() == MAX_SEEN {
            seen.remove(0);
        }
        seen.push((run.generation, fingerprint));
        Some(run.generation - earlier?)
    }
}
