//! Every way to read an output as boards of a task.

use super::layout::{OutputLayout, SplitFigure};
use super::live_mark;
use super::task::CheckTask;
use crate::base::{CellSet, JobContext, Point, Rect, Result, Size};
use crate::format::printout::{CellMarks, Figure, FigureForm};

/// A row of one of these beside a board is a divider or a frame.
const DIVIDERS: &str = "-_*#=+~";

#[derive(Clone, Default, PartialEq)]
pub struct OutputReading {
    pub boards: Vec<OutputBoard>,
    pub visible: VisiblePart,
    pub marks: CellMarks,
    /// Whether dead cells are blank and rows end early.
    pub is_ragged: bool,
    pub ambiguity: Option<Ambiguity>,
    /// How many figures the reading skips, and whether it leaves anything outside its boards.
    pub unused: (usize, bool),
}

#[derive(Clone, PartialEq)]
pub struct OutputBoard {
    pub cells: CellSet,
    pub title: Option<u64>,
}

/// How much of a generation a printed board shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum VisiblePart {
    #[default]
    Whole,
    /// A part of the plane.
    Window(Rect),
    /// Only the shape, and not where it lies.
    Shape,
}

/// Why a reading can give no verdict, however well it matches.
#[derive(Clone, Copy, PartialEq)]
pub enum Ambiguity {
    /// The output has only one mark, and nothing says which state that is.
    OneMark,
    /// The reading swaps marks whose meaning is certain.
    Inverted,
    Padded,
    OtherSize(Size),
    /// The reading adds empty boards that pasting may have lost.
    LostBoards,
    /// The output does not make clear which generation each board is.
    Numbering(&'static str),
    /// Like `Numbering`, but only for a right reading: a wrong one is wrong under every numbering.
    NumberingIfRight(&'static str),
}

impl VisiblePart {
    pub fn of(self, cells: CellSet) -> Result<CellSet> {
        match self {
            Self::Whole => Ok(cells),
            Self::Window(window) => Ok(cells.clipped(window)),
            Self::Shape => cells.at_origin(),
        }
    }
}

/// Every reading of the figures, of which there is at least one. `alive` is the user's live mark.
pub async fn all(
    task: &CheckTask,
    figures: &[Figure],
    alive: Option<&str>,
    context: &JobContext,
) -> Result<Vec<OutputReading>> {
    let last = &figures[figures.len() - 1];
    if last.form == FigureForm::Listed {
        return listed(task, figures);
    }
    let mut readings = Vec::new();
    let is_placed = task.assignment.edges.is_some() || !is_cropped(last);
    let own = task.printed_size().filter(|_| is_placed);
    let transposed = own.map(|size| Size::new(size.height, size.width));
    for size in own.into_iter().chain(transposed.filter(|_| task.assignment.edges.is_some())) {
        if !readings.is_empty() {
            break;
        }
        for layout in OutputLayout::all(figures, size) {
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

/// The readings of coordinate lists. Pairs may be in either order and count from 0 or 1, but the
/// output of a listed start follows that start.
fn listed(task: &CheckTask, figures: &[Figure]) -> Result<Vec<OutputReading>> {
    let ways: &[_] = match task.form {
        FigureForm::Listed => &[(task.is_transposed, 0)],
        _ => &[(false, 0), (true, 0), (false, 1), (true, 1)],
    };
    let mut readings = Vec::new();
    for &(is_transposed, first) in ways {
        let mut reading = OutputReading::default();
        for figure in figures {
            let parse = figure.likeliest();
            let cells = if is_transposed { parse.transposed()?.cells } else { parse.cells.clone() };
            let cells = cells.moved(-first, -first)?;
            reading.unused.1 |=
                task.assignment.edges.is_some() && cells.clipped(task.area) != cells;
            reading.boards.push(OutputBoard { cells, title: figure.title });
        }
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    Ok(readings)
}

/// Splits every figure into boards, and counts the banners: figures above the first board that do
/// not fit. Every later figure must fit.
async fn split_all<'a>(
    layout: OutputLayout,
    figures: &'a [Figure],
    size: Size,
    context: &JobContext,
) -> Result<Option<(Vec<SplitFigure<'a>>, usize)>> {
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
    task: &CheckTask,
    splits: &[SplitFigure],
    size: Size,
    alive: Option<&str>,
    is_swapped: bool,
) -> Result<OutputReading> {
    let mut reading = OutputReading::default();
    if task.assignment.edges.is_none() {
        reading.visible = VisiblePart::Window(size.rect());
    }
    if Some(size) != task.printed_size() {
        reading.ambiguity = Some(Ambiguity::OtherSize(size));
    }
    let last_pair = splits.iter().map(|it| &it.marks).rfind(|it| it.printed().count() == 2);
    for SplitFigure { figure, marks: own, boards, margin } in splits {
        // A board of one mark takes its meaning from the boards that show both.
        let pair = last_pair.filter(|pair| own.printed().all(|mark| pair.has(mark)));
        let usual = pair.unwrap_or(own);
        let (marks, ambiguity) = match live_mark::resolve(usual, &task.start.marks, alive) {
            Some(marks) if is_swapped && alive.is_none() && marks.can_swap() => {
                (marks.swapped(), Some(Ambiguity::Inverted))
            }
            Some(marks) => (marks, None),
            None => (
                if is_swapped { usual.swapped() } else { usual.clone() },
                (usual.printed().count() == 1).then_some(Ambiguity::OneMark),
            ),
        };
        let is_divider = |mark: &str| mark.trim().chars().all(|it| DIVIDERS.contains(it));
        let padding = margin.filter(|mark| !is_divider(mark)).map(|_| Ambiguity::Padded);
        let is_exchanged = own.alive.is_some() && own.alive == marks.dead
            || own.dead.is_some() && own.dead == marks.alive;
        for (index, cells) in boards.iter().enumerate() {
            let others = size.rect().points().filter(|&cell| !cells.contains(cell));
            let cells = if is_exchanged { CellSet::from_points(others)? } else { cells.clone() };
            reading.boards.push(OutputBoard { cells, title: figure.title.filter(|_| index == 0) });
        }
        reading.ambiguity = reading.ambiguity.or(ambiguity).or(padding);
        reading.is_ragged |= figure.form == FigureForm::Ragged;
        reading.marks = marks;
    }
    Ok(reading)
}

/// If dead cells are blank, the run may continue in empty boards that cannot be seen.
fn with_lost_boards(reading: &OutputReading, size: Size, steps: u64) -> Option<OutputReading> {
    let last = reading.boards.last().filter(|_| reading.marks.is_sparse())?;
    // Blanks that are still there at the end show that nothing was trimmed.
    let may_be_trimmed = reading.is_ragged
        || last.cells.contains(Point::new(size.width as i64 - 1, size.height as i64 - 1));
    let is_complete = last.title.unwrap_or(reading.boards.len() as u64 - 1) >= steps;
    let mut boards = reading.boards.clone();
    boards.push(OutputBoard { cells: CellSet::default(), title: Some(steps) });
    (may_be_trimmed && !is_complete && !last.cells.is_empty()).then(|| OutputReading {
        boards,
        ambiguity: Some(Ambiguity::LostBoards),
        ..reading.clone()
    })
}

/// Whether the figure may be just the rectangle around the live cells.
fn is_cropped(figure: &Figure) -> bool {
    let parse = figure.likeliest();
    figure.form != FigureForm::Ragged && parse.size.map(Size::rect) == parse.cells.bounds()
}

/// The reading of figures whose size differs from the board's.
fn of_other_size(task: &CheckTask, figures: &[Figure]) -> Result<OutputReading> {
    let misfit = |it: &&Figure| it.parses.iter().all(|parse| parse.size != task.printed_size());
    let figure = figures.iter().rfind(misfit).unwrap_or(&figures[figures.len() - 1]);
    let parse = figure.likeliest();
    let is_shape = (is_cropped(figure) || parse.cells.is_empty())
        && (figure.form == FigureForm::Cropped || task.assignment.edges.is_none());
    let marks = live_mark::resolve(&parse.marks, &task.start.marks, None);
    let (visible, ambiguity) = match is_shape && marks.as_ref() == Some(&parse.marks) {
        true => (VisiblePart::Shape, None),
        false => {
            (VisiblePart::Whole, Some(Ambiguity::OtherSize(parse.size.unwrap_or(Size::new(0, 0)))))
        }
    };
    Ok(OutputReading {
        boards: vec![OutputBoard { cells: visible.of(parse.cells.clone())?, title: figure.title }],
        visible,
        marks: parse.marks.clone(),
        ambiguity,
        unused: (usize::MAX, true),
        ..OutputReading::default()
    })
}
