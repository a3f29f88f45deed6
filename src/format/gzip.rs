//! Unpacking gzip in slices, with a cap on what comes out.

use super::MAX_FILE_BYTES;
use super::reading::SHARE_UNPACKED;
use crate::error::{Result, fail};
use crate::job::Pacer;
use flate2::bufread::MultiGzDecoder;
use std::io::Read;

pub const SIGNATURE: &[u8] = &[0x1f, 0x8b];

const SLICE_BYTES: usize = 16 << 10;
/// How far the packed bytes may run ahead of what they yield. Empty blocks take time to unpack.
const SLACK_BYTES: u64 = 256 << 10;
/// Even a read that yields one byte may have begun a new member.
const WORK_PER_READ: u64 = 100_000;

/// The contents, if they are whole and their checksum is right.
pub async fn unpack(packed: Vec<u8>, pacer: &Pacer) -> Result<Vec<u8>> {
    let mut decoder = MultiGzDecoder::new(packed.take(SLACK_BYTES));
    let (mut unpacked, mut slice) = (Vec::new(), vec![0; SLICE_BYTES]);
    loop {
        let outcome = decoder.read(&mut slice);
        let unread = decoder.get_mut();
        let length = match outcome {
            Ok(0) if unread.limit() > 0 => return Ok(unpacked),
            Ok(length @ 1..) => length,
            _ => fail!("the gzip file is damaged or cut short"),
        };
        unread.set_limit(SLACK_BYTES.min(unread.limit() + 2 * length as u64));
        if unpacked.len() + length > MAX_FILE_BYTES {
            fail!("the file is larger than 64 MiB when unpacked");
        }
        unpacked.extend_from_slice(&slice[..length]);
        pacer.report(SHARE_UNPACKED * (1.0 - unread.get_ref().len() as f64 / packed.len() as f64));
        pacer.spend(WORK_PER_READ).await;
    }
}
