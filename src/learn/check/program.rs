//! Life as a student might write it, with some classic mistakes or none.

use super::mistake::{Mistake, Sharing};
use super::task::Task;
use crate::base::{CellSet, Pacer, Point, Result, Size};
use crate::engine::ByteBoard;
use crate::rule::Counts;

pub struct Program<'a> {
    task: &'a Task,
    mistakes: &'a [Mistake],
    counts: Counts,
    /// Where it looks for a cell's neighbours.
    offsets: Vec<Point>,
    board: ByteBoard,
    steps_taken: u64,
}

impl<'a> Program<'a> {
    pub fn new(task: &'a Task, mistakes: &'a [Mistake]) -> Self {
        let has = |mistake| mistakes.contains(&mistake);
        let is_read = |&Point { x, y }: &Point| match (x, y) {
            (0, 0) => has(Mistake::CountsItself),
            _ if x.max(y) > 0 && has(Mistake::ShortRange) => false,
            _ if x == 0 || y == 0 => !has(Mistake::OnlyDiagonals),
            _ => !has(Mistake::NoDiagonals),
        };
        let offsets = Size::new(1, 1).rect().grown(1).points().filter(is_read).collect();
        let counts = mistakes.iter().fold(task.demand.counts, |counts, mistake| match *mistake {
            Mistake::WrongCounts(wrong) => wrong,
            _ => counts,
        });
        let area = task.area;
        let mut board = ByteBoard::new(Size::new(area.width as usize, area.height as usize));
        task.start.cells.points().for_each(|cell| board.set(cell.offset(-area.left, -area.top), 1));
        let mut program = Self { task, mistakes, counts, offsets, board, steps_taken: 0 };
        program.share_rows(Sharing::Start);
        program
    }

    /// The live cells that it prints for a generation. They are asked for in order.
    pub async fn output(&mut self, generation: u64, pacer: &Pacer) -> Result<CellSet> {
        let steps = self.mistakes.iter().fold(generation, |steps, mistake| match mistake {
            Mistake::ExtraStep => steps + 1,
            Mistake::MissingStep => steps.saturating_sub(1),
            Mistake::OneStep => steps.min(1),
            Mistake::NoStep => 0,
            _ => steps,
        });
        let work = 100 * self.board.cells().len() as u64;
        while self.steps_taken < steps {
            self.step();
            pacer.spend(work).await;
        }
        pacer.spend(work / 4).await;
        let (area, is_transposed) = (self.task.area, self.has(Mistake::Transposed));
        let alive = area.points().zip(self.board.cells()).filter(|(_, state)| **state != 0);
        CellSet::from_points(
            alive.map(|(at, _)| if is_transposed { Point::new(at.y, at.x) } else { at }),
        )
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn step(&mut self) {
        let is_in_place =
            self.has(Mistake::InPlace) || self.has(Mistake::InPlaceLater) && self.steps_taken > 0;
        let (old, area) = (self.board.clone(), self.board.size().rect());
        // Further in, no mistake about edges makes a difference.
        let middle = area.grown(-2);
        for cell in area.points() {
            let read = if is_in_place { &self.board } else { &old };
            let state = match middle.contains(cell) {
                true => self.next_state(read, cell, &Some),
                false => self.next_state_near_edge(read, cell),
            };
            self.board.set(cell, state);
        }
        self.share_rows(Sharing::LastRow);
        self.share_rows(Sharing::AllRows);
        self.steps_taken += 1;
    }

    /// `resolve` gives the cell that is read for a neighbour, if any is.
    fn next_state(
        &self,
        board: &ByteBoard,
        cell: Point,
        resolve: &dyn Fn(Point) -> Option<Point>,
    ) -> u8 {
        let mut count = 0u8;
        for offset in &self.offsets {
            count += resolve(cell.offset(offset.x, offset.y))
                .map_or(0, |near| board.cells()[board.index_of(near)]);
        }
        let Counts { birth, survival } = self.counts;
        let state = board.get(cell);
        // The middle is taken off a sum that never held it.
        let is_short = resolve(cell).is_none() && self.has(Mistake::SkipsIndexZeroInBlock);
        let Some(count) = count.checked_sub(if is_short { state } else { 0 }) else { return 0 };
        u8::from((if state == 0 { birth } else { survival }) >> count & 1 == 1)
    }

    fn next_state_near_edge(&self, board: &ByteBoard, cell: Point) -> u8 {
        let area = board.size().rect();
        let is_border = !area.grown(-1).contains(cell);
        if is_border && self.has(Mistake::BorderDies) {
            return 0;
        }
        if is_border && self.has(Mistake::BorderStays) {
            return board.get(cell);
        }
        let wraps = self.task.demand.wraps() != self.has(Mistake::WrongEdges);
        let skips_zero =
            self.has(Mistake::SkipsIndexZero) || self.has(Mistake::SkipsIndexZeroInBlock);
        let (leaks, wraps_back) = (self.has(Mistake::RowsLeak), self.has(Mistake::NegativeIndex));
        self.next_state(board, cell, &|mut near| {
            if skips_zero && near.x.min(near.y) <= 0 {
                return None;
            }
            if leaks {
                near = Point::new(
                    near.x.rem_euclid(area.width),
                    near.y + near.x.div_euclid(area.width),
                );
            }
            let is_read = match wraps_back {
                true => near.x < area.width && near.y < area.height,
                false => wraps || area.contains(near),
            };
            is_read.then(|| area.wrapped(near))
        })
    }

    fn share_rows(&mut self, sharing: Sharing) {
        if !self.has(Mistake::SharedRows(sharing)) {
            return;
        }
        let Size { width, height } = self.board.size();
        let mut shared = self.board.row(height - 1).to_vec();
        for row in self.board.rows().filter(|_| sharing == Sharing::AllRows) {
            shared.iter_mut().zip(row).for_each(|(state, other)| *state |= other);
        }
        self.board.cells_mut().chunks_mut(width).for_each(|row| row.copy_from_slice(&shared));
    }
}
