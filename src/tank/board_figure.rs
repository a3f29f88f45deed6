//! Which runs and generations a figure of the board shows.

use super::Tank;
use crate::base::{Job, Result, ensure_memory};
use crate::run::Run;
use crate::run::comparison::{Differences, PINNED_RUN, PRESENT_RUN};
use crate::view::{BoardFigure, LabelledRun, read_generations, suggested_generations, thumbnail};

impl Tank {
    /// A job that paints the typed list of `generations`, or else the present one. It works on
    /// copies, whatever becomes of the tank in the meantime.
    pub fn board_figure(
        &self,
        generations: Option<&str>,
        with_pinned: bool,
    ) -> Result<Job<BoardFigure>> {
        let (run, pinned) = (self.run(), self.pinned_run_so_far().filter(|_| with_pinned));
        let generations = generations.map_or(Ok(vec![run.generation]), read_generations)?;
        ensure_memory(2 * (run.world.bytes() + pinned.map_or(0, |it| it.world.bytes())))?;
        let labelled = |label, run: &Run| LabelledRun { label, run: run.clone() };
        let runs = match pinned {
            Some(pinned) => vec![labelled(PINNED_RUN, pinned), labelled(PRESENT_RUN, run)],
            None => vec![labelled("", run)],
        };
        let differences =
            pinned.and(self.differences()).map_or_else(Vec::new, Differences::sentences);
        Ok(Job::new(async move |context| {
            BoardFigure::paint(runs, generations, differences, &context).await
        }))
    }

    /// A job that gives a small PNG of the present board, as a `data:` address.
    pub fn thumbnail(&self) -> Result<Job<String>> {
        ensure_memory(self.run().world.bytes())?;
        let run = self.run().clone();
        Ok(Job::new(async move |context| thumbnail(run, &context).await))
    }

    pub(super) fn suggested_generations(&self) -> String {
        let runs: Vec<_> = self.pinned_run_so_far().into_iter().chain([self.run()]).collect();
        suggested_generations(&runs)
    }
}
