//! The selector: dragging out a new selection, or dragging the present one to another place.

use super::selection;
use crate::base::{Point, Rect, Result};
use crate::editor::document::Document;
use crate::editor::state::Selection;

#[derive(Default)]
pub struct Selector {
    drag: Option<SelectorDrag>,
    /// The selection that the press dropped, in case the press is cancelled.
    dropped: Option<Selection>,
}

#[derive(Clone, Copy)]
enum SelectorDrag {
    New {
        anchor: Point,
    },
    /// `to_corner` is the offset from the pointer to the selection's top left.
    Move {
        to_corner: Point,
    },
}

impl Selector {
    pub fn press(&mut self, cell: Point, document: &mut Document) {
        self.drag = Some(match selection::area(document).filter(|area| area.contains(cell)) {
            Some(area) => SelectorDrag::Move { to_corner: area.corner().offset(-cell.x, -cell.y) },
            None => {
                self.dropped = document.selection().cloned();
                selection::set(document, None);
                SelectorDrag::New { anchor: cell }
            }
        });
    }

    pub fn drag(&self, cell: Point, document: &mut Document) -> Result<()> {
        match self.drag {
            // A click without a move selects nothing.
            Some(SelectorDrag::New { anchor })
                if cell != anchor || document.selection().is_some() =>
            {
                selection::set(document, Some(Rect::spanning(anchor, cell)));
            }
            Some(SelectorDrag::Move { to_corner }) => {
                selection::move_to(document, cell.offset(to_corner.x, to_corner.y))?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn restore_dropped(&mut self, document: &mut Document) {
        if let Some(dropped) = self.dropped.take() {
            document.set_selection(Some(dropped));
        }
    }
}
