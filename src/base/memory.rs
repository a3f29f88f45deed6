//! Checks that memory is available before it is allocated. A failed allocation would abort the wasm
//! instance, and with it every board on the page.

use super::error::{Error, Result};

/// Kept free for the many small allocations that are not checked.
const HEADROOM: usize = 96 << 20;
/// Memory up to this total is assumed to be there, as a trial allocation would grow the wasm
/// memory.
const ALWAYS_AVAILABLE: usize = 128 << 20;

pub fn has_memory(bytes: usize) -> bool {
    let can_allocate = |bytes| {
        let mut trial = Vec::<u8>::new();
        // The compiler would leave out an allocation that nothing uses.
        trial.try_reserve_exact(bytes).is_ok() && std::hint::black_box(trial).is_empty()
    };
    wasm_memory_bytes().saturating_add(bytes) < ALWAYS_AVAILABLE
        || can_allocate(bytes.saturating_add(HEADROOM))
}

pub fn ensure_memory(bytes: usize) -> Result<()> {
    if has_memory(bytes) { Ok(()) } else { Err(out_of_memory()) }
}

pub fn out_of_memory() -> Error {
    Error::out_of_memory(
        "there is not enough memory for that; try a smaller board, or close others",
    )
}

#[cfg(target_arch = "wasm32")]
fn wasm_memory_bytes() -> usize {
    core::arch::wasm32::memory_size(0).saturating_mul(1 << 16)
}

#[cfg(not(target_arch = "wasm32"))]
fn wasm_memory_bytes() -> usize {
    0
}
