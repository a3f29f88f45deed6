//! The counts over a run, thinned so that any length of run fits the same memory.

use crate::world::Model;
use serde::Serialize;

/// With this many samples, every other one goes and they are taken half as often.
const MAX_SAMPLES: usize = 2048;

#[derive(Clone, Default)]
pub struct Series {
    generations: Vec<u64>,
    /// For each count, its value in every sample.
    columns: Vec<Vec<f64>>,
    /// The generations between samples, less one.
    gap: u64,
}

#[derive(Debug, Serialize)]
pub struct Chart {
    pub generations: Vec<f64>,
    pub lines: Vec<ChartLine>,
}

#[derive(Debug, Serialize)]
pub struct ChartLine {
    pub name: &'static str,
    pub values: Vec<f64>,
    /// The first sample with the highest value.
    pub highest: usize,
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

    /// The samples so far, and the present.
    pub fn chart(&self, generation: u64, world: &dyn Model) -> Chart {
        let mut series = self.clone();
        series.forget_from(generation);
        series.push(generation, world);
        let lines = world.counts().into_iter().zip(series.columns);
        Chart {
            generations: series.generations.iter().map(|&generation| generation as f64).collect(),
            lines: lines.map(|((name, _), values)| ChartLine::new(name, values)).collect(),
        }
    }

    pub fn forget_from(&mut self, generation: u64) {
        let kept = self.generations.partition_point(|&sampled| sampled < generation);
        self.generations.truncate(kept);
        self.columns.iter_mut().for_each(|column| column.truncate(kept));
    }

    pub fn bytes(&self) -> usize {
        8 * self.generations.len() * (1 + self.columns.len())
    }

    fn push(&mut self, generation: u64, world: &dyn Model) {
        let counts = world.counts();
        self.columns.resize(counts.len(), Vec::new());
        self.generations.push(generation);
        for (column, (_, count)) in self.columns.iter_mut().zip(counts) {
            column.push(count as f64);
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
    fn new(name: &'static str, values: Vec<f64>) -> Self {
        let higher =
            |best: usize, sample: usize| if values[sample] > values[best] { sample } else { best };
        Self { name, highest: (0..values.len()).fold(0, higher), values }
    }
}

impl Chart {
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("generation");
        self.lines.iter().for_each(|line| csv += &format!(",{}", line.name));
        for (sample, &generation) in self.generations.iter().enumerate() {
            csv += &format!("\n{}", generation as u64);
            self.lines.iter().for_each(|line| csv += &format!(",{}", line.values[sample] as u128));
        }
        csv + "\n"
    }
}
