//! Checked conversions of Python's arguments. NumPy's scalars count as Python's own.

use lifetank::base::{COORDINATE_LIMIT, LAST_GENERATION, Point};
use lifetank::settings::Value;
use lifetank::world::{ExperimentPlan, Variation, VariedValues};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

pub type Argument<'py> = Bound<'py, PyAny>;

/// The arguments of `lifetank.sweep`, as a dict.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Plan<'py> {
    vary: Vec<(String, Vec<Argument<'py>>)>,
    seeds: Argument<'py>,
    steps: Argument<'py>,
    measure: Vec<String>,
    average_from: Option<Argument<'py>>,
    every: Option<Argument<'py>>,
}

impl Plan<'_> {
    pub fn converted(self) -> PyResult<ExperimentPlan> {
        let variation = |(setting, values): (String, Vec<Argument>)| {
            let values = values.iter().map(|it| value(it, &setting)).collect::<PyResult<_>>()?;
            Ok(Variation { setting, values: VariedValues::List(values) })
        };
        Ok(ExperimentPlan {
            vary: self.vary.into_iter().map(variation).collect::<PyResult<_>>()?,
            seeds: number(&self.seeds, "seeds")?,
            steps: number(&self.steps, "steps")?,
            outcomes: self.measure,
            average_from: self.average_from.map(|it| number(&it, "average_from")).transpose()?,
            every: self.every.map(|it| number(&it, "every")).transpose()?,
        })
    }
}

/// A setting's value.
pub fn value(argument: &Argument, name: &str) -> PyResult<Value> {
    if argument.is_instance_of::<PyString>() {
        return argument.extract().map(Value::Text);
    }
    let value = argument.extract().map(Value::Switch);
    let value = value.or_else(|_| argument.extract().map(Value::Number));
    value.map_err(|_| wrong_type(argument, name, "a number, a boolean or a string"))
}

fn number(argument: &Argument, what: &str) -> PyResult<f64> {
    argument.extract().map_err(|_| wrong_type(argument, what, "a number"))
}

/// A whole number from `min` to `max`. It may be a float, such as `1e6`.
fn whole(argument: &Argument, what: &str, min: i64, max: i64) -> PyResult<i64> {
    let whole = match argument.extract::<i64>() {
        Ok(whole) => Some(whole),
        Err(_) => Some(number(argument, what)?).filter(|it| it.fract() == 0.0).map(|it| it as i64),
    };
    whole.filter(|whole| (min..=max).contains(whole)).ok_or_else(|| {
        let wanted = format!("a whole number from {min} to {max}");
        PyValueError::new_err(format!("{what} must be {wanted}, not {argument}"))
    })
}

pub fn steps(argument: &Argument) -> PyResult<u64> {
    whole(argument, "the number of steps", 0, LAST_GENERATION as i64).map(i64::unsigned_abs)
}

pub fn state(argument: &Argument) -> PyResult<u8> {
    whole(argument, "a cell's state", 0, u8::MAX.into()).map(|state| state as u8)
}

pub fn point(x: &Argument, y: &Argument) -> PyResult<Point> {
    let limit = COORDINATE_LIMIT - 1;
    Ok(Point::new(whole(x, "x", -limit, limit)?, whole(y, "y", -limit, limit)?))
}

fn wrong_type(argument: &Argument, what: &str, wanted: &str) -> PyErr {
    match argument.get_type().name() {
        Ok(given) => PyTypeError::new_err(format!("{what} must be {wanted}, not this {given}")),
        Err(error) => error,
    }
}
