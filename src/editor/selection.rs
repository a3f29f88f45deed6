//! A rectangle of cells, to move, turn, advance, copy, delete or fill.

use super::MAX_EDITED_CELLS;
use super::document::Document;
use super::history::Batch;
use super::turn::Turn;
use crate::base::{CellSet, Cells, Point, Random, Rect, Result, fail, grouped};
use crate::engine::advance_in_isolation;
use crate::format::{self, Format, Pattern};
use crate::run::Run;
use crate::settings::common::DENSITY;
use std::rc::Rc;

/// The selected rectangle, which may reach past the board.
#[derive(Clone)]
pub struct Selection {
    pub area: Rect,
    /// Once it has been moved, turned or advanced. Any other change of the board ends that.
    pub load: Option<Rc<Load>>,
}

/// The cells of a selection, apart from those that it has come to lie over. It neither picks the
/// latter up nor wipes them out.
#[derive(Default)]
pub struct Load {
    carried: CellSet,
    covered: CellSet,
}

/// The selected part of the board.
pub fn area(document: &Document) -> Option<Rect> {
    let area = document.selection()?.area.intersection(document.run().world.limits());
    (!area.is_empty()).then_some(area)
}

/// The cells as RLE. It names no board, so it can be pasted onto any.
pub fn copy(document: &Document, area: Rect) -> Result<String> {
    let cells = Cells::Listed(load(document, area)?.carried.clone());
    let rule = document.run().world.pattern_model()?.automaton().rule;
    format::write(&Pattern { cells, rule, ..Pattern::default() }, Format::Rle)
}

pub fn delete(document: &mut Document, area: Rect) -> Result<()> {
    let load = load(document, area)?;
    document.as_one_edit(|document| document.swap_cells(&load.carried, &load.covered))
}

/// Fills it anew, at the set density.
pub fn fill(document: &mut Document, area: Rect, seed: u32) -> Result<()> {
    check_area(area)?;
    let soup = Random::for_start(seed).soup(area, document.run().settings.number(&DENSITY))?;
    let old = cells_in(document.run(), area)?;
    document.as_one_edit(|document| document.swap_cells(&old, &soup))
}

/// Turns it about its middle, as near as the board allows.
pub fn turn(document: &mut Document, area: Rect, turn: Turn) -> Result<()> {
    let (run, board) = (document.run(), document.run().world.limits());
    let load = load(document, area)?;
    let (turned, wanted) =
        turn.apply(&load.carried, area, &run.world.pattern_model()?.automaton().rule)?;
    let to = wanted.kept_within(board);
    if board.union(to) != board {
        fail!("turned, the selection would not fit on the board");
    }
    let turned = turned.moved(to.left - wanted.left, to.top - wanted.top)?;
    document.as_one_edit(|document| put_down(document, &load, turned, to))
}

/// Takes its cells a generation on, as if nothing else were there. It grows to hold them.
pub fn advance(document: &mut Document, area: Rect) -> Result<()> {
    let (world, load) = (&document.run().world, load(document, area)?);
    let next =
        advance_in_isolation(load.carried.clone(), world.pattern_model()?.automaton().rule, 1)?
            .clipped(world.limits());
    let to = next.bounds().map_or(area, |bounds| area.union(bounds));
    document.as_one_edit(|document| put_down(document, &load, next, to))
}

/// Moves the corner that has the cursor, or else the bottom right one. Returns where it went.
pub fn extend(document: &mut Document, area: Rect, cursor: Option<Point>, by: Point) -> Point {
    document.finish_edit();
    let last = Point::new(area.right() - 1, area.bottom() - 1);
    let from = cursor.filter(|&cursor| area.contains(cursor)).unwrap_or(last);
    let anchor = Point::new(area.left + last.x - from.x, area.top + last.y - from.y);
    let to = document.run().world.limits().nearest(from.offset(by.x, by.y));
    document.select(Some(Rect::spanning(anchor, to)));
    to
}

pub fn move_to(document: &mut Document, corner: Point) -> Result<()> {
    let Some(from) = area(document) else { return Ok(()) };
    let board = document.run().world.limits();
    let to = Rect { left: corner.x, top: corner.y, ..from }.kept_within(board);
    if to == from {
        return Ok(());
    }
    let load = load(document, from)?;
    let moved = load.carried.moved(to.left - from.left, to.top - from.top)?;
    put_down(document, &load, moved, to)
}

/// What the selection carries, which at first is all that lies in its area.
fn load(document: &Document, area: Rect) -> Result<Rc<Load>> {
    match document.selection().and_then(|selection| selection.load.clone()) {
        Some(load) => Ok(load),
        None => Ok(Load { carried: cells_in(document.run(), area)?, ..Load::default() }.into()),
    }
}

/// Lifts `load` off the board, and selects `area` with the `carried` cells in it.
fn put_down(document: &mut Document, load: &Load, carried: CellSet, area: Rect) -> Result<()> {
    let mut lifted = document.run().world.clone();
    let engine = lifted.pattern_model_mut()?.engine_mut();
    engine.put(&load.carried.eraser())?;
    engine.put(&load.covered)?;
    let covered = engine.cells_in(area)?;
    engine.put(&carried)?;
    document.edit(Batch::Stroke).world = lifted;
    document.set_selection(Some(Selection { area, load: Some(Load { carried, covered }.into()) }));
    Ok(())
}

/// On a sparse board a selection of any size is quick.
fn cells_in(run: &Run, area: Rect) -> Result<CellSet> {
    if run.world.pattern_model()?.engine().population() > MAX_EDITED_CELLS.into() {
        check_area(area)?;
    }
    run.world.pattern_model()?.engine().cells_in(area)
}

fn check_area(area: Rect) -> Result<()> {
    if area.width.saturating_mul(area.height) > MAX_EDITED_CELLS as i64 {
        fail!(
            "the selection is too large for that: the limit is {} cells",
            grouped(MAX_EDITED_CELLS)
        );
    }
    Ok(())
}
