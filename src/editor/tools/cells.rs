//! What the selection and the stamp share: replacing many cells in one edit.

use crate::base::{CellSet, Result};
use crate::editor::document::Document;
use crate::editor::history::Batch;
use crate::editor::identity::Overwrite;
use crate::rule::Rule;
use crate::run::Run;

/// The most cells that one edit handles, so that none keeps the page waiting.
pub const MAX_EDITED_CELLS: u64 = 1024 * 1024;

/// Fails in a world that has no patterns.
pub fn rule_of(run: &Run) -> Result<Rule> {
    Ok(run.world.pattern_model()?.automaton().rule)
}

/// Erases `old` and then adds `new`, as one undo step. If either fails, the board stays as it was.
pub fn replace_cells(document: &mut Document, old: &CellSet, new: &CellSet) -> Result<()> {
    document.as_one_edit(|document| {
        let mut world = document.run().world.clone();
        let before = document.run().world.population();
        world.pattern_model_mut()?.engine_mut().put(&old.eraser())?;
        let continuity = Overwrite::Erase { before, after: world.population() }.continuity();
        world.pattern_model_mut()?.engine_mut().put(new)?;
        document.edit_board(Batch::Stroke).world = world;
        document.continue_as(continuity);
        Ok(())
    })
}
