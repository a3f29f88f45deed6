//! Life programs as students write them: one that is right, and one for each classic mistake.
//! They share no code with the checker.

use lifetank::learn::check::{Mistake, Sharing};
use lifetank::rule::CountRule;

pub type Grid = Vec<Vec<u8>>;
/// A program, as a function from a board, a number of steps and whether to wrap, to its output.
pub type Program = fn(&Grid, usize, bool) -> Grid;

const AROUND: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub const FAULTY: [(Mistake, Program); 18] = [
    (Mistake::InPlace, in_place),
    (Mistake::CountsItself, |start, steps, wrap| {
        run(start, steps, |g, r, c| conway(g[r][c], count(g, r, c, &AROUND, wrap) + g[r][c]))
    }),
    (Mistake::NoDiagonals, |start, steps, wrap| {
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        run(start, steps, |g, r, c| conway(g[r][c], count(g, r, c, &sides, wrap)))
    }),
    (Mistake::OnlyDiagonals, |start, steps, wrap| {
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
        run(start, steps, |g, r, c| conway(g[r][c], count(g, r, c, &corners, wrap)))
    }),
    (Mistake::ShortRange, |start, steps, wrap| {
        let before = [(-1, -1), (-1, 0), (0, -1)];
        run(start, steps, |g, r, c| conway(g[r][c], count(g, r, c, &before, wrap)))
    }),
    (Mistake::NegativeIndex, |start, steps, _| {
        run(start, steps, |g, r, c| conway(g[r][c], count_as_python_does(g, r, c)))
    }),
    (Mistake::SkipsIndexZero, |start, steps, wrap| {
        run(start, steps, |g, r, c| {
            let is_read = |&(dr, dc): &(isize, isize)| r as isize + dr > 0 && c as isize + dc > 0;
            let read = Vec::from_iter(AROUND.into_iter().filter(is_read));
            conway(g[r][c], count(g, r, c, &read, wrap))
        })
    }),
    (Mistake::SharedRows(Sharing::LastRow), |start, steps, wrap| {
        let step = |g: Grid, _| vec![right(&g, 1, wrap).pop().unwrap(); g.len()];
        (0..steps).fold(start.clone(), step)
    }),
    (Mistake::WrongEdges, |start, steps, wrap| right(start, steps, !wrap)),
    (Mistake::RowsLeak, flat_array),
    (Mistake::BorderDies, |start, steps, _| inner_cells_only(start, steps, false)),
    (Mistake::BorderStays, |start, steps, _| inner_cells_only(start, steps, true)),
    (Mistake::Transposed, |start, steps, wrap| {
        let end = right(start, steps, wrap);
        (0..end[0].len()).map(|c| end.iter().map(|row| row[c]).collect()).collect()
    }),
    (Mistake::ExtraStep, |start, steps, wrap| right(start, steps + 1, wrap)),
    (Mistake::MissingStep, |start, steps, wrap| right(start, steps - 1, wrap)),
    (counts(0b1100, 0b1100), |start, steps, wrap| {
        run(start, steps, |g, r, c| matches!(count(g, r, c, &AROUND, wrap), 2 | 3).into())
    }),
    (counts(0b1000, 0b11100), |start, steps, wrap| {
        run(start, steps, |g, r, c| {
            matches!((g[r][c], count(g, r, c, &AROUND, wrap)), (1, 2..=4) | (0, 3)).into()
        })
    }),
    (counts(0b1_1111_1000, 0b1100), |start, steps, wrap| {
        run(start, steps, |g, r, c| {
            matches!((g[r][c], count(g, r, c, &AROUND, wrap)), (1, 2 | 3) | (0, 3..)).into()
        })
    }),
];

pub const TWICE_FAULTY: [([Mistake; 2], Program); 2] = [
    ([Mistake::InPlace, Mistake::WrongEdges], |start, steps, wrap| in_place(start, steps, !wrap)),
    ([Mistake::CountsItself, Mistake::NegativeIndex], |start, steps, _| {
        run(start, steps, |g, r, c| conway(g[r][c], count_as_python_does(g, r, c) + g[r][c]))
    }),
];

const fn counts(birth: u16, survival: u16) -> Mistake {
    Mistake::WrongCounts(CountRule { birth, survival })
}

pub fn right(start: &Grid, steps: usize, wrap: bool) -> Grid {
    run(start, steps, |g, r, c| conway(g[r][c], count(g, r, c, &AROUND, wrap)))
}

fn run(start: &Grid, steps: usize, next: impl Fn(&Grid, usize, usize) -> u8) -> Grid {
    let step = |g: Grid, _| {
        (0..g.len()).map(|r| (0..g[0].len()).map(|c| next(&g, r, c)).collect()).collect()
    };
    (0..steps).fold(start.clone(), step)
}

fn conway(cell: u8, neighbours: u8) -> u8 {
    (neighbours == 3 || (cell == 1 && neighbours == 2)).into()
}

fn count(grid: &Grid, r: usize, c: usize, offsets: &[(isize, isize)], wrap: bool) -> u8 {
    let (height, width) = (grid.len() as isize, grid[0].len() as isize);
    let mut total = 0;
    for (dr, dc) in offsets {
        let (r, c) = (r as isize + dr, c as isize + dc);
        if wrap || (r >= 0 && r < height && c >= 0 && c < width) {
            total += grid[((r + height) % height) as usize][((c + width) % width) as usize];
        }
    }
    total
}

/// An index below 0 counts from the end, and the error for one past the end is caught.
fn count_as_python_does(grid: &Grid, r: usize, c: usize) -> u8 {
    fn item<T>(list: &[T], index: isize) -> Option<&T> {
        if index < 0 { list.last() } else { list.get(index as usize) }
    }
    let neighbour =
        |&(dr, dc): &(isize, isize)| item(item(grid, r as isize + dr)?, c as isize + dc);
    AROUND.iter().filter_map(neighbour).sum()
}

fn in_place(start: &Grid, steps: usize, wrap: bool) -> Grid {
    let (mut grid, width) = (start.clone(), start[0].len());
    for index in (0..start.len() * width).cycle().take(steps * start.len() * width) {
        let (r, c) = (index / width, index % width);
        grid[r][c] = conway(grid[r][c], count(&grid, r, c, &AROUND, wrap));
    }
    grid
}

fn flat_array(start: &Grid, steps: usize, wrap: bool) -> Grid {
    let (mut cells, width) = (start.concat(), start[0].len() as isize);
    let length = cells.len() as isize;
    for _ in 0..steps {
        let at = |i: isize| {
            if wrap || (0..length).contains(&i) {
                cells[((i + length) % length) as usize]
            } else {
                0
            }
        };
        let next = |i| conway(at(i), AROUND.iter().map(|(dr, dc)| at(i + dr * width + dc)).sum());
        cells = (0..length).map(next).collect();
    }
    cells.chunks(width as usize).map(Vec::from).collect()
}

fn inner_cells_only(start: &Grid, steps: usize, starts_from_a_copy: bool) -> Grid {
    let mut grid = start.clone();
    for _ in 0..steps {
        let mut next = if starts_from_a_copy {
            grid.clone()
        } else {
            vec![vec![0; grid[0].len()]; grid.len()]
        };
        for r in 1..grid.len() - 1 {
            for c in 1..grid[0].len() - 1 {
                next[r][c] = conway(grid[r][c], count(&grid, r, c, &AROUND, false));
            }
        }
        grid = next;
    }
    grid
}
