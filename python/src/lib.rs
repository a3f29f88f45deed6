//! The boundary with Python: the module `lifetank._native`.

use lifetank::tank::Tank;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pyclass(unsendable)]
struct Board(Tank);

#[pymethods]
impl Board {
    #[new]
    fn new(link: &str, fresh_seed: u32) -> PyResult<Self> {
        Tank::from_link(link, fresh_seed).map(Self).map_err(to_python)
    }

    fn step(&mut self, generations: u64) -> PyResult<()> {
        let step = lifetank::tank::Command::Step(generations);
        self.0.execute(step, &mut lifetank::base::Budget::unlimited()).map(drop).map_err(to_python)
    }

    fn link(&self) -> PyResult<String> {
        let writing = self.0.writing(lifetank::tank::SaveTarget::Link);
        writing.and_then(|job| job.finish()).map_err(to_python)
    }
}

fn to_python(error: lifetank::base::Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::Board;
}
