//! The counts and measures of one generation after another, in columns for a program.

use super::Run;
use crate::base::{Column, Columns, Result, ensure_memory, fail, grouped};

const MAX_NUMBERS: u64 = 100_000_000;

pub struct History {
    generations: Vec<i64>,
    counts: Vec<(String, Vec<i64>)>,
    measures: Vec<(String, Vec<f64>)>,
}

impl History {
    /// A history with the run's present generation, and with room for `steps` more.
    pub fn begin(run: &Run, steps: u64) -> Result<Self> {
        let (counts, measures) = (&run.spec.counts, &run.spec.measures);
        let columns = (1 + counts.len() + measures.len()) as u64;
        if steps >= MAX_NUMBERS / columns {
            let (limit, steps) = (grouped(MAX_NUMBERS / columns - 1), grouped(steps));
            fail!("a history of this world can have at most {limit} steps, not {steps}");
        }
        let rows = steps as usize + 1;
        // Whoever takes the columns copies them.
        ensure_memory(2 * size_of::<f64>() * rows * columns as usize)?;
        let mut history = Self {
            generations: Vec::with_capacity(rows),
            counts: empty_columns(counts, rows),
            measures: empty_columns(measures, rows),
        };
        history.record(run).map(|()| history)
    }

    /// Adds a whole row, or none.
    pub fn record(&mut self, run: &Run) -> Result<()> {
        // A link may hold a run whose Workshop text changes at a later generation.
        if !has_names(&self.counts, &run.spec.counts)
            || !has_names(&self.measures, &run.spec.measures)
        {
            fail!("the counts or measures change at generation {}", grouped(run.generation));
        }
        let counts = run.world.counts();
        if counts.iter().any(|&count| count > i64::MAX as u128) {
            fail!("a count is too large for a 64-bit column");
        }
        self.generations.push(run.generation as i64);
        for ((_, column), count) in self.counts.iter_mut().zip(counts) {
            column.push(count as i64);
        }
        for ((_, column), measure) in self.measures.iter_mut().zip(run.world.measures()) {
            column.push(measure);
        }
        Ok(())
    }

    /// A Workshop text may give a count or a measure the name of an earlier column. It then gets a
    /// suffix.
    pub fn into_columns(self) -> Columns {
        let counts = self.counts.into_iter().map(|(name, it)| (name, Column::Whole(it)));
        let measures = self.measures.into_iter().map(|(name, it)| (name, Column::Real(it)));
        let mut columns = vec![("generation".to_owned(), Column::Whole(self.generations))];
        for (mut name, column) in counts.chain(measures) {
            while columns.iter().any(|(earlier, _)| *earlier == name) {
                name.push('_');
            }
            columns.push((name, column));
        }
        columns
    }
}

fn empty_columns<T>(names: &[String], rows: usize) -> Vec<(String, Vec<T>)> {
    names.iter().map(|name| (name.clone(), Vec::with_capacity(rows))).collect()
}

fn has_names<T>(columns: &[(String, T)], names: &[String]) -> bool {
    columns.iter().map(|(name, _)| name).eq(names)
}
