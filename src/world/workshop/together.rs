//! A step in which every cell chooses from the board as it began.

use super::choice::Choice;
use super::step::{Outcome, Step};
use super::table::{Outlook, RowKeys};
use super::vacancies::Vacancies;
use crate::base::{JobContext, Size};

/// The claim on a cell that chose to do something, or has been taken. No ticket is as high.
const CLOSED: u32 = u32::MAX;
const MOVES_AT_A_TIME: usize = 10_000;

struct Together<'a> {
    step: &'a Step,
    outcome: Outcome,
    vacancies: Vacancies,
    /// For each cell, the highest ticket among those that want it. It is empty if nothing moves.
    claims: Vec<u32>,
    wishes: Vec<Wish>,
}

struct Wish {
    from: u32,
    to: u32,
    ticket: u32,
    arriving: u8,
    leaving: u8,
}

pub async fn take(step: &Step, context: &JobContext) -> Outcome {
    let (compiled, board) = (&*step.compiled, &step.before.board);
    let (size @ Size { width, height }, outcome) = (board.size(), step.begin());
    let vacancies = Vacancies::of(&compiled.far_targets, board.cells(), context).await;
    let claims = vec![0; if compiled.has_moves { size.area() } else { 0 }];
    let mut together = Together { step, outcome, vacancies, claims, wishes: Vec::new() };
    let (mut keys, mut open) = (RowKeys::new(width), Vec::new());
    for y in 0..height {
        together.look_up(y, keys.of(&compiled.table, &compiled.ground, board, y), &mut open);
        context
            .spend(8 * (width as u64 + 8) + compiled.table.take_fresh() * compiled.cell_work)
            .await;
        for cells in open.chunks(compiled.chunk()) {
            together.ask(y, cells);
            context.spend(cells.len() as u64 * compiled.cell_work).await;
        }
    }
    for wishes in std::mem::take(&mut together.wishes).chunks(MOVES_AT_A_TIME) {
        together.grant(wishes);
        context.spend(10 * wishes.len() as u64).await;
    }
    together.outcome
}

impl Together<'_> {
    /// Settles what the table can, and lists the columns of the rest with the rules they have passed.
    fn look_up(&mut self, y: usize, keys: &[u16], open: &mut Vec<(u16, u8)>) {
        let (table, row) = (&self.step.compiled.table, self.step.before.board.row(y));
        open.clear();
        for (x, (&state, &key)) in row.iter().zip(keys).enumerate() {
            match table.outlook(state, key) {
                Outlook::Becomes(next) if next == state => {}
                Outlook::Becomes(next) => self.change(y * row.len() + x, next),
                Outlook::Open(passed) => open.push((x as u16, passed)),
            }
        }
        self.outcome.has_asked |= !open.is_empty();
    }

    fn ask(&mut self, y: usize, cells: &[(u16, u8)]) {
        let chooser = self.step.chooser(&self.step.before);
        for &(x, passed) in cells {
            let spot = chooser.compiled.ground.spot(x.into(), y);
            let from = spot.index;
            match chooser.choose(spot, passed) {
                Choice::Become(next) if next == chooser.grid.state(from) => {}
                Choice::Become(next) => self.change(from, next),
                Choice::Move { to, arriving, leaving } => {
                    let to = to.index(from, &self.vacancies);
                    let ticket = chooser.ticket(from).min(CLOSED - 1);
                    (self.claims[from], self.claims[to]) = (CLOSED, self.claims[to].max(ticket));
                    self.wishes.push(Wish {
                        from: from as u32,
                        to: to as u32,
                        ticket,
                        arriving,
                        leaving,
                    });
                    self.outcome.has_acted = true;
                }
            }
        }
    }

    #[inline(always)]
    fn change(&mut self, index: usize, state: u8) {
        self.outcome.grid.put(index, state, 0);
        self.outcome.has_acted = true;
        if let Some(claim) = self.claims.get_mut(index) {
            *claim = CLOSED;
        }
    }

    fn grant(&mut self, wishes: &[Wish]) {
        for &Wish { from, to, ticket, arriving, leaving } in wishes {
            if self.claims[to as usize] == ticket {
                self.claims[to as usize] = CLOSED;
                self.outcome.grid.carry(from as usize, to as usize, arriving, leaving);
            }
        }
    }
}
