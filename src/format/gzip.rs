//! Unpacking gzip in slices, with a cap on what comes out. flate2 reads the same wrapping, but its
//! checksum table would add 16 KB to the download.

use super::MAX_FILE_BYTES;
use super::reading::SHARE_UNPACKED;
use crate::error::{Error, Result, fail};
use crate::job::Pacer;
use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

pub const SIGNATURE: &[u8] = &[0x1f, 0x8b];

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

const SLICE_BYTES: usize = 16 << 10;
/// How far the packed bytes may run ahead of what they yield. Empty blocks take time to unpack.
const SLACK_BYTES: usize = 256 << 10;
const WORK_PER_SLICE: u64 = 100_000;

/// The contents of all its members, if they are whole and their checksums are right.
pub async fn unpack(packed: Vec<u8>, pacer: &Pacer) -> Result<Vec<u8>> {
    let damaged = || Error::new("the gzip file is damaged or cut short");
    let (mut unread, mut slack) = (&packed[..], SLACK_BYTES);
    let (mut unpacked, mut slice) = (Vec::new(), vec![0; SLICE_BYTES]);
    while !unread.is_empty() {
        unread = after_header(unread).ok_or_else(damaged)?;
        let mut inflater = InflateState::new_boxed(DataFormat::Raw);
        let (start, mut checksum, mut status) = (unpacked.len(), CHECKSUM.digest(), MZStatus::Ok);
        while status != MZStatus::StreamEnd {
            let input = &unread[..unread.len().min(SLICE_BYTES)];
            let done = inflate(&mut inflater, input, &mut slice, MZFlush::None);
            status = done.status.map_err(|_| damaged())?;
            unread = &unread[done.bytes_consumed..];
            let earned = SLACK_BYTES.min(slack + 2 * done.bytes_written);
            slack = earned.checked_sub(done.bytes_consumed).ok_or_else(damaged)?;
            if unpacked.len() + done.bytes_written > MAX_FILE_BYTES {
                fail!("the file is larger than 64 MiB when unpacked");
            }
            checksum.update(&slice[..done.bytes_written]);
            unpacked.extend_from_slice(&slice[..done.bytes_written]);
            pacer.report(SHARE_UNPACKED * (1.0 - unread.len() as f64 / packed.len() as f64));
            pacer.spend(WORK_PER_SLICE).await;
        }
        let trailer = [checksum.finalize(), (unpacked.len() - start) as u32].map(u32::to_le_bytes);
        unread = unread.strip_prefix(trailer.as_flattened()).ok_or_else(damaged)?;
        // Starting a member takes time too.
        slack = slack.saturating_sub(64);
    }
    Ok(unpacked)
}

/// Passes over a member's ten fixed bytes, and the fields that its flags announce.
fn after_header(member: &[u8]) -> Option<&[u8]> {
    const DEFLATE: u8 = 8;
    const HEADER_CHECKSUM: u8 = 2;
    const EXTRA: u8 = 4;
    const NAME: u8 = 8;
    const COMMENT: u8 = 16;
    let &[DEFLATE, flags, _, _, _, _, _, _, ref fields @ ..] = member.strip_prefix(SIGNATURE)?
    else {
        return None;
    };
    let mut rest = fields;
    if flags & EXTRA != 0 {
        let (&length, extra) = rest.split_first_chunk()?;
        rest = extra.get(u16::from_le_bytes(length).into()..)?;
    }
    for _ in 0..(flags & (NAME | COMMENT)).count_ones() {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(if flags & HEADER_CHECKSUM != 0 { 2 } else { 0 }..)
}
