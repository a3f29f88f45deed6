//! The chart's data: the counts over a run, thinned so that a run of any length fits the same
//! memory.

use crate::base::grouped;
use crate::world::Model;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use ts_rs::TS;

/// At this many samples, every other one is dropped and they are taken half as often.
const MAX_SAMPLES: usize = 2048;
const MAX_CHANGES: usize = 32;
const MAX_RETIRED: usize = 64;
/// Dash patterns, so that lines differ by more than colour. They repeat if there are more lines.
const DASHES: [&[u8]; 6] = [&[], &[7, 3], &[14, 2], &[9, 3, 2, 3], &[4, 4], &[12, 7]];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Series {
    generations: Vec<u64>,
    /// For each count and then each forecast, its value in every sample.
    columns: Vec<Vec<f64>>,
    /// The names of further columns: counts that the world had under other rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    retired: Vec<String>,
    /// The generations between samples, less one.
    gap: u64,
    changes: Vec<ChartMark>,
    /// The series of a run that went another way, to compare with.
    pub earlier: Option<Rc<Self>>,
}

/// Something that the user changed in mid-run.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ChartMark {
    pub generation: f64,
    pub subject: String,
    /// The subject's new value.
    pub value: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Chart {
    pub generations: Vec<f64>,
    pub lines: Vec<ChartLine>,
    pub changes: Vec<ChartMark>,
    pub earlier: Option<Box<Self>>,
}

#[derive(Debug, Serialize, TS)]
pub struct ChartLine {
    pub name: String,
    /// The lengths of the line's dashes and gaps.
    pub dash: &'static [u8],
    pub values: Vec<f64>,
    /// The highest value and when it came, in words that claim no more than the samples show.
    pub high: String,
    pub predicted: Option<Vec<f64>>,
}

impl Series {
    /// Takes a sample if one is due, and returns the generation of the next.
    pub fn record(&mut self, generation: u64, world: &dyn Model) -> u64 {
        if self.generations.last().is_none_or(|last| generation > last + self.gap) {
            self.push(generation, world);
            if self.generations.len() >= MAX_SAMPLES {
                self.thin();
            }
        }
        self.generations.last().map_or(generation, |last| last + self.gap + 1).max(generation + 1)
    }

    /// Adds a mark. An edit that `began` at an earlier generation, as a drag during play does,
    /// keeps a single mark. The mark stays where the run first went another way, so that Compare
    /// leaves out the whole edit.
    pub fn mark(&mut self, change: ChartMark, began: u64) {
        let is_same_edit =
            |old: &&mut ChartMark| old.subject == change.subject && old.generation >= began as f64;
        if let Some(old) = self.changes.iter_mut().find(is_same_edit) {
            old.value = change.value;
            return;
        }
        if self.changes.len() == MAX_CHANGES {
            self.changes.remove(0);
        }
        self.changes.push(change);
    }

    /// Reorders the columns for a world whose counts had the names `from`, and get the names `to`.
    pub fn rearrange(&mut self, from: &[String], to: &[String]) {
        if from == to {
            return;
        }
        let names = from.iter().cloned().chain(std::mem::take(&mut self.retired));
        let mut named: Vec<_> = names.zip(std::mem::take(&mut self.columns)).collect();
        for name in to {
            let old = named.iter().position(|(old, _)| old == name).map(|at| named.remove(at).1);
            self.columns.push(old.unwrap_or_else(|| vec![0.0; self.generations.len()]));
        }
        named.retain(|(_, column)| column.iter().any(|&count| count > 0.0));
        for (name, column) in named.into_iter().take(MAX_RETIRED) {
            self.retired.push(name);
            self.columns.push(column);
        }
        if let Some(earlier) = &mut self.earlier {
            Rc::make_mut(earlier).rearrange(from, to);
        }
    }

    /// A chart of the samples before `generation`, and of the present `world`.
    pub fn chart(&self, generation: u64, world: &dyn Model, names: &[String]) -> Chart {
        let mut series = self.clone();
        series.forget_from(generation);
        series.push(generation, world);
        let mut chart = series.to_chart(names);
        let predicted = series.columns.into_iter().skip(names.len());
        for (forecast, values) in world.forecasts().into_iter().zip(predicted) {
            chart.lines[forecast.line].predicted = forecast.is_shown.then_some(values);
        }
        chart
    }

