//! Pictures of a run. They are made from a fork, so the run itself is left as it was.

use super::{Frame, Simulation};
use crate::base::{Budget, Rect, Result, Size, Window};
use crate::settings::common::SPEED;
use crate::view::{Camera, Drawing, Gif, Palette, Pixel, PixelRect, picture_size};

/// A fork of a simulation whose view is all that is pictured, from edge to edge.
pub struct Picture {
    fork: Simulation,
    size: Size,
}

/// A GIF in the making. Its owner paints each generation of the picture and hands in the pixels.
pub struct Recording {
    gif: Gif,
    next_generation: u64,
}

impl Simulation {
    /// A picture whose longer side has `side` pixels.
    pub fn picture(&self, side: u32) -> Result<Picture> {
        let size = self.picture_size(side)?;
        let screen = Pixel { x: size.width as f64, y: size.height as f64 };
        let camera = Camera::edge_to_edge(self.pictured_area(), self.state.world.lattice(), screen);
        Ok(Picture { fork: self.fork(camera), size })
    }

    pub fn svg(&self, side: u32, page_is_dark: bool) -> Result<String> {
        let (size, area) = (self.picture_size(side)?, self.pictured_area());
        Drawing::check_area(area)?;
        let mut fork = self.fork(Camera::default());
        let (lattice, look) = (self.state.world.lattice(), &self.look(page_is_dark));
        Drawing {
            size,
            area,
            lattice,
            cells: fork.draw_window(Window::covering(area, 0)),
            look,
            zones: &self.zones_with_kinds(),
        }
        .to_svg()
    }

    fn pictured_area(&self) -> Rect {
        self.state.world.extent()
    }

    fn picture_size(&self, side: u32) -> Result<Size> {
        picture_size(self.state.world.lattice().extent_of(self.pictured_area()), side)
    }

    fn fork(&self, camera: Camera) -> Self {
        Self { camera, afterglow: self.afterglow.clone(), ..Self::from_state(self.state.clone()) }
    }
}

impl Picture {
    /// Its `board` is the whole picture, so that rounding leaves no rim unpainted.
    pub fn frame(&self) -> Frame {
        let (width, height) = (self.size.width as f64, self.size.height as f64);
        Frame { board: Some(PixelRect { x: 0.0, y: 0.0, width, height }), ..self.fork.frame() }
    }

    pub fn draw(&mut self) -> &[u8] {
        self.fork.draw()
    }

    /// Starts a GIF of that many generations, the first being the present one.
    pub fn record(&self, generations: u32, page_is_dark: bool) -> Result<Recording> {
        let palette = Palette::new(&self.fork.look(page_is_dark), &self.fork.zones_with_kinds());
        let gif = Gif::new(self.size, generations, self.fork.settings().number(&SPEED), palette)?;
        Ok(Recording { gif, next_generation: self.fork.generation() })
    }
}

impl Recording {
    pub fn add_frame(&mut self, rgba: Vec<u8>) -> Result<()> {
        self.gif.add_frame(rgba)?;
        self.next_generation += 1;
        Ok(())
    }

    /// Encodes the last frame and steps the picture on. Says whether both are done.
    pub fn work(&mut self, picture: &mut Picture, budget: &mut Budget) -> Result<bool> {
        if !self.gif.encode(budget)? {
            return Ok(false);
        }
        picture.fork.advance_to(self.next_generation, budget)?;
        Ok(picture.fork.generation() == self.next_generation)
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        self.gif.finish()
    }
}
