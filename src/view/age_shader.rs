//! Shades cells by their age, and leaves trails behind dead ones. Both are worked out from the
//! frames shown, so engines pay nothing for them.

use crate::base::Window;
use crate::look::{FADES, LIVE_SHADES, Shading};

/// Stands for a cell that was off the screen in the last frame.
const UNSEEN: u8 = u8::MAX;

#[derive(Clone, Default)]
pub struct AgeShader {
    window: Window,
    generation: u64,
    shown: Vec<u8>,
}

impl AgeShader {
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// Shades a freshly drawn buffer by what was shown before.
    pub fn apply(&mut self, shading: Shading, window: Window, generation: u64, buffer: &mut [u8]) {
        if shading == Shading::default() || generation < self.generation {
            self.reset();
        }
        if shading == Shading::default() {
            return;
        }
        if window != self.window {
            self.move_to(window, if self.shown.is_empty() || generation == 0 { 0 } else { UNSEEN });
        }
        let elapsed = (generation - self.generation).min(LIVE_SHADES as u64) as usize;
        let if_alive: [u8; 256] = std::array::from_fn(|before| aged(shading, before, elapsed));
        let if_dead: [u8; 256] = std::array::from_fn(|before| faded(shading, before, elapsed));
        for (now, shown) in buffer.iter_mut().zip(&mut self.shown) {
            let before = usize::from(*shown);
            *shown = if *now == 0 { if_dead[before] } else { if_alive[before].max(*now) };
            *now = *shown;
        }
        self.generation = generation;
    }

    fn move_to(&mut self, window: Window, fill: u8) {
        let mut shown = vec![fill; window.entries()];
        if window.zoom_out == self.window.zoom_out {
            let kept =
                Window::covering(window.area().intersection(self.window.area()), window.zoom_out);
            for row in 0..kept.rows as i64 {
                let start = kept.corner.offset(0, row * kept.block());
                shown[window.index_of(start)..][..kept.columns]
                    .copy_from_slice(&self.shown[self.window.index_of(start)..][..kept.columns]);
            }
        }
        (self.window, self.shown) = (window, shown);
    }
}

fn aged(shading: Shading, before: usize, elapsed: usize) -> u8 {
    let was_alive = (1..=LIVE_SHADES).contains(&before) || before == usize::from(UNSEEN);
    if shading.ages && was_alive { (before + elapsed).min(LIVE_SHADES) as u8 } else { 0 }
}

fn faded(shading: Shading, before: usize, elapsed: usize) -> u8 {
    // Fast runs fade a step a frame at first, or no trail would ever be seen.
    let faded = before + LIVE_SHADES * if before <= LIVE_SHADES { elapsed.min(1) } else { elapsed };
    let is_trail = (LIVE_SHADES + 1..=LIVE_SHADES * (FADES + 1)).contains(&faded);
    if shading.trails && before != 0 && is_trail { faded as u8 } else { 0 }
}
