//! Unpacking gzip in slices, with a cap on what comes out.

use super::MAX_FILE_BYTES;
use crate::budget::Budget;
use crate::error::{Result, fail};
use flate2::bufread::MultiGzDecoder;
use std::io::{Cursor, Read, Take};

pub const SIGNATURE: &[u8] = &[0x1f, 0x8b];

const SLICE_BYTES: usize = 16 << 10;
/// How far the packed bytes may run ahead of what they yield. Empty blocks take time to unpack.
const SLACK_BYTES: u64 = 256 << 10;
const WORK_PER_BYTE: u64 = 5;

pub struct Unpacking {
    decoder: MultiGzDecoder<Take<Cursor<Vec<u8>>>>,
    unpacked: Vec<u8>,
}

impl Unpacking {
    pub fn new(packed: Vec<u8>) -> Self {
        Self {
            decoder: MultiGzDecoder::new(Cursor::new(packed).take(SLACK_BYTES)),
            unpacked: Vec::new(),
        }
    }

    /// Returns the contents once they are whole and their checksum is right.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Option<Vec<u8>>> {
        let mut slice = [0; SLICE_BYTES];
        loop {
            let outcome = self.decoder.read(&mut slice);
            let packed = self.decoder.get_mut();
            let length = match outcome {
                Ok(0) if packed.limit() > 0 => return Ok(Some(std::mem::take(&mut self.unpacked))),
                Ok(length @ 1..) => length,
                _ => fail!("the gzip file is damaged or cut short"),
            };
            packed.set_limit(SLACK_BYTES.min(packed.limit() + 2 * length as u64));
            if self.unpacked.len() + length > MAX_FILE_BYTES {
                fail!("the file is larger than 64 MiB when unpacked");
            }
            self.unpacked.extend_from_slice(&slice[..length]);
            budget.spend(length as u64 * WORK_PER_BYTE);
            if budget.is_spent() {
                return Ok(None);
            }
        }
    }

    pub fn progress(&self) -> f64 {
        let packed = self.decoder.get_ref().get_ref();
        packed.position() as f64 / packed.get_ref().len() as f64
    }
}
