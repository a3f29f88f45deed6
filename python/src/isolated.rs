//! A tank that can move between threads, as any Python object may.

use crate::call::Result;
use lifetank::tank::Tank;

/// A tank that shares none of its `Rc`s with anything outside it.
pub struct IsolatedTank(Tank);

// SAFETY: A tank is not `Send` because of its `Rc`s, whose counts two threads must not change at
// once. Every clone of this tank's `Rc`s is inside it, so they all move together:
// - The tank is made and used only in closures that are `Send`, and whose results are `Send`. So no
//   `Rc` is passed in or out, and a job that shares some with the tank ends within its closure.
// - No `Rc` can be left in a static, which must be `Sync`. The only thread-local is the registry
//   of rule tables, which are `Send`. A test in tests/test_long_calls.py keeps it the only one.
#[expect(unsafe_code, reason = "see above")]
unsafe impl Send for IsolatedTank {}

impl IsolatedTank {
    pub fn new(make: impl FnOnce() -> Result<Tank> + Send) -> Result<Self> {
        make().map(Self)
    }

    pub fn with<T: Send>(&mut self, work: impl FnOnce(&mut Tank) -> T + Send) -> T {
        work(&mut self.0)
    }
}
