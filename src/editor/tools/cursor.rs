//! The cell that the user points at, with the keyboard or a hovering pointer.

use crate::base::Point;
use crate::run::Run;
use crate::view::Camera;

#[derive(Default)]
pub struct Cursor {
    /// The keyboard's cell, while it is shown.
    pub keyboard: Option<Point>,
    pub hovered: Option<Point>,
}

impl Cursor {
    /// The keyboard's cell or else the hovered one, if it is on the board.
    pub fn pointed_cell(&self, run: &Run) -> Option<Point> {
        self.keyboard.or(self.hovered).filter(|&cell| run.world.limits().contains(cell))
    }

    /// The cell that the next key acts on. While the keyboard's cursor is hidden, that is the middle
    /// of the view.
    pub(super) fn keyboard_cell(&self, run: &Run, camera: &Camera) -> Point {
        let middle = || camera.cell_at(camera.middle());
        run.world.limits().nearest(self.keyboard.unwrap_or_else(middle))
    }

    /// Shows the keyboard's cursor on `cell`, and pans the camera if that is off the screen.
    pub(super) fn move_to(&mut self, cell: Point, camera: &mut Camera) {
        self.keyboard = Some(cell);
        camera.reveal(cell);
    }
}
