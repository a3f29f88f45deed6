//! Simulates Life as a student might write it, with some classic mistakes or none.

use super::mistake::{Mistake, Sharing};
use super::task::CheckTask;
use crate::base::{CellSet, JobContext, Point, Rect, Result, Size};
use crate::rule::CountRule;
use wide::u8x16;

const LANES: usize = 16;

pub struct SimulatedProgram<'a> {
    task: &'a CheckTask,
    mistakes: &'a [Mistake],
    /// The next state of a dead and of a live cell, for each count of neighbours.
    rule: [[u8; LANES]; 2],
    /// The offsets at which the program looks for a cell's neighbours.
    offsets: Vec<Point>,
    /// The rows, with padding before and after so that the cells can be read sixteen at a time.
    cells: Vec<u8>,
    /// The cells that are computed one by one: those near an edge, or all if the program updates in
    /// place.
    single_cells: Vec<SingleCell>,
    steps_taken: u64,
}

struct SingleCell {
    index: usize,
    update: CellUpdate,
}

enum CellUpdate {
    Dies,
    Stays,
    Counts { neighbours: Vec<usize>, subtracts_itself: bool },
}

impl<'a> SimulatedProgram<'a> {
    pub fn new(task: &'a CheckTask, mistakes: &'a [Mistake]) -> Self {
        let has = |mistake| mistakes.contains(&mistake);
        let is_read = |&Point { x, y }: &Point| match (x, y) {
            (0, 0) => has(Mistake::CountsItself),
            _ if x.max(y) > 0 && has(Mistake::ShortRange) => false,
            _ if x == 0 || y == 0 => !has(Mistake::OnlyDiagonals),
            _ => !has(Mistake::NoDiagonals),
        };
        let offsets = Size::new(1, 1).rect().grown(1).points().filter(is_read).collect();
        let CountRule { birth, survival } =
            mistakes.iter().fold(task.assignment.counts, |counts, mistake| match *mistake {
                Mistake::WrongCounts(wrong) => wrong,
                _ => counts,
            });
        let rule =
            [birth, survival].map(|set| std::array::from_fn(|count| (set >> count & 1) as u8));
        let (cells, single_cells) = (Vec::new(), Vec::new());
        let mut program =
            Self { task, mistakes, rule, offsets, cells, single_cells, steps_taken: 0 };

        let board = program.board();
        let plain = match () {
            _ if has(Mistake::InPlace) || has(Mistake::InPlaceLater) => Rect::default(),
            _ if program.skips_index_zero() => board.grown(-2),
            _ => board.grown(-1),
        };
        let single = |cell| SingleCell { index: program.index(cell), update: program.update(cell) };
        program.single_cells =
            board.points().filter(|&it| !plain.contains(it)).map(single).collect();
        program.restart();
        program
    }

