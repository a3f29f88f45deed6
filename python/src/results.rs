//! Conversions of results into Python's values. Arrays go through NumPy's Python functions, so that
//! one build of this module suits every version of NumPy.

use crate::call::Failure;
use lifetank::base::{Column, Columns};
use lifetank::settings::Value;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

/// The rows of a history or a sweep, which are worth having even if it was cut short.
pub struct Rows {
    pub columns: Columns,
    /// Why some values are missing.
    pub warnings: Vec<String>,
    /// What cut it short, such as Ctrl+C.
    pub failure: Option<Failure>,
}

pub fn rows(py: Python, Rows { columns, warnings, failure }: Rows) -> PyResult<Py<PyAny>> {
    (arrays(py, columns)?, warnings, failure.map(|Failure(error)| error)).into_py_any(py)
}

pub fn value(py: Python, value: Value) -> PyResult<Py<PyAny>> {
    match value {
        Value::Number(number) if number.fract() == 0.0 => (number as i64).into_py_any(py),
        Value::Number(number) => number.into_py_any(py),
        Value::Switch(is_on) => is_on.into_py_any(py),
        Value::Text(_) | Value::Rule(_) => value.to_string().into_py_any(py),
    }
}

/// A NumPy array for each column, by its name.
fn arrays(py: Python<'_>, columns: Columns) -> PyResult<Bound<'_, PyDict>> {
    let (numpy, arrays) = (py.import("numpy")?, PyDict::new(py));
    let from_buffer = |buffer, dtype: &str| numpy.call_method1("frombuffer", (buffer, dtype));
    for (name, column) in columns {
        let array = match column {
            Column::Whole(all) => from_buffer(buffer(py, &all, i64::to_ne_bytes)?, "int64"),
            Column::Real(all) => from_buffer(buffer(py, &all, f64::to_ne_bytes)?, "float64"),
            Column::Switch(all) => numpy.call_method1("array", (all,)),
            Column::Text(all) => numpy.call_method1("array", (all,)),
        };
        arrays.set_item(name, array?)?;
    }
    Ok(arrays)
}

fn buffer<'py, T: Copy>(
    py: Python<'py>,
    numbers: &[T],
    to_bytes: fn(T) -> [u8; 8],
) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, size_of_val(numbers), |buffer| {
        let entries = buffer.as_chunks_mut().0.iter_mut();
        entries.zip(numbers).for_each(|(entry, &number)| *entry = to_bytes(number));
        Ok(())
    })
}
