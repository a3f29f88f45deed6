//! The packing of links and layers, in one go.

use lifetank::base::{self, at_once};

pub fn pack(bytes: &[u8]) -> String {
    at_once(async |pacer| base::pack(bytes, pacer).await).unwrap()
}

pub fn unpack(text: &str) -> Option<Vec<u8>> {
    at_once(async |pacer| base::unpack(text, 1 << 24, pacer).await).unwrap()
}
