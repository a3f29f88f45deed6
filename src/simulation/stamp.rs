//! A pattern that floats over Life's board and is put down as often as one likes.

use super::Simulation;
use super::selection::Grip;
use super::tool::MAX_EDITED_CELLS;
use crate::base::{CellSet, Point, Rect, Result, fail, grouped};
use crate::format::{self, Pattern};
use crate::view::Pixel;

/// Pasted text is read in one go, so it must be short.
const MAX_PASTED_BYTES: usize = 16 << 20;

pub struct Stamp {
    pub name: String,
    /// From (0, 0) at the top left.
    pub cells: CellSet,
    area: Rect,
}

#[derive(Debug, Clone, Copy)]
pub enum Turn {
    Clockwise,
    /// Left and right change places.
    Flip,
}

impl Simulation {
    /// Floats a pattern at the selection, or else in the middle of the view.
    pub fn take_stamp(&mut self, pattern: Pattern) -> Result<()> {
        self.state.world.engine()?;
        let rule = pattern.rule;
        let name = if pattern.about.name.is_empty() { "Pattern" } else { &pattern.about.name };
        let (name, cells) = (name.into(), cells_of(pattern)?);
        let Some(bounds) = cells.bounds() else { fail!("that pattern has no live cells") };
        self.check_board_holds(bounds)?;
        let area = match self.selection() {
            Some(Rect { left, top, .. }) => Rect { left, top, ..bounds },
            None => centred_on(self.cursor(), bounds),
        };
        let cells = cells.moved(-bounds.left, -bounds.top)?;
        self.warnings.clear();
        if rule != self.state.world.automaton()?.rule {
            self.warnings.push(format!("this pattern is meant for another rule, {rule}"));
        }
        self.release();
        self.pen.cursor = None;
        self.pen.tools.stamp = Some(Stamp { name, cells, area });
        Ok(())
    }

    /// Floats pasted text if it is a pattern, and says whether it was.
    pub fn paste(&mut self, text: &str) -> Result<bool> {
        if text.len() > MAX_PASTED_BYTES {
            fail!("that text is too long to stamp: the limit is 16 MiB");
        }
        let Ok(pattern) = format::read(text.as_bytes()) else { return Ok(false) };
        self.take_stamp(pattern).map(|()| true)
    }

    pub fn stamp_area(&self) -> Option<Rect> {
        self.pen.tools.stamp.as_ref().map(|stamp| self.kept_on_board(stamp.area))
    }

    pub fn turn_stamp(&mut self, turn: Turn) -> Result<()> {
        let Some(Stamp { cells, area, .. }) = &mut self.pen.tools.stamp else { return Ok(()) };
        let Rect { width, height, .. } = *area;
        *cells = CellSet::from_points(cells.points().map(|Point { x, y }| match turn {
            Turn::Clockwise => Point::new(height - 1 - y, x),
            Turn::Flip => Point::new(width - 1 - x, y),
        }))?;
        *area = centred_on(area.centre(), cells.bounds().unwrap_or_default());
        Ok(())
    }

    /// Brings the stamp under a pointer that is not pressed.
    pub fn hover(&mut self, pixel: Pixel) {
        self.study.pointed = Some(self.camera.cell_at(pixel));
        self.centre_stamp_on(self.camera.cell_at(pixel));
    }

    /// The pointer is lifted. A finger cannot hover, so this, not the press, puts the stamp down.
    pub fn lift(&mut self) -> Result<()> {
        match self.pen.tools.grip.take() {
            Some(Grip::Stamp) => self.place_stamp(),
            _ => Ok(()),
        }
    }

    pub(super) fn centre_stamp_on(&mut self, cell: Point) {
        if let Some(stamp) = &mut self.pen.tools.stamp {
            stamp.area = centred_on(cell, stamp.area);
        }
    }

    pub(super) fn place_stamp(&mut self) -> Result<()> {
        let Some(stamp) = &self.pen.tools.stamp else { return Ok(()) };
        let area = self.kept_on_board(stamp.area);
        self.check_board_holds(area)?;
        let cells = stamp.cells.moved(area.left, area.top)?;
        self.as_one_edit(|simulation| simulation.swap_cells("stamp", &CellSet::default(), &cells))
    }

    fn check_board_holds(&self, Rect { width, height, .. }: Rect) -> Result<()> {
        let board = self.state.world.limits();
        if width > board.width || height > board.height {
            fail!(
                "the pattern is {width}×{height} and the board only {}×{}: enlarge the board, or \
                 switch on Infinite plane",
                board.width,
                board.height
            );
        }
        Ok(())
    }
}

fn cells_of(pattern: Pattern) -> Result<CellSet> {
    let population = pattern.cells.population();
    if population > MAX_EDITED_CELLS.into() {
        fail!("that is too large to stamp: the limit is {} live cells", grouped(MAX_EDITED_CELLS));
    }
    pattern.cells.into_list()
}

fn centred_on(cell: Point, Rect { width, height, .. }: Rect) -> Rect {
    Rect::new(cell.x - width / 2, cell.y - height / 2, width, height)
}
