//! One call from Python. It runs without the GIL and in time slices. Between slices it obeys Ctrl+C,
//! and shows its progress once it has taken long.

use lifetank::base::{Budget, Error, Job, ensure_memory};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;
use std::time::Instant;

const SLICE_MS: f64 = 20.0;
/// Taking the GIL back from a busy thread costs about 5 ms, so it is not done after every slice.
const SIGNAL_INTERVAL_MS: f64 = 100.0;
const PROGRESS_DELAY_MS: f64 = 1000.0;
/// The engine checks only its large allocations, and a small one that fails would abort Python.
const SPARE_BYTES: usize = 128 << 20;

pub type Result<T> = std::result::Result<T, Failure>;

/// An error of the engine or of Python, as the exception to raise.
pub struct Failure(pub PyErr);

pub struct Call {
    label: &'static str,
    began_ms: f64,
    checked_signals_ms: f64,
    progress_bar: Option<Py<PyAny>>,
}

impl Call {
    /// `label` is for the progress bar.
    pub fn run<T: Send>(
        py: Python,
        label: &'static str,
        work: impl FnOnce(&mut Self) -> Result<T> + Send,
    ) -> PyResult<T> {
        let now = now_ms();
        let mut call = Self { label, began_ms: now, checked_signals_ms: now, progress_bar: None };
        let outcome = py.detach(|| catch_unwind(AssertUnwindSafe(|| work(&mut call))));
        if let Some(bar) = call.progress_bar {
            bar.call_method0(py, "close")?;
        }
        // PyO3's own PanicException would pass through `except Exception`.
        let bug = |_| PyRuntimeError::new_err("this is a bug in Lifetank; please report it");
        outcome.map_err(bug)?.map_err(|Failure(error)| error)
    }

    /// Call this between slices, with the share of the work that is done, if that is known.
    pub fn pause(&mut self, share: Option<f64>) -> Result<()> {
        let now = now_ms();
        if now < self.checked_signals_ms + SIGNAL_INTERVAL_MS {
            return Ok(());
        }
        self.checked_signals_ms = now;
        ensure_spare_memory()?;
        let share = share.filter(|_| now >= self.began_ms + PROGRESS_DELAY_MS);
        let attend = |py: Python| {
            py.check_signals()?;
            share.map_or(Ok(()), |share| self.show_progress(py, share))
        };
        let exiting = || Err(PyRuntimeError::new_err("Python is exiting"));
        Ok(Python::try_attach(attend).unwrap_or_else(exiting)?)
    }

    pub fn finish<T>(&mut self, job: Job<T>) -> Result<T> {
        Ok(self.outcome_of(job)??)
    }

    /// Like `finish`, but keeps the job's own error apart from an interruption.
    pub fn outcome_of<T>(&mut self, mut job: Job<T>) -> Result<lifetank::base::Result<T>> {
        loop {
            if let Some(outcome) = job.advance(&mut time_slice()).transpose() {
                return Ok(outcome);
            }
            self.pause(Some(job.progress()))?;
        }
    }

    fn show_progress(&mut self, py: Python, share: f64) -> PyResult<()> {
        if let Some(bar) = &self.progress_bar {
            return bar.call_method1(py, "show", (share,)).map(drop);
        }
        let bar = py.import("lifetank._progress")?.call_method1("ProgressBar", (self.label, share));
        self.progress_bar = Some(bar?.unbind());
        Ok(())
    }
}

pub fn time_slice() -> Budget {
    Budget::of_time(SLICE_MS, now_ms)
}

pub fn ensure_spare_memory() -> Result<()> {
    Ok(ensure_memory(SPARE_BYTES)?)
}

fn now_ms() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(match error.is_out_of_memory() {
            true => PyMemoryError::new_err(error.to_string()),
            false => PyValueError::new_err(error.to_string()),
        })
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}
