//! Asking for memory before it is needed. An allocation that fails would stop every board for good.

use super::error::{Error, Result};

/// Kept free for the many small things that never ask.
const HEADROOM: usize = 96 << 20;
/// Every machine has this much, and to ask would make the wasm's memory grow.
const ALWAYS_THERE: usize = 128 << 20;

pub fn has_memory(bytes: usize) -> bool {
    let can_have = |bytes| {
        let mut trial = Vec::<u8>::new();
        // The compiler would leave out an allocation that nothing uses.
        trial.try_reserve_exact(bytes).is_ok() && std::hint::black_box(trial).is_empty()
    };
    taken().saturating_add(bytes) < ALWAYS_THERE || can_have(bytes.saturating_add(HEADROOM))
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
fn taken() -> usize {
    core::arch::wasm32::memory_size(0).saturating_mul(1 << 16)
}

#[cfg(not(target_arch = "wasm32"))]
fn taken() -> usize {
    0
}
