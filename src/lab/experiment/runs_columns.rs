//! An experiment's runs as typed columns: those of its CSV that differ from row to row.

use super::results::{ExperimentResults, RunResult};
use super::runs_csv::headings;
use crate::base::{Column, Columns, Decimal};
use crate::settings::Value;

struct Row<'a> {
    condition: usize,
    run: usize,
    result: &'a RunResult,
    point: usize,
}

impl ExperimentResults {
    /// The varied settings, the seed, the step if there are curves, and the outcomes.
    pub fn runs_columns(&self) -> Columns {
        let (design, rows) = (&*self.design, self.rows());
        let mut columns = Vec::from_iter((0..design.varied.len()).map(|setting| {
            let values = rows.iter().filter_map(|row| design.values_of(row.condition).nth(setting));
            setting_column(values.map(|(varied, index)| &varied.values[index]).collect())
        }));
        let seeds = rows.iter().map(|row| design.condition_and_seed(row.run).1.into());
        columns.push(Column::Whole(seeds.collect()));
        if design.timing.interval().is_some() {
            let steps = rows.iter().filter_map(|row| design.timing.step_of(row.point));
            columns.push(Column::Whole(steps.map(|step| step as i64).collect()));
        }
        for (index, outcome) in design.outcomes.iter().enumerate() {
            let values = rows.iter().map(|row| self.value(row.result, index, row.point));
            let values = values.map(|value| value.unwrap_or(f64::NAN));
            columns.push(match outcome.kind.is_of_measure() {
                true => Column::Real(values.collect()),
                false => Column::of_numbers(values.map(|it| Decimal(it).rounded()).collect()),
            });
        }
        let names = headings(design).into_iter();
        names.filter(|name| name != "world" && name != "step_limit").zip(columns).collect()
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for condition in 0..self.design.conditions() {
            for (run, result) in self.finished_in(condition) {
                let points = 0..self.design.points();
                rows.extend(points.map(|point| Row { condition, run, result, point }));
            }
        }
        rows
    }
}

/// All the values of one setting are of one kind.
fn setting_column(values: Vec<&Value>) -> Column {
    let number = |value: &&Value| if let Value::Number(it) = value { Some(*it) } else { None };
    match values.first() {
        Some(Value::Number(_)) => Column::of_numbers(values.iter().filter_map(number).collect()),
        Some(Value::Switch(_)) => {
            Column::Switch(values.iter().map(|&it| *it == Value::Switch(true)).collect())
        }
        _ => Column::Text(values.iter().map(|it| it.to_string()).collect()),
    }
}
