//! A tank that any Python thread may use. Their calls take turns.

use crate::call::{Call, Result};
use crate::isolated::IsolatedTank;
use lifetank::tank::Tank;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::{self, ThreadId};
use std::time::Duration;

const RETRY_INTERVAL: Duration = Duration::from_micros(200);

pub struct SharedTank {
    tank: Mutex<IsolatedTank>,
    /// The thread that holds the tank's lock.
    user: Mutex<Option<ThreadId>>,
}

impl SharedTank {
    pub fn open(py: Python, open: impl FnOnce(&mut Call) -> Result<Tank> + Send) -> PyResult<Self> {
        let tank = Call::run(py, "Opening", |call| IsolatedTank::new(|| open(call)))?;
        Ok(Self { tank: tank.into(), user: None.into() })
    }

    /// For work that may take long. `label` is for the progress bar.
    pub fn work<T: Send>(
        &self,
        py: Python,
        label: &'static str,
        work: impl FnOnce(&mut Tank, &mut Call) -> Result<T> + Send,
    ) -> PyResult<T> {
        Call::run(py, label, |call| {
            let mut tank = self.wait_for_turn(call)?;
            *self.user() = Some(thread::current().id());
            let outcome = tank.with(|tank| work(tank, call));
            *self.user() = None;
            outcome
        })
    }

    pub fn read<T: Send>(
        &self,
        py: Python,
        read: impl FnOnce(&Tank) -> lifetank::base::Result<T> + Send,
    ) -> PyResult<T> {
        self.work(py, "", |tank, _| Ok(read(tank)?))
    }

    /// Polls the lock, as a thread that blocked on it would not obey Ctrl+C.
    fn wait_for_turn(&self, call: &mut Call) -> Result<MutexGuard<'_, IsolatedTank>> {
        loop {
            match self.tank.try_lock() {
                Ok(tank) => return Ok(tank),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                // A signal handler or a debugger runs in the middle of its own thread's call.
                Err(TryLockError::WouldBlock) if *self.user() == Some(thread::current().id()) => {
                    return Err(
                        PyRuntimeError::new_err("the board is in the middle of a call").into()
                    );
                }
                Err(TryLockError::WouldBlock) => thread::sleep(RETRY_INTERVAL),
            }
            call.pause(None)?;
        }
    }

    fn user(&self) -> MutexGuard<'_, Option<ThreadId>> {
        self.user.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
