//! The boundary with Python: the module `lifetank._native`. The documented names are in
//! `python/lifetank/`, where `_native.pyi` gives this module's types.

mod arguments;
mod board;
mod call;
mod check;
mod isolated;
mod opening;
mod results;
mod shared_tank;
mod stepping;
mod sweep;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::board::Board;

    #[pymodule_export]
    use super::check::{Grade, grade_calls, plan_calls};

    #[pymodule_export]
    const MAX_FILE_BYTES: usize = lifetank::format::MAX_FILE_BYTES;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
