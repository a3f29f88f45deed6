//! The counts of every step of a run, as CSV. Steps that the chart did not keep are replayed.

use super::Run;
use super::snapshot::WorldSnapshot;
use crate::base::{JobContext, Result, ensure_memory, fail, grouped};
use crate::format::{MAX_FILE_BYTES, table};
use crate::world::{Model, Spec};

/// Spreadsheets hold about this many rows.
const MAX_STEPS: u64 = 1_000_000;
const WORK_PER_FIELD: u64 = 300;
const ADVICE: &str = "go back to an earlier generation, or use lifetank run --to counts";

/// A row for each generation from the first to the present.
pub async fn counts_csv(mut run: Run, context: &JobContext) -> Result<String> {
    run.record_keyframe();
    let first = *run.generations().start();
    let steps = run.generation - first;
    if steps > MAX_STEPS {
        let (limit, steps) = (grouped(MAX_STEPS), grouped(steps));
        fail!("the CSV holds at most {limit} steps, and this run has {steps}; {ADVICE}");
    }
    let columns = columns(&run.spec, &*run.world);
    let mut csv = row("generation".into(), columns.iter().map(|column| column.name.clone()));
    let mut replay = None;
    for generation in first..=run.generation {
        let values = values_at(&run, generation, &mut replay, context).await?;
        let field = |column: &Column| {
            let value = values.get(column.index).copied().flatten();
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
pub fn lost_counts(run: &Run) -> Option<String> {
    let gap = run.timeline.gap(run.generation);
    let is_lost = |&generation: &u64| run.series.sample(generation).is_none();
    let (first, last) = (gap.clone().find(is_lost)?, gap.clone().rfind(is_lost)?);
    Some(format!(
        "From generation {} to {}, only the steps that the chart kept have counts. The others \
         cannot be replayed, as your earliest edits were forgotten to save memory.",
        grouped(first),
        grouped(last)
    ))
}

/// The counts and then the forecasts at `generation`. A count is missing if the rules of that time
/// did not have it, or if it cannot be replayed. `replay` is where the last call left off.
async fn values_at(
    run: &Run,
    generation: u64,
    replay: &mut Option<WorldSnapshot>,
    context: &JobContext,
) -> Result<Vec<Option<u128>>> {
    if generation == run.generation {
        return Ok(values(&*run.world, &run.spec, &run.spec));
    }
    let sample = run.series.sample(generation);
    if run.timeline.gap(run.generation).contains(&generation) {
        return Ok(sample.into_iter().flatten().map(Some).collect());
    }
    let (keyframe, _) = run.timeline.keyframe_for(generation)?;
    if let Some(sample) = sample {
        let was_counted = |index: usize| {
            run.spec.counts.get(index).is_none_or(|name| keyframe.spec.counts.contains(name))
        };
        let value = |(index, value)| was_counted(index).then_some(value);
        return Ok(sample.into_iter().enumerate().map(value).collect());
    }
    // A later keyframe may hold an edit, so the replay goes on from there.
    replay.take_if(|snapshot| snapshot.generation < keyframe.generation());
    let snapshot = replay.get_or_insert_with(|| keyframe.snapshot.clone());
    snapshot.reach(generation, context).await?;
    context.spend(snapshot.world.bytes() as u64 / 4).await;
    Ok(values(&*snapshot.world, &keyframe.spec, &run.spec))
}

struct Column {
    name: String,
    /// The column's index among the counts and forecasts.
    index: usize,
}

/// A column for each count, followed by its forecast if that is shown.
fn columns(spec: &Spec, world: &dyn Model) -> Vec<Column> {
    let (forecasts, mut columns) = (world.forecasts(), Vec::new());
    for (line, name) in spec.counts.iter().enumerate() {
        columns.push(Column { name: name.clone(), index: line });
        if let Some(forecast) = forecasts.iter().position(|it| it.line == line && it.is_shown) {
            let index = spec.counts.len() + forecast;
            columns.push(Column { name: format!("{name}_predicted"), index });
        }
    }
    columns
}

/// The counts that `wanted` names and then the forecasts, from a world that ran under `spec`.
fn values(world: &dyn Model, spec: &Spec, wanted: &Spec) -> Vec<Option<u128>> {
    let counts = world.counts();
    let count = |name| spec.counts.iter().position(|own| own == name).map(|index| counts[index]);
    let forecasts = world.forecasts().into_iter().map(|it| Some(it.count as u128));
    wanted.counts.iter().map(count).chain(forecasts).collect()
}

fn row(first: String, others: impl Iterator<Item = String>) -> String {
    table::csv([std::iter::once(first).chain(others).collect()])
}
