//! What can be done with a selected rectangle of cells: move, turn, advance, copy, delete and fill.

use super::cells::{MAX_EDITED_CELLS, replace_cells, rule_of};
use super::turn::Turn;
use crate::base::{CellSet, Cells, Point, Random, Rect, Result, fail, grouped};
use crate::editor::document::Document;
use crate::editor::history::Batch;
use crate::editor::state::{FloatingCells, Selection};
use crate::engine::advance_in_isolation;
use crate::format::{self, Format, Pattern};
use crate::run::Run;
use crate::settings::common::DENSITY;
use std::rc::Rc;

/// The part of the selection that lies on the board.
pub fn area(document: &Document) -> Option<Rect> {
    let area = document.selection()?.area.intersection(document.run().world.limits());
    (!area.is_empty()).then_some(area)
}

pub fn set(document: &mut Document, area: Option<Rect>) {
    document.set_selection(area.map(|area| Selection { area, floating: None }));
}

/// The selected cells as RLE. The RLE names no surface, so it can be pasted onto any board.
pub fn copy(document: &Document, area: Rect) -> Result<String> {
    let cells = Cells::Listed(floating_cells(document, area)?.carried.clone());
    let rule = rule_of(document.run())?;
    format::write(&Pattern { cells, rule, ..Pattern::default() }, Format::Rle)
}

pub fn delete(document: &mut Document, area: Rect) -> Result<()> {
    let floating = floating_cells(document, area)?;
    replace_cells(document, &floating.carried, &floating.covered)
}

/// Replaces the cells in `area` with random ones, at the run's density.
pub fn fill(document: &mut Document, area: Rect, seed: u32) -> Result<()> {
    check_area(area)?;
    let soup = Random::for_start(seed).soup(area, document.run().settings.number(&DENSITY))?;
    let old = cells_in(document.run(), area)?;
    replace_cells(document, &old, &soup)
}

/// Turns the selection about its middle, and moves it as little as needed to keep it on the board.
pub fn turn(document: &mut Document, area: Rect, turn: Turn) -> Result<()> {
    let (run, board) = (document.run(), document.run().world.limits());
    let floating = floating_cells(document, area)?;
    let (turned, wanted) = turn.apply(&floating.carried, area, &rule_of(run)?)?;
    let to = wanted.kept_within(board);
    if board.union(to) != board {
        fail!("turned, the selection would not fit on the board");
    }
    let turned = turned.moved(to.left - wanted.left, to.top - wanted.top)?;
    document.as_one_edit(|document| put_down(document, &floating, turned, to))
}

/// Advances the selected cells one generation, as if nothing else were there. The selection grows to
/// hold them.
pub fn advance(document: &mut Document, area: Rect) -> Result<()> {
    let (run, floating) = (document.run(), floating_cells(document, area)?);
    let next = advance_in_isolation(floating.carried.clone(), rule_of(run)?, 1)?;
    let next = next.clipped(run.world.limits());
    let to = next.bounds().map_or(area, |bounds| area.union(bounds));
    document.as_one_edit(|document| put_down(document, &floating, next, to))
}

/// Moves the corner that has the cursor, or else the bottom right one. Returns the new corner.
pub fn extend(document: &mut Document, area: Rect, cursor: Option<Point>, by: Point) -> Point {
    document.finish_edit();
    let last = Point::new(area.right() - 1, area.bottom() - 1);
    let from = cursor.filter(|&cursor| area.contains(cursor)).unwrap_or(last);
    let anchor = Point::new(area.left + last.x - from.x, area.top + last.y - from.y);
    let to = document.run().world.limits().nearest(from.offset(by.x, by.y));
    set(document, Some(Rect::spanning(anchor, to)));
    to
}

pub fn move_to(document: &mut Document, corner: Point) -> Result<()> {
    let Some(from) = area(document) else { return Ok(()) };
    let board = document.run().world.limits();
    let to = Rect { left: corner.x, top: corner.y, ..from }.kept_within(board);
    if to == from {
        return Ok(());
    }
    let floating = floating_cells(document, from)?;
    let moved = floating.carried.moved(to.left - from.left, to.top - from.top)?;
    put_down(document, &floating, moved, to)
}

/// A selection that is not floating yet carries every cell in its area.
fn floating_cells(document: &Document, area: Rect) -> Result<Rc<FloatingCells>> {
    if let Some(floating) = document.selection().and_then(|selection| selection.floating.clone()) {
        return Ok(floating);
    }
    let carried = cells_in(document.run(), area)?;
    Ok(FloatingCells { carried, covered: CellSet::default() }.into())
}

/// Lifts the `old` cells off the board, puts `carried` down, and selects `area`.
fn put_down(
    document: &mut Document,
    old: &FloatingCells,
    carried: CellSet,
    area: Rect,
) -> Result<()> {
    let mut world = document.run().world.clone();
    let engine = world.pattern_model_mut()?.engine_mut();
    engine.put(&old.carried.eraser())?;
    engine.put(&old.covered)?;
    let covered = engine.cells_in(area)?;
    engine.put(&carried)?;
    document.edit_board(Batch::Stroke).world = world;
    let floating = Some(FloatingCells { carried, covered }.into());
    document.set_selection(Some(Selection { area, floating }));
    Ok(())
}

fn cells_in(run: &Run, area: Rect) -> Result<CellSet> {
    let engine = run.world.pattern_model()?.engine();
    // On a sparse board a selection of any size is quick.
    if engine.population() > MAX_EDITED_CELLS.into() {
        check_area(area)?;
    }
    engine.cells_in(area)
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
