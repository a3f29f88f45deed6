//! A step in which the cells go one by one, in a random order, and see what the earlier ones did.

use super::choice::Choice;
use super::step::{Outcome, Step};
use super::table::Outlook;
use super::vacancies::Vacancies;
use crate::base::{Pacer, Random, Size};

struct InTurn<'a> {
    step: &'a Step,
    outcome: Outcome,
    vacancies: Vacancies,
    was_moved_onto: Vec<bool>,
}

pub async fn take(step: &Step, pacer: &Pacer) -> Outcome {
    let (compiled, board) = (&*step.compiled, &step.before.board);
    let order =
        shuffled(board.size(), Random::for_step(compiled.seed, step.generation), pacer).await;
    let vacancies = Vacancies::of(&compiled.far_targets, board.cells(), pacer).await;
    let was_moved_onto = vec![false; order.len()];
    let mut in_turn = InTurn { step, outcome: step.begin(), vacancies, was_moved_onto };
    for cells in order.chunks(compiled.chunk()) {
        in_turn.visit(cells);
        pacer.spend(cells.len() as u64 * compiled.cell_work).await;
    }
    in_turn.outcome
}

/// Every cell's column and row. Each in reading order swaps with one of those so far, or itself.
async fn shuffled(size: Size, mut random: Random, pacer: &Pacer) -> Vec<[u16; 2]> {
    let mut order = Vec::with_capacity(size.area());
    for y in 0..size.height as u16 {
        for x in 0..size.width as u16 {
            let last = order.len();
            order.push([x, y]);
            order.swap(last, random.below(last as u32 + 1) as usize);
        }
        pacer.spend(8 * size.width as u64).await;
    }
    order
}

impl InTurn<'_> {
    fn visit(&mut self, cells: &[[u16; 2]]) {
        let Self { step, outcome, vacancies, was_moved_onto } = self;
        let (compiled, grid) = (&*step.compiled, &mut outcome.grid);
        for &[x, y] in cells {
            let spot = compiled.ground.spot(x.into(), y.into());
            let (from, state) = (spot.index, grid.state(spot.index));
            if compiled.rules_of[usize::from(state)].is_empty() || was_moved_onto[from] {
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
                    was_moved_onto[to] = true;
                }
            }
            vacancies.note(from, grid.state(from));
            outcome.has_acted = true;
        }
    }
}
