//! A GIF in the making. The page paints each generation and hands in the pixels.

use super::gif::Gif;
use crate::base::{Budget, Result, fail};
use crate::run::Run;

pub struct Recording {
    gif: Option<Gif>,
    /// The generation whose frame comes next, and the one after the last.
    next: u64,
    end: u64,
    /// Empty until the last frame is in it.
    pub file: Vec<u8>,
}

impl Recording {
    pub(in crate::view) fn new(gif: Gif, first: u64, frames: u32) -> Self {
        Self { gif: Some(gif), next: first, end: first + u64::from(frames), file: Vec::new() }
    }

    pub fn add_frame(&mut self, rgba: Vec<u8>) -> Result<()> {
        let Some(gif) = &mut self.gif else { fail!("the GIF has all its frames") };
        gif.add_frame(rgba)?;
        self.next += 1;
        Ok(())
    }

    /// Encodes the frame in hand and steps the run on to the next. Says whether both are done.
    pub fn work(&mut self, run: &mut Run, budget: &mut Budget) -> Result<bool> {
        if !self.gif.as_mut().map_or(Ok(true), |gif| gif.encode(budget))? {
            return Ok(false);
        }
        if self.next < self.end {
            run.advance_to(self.next, budget)?;
            return Ok(run.generation == self.next);
        }
        if let Some(gif) = self.gif.take() {
            self.file = gif.finish()?;
        }
        Ok(true)
    }
}
