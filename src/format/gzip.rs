//! Unpacks gzip in time slices, with a limit on the unpacked size.

use super::MAX_FILE_BYTES;
use crate::base::{Error, JobContext, Result, ensure_memory, fail};
use flate2::write::GzDecoder;
use std::io::Write;

pub const SIGNATURE: &[u8] = &[0x1f, 0x8b];

const SLICE_BYTES: usize = 16 << 10;
/// How many packed bytes may be read without yielding output. Even empty blocks take time to
/// unpack.
const SLACK_BYTES: usize = 256 << 10;
const WORK_PER_SLICE: u64 = 100_000;

/// Unpacks all members of a gzip file, and fails if one is cut short or has a wrong checksum.
pub async fn unpack(packed: Vec<u8>, context: &JobContext) -> Result<Vec<u8>> {
    let damaged = || Error::new("the gzip file is damaged or cut short");
    let (mut unpacked, mut unread, mut slack) = (Vec::new(), &packed[..], SLACK_BYTES);
    while unread.starts_with(SIGNATURE) {
        let mut member = GzDecoder::new(unpacked);
        loop {
            let before = member.get_ref().len();
            ensure_memory(2 * before)?;
            let slice = &unread[..unread.len().min(SLICE_BYTES)];
            let taken = member.write(slice).map_err(|_| damaged())?;
            unread = &unread[taken..];
            let earned = SLACK_BYTES.min(slack + 2 * (member.get_ref().len() - before));
            slack = earned.checked_sub(taken).ok_or_else(damaged)?;
            check_size(member.get_ref())?;
            context.report(1.0 - unread.len() as f64 / packed.len() as f64);
            context.spend(WORK_PER_SLICE).await;
            if taken == 0 {
                break;
            }
        }
        unpacked = member.finish().map_err(|_| damaged())?;
    }
    // Tapes and some servers pad a file with zeros.
    if unread.iter().any(|&byte| byte != 0) {
        return Err(damaged());
    }
    check_size(&unpacked).map(|()| unpacked)
}

fn check_size(unpacked: &[u8]) -> Result<()> {
    if unpacked.len() > MAX_FILE_BYTES {
        fail!("the file is larger than 64 MiB when unpacked");
    }
    Ok(())
}
