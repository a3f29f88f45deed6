//! Every way to read an output as boards of a task.

use super::layout::{Layout, Split};
use super::live_mark;
use super::task::Task;
use crate::base::{CellSet, JobContext, Point, Rect, Result, Size};
use crate::format::printout::{Figure, Form, Marks};

/// A row of one of these beside a board is a divider or a frame.
const DIVIDERS: &str = "-_*#=+~";

#[derive(Clone, Default, PartialEq)]
pub struct Reading {
    pub boards: Vec<Board>,
    pub visible: Visible,
    pub marks: Marks,
    /// Whether dead cells are blank and rows end early.
    pub is_ragged: bool,
    pub doubt: Option<Doubt>,
    /// How many figures it passes over, and whether it leaves anything outside its boards.
    pub unused: (usize, bool),
}

#[derive(Clone, PartialEq)]
pub struct Board {
    pub cells: CellSet,
    pub title: Option<u64>,
}

/// How much of a generation a printed board shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Visible {
    #[default]
    Whole,
    /// A part of the plane.
    Window(Rect),
    /// Its shape, but not where that lies.
    Shape,
}

/// Why a reading can give no verdict, however well it matches.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// The output has only one mark, and nothing says which state that is.
    OneMark,
    /// It exchanges marks whose meaning is settled.
    Inverted,
    Padded,
    OtherSize(Size),
    /// It adds empty boards that a paste may have lost.
    LostBoards,
    /// It is not clear which generations the boards are.
    Numbering(&'static str),
    /// The same, but they are wrong under every numbering if they are under this one.
    NumberingIfRight(&'static str),
}

impl Visible {
    pub fn of(self, cells: CellSet) -> Result<CellSet> {
        match self {
            Self::Whole => Ok(cells),
            Self::Window(window) => Ok(cells.clipped(window)),
            Self::Shape => cells.at_origin(),
        }
    }
}

/// There is at least one. `alive` is the user's answer.
pub async fn all(
    task: &Task,
    figures: &[Figure],
    alive: Option<&str>,
    context: &JobContext,
) -> Result<Vec<Reading>> {
    let last = &figures[figures.len() - 1];
    if last.form == Form::Listed {
        return listed(task, figures);
    }
    let mut readings = Vec::new();
    let is_placed = task.assignment.edges.is_some() || !is_cropped(last);
    let own = task.printed_size().filter(|_| is_placed);
    let turned = own.map(|size| Size::new(size.height, size.width));
    for size in own.into_iter().chain(turned.filter(|_| task.assignment.edges.is_some())) {
        if !readings.is_empty() {
            break;
        }
        for layout in Layout::all(figures, size) {
            let Some((splits, banners)) = split_all(layout, figures, size, context).await? else {
                continue;
            };
            for is_swapped in [false, true] {
                let mut reading = drawn(task, &splits, size, alive, is_swapped)?;
                let has_margins = splits.iter().any(|split| split.margin.is_some());
                reading.unused = (banners + usize::from(Some(size) != own), has_margins);
                if !readings.contains(&reading) {
                    readings.extend(with_lost_boards(&reading, size, task.assignment.steps));
                    readings.push(reading);
                }
            }
        }
    }
    if readings.is_empty() {
        readings.push(of_other_size(task, figures)?);
    }
    Ok(readings)
}

/// Pairs may be in either order, and count from 0 or 1. A listed start and its output are alike.
fn listed(task: &Task, figures: &[Figure]) -> Result<Vec<Reading>> {
    let ways: &[_] = match task.form {
        Form::Listed => &[(task.is_transposed, 0)],
        _ => &[(false, 0), (true, 0), (false, 1), (true, 1)],
    };
    let mut readings = Vec::new();
    for &(is_transposed, first) in ways {
        let mut reading = Reading::default();
        for figure in figures {
            let cut = figure.likeliest();
            let cells = if is_transposed { cut.transposed()?.cells } else { cut.cells.clone() };
            let cells = cells.moved(-first, -first)?;
            reading.unused.1 |=
                task.assignment.edges.is_some() && cells.clipped(task.area) != cells;
            reading.boards.push(Board { cells, title: figure.title });
        }
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    Ok(readings)
}

/// Also counts the figures above the first board, which are banners. Every later one must fit.
async fn split_all<'a>(
    layout: Layout,
    figures: &'a [Figure],
    size: Size,
    context: &JobContext,
) -> Result<Option<(Vec<Split<'a>>, usize)>> {
    let (mut splits, mut banners) = (Vec::new(), 0);
    for figure in figures {
        context.spend(2000 + 100 * figure.likeliest().size.map_or(0, Size::area) as u64).await;
        match layout.split(figure, size)? {
            Some(split) => splits.extend((!split.boards.is_empty()).then_some(split)),
            None if splits.is_empty() && figure.title.is_none() => banners += 1,
            None => return Ok(None),
        }
    }
    Ok((!splits.is_empty()).then_some((splits, banners)))
}

fn drawn(
    task: &Task,
    splits: &[Split],
    size: Size,
    alive: Option<&str>,
    is_swapped: bool,
) -> Result<Reading> {
    let mut reading = Reading::default();
    if task.assignment.edges.is_none() {
        reading.visible = Visible::Window(size.rect());
    }
    if Some(size) != task.printed_size() {
        reading.doubt = Some(Doubt::OtherSize(size));
    }
    let last_pair = splits.iter().map(|it| &it.marks).rfind(|it| it.printed().count() == 2);
    for Split { figure, marks: own, boards, margin } in splits {
        // A board of one mark takes its meaning from the boards that show both.
        let pair = last_pair.filter(|pair| own.printed().all(|mark| pair.has(mark)));
        let usual = pair.unwrap_or(own);
        let (marks, doubt) = match live_mark::settled(usual, &task.start.marks, alive) {
            Some(marks) if is_swapped && alive.is_none() && marks.can_swap() => {
                (marks.swapped(), Some(Doubt::Inverted))
            }
            Some(marks) => (marks, None),
            None => (
                if is_swapped { usual.swapped() } else { usual.clone() },
                (usual.printed().count() == 1).then_some(Doubt::OneMark),
            ),
        };
        let is_divider = |mark: &str| mark.trim().chars().all(|it| DIVIDERS.contains(it));
        let padding = margin.filter(|mark| !is_divider(mark)).map(|_| Doubt::Padded);
        let is_exchanged = own.alive.is_some() && own.alive == marks.dead
            || own.dead.is_some() && own.dead == marks.alive;
        for (index, cells) in boards.iter().enumerate() {
            let others = size.rect().points().filter(|&cell| !cells.contains(cell));
            let cells = if is_exchanged { CellSet::from_points(others)? } else { cells.clone() };
            reading.boards.push(Board { cells, title: figure.title.filter(|_| index == 0) });
        }
        reading.doubt = reading.doubt.or(doubt).or(padding);
        reading.is_ragged |= figure.form == Form::Ragged;
        reading.marks = marks;
    }
    Ok(reading)
}

/// If dead cells are blank, the run may go on in empty boards that cannot be seen.
fn with_lost_boards(reading: &Reading, size: Size, steps: u64) -> Option<Reading> {
    let last = reading.boards.last().filter(|_| reading.marks.is_sparse())?;
    // Blanks that are still there at the end show that nothing was trimmed.
    let may_be_trimmed = reading.is_ragged
        || last.cells.contains(Point::new(size.width as i64 - 1, size.height as i64 - 1));
    let is_complete = last.title.unwrap_or(reading.boards.len() as u64 - 1) >= steps;
    let mut boards = reading.boards.clone();
    boards.push(Board { cells: CellSet::default(), title: Some(steps) });
    (may_be_trimmed && !is_complete && !last.cells.is_empty()).then(|| Reading {
        boards,
        doubt: Some(Doubt::LostBoards),
        ..reading.clone()
    })
}

/// Whether it may be just the rectangle around the live cells.
fn is_cropped(figure: &Figure) -> bool {
    let cut = figure.likeliest();
    figure.form != Form::Ragged && cut.size.map(Size::rect) == cut.cells.bounds()
}

/// What can be made of figures that are not as large as the board.
fn of_other_size(task: &Task, figures: &[Figure]) -> Result<Reading> {
    let misfit = |it: &&Figure| it.cuts.iter().all(|cut| cut.size != task.printed_size());
    let figure = figures.iter().rfind(misfit).unwrap_or(&figures[figures.len() - 1]);
    let cut = figure.likeliest();
    let is_shape = (is_cropped(figure) || cut.cells.is_empty())
        && (figure.form == Form::Cropped || task.assignment.edges.is_none());
    let marks = live_mark::settled(&cut.marks, &task.start.marks, None);
    let (visible, doubt) = match is_shape && marks.as_ref() == Some(&cut.marks) {
        true => (Visible::Shape, None),
        false => (Visible::Whole, Some(Doubt::OtherSize(cut.size.unwrap_or(Size::new(0, 0))))),
    };
    Ok(Reading {
        boards: vec![Board { cells: visible.of(cut.cells.clone())?, title: figure.title }],
        visible,
        marks: cut.marks.clone(),
        doubt,
        unused: (usize::MAX, true),
        ..Reading::default()
    })
}
