//! A looping GIF, encoded a few rows at a time.

use super::{Palette, check_limit};
use crate::budget::Budget;
use crate::color::Color;
use crate::error::{Result, fail};
use crate::geometry::Size;
use weezl::{BitOrder, LzwStatus, encode::Encoder};

const LONGEST_SIDE: u64 = 2048;
const MOST_FRAMES: u64 = 1000;
const MOST_PIXELS: u64 = 250_000_000;

/// In hundredths of a second. Browsers slow a shorter delay down to a tenth of a second.
const SHORTEST_DELAY: f64 = 2.0;
const LONGEST_DELAY: f64 = 200.0;

const INDEX_BITS: u8 = 8;
const WORK_PER_PIXEL: u64 = 20;

const HAS_256_COLORS: [u8; 3] = [0xf7, 0, 0];
const LOOP_FOREVER: &[u8] = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0";
const TRAILER: u8 = b';';

pub struct Gif {
    size: Size,
    delay: u16,
    palette: Palette,
    file: Vec<u8>,
    frame: Option<FrameInHand>,
}

struct FrameInHand {
    rgba: Vec<u8>,
    next_row: usize,
    encoder: Encoder,
    codes: Vec<u8>,
}

impl Gif {
    /// Starts a file, unless that many frames of that size would be too large.
    pub fn new(size: Size, frames: u32, per_second: f64, palette: Palette) -> Result<Self> {
        if frames == 0 {
            fail!("a GIF needs at least one generation");
        }
        let (side, frames) = (size.width.max(size.height) as u64, u64::from(frames));
        check_limit("a GIF", "pixels a side", side, LONGEST_SIDE)?;
        check_limit("a GIF", "generations", frames, MOST_FRAMES)?;
        check_limit("a GIF", "pixels in all its frames", size.area() as u64 * frames, MOST_PIXELS)?;

        let delay = (100.0 / per_second).round().clamp(SHORTEST_DELAY, LONGEST_DELAY) as u16;
        let header: [&[u8]; 5] =
            [b"GIF89a", &sides(size), &HAS_256_COLORS, &palette.table(), LOOP_FOREVER];
        Ok(Self { size, delay, file: header.concat(), palette, frame: None })
    }

    /// Takes the next frame, for [`Self::encode`] to work on.
    pub fn add_frame(&mut self, rgba: Vec<u8>) -> Result<()> {
        if rgba.len() != 4 * self.size.area() {
            fail!("a frame must have {}×{} pixels", self.size.width, self.size.height);
        }
        let encoder = Encoder::new(BitOrder::Lsb, INDEX_BITS);
        self.frame = Some(FrameInHand { rgba, next_row: 0, encoder, codes: Vec::new() });
        Ok(())
    }

    /// Encodes at least a row, and says whether the frame is done.
    pub fn encode(&mut self, budget: &mut Budget) -> bool {
        let Some(mut frame) = self.frame.take() else { return true };
        let Size { width, height } = self.size;
        let mut indices = vec![0; width];
        while frame.next_row < height {
            let pixels = frame.rgba[4 * width * frame.next_row..].chunks_exact(4);
            for (index, pixel) in indices.iter_mut().zip(pixels) {
                let color = Color(u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]));
                *index = self.palette.index_of(color);
            }
            frame.compress(&indices);
            frame.next_row += 1;
            budget.spend(WORK_PER_PIXEL * width as u64);
            if budget.is_spent() {
                self.frame = Some(frame);
                return false;
            }
        }
        frame.encoder.finish();
        frame.compress(&[]);
        self.write_frame(&frame.codes);
        true
    }

    /// The file, with the frames that are done.
    pub fn bytes(&self) -> Vec<u8> {
        [&self.file[..], &[TRAILER]].concat()
    }

    fn write_frame(&mut self, codes: &[u8]) {
        let [delay_low, delay_high] = self.delay.to_le_bytes();
        let timing = [0x21, 0xf9, 4, 0, delay_low, delay_high, 0, 0];
        let at_top_left = [b',', 0, 0, 0, 0];
        for part in [&timing[..], &at_top_left, &sides(self.size), &[0, INDEX_BITS]] {
            self.file.extend_from_slice(part);
        }
        for block in codes.chunks(u8::MAX.into()) {
            self.file.push(block.len() as u8);
            self.file.extend_from_slice(block);
        }
        self.file.push(0);
    }
}

impl FrameInHand {
    fn compress(&mut self, mut indices: &[u8]) {
        let mut codes = [0; 1024];
        loop {
            let result = self.encoder.encode_bytes(indices, &mut codes);
            self.codes.extend_from_slice(&codes[..result.consumed_out]);
            indices = &indices[result.consumed_in..];
            let has_progressed = result.consumed_in + result.consumed_out > 0;
            if !(has_progressed && matches!(result.status, Ok(LzwStatus::Ok))) {
                break;
            }
        }
    }
}

fn sides(size: Size) -> Vec<u8> {
    [(size.width as u16).to_le_bytes(), (size.height as u16).to_le_bytes()].concat()
}