    /// The counts and then the forecasts at a generation, if they were sampled without rounding.
    pub fn sample(&self, generation: u64) -> Option<Vec<u128>> {
        let index = self.generations.binary_search(&generation).ok()?;
        let columns = &self.columns[..self.columns.len() - self.retired.len()];
        let exact = |value: f64| Some(value as u128).filter(|&it| it < 1 << f64::MANTISSA_DIGITS);
        columns.iter().map(|column| exact(column[index])).collect()
    }

    /// The whole series up to the present `world`, or `None` if the run has no samples.
    pub fn for_comparison(&self, generation: u64, world: &dyn Model) -> Option<Rc<Self>> {
        let mut complete = Self { earlier: None, ..self.clone() };
        if complete.generations.last()? < &generation {
            complete.push(generation, world);
        }
        Some(complete.into())
    }

    /// Whether the series could belong to this world. A stored one may be damaged.
    pub fn is_valid_for(&self, world: &dyn Model) -> bool {
        let samples = self.generations.len();
        let lines = world.counts().len() + world.forecasts().len() + self.retired.len();
        let has_all_columns =
            self.columns.len() == lines || self.columns.is_empty() && samples == 0;
        let is_valid_too =
            |earlier: &Self| !earlier.generations.is_empty() && earlier.is_valid_for(world);
        has_all_columns
            && self.columns.iter().all(|column| column.len() == samples)
            && self.generations.is_sorted()
            && self.generations.iter().chain([&self.gap]).all(|&number| number < 1 << 62)
            && self.earlier.as_deref().is_none_or(is_valid_too)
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
        counts.extend(world.forecasts().iter().map(|forecast| forecast.count));
        counts.extend(self.retired.iter().map(|_| 0.0));
        self.columns.resize(counts.len(), Vec::new());
        self.generations.push(generation);
        for (column, count) in self.columns.iter_mut().zip(counts) {
            column.push(count);
        }
    }

    /// Keeps every other sample, and each line's highest.
    fn thin(&mut self) {
        let highs: Vec<_> = self.columns.iter().map(|column| highest(column)).collect();
        let is_kept = |sample: &usize| sample.is_multiple_of(2) || highs.contains(sample);
        let kept: Vec<_> = (0..self.generations.len()).filter(is_kept).collect();
        self.generations = kept.iter().map(|&sample| self.generations[sample]).collect();
        for column in &mut self.columns {
            *column = kept.iter().map(|&sample| column[sample]).collect();
        }
        self.gap = 2 * self.gap + 1;
    }

    fn to_chart(&self, names: &[String]) -> Chart {
        let line = |(index, (name, values)): (usize, (&String, &Vec<f64>))| ChartLine {
            name: name.clone(),
            dash: DASHES[index % DASHES.len()],
            values: values.clone(),
            high: self.describe_high(values),
            predicted: None,
        };
        Chart {
            generations: self.generations.iter().map(|&sampled| sampled as f64).collect(),
            lines: names.iter().zip(&self.columns).enumerate().map(line).collect(),
            changes: self.changes.clone(),
            earlier: self.earlier.as_ref().map(|earlier| earlier.to_chart(names).into()),
        }
    }

    fn describe_high(&self, values: &[f64]) -> String {
        let (first, last) = (self.generations[0], self.generations[values.len() - 1]);
        let since = if first > 0 { format!(" since {}:", grouped(first)) } else { String::new() };
        let (highest_value, when) = (values[highest(values)], self.generations[highest(values)]);
        let highest_value = grouped(highest_value as u128);
        if last - first < values.len() as u64 {
            format!("high{since} {highest_value} at {}", grouped(when))
        } else {
            format!("high{since} at least {highest_value}")
        }
    }
}

/// The index of the first highest value.
fn highest(values: &[f64]) -> usize {
    (0..values.len()).fold(0, |best, at| if values[at] > values[best] { at } else { best })
}
