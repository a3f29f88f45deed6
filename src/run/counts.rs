//! The counts of every step of a run, as CSV. Steps that the chart did not keep are replayed.

use super::Run;
use super::moment::Moment;
use crate::base::{JobContext, Result, ensure_memory, fail, grouped};
use crate::format::{MAX_FILE_BYTES, table};
use crate::world::{Model, Spec};

/// Spreadsheets hold about this many rows.
const MOST_STEPS: u64 = 1_000_000;
const WORK_PER_FIELD: u64 = 300;
const ADVICE: &str = "go back to an earlier generation, or use lifetank run --to counts";

impl Run {
    /// A row for each generation from the first to the present.
    pub async fn counts_csv(mut self, context: &JobContext) -> Result<String> {
        self.keep_frame();
        let first = *self.generations().start();
        let steps = self.generation - first;
        if steps > MOST_STEPS {
            let (most, steps) = (grouped(MOST_STEPS), grouped(steps));
            fail!("the CSV holds at most {most} steps, and this run has {steps}; {ADVICE}");
        }
        let columns = columns(&self.spec, &*self.world);
        let mut csv = row("generation".into(), columns.iter().map(|column| column.name.clone()));
        let mut replay = None;
        for generation in first..=self.generation {
            let values = self.values_at(generation, &mut replay, context).await?;
            let field = |column: &Column| {
                let value = values.get(column.place).copied().flatten();
                value.map(|value| value.to_string()).unwrap_or_default()
            };
            let row = row(generation.to_string(), columns.iter().map(field));
            if csv.len() + row.len() > MAX_FILE_BYTES {
                fail!("the CSV would pass 64 MiB at generation {}; {ADVICE}", grouped(generation));
            }
            if csv.len() + row.len() > csv.capacity() {
                ensure_memory(2 * csv.capacity())?;
            }
            csv += &row;
            context.report((generation - first) as f64 / (steps + 1) as f64);
            context.spend(WORK_PER_FIELD * (5 + columns.len() as u64)).await;
        }
        Ok(csv)
    }

    /// Says which steps the CSV leaves empty, if there are any.
    pub fn lost_counts(&self) -> Option<String> {
        let gap = self.timeline.gap(self.generation);
        let is_lost = |&generation: &u64| self.series.sample(generation).is_none();
        let (first, last) = (gap.clone().find(is_lost)?, gap.clone().rfind(is_lost)?);
        Some(format!(
            "From generation {} to {}, only the steps that the chart kept have counts. The others \
             cannot be replayed, as your earliest edits were forgotten to save memory.",
            grouped(first),
            grouped(last)
        ))
    }

    /// The counts and then the predictions. A count is missing if the rules of the time did not
    /// have it, or if it cannot be had again. `replay` is where the last call left off.
    async fn values_at(
        &self,
        generation: u64,
        replay: &mut Option<Moment>,
        context: &JobContext,
    ) -> Result<Vec<Option<u128>>> {
        if generation == self.generation {
            return Ok(values(&*self.world, &self.spec, &self.spec));
        }
        let sample = self.series.sample(generation);
        if self.timeline.gap(self.generation).contains(&generation) {
            return Ok(sample.into_iter().flatten().map(Some).collect());
        }
        let (keyframe, _) = self.timeline.changes_to(generation)?;
        if let Some(sample) = sample {
            let was_counted = |place: usize| {
                self.spec.counts.get(place).is_none_or(|name| keyframe.spec.counts.contains(name))
            };
            let value = |(place, value)| was_counted(place).then_some(value);
            return Ok(sample.into_iter().enumerate().map(value).collect());
        }
        // A later keyframe may hold an edit, so the replay goes on from there.
        replay.take_if(|moment| moment.generation < keyframe.at());
        let moment = replay.get_or_insert_with(|| keyframe.moment.clone());
        moment.reach(generation, context).await?;
        context.spend(moment.world.bytes() as u64 / 4).await;
        Ok(values(&*moment.world, &keyframe.spec, &self.spec))
    }
}

struct Column {
    name: String,
    /// Its index among the counts and predictions.
    place: usize,
}

/// Each count, followed by its prediction if that is shown.
fn columns(spec: &Spec, world: &dyn Model) -> Vec<Column> {
    let (forecasts, mut columns) = (world.forecasts(), Vec::new());
    for (line, name) in spec.counts.iter().enumerate() {
        columns.push(Column { name: name.clone(), place: line });
        if let Some(index) = forecasts.iter().position(|it| it.line == line && it.is_shown) {
            let place = spec.counts.len() + index;
            columns.push(Column { name: format!("{name}_predicted"), place });
        }
    }
    columns
}

/// The counts that `wanted` names and then the predictions, of a world that ran under `spec`.
fn values(world: &dyn Model, spec: &Spec, wanted: &Spec) -> Vec<Option<u128>> {
    let counts = world.counts();
    let count = |name| spec.counts.iter().position(|own| own == name).map(|at| counts[at]);
    let forecasts = world.forecasts().into_iter().map(|it| Some(it.count as u128));
    wanted.counts.iter().map(count).chain(forecasts).collect()
}

fn row(first: String, others: impl Iterator<Item = String>) -> String {
    table::csv([std::iter::once(first).chain(others).collect()])
}
