//! Reading the JSON that is stored in files.

use super::error::Error;
use serde::de::DeserializeOwned;

/// Parses JSON bytes, or returns `None` if they are damaged. Use it in place of
/// `serde_json::from_slice`, which would add a second copy of the parser and of `T`'s code to the wasm.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_str(str::from_utf8(bytes).ok()?).ok()
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error.to_string())
    }
}
