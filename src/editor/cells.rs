//! Setting all the cells of a board at once, from a program.

use super::document::Document;
use super::history::Batch;
use super::numbers::check_value_count;
use crate::base::{CellSetBuilder, Point, Rect, Result, fail};
use crate::engine::Engine;

/// Sets the state of every cell, row by row. A cell that keeps its state keeps all else too.
pub fn set_all(document: &mut Document, states: &[u8]) -> Result<()> {
    let run = document.run();
    if run.world.is_infinite() {
        fail!("all the cells can be set only on a bounded board");
    }
    check_value_count(run.world.size(), states.len())?;
    run.spec.check_state(states.iter().copied().max().unwrap_or(0))?;
    // The work is done on a copy, as a world may still refuse one of the cells.
    let (mut world, board) = (run.world.clone(), run.world.limits());
    if let Some(model) = world.as_pattern_model_mut() {
        replace_cells(model.engine_mut(), board, states)?;
    } else {
        let wanted = board.points().zip(states.iter().copied());
        for (cell, state) in wanted.filter(|&(cell, state)| run.world.get(cell) != state) {
            world.set(cell, state)?;
        }
    }
    document.edit_board(Batch::SetCells).world = world;
    Ok(())
}

fn replace_cells(engine: &mut dyn Engine, board: Rect, states: &[u8]) -> Result<()> {
    let mut rows = states.chunks(board.width as usize);
    for band in board.bands() {
        let mut cells = CellSetBuilder::default();
        for (y, row) in (band.top..band.bottom()).zip(&mut rows) {
            cells.add_states(Point::new(0, y), row)?;
        }
        engine.put(&engine.cells_in(band)?.eraser())?;
        engine.put(&cells.finish())?;
    }
    Ok(())
}
