//! Bytes as short text that is safe in a link: zlib, whose checksum shows damage, then base64url.

use super::error::Result;
use super::job::JobContext;
use super::memory::ensure_memory;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use base64::write::EncoderStringWriter;
use flate2::write::ZlibEncoder;
use flate2::{Compression, Decompress, FlushDecompress, Status};
use std::io::Write;

/// A multiple of four, so that each chunk of base64 decodes by itself.
const CHUNK: usize = 4096;
const WORK_PER_CHUNK: u64 = 50_000;
/// No zlib stream unpacks to more than this many times its length.
const MAX_EXPANSION: usize = 1032;

pub async fn pack(bytes: &[u8], context: &JobContext) -> Result<String> {
    ensure_memory(4 * bytes.len())?;
    let effort = if bytes.len() < 100_000 { Compression::best() } else { Compression::fast() };
    let mut packer = ZlibEncoder::new(EncoderStringWriter::new(&URL_SAFE_NO_PAD), effort);
    for chunk in bytes.chunks(CHUNK) {
        packer.write_all(chunk).expect("a string takes any text");
        context.spend(WORK_PER_CHUNK).await;
    }
    Ok(packer.finish().expect("a string takes any text").into_inner())
}

/// Reverses [`pack`], or returns `None` if the text is damaged. Stops early, returning what it has,
/// once the output exceeds `max_bytes`.
pub async fn unpack(text: &str, max_bytes: usize, context: &JobContext) -> Result<Option<Vec<u8>>> {
    ensure_memory(3 * max_bytes.min(text.len().saturating_mul(MAX_EXPANSION)))?;
    let (mut unpacker, mut bytes, mut has_ended) = (Decompress::new(true), Vec::new(), false);
    let mut buffer = vec![0; 8 * CHUNK];
    for (index, chunk) in text.as_bytes().chunks(CHUNK).enumerate() {
        let Ok(packed) = URL_SAFE_NO_PAD.decode(chunk) else { return Ok(None) };
        let start = unpacker.total_in();
        while !has_ended {
            let unread = &packed[(unpacker.total_in() - start) as usize..];
            let Ok(status) = unpacker.decompress(unread, &mut buffer, FlushDecompress::None) else {
                return Ok(None);
            };
            let written = unpacker.total_out() as usize - bytes.len();
            bytes.extend_from_slice(&buffer[..written]);
            if bytes.len() > max_bytes {
                return Ok(Some(bytes));
            }
            has_ended = status == Status::StreamEnd;
            if unread.is_empty() && written == 0 {
                break;
            }
            context.spend(WORK_PER_CHUNK).await;
        }
        context.report((index * CHUNK) as f64 / text.len() as f64);
        context.spend(CHUNK as u64).await;
    }
    Ok(has_ended.then_some(bytes))
}
