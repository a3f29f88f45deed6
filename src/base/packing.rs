//! Bytes as short text that is safe in a link: zlib, whose checksum shows damage, then base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

pub fn pack(bytes: &[u8]) -> String {
    let effort = if bytes.len() < 100_000 { 9 } else { 1 };
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, effort))
}

/// `None` if the text is damaged, or stands for more than `most_bytes`.
pub fn unpack(text: &str, most_bytes: usize) -> Option<Vec<u8>> {
    decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(text).ok()?, most_bytes).ok()
}
