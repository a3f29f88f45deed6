//! A looping GIF, made a frame at a time.

use super::{Palette, check_limit};
use crate::base::{Budget, Color, Error, Result, Size, fail};
use crate::view::flashing::HOLD_MS;
use gif::{Encoder, EncodingError, Frame, Repeat};

const LONGEST_SIDE: u64 = 2048;
const MAX_FRAMES: u64 = 1000;
const MAX_PIXELS: u64 = 250_000_000;

/// In hundredths of a second. Browsers slow a shorter delay down to a tenth of a second.
const SHORTEST_DELAY: f64 = 2.0;
const LONGEST_DELAY: f64 = 200.0;
const HELD_DELAY: u16 = (HOLD_MS / 10.0) as u16;

const WORK_PER_PIXEL: u64 = 10;

pub struct Gif {
    size: Size,
    delay: u16,
    palette: Palette,
    /// The compressed frames. Their delays are known only when the loop is complete.
    frames: Vec<Frame<'static>>,
    /// The RGBA frame that is being encoded, and the palette indices of its finished pixels.
    frame: Option<(Vec<u8>, Vec<u8>)>,
}

impl Gif {
    /// Starts a file, unless that many frames of that size would be too large.
    pub fn new(size: Size, frames: u32, per_second: f64, palette: Palette) -> Result<Self> {
        if frames == 0 {
            fail!("a GIF needs at least one generation");
        }
        let (side, frames) = (size.width.max(size.height) as u64, u64::from(frames));
        check_limit("a GIF", "pixels a side", side, LONGEST_SIDE)?;
        check_limit("a GIF", "generations", frames, MAX_FRAMES)?;
        check_limit("a GIF", "pixels in all its frames", size.area() as u64 * frames, MAX_PIXELS)?;

        let delay = (100.0 / per_second).round().clamp(SHORTEST_DELAY, LONGEST_DELAY) as u16;
        Ok(Self { size, delay, palette, frames: Vec::new(), frame: None })
    }

    /// Takes the next frame, for [`Self::encode`] to work on.
    pub fn add_frame(&mut self, rgba: Vec<u8>) -> Result<()> {
        if rgba.len() != 4 * self.size.area() {
            fail!("a frame must have {}×{} pixels", self.size.width, self.size.height);
        }
        self.frame = Some((rgba, Vec::with_capacity(self.size.area())));
        Ok(())
    }

    /// Encodes at least a row, and says whether the frame is done.
    pub fn encode(&mut self, budget: &mut Budget) -> bool {
        let Some((rgba, indices)) = &mut self.frame else { return true };
        let Size { width, height } = self.size;
        for row in rgba.as_chunks().0[indices.len()..].chunks(width) {
            let color =
                |&[red, green, blue, _]: &[u8; 4]| Color(u32::from_be_bytes([0, red, green, blue]));
            indices.extend(row.iter().map(|pixel| self.palette.index_of(color(pixel))));
            budget.spend(WORK_PER_PIXEL * width as u64);
            if budget.is_spent() {
                return false;
            }
        }
        let mut frame = Frame::from_indexed_pixels(width as u16, height as u16, &indices[..], None);
        frame.make_lzw_pre_encoded();
        frame.buffer.to_mut().shrink_to_fit();
        self.frames.push(frame);
        self.frame = None;
        true
    }

    /// A frame that `flashes` is shown for so long that the loop stays safe.
    pub fn finish(self, flashes: impl Fn(usize) -> bool) -> Result<Vec<u8>> {
        let (width, height) = (self.size.width as u16, self.size.height as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &self.palette.table())?;
        encoder.set_repeat(Repeat::Infinite)?;
        for (index, frame) in self.frames.into_iter().enumerate() {
            let is_slowed = self.delay < HELD_DELAY && flashes(index);
            let delay = if is_slowed { HELD_DELAY } else { self.delay };
            encoder.write_lzw_pre_encoded_frame(&Frame { delay, ..frame })?;
        }
        Ok(encoder.into_inner()?)
    }
}

impl From<EncodingError> for Error {
    fn from(error: EncodingError) -> Self {
        Self::new(format!("the GIF could not be written: {error}"))
    }
}
