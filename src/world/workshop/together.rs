//! A step under `update together`: every cell decides from the board as the step began, and
//! conflicting moves are resolved afterwards.

use super::evaluator::Decision;
use super::lookup_table::{RowKeys, TableEntry};
use super::step::{StepResult, WorkshopStep};
use super::vacancies::Vacancies;
use crate::base::{JobContext, Size};

/// The claim on a cell that nothing may move onto, because it acts itself or a mover has taken it.
/// It is higher than any priority.
const CLOSED: u32 = u32::MAX;
const MOVES_PER_CHUNK: usize = 10_000;

struct TogetherStep<'a> {
    step: &'a WorkshopStep,
    result: StepResult,
    vacancies: Vacancies,
    /// For each cell, the highest priority among the movers that want it. Empty if no rule moves.
    claims: Vec<u32>,
    requests: Vec<MoveRequest>,
}

struct MoveRequest {
    from: u32,
    to: u32,
    priority: u32,
    arriving: u8,
    leaving: u8,
}

pub async fn run(step: &WorkshopStep, context: &JobContext) -> StepResult {
    let (compiled, board) = (&*step.compiled, &step.before.board);
    let (size @ Size { width, height }, result) = (board.size(), step.initial_result());
    let vacancies = Vacancies::of(&compiled.anywhere_targets, board.cells(), context).await;
    let claims = vec![0; if compiled.has_moves { size.area() } else { 0 }];
    let mut together = TogetherStep { step, result, vacancies, claims, requests: Vec::new() };
    let (mut keys, mut undecided) = (RowKeys::new(width), Vec::new());
    for y in 0..height {
        together.look_up(y, keys.of(&compiled.table, &compiled.geometry, board, y), &mut undecided);
        context
            .spend(8 * (width as u64 + 8) + compiled.table.take_new_entries() * compiled.cell_work)
            .await;
        for cells in undecided.chunks(compiled.cells_per_chunk()) {
            together.evaluate(y, cells);
            context.spend(cells.len() as u64 * compiled.cell_work).await;
        }
    }
    for requests in std::mem::take(&mut together.requests).chunks(MOVES_PER_CHUNK) {
        together.resolve_moves(requests);
        context.spend(10 * requests.len() as u64).await;
    }
    together.result
}

impl TogetherStep<'_> {
    /// Applies the lookup table to row `y`. Each cell that it leaves undecided goes into
    /// `undecided`, as its column and the number of rules to skip.
    fn look_up(&mut self, y: usize, keys: &[u16], undecided: &mut Vec<(u16, u8)>) {
        let (table, row) = (&self.step.compiled.table, self.step.before.board.row(y));
        undecided.clear();
        for (x, (&state, &key)) in row.iter().zip(keys).enumerate() {
            match table.entry(state, key) {
                TableEntry::Becomes(next) if next == state => {}
                TableEntry::Becomes(next) => self.change(y * row.len() + x, next),
                TableEntry::Undecided(skipped) => undecided.push((x as u16, skipped)),
            }
        }
        self.result.has_undecided |= !undecided.is_empty();
    }

    /// Evaluates the rules of the undecided cells of row `y`.
    fn evaluate(&mut self, y: usize, cells: &[(u16, u8)]) {
        let evaluator = self.step.evaluator(&self.step.before);
        for &(x, skipped) in cells {
            let site = evaluator.compiled.geometry.site(x.into(), y);
            let from = site.index;
            match evaluator.decide(site, skipped) {
                Decision::Become(next) if next == evaluator.grid.state(from) => {}
                Decision::Become(next) => self.change(from, next),
                Decision::Move { to, arriving, leaving } => {
                    let to = to.index(from, &self.vacancies);
                    let priority = evaluator.priority(from).min(CLOSED - 1);
                    (self.claims[from], self.claims[to]) = (CLOSED, self.claims[to].max(priority));
                    self.requests.push(MoveRequest {
                        from: from as u32,
                        to: to as u32,
                        priority,
                        arriving,
                        leaving,
                    });
                    self.result.has_acted = true;
                }
            }
        }
    }

    #[inline(always)]
    fn change(&mut self, index: usize, state: u8) {
        self.result.grid.put(index, state, 0);
        self.result.has_acted = true;
        if let Some(claim) = self.claims.get_mut(index) {
            *claim = CLOSED;
        }
    }

    /// Makes each move that has the highest priority on its destination.
    fn resolve_moves(&mut self, requests: &[MoveRequest]) {
        for &MoveRequest { from, to, priority, arriving, leaving } in requests {
            if self.claims[to as usize] == priority {
                self.claims[to as usize] = CLOSED;
                self.result.grid.move_occupant(from as usize, to as usize, arriving, leaving);
            }
        }
    }
}
