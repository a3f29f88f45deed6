//! Advances a few cells on an otherwise empty plane, in a single call.

use super::{EngineSetup, create_with_cells};
use crate::base::{Budget, CellSet, Cells, Result, Topology, block_on, fail};
use crate::rule::{Automaton, Rule};

const MEMORY_CAP: usize = 128 << 20;
/// The work after which it gives up: about half a second.
const MAX_WORK: u64 = 1 << 29;

pub fn advance_in_isolation(cells: CellSet, rule: Rule, mut generations: u64) -> Result<CellSet> {
    if rule.fills_empty_space() {
        fail!("under {}, no cells are ever alone", rule.space_filling_kind());
    }
    let setup = EngineSetup::new(Automaton { rule, topology: Topology::Plane }, MEMORY_CAP)?;
    let mut engine =
        block_on(async |context| create_with_cells(&setup, Cells::Listed(cells), context).await)?;
    let budget = &mut Budget::of_work(MAX_WORK);
    while generations > 0 {
        if budget.is_spent() {
            fail!("that is too much to advance by itself");
        }
        generations -= engine.advance(generations, budget)?;
    }
    engine.cells()?.into_list()
}
