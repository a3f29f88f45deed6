//! A step under `update in turn`: cells act one at a time in a random order, and each sees what the
//! earlier ones did.

use super::evaluator::Decision;
use super::lookup_table::TableEntry;
use super::step::{StepResult, WorkshopStep};
use super::vacancies::Vacancies;
use crate::base::{JobContext, Random};
use crate::world::language::StateSet;

struct InTurnStep<'a> {
    step: &'a WorkshopStep,
    result: StepResult,
    vacancies: Vacancies,
    /// The cells that something has moved onto, and so have had their turn. One bit each, to stay
    /// in the cache.
    moved_onto: Vec<u32>,
}

pub async fn run(step: &WorkshopStep, context: &JobContext) -> StepResult {
    let (compiled, board) = (&*step.compiled, &step.before.board);
    let (mut order, mut random) = (Vec::new(), Random::for_step(compiled.seed, step.generation));
    for (y, row) in (0..).zip(board.rows()) {
        shuffle_in(&mut order, y, row, compiled.subjects, &mut random);
        context.spend(8 * (row.len() as u64 + 8)).await;
    }
    let vacancies = Vacancies::of(&compiled.anywhere_targets, board.cells(), context).await;
    let moved_onto = vec![0; board.cells().len().div_ceil(32)];
    let mut in_turn = InTurnStep { step, result: step.initial_result(), vacancies, moved_onto };
    for cells in order.chunks(compiled.cells_per_chunk()) {
        in_turn.visit(cells);
        context.spend(cells.len() as u64 * compiled.cell_work).await;
    }
    in_turn.result
}

/// Adds a row's cells to `order` at random places, as an inside-out Fisher–Yates shuffle.
///
/// A cell whose state has no rules is left out: it could only get another state by being moved
/// onto, which uses up its turn.
#[inline(never)]
fn shuffle_in(
    order: &mut Vec<[u16; 2]>,
    y: u16,
    row: &[u8],
    subjects: StateSet,
    random: &mut Random,
) {
    let (start, mut end) = (order.len(), order.len());
    order.resize(start + row.len(), [0; 2]);
    // This loop has no branch, as the processor could not predict one.
    for (x, &state) in row.iter().enumerate() {
        order[end] = [x as u16, y];
        end += usize::from(subjects.contains(state));
    }
    order.truncate(end);
    for last in start..end {
        let other = random.below(last as u32 + 1) as usize;
        (order[last], order[other]) = (order[other], order[last]);
    }
}

impl InTurnStep<'_> {
    fn visit(&mut self, cells: &[[u16; 2]]) {
        let Self { step, result, vacancies, moved_onto } = self;
        let (compiled, grid) = (&*step.compiled, &mut result.grid);
        for &[x, y] in cells {
            let site = compiled.geometry.site(x.into(), y.into());
            let (from, state) = (site.index, grid.state(site.index));
            if moved_onto[from / 32] >> (from % 32) & 1 == 1 {
                continue;
            }
            let key = compiled.table.key(&compiled.geometry, grid.board.cells(), site);
            let decision = match compiled.table.entry(state, key) {
                TableEntry::Becomes(next) => Decision::Become(next),
                TableEntry::Undecided(skipped) => {
                    result.has_undecided = true;
                    step.evaluator(grid).decide(site, skipped)
                }
            };
            match decision {
                Decision::Become(next) if next == state => continue,
                Decision::Become(next) => grid.put(from, next, 0),
                Decision::Move { to, arriving, leaving } => {
                    let to = to.index(from, vacancies);
                    grid.move_occupant(from, to, arriving, leaving);
                    vacancies.update(to, arriving);
                    moved_onto[to / 32] |= 1 << (to % 32);
                }
            }
            vacancies.update(from, grid.state(from));
            result.has_acted = true;
        }
    }
}
