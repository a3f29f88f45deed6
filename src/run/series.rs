//! The counts over a run, thinned so that any length of run fits the same memory.

use crate::format::table;
use crate::world::Model;
use serde::Serialize;
use ts_rs::TS;

/// With this many samples, every other one goes and they are taken half as often.
const MAX_SAMPLES: usize = 2048;
const MAX_CHANGES: usize = 32;
/// Lines differ by more than colour. Past the last of these, they begin again.
const DASHES: [&[u8]; 6] = [&[], &[7, 3], &[14, 2], &[9, 3, 2, 3], &[4, 4], &[12, 7]];

#[derive(Clone, Default)]
pub struct Series {
    generations: Vec<u64>,
    /// For each count and then each prediction, its value in every sample.
    columns: Vec<Vec<f64>>,
    /// The generations between samples, less one.
    gap: u64,
    changes: Vec<ChartMark>,
}

/// Something that the user changed in mid-run.
#[derive(Debug, Clone, Serialize, TS)]
pub struct ChartMark {
    pub generation: f64,
    pub subject: String,
    /// What it became.
    pub value: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Chart {
    pub generations: Vec<f64>,
    pub lines: Vec<ChartLine>,
    pub changes: Vec<ChartMark>,
}

#[derive(Debug, Serialize, TS)]
pub struct ChartLine {
    pub name: String,
    /// The lengths of its strokes and gaps.
    pub dash: &'static [u8],
    pub values: Vec<f64>,
    /// The first sample with the highest value.
    pub highest: usize,
    pub predicted: Option<Vec<f64>>,
}

impl Series {
    /// Takes a sample if one is due, and returns the generation of the next.
    pub fn record(&mut self, generation: u64, world: &dyn Model) -> u64 {
        if self.generations.last().is_none_or(|last| generation > last + self.gap) {
            self.push(generation, world);
            if self.generations.len() == MAX_SAMPLES {
                self.thin();
            }
        }
        self.generations.last().map_or(generation, |last| last + self.gap + 1).max(generation + 1)
    }

    pub fn mark(&mut self, change: ChartMark, continues: bool) {
        self.changes.pop_if(|last| continues && last.subject == change.subject);
        self.changes
            .retain(|old| old.subject != change.subject || old.generation != change.generation);
        if self.changes.len() == MAX_CHANGES {
            self.changes.remove(0);
        }
        self.changes.push(change);
    }

    /// The samples so far, and the present.
    pub fn chart(&self, generation: u64, world: &dyn Model, names: &[String]) -> Chart {
        let mut series = self.clone();
        series.forget_from(generation);
        series.push(generation, world);
        let mut columns = series.columns.into_iter();
        let counts = names.iter().cloned().zip(&mut columns).enumerate();
        let mut lines: Vec<_> =
            counts.map(|(index, (name, values))| ChartLine::new(index, name, values)).collect();
        for (prediction, values) in world.predictions().into_iter().zip(columns) {
            lines[prediction.line].predicted = prediction.is_shown.then_some(values);
        }
        let generations = series.generations.iter().map(|&sampled| sampled as f64).collect();
        Chart { generations, lines, changes: series.changes }
    }

    /// Drops the samples from `generation` on, and the marks after it.
    pub fn forget_from(&mut self, generation: u64) {
        let kept = self.generations.partition_point(|&sampled| sampled < generation);
        self.generations.truncate(kept);
        self.columns.iter_mut().for_each(|column| column.truncate(kept));
        self.changes.retain(|change| change.generation <= generation as f64);
    }

    pub fn bytes(&self) -> usize {
        8 * self.generations.len() * (1 + self.columns.len())
    }

    fn push(&mut self, generation: u64, world: &dyn Model) {
        let mut counts: Vec<_> = world.counts().iter().map(|&count| count as f64).collect();
        counts.extend(world.predictions().iter().map(|prediction| prediction.count));
        self.columns.resize(counts.len(), Vec::new());
        self.generations.push(generation);
        for (column, count) in self.columns.iter_mut().zip(counts) {
            column.push(count);
        }
    }

    fn thin(&mut self) {
        self.generations = self.generations.iter().copied().step_by(2).collect();
        for column in &mut self.columns {
            *column = column.iter().copied().step_by(2).collect();
        }
        self.gap = 2 * self.gap + 1;
    }
}

impl ChartLine {
    fn new(index: usize, name: String, values: Vec<f64>) -> Self {
        let higher =
            |best: usize, sample: usize| if values[sample] > values[best] { sample } else { best };
        let dash = DASHES[index % DASHES.len()];
        Self { name, dash, highest: (0..values.len()).fold(0, higher), values, predicted: None }
    }
}

impl Chart {
    pub fn to_csv(&self) -> String {
        let mut columns = vec![("generation".to_owned(), &self.generations)];
        for ChartLine { name, values, predicted, .. } in &self.lines {
            columns.push((name.to_string(), values));
            columns.extend(predicted.iter().map(|values| (format!("{name}_predicted"), values)));
        }
        let headings = columns.iter().map(|(name, _)| name.clone()).collect();
        let row = |sample: usize| {
            columns.iter().map(|(_, values)| (values[sample] as u128).to_string()).collect()
        };
        table::csv(std::iter::once(headings).chain((0..self.generations.len()).map(row)))
    }
}