    /// The live cells that the program prints for a generation.
    pub async fn output(&mut self, generation: u64, context: &JobContext) -> Result<CellSet> {
        let steps = self.mistakes.iter().fold(generation, |steps, mistake| match mistake {
            Mistake::ExtraStep => steps + 1,
            Mistake::MissingStep => steps.saturating_sub(1),
            Mistake::OneStep => steps.min(1),
            Mistake::NoStep => 0,
            _ => steps,
        });
        if steps < self.steps_taken {
            self.restart();
        }
        while self.steps_taken < steps {
            self.step();
            context.spend((self.cells.len() + 30 * self.single_cells.len()) as u64).await;
        }
        context.spend((25 * self.cells.len() + 300 * self.single_cells.len()) as u64).await;
        let is_transposed = self.has(Mistake::Transposed);
        let cells = self.task.area.points().zip(&self.cells[self.index(Point::default())..]);
        let alive = cells.filter(|(_, state)| **state != 0);
        CellSet::from_points(
            alive.map(|(at, _)| if is_transposed { Point::new(at.y, at.x) } else { at }),
        )
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn skips_index_zero(&self) -> bool {
        self.has(Mistake::SkipsIndexZero) || self.has(Mistake::SkipsIndexZeroInBlock)
    }

    /// The task's area, moved to the origin.
    fn board(&self) -> Rect {
        Rect { left: 0, top: 0, ..self.task.area }
    }

    fn index(&self, cell: Point) -> usize {
        ((cell.y + 1) * self.task.area.width + cell.x + 1) as usize
    }

    fn restart(&mut self) {
        let area = self.task.area;
        self.cells = vec![0; self.index(Point::new(LANES as i64, area.height + 1))];
        for cell in self.task.start.cells.points() {
            let index = self.index(cell.offset(-area.left, -area.top));
            self.cells[index] = 1;
        }
        self.share_rows(Sharing::Start);
        self.steps_taken = 0;
    }

    fn step(&mut self) {
        let is_in_place =
            self.has(Mistake::InPlace) || self.has(Mistake::InPlaceLater) && self.steps_taken > 0;
        let old = self.cells.clone();
        if !is_in_place {
            self.step_without_edges(&old);
        }
        for &SingleCell { index, ref update } in &self.single_cells {
            let (read, state) = (if is_in_place { &self.cells } else { &old }, old[index]);
            self.cells[index] = match update {
                CellUpdate::Dies => 0,
                CellUpdate::Stays => state,
                CellUpdate::Counts { neighbours, subtracts_itself } => {
                    let mut count = 0u8;
                    for &neighbour in neighbours {
                        count += read[neighbour];
                    }
                    let count = count.checked_sub(state & u8::from(*subtracts_itself));
                    count.map_or(0, |count| self.rule[usize::from(state)][usize::from(count)])
                }
            };
        }
        self.share_rows(Sharing::LastRow);
        self.share_rows(Sharing::AllRows);
        self.steps_taken += 1;
    }

    /// Steps all cells sixteen at a time. Those at an edge come out wrong, and are recomputed
    /// afterwards.
    fn step_without_edges(&mut self, old: &[u8]) {
        let load = |at: usize| u8x16::new(*old[at..].first_chunk().expect("the cells are padded"));
        let [birth, survival] = self.rule.map(u8x16::new);
        let (first, board) = (self.index(Point::default()), self.board());
        let neighbours = Vec::from_iter(self.offsets.iter().map(|&offset| self.index(offset)));
        for at in (0..(board.width * board.height) as usize).step_by(LANES) {
            let (mut counts, states) = (u8x16::splat(0), load(first + at));
            for neighbour in &neighbours {
                counts += load(neighbour + at);
            }
            let (born, kept) = (birth.shuffle(counts), survival.shuffle(counts));
            let next = born ^ (born ^ kept) & states;
            self.cells[first + at..][..LANES].copy_from_slice(&next.to_array());
        }
    }

    fn update(&self, cell: Point) -> CellUpdate {
        let is_border = !self.board().grown(-1).contains(cell);
        if is_border && self.has(Mistake::BorderDies) {
            return CellUpdate::Dies;
        }
        if is_border && self.has(Mistake::BorderStays) {
            return CellUpdate::Stays;
        }
        let read = self.offsets.iter().filter_map(|it| self.cell_read_for(cell.offset(it.x, it.y)));
        CellUpdate::Counts {
            neighbours: read.map(|near| self.index(near)).collect(),
            // The middle is subtracted from a sum that never included it.
            subtracts_itself: self.has(Mistake::SkipsIndexZeroInBlock) && cell.x.min(cell.y) == 0,
        }
    }

    fn cell_read_for(&self, mut near: Point) -> Option<Point> {
        let board = self.board();
        if self.skips_index_zero() && near.x.min(near.y) <= 0 {
            return None;
        }
        if self.has(Mistake::RowsLeak) {
            near =
                Point::new(near.x.rem_euclid(board.width), near.y + near.x.div_euclid(board.width));
        }
        let wraps = self.task.assignment.wraps() != self.has(Mistake::WrongEdges);
        let is_read = match self.has(Mistake::NegativeIndex) {
            true => near.x < board.width && near.y < board.height,
            false => wraps || board.contains(near),
        };
        is_read.then(|| board.wrapped(near))
    }

    fn share_rows(&mut self, sharing: Sharing) {
        if !self.has(Mistake::SharedRows(sharing)) {
            return;
        }
        let Rect { width, height, .. } = self.task.area;
        let [first, last, end] = [0, height - 1, height].map(|y| self.index(Point::new(0, y)));
        let mut shared = self.cells[last..end].to_vec();
        let rows = &mut self.cells[first..end];
        for row in rows.chunks(width as usize).filter(|_| sharing == Sharing::AllRows) {
            shared.iter_mut().zip(row).for_each(|(state, other)| *state |= other);
        }
        rows.chunks_mut(width as usize).for_each(|row| row.copy_from_slice(&shared));
    }
}
