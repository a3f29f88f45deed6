//! A step in which the cells go one by one, in a random order, and see what the earlier ones did.

use super::choice::Choice;
use super::step::{Outcome, Step};
use super::table::Outlook;
use super::vacancies::Vacancies;
use crate::base::{JobContext, Random};
use crate::world::language::States;

struct InTurn<'a> {
    step: &'a Step,
    outcome: Outcome,
    vacancies: Vacancies,
    /// A bit for each cell, which keeps it in the cache.
    moved_onto: Vec<u32>,
}

pub async fn take(step: &Step, context: &JobContext) -> Outcome {
    let (compiled, board) = (&*step.compiled, &step.before.board);
    let (mut order, mut random) = (Vec::new(), Random::for_step(compiled.seed, step.generation));
    for (y, row) in (0..).zip(board.rows()) {
        shuffle_in(&mut order, y, row, compiled.subjects, &mut random);
        context.spend(8 * (row.len() as u64 + 8)).await;
    }
    let vacancies = Vacancies::of(&compiled.far_targets, board.cells(), context).await;
    let moved_onto = vec![0; board.cells().len().div_ceil(32)];
    let mut in_turn = InTurn { step, outcome: step.begin(), vacancies, moved_onto };
    for cells in order.chunks(compiled.chunk()) {
        in_turn.visit(cells);
        context.spend(cells.len() as u64 * compiled.cell_work).await;
    }
    in_turn.outcome
}

/// Each cell of the row joins the end of the order, and swaps with one of those so far, or itself.
///
/// A cell whose state has no rules is left out: it could only get another by being moved onto,
/// which uses up its turn.
#[inline(never)]
fn shuffle_in(
    order: &mut Vec<[u16; 2]>,
    y: u16,
    row: &[u8],
    subjects: States,
    random: &mut Random,
) {
    let (start, mut end) = (order.len(), order.len());
    order.resize(start + row.len(), [0; 2]);
    // There is no branch here, as none could be predicted.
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

impl InTurn<'_> {
    fn visit(&mut self, cells: &[[u16; 2]]) {
        let Self { step, outcome, vacancies, moved_onto } = self;
        let (compiled, grid) = (&*step.compiled, &mut outcome.grid);
        for &[x, y] in cells {
            let spot = compiled.ground.spot(x.into(), y.into());
            let (from, state) = (spot.index, grid.state(spot.index));
            if moved_onto[from / 32] >> (from % 32) & 1 == 1 {
                continue;
            }
            let key = compiled.table.key(&compiled.ground, grid.board.cells(), spot);
            let choice = match compiled.table.outlook(state, key) {
                Outlook::Becomes(next) => Choice::Become(next),
                Outlook::Open(passed) => {
                    outcome.has_asked = true;
                    step.chooser(grid).choose(spot, passed)
                }
            };
            match choice {
                Choice::Become(next) if next == state => continue,
                Choice::Become(next) => grid.put(from, next, 0),
                Choice::Move { to, arriving, leaving } => {
                    let to = to.index(from, vacancies);
                    grid.carry(from, to, arriving, leaving);
                    vacancies.note(to, arriving);
                    moved_onto[to / 32] |= 1 << (to % 32);
                }
            }
            vacancies.note(from, grid.state(from));
            outcome.has_acted = true;
        }
    }
}
