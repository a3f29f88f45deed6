//! The readings of an output that suit a task: its figures, cut into boards of the task's size.

use super::task::Task;
use crate::base::{CellSet, Pacer, Rect, Result, Size};
use crate::format::printout::{Basis, Cut, Figure, Form, Marks, Ruling};

/// Blank lines above a board or between two, beyond which a program does not go.
const WIDEST_MARGIN: usize = 3;
const MOST_READINGS: usize = 12;
/// A row of one of these beside a board is a divider or a frame.
const DIVIDERS: &str = "-_*#=+~";

#[derive(Clone, PartialEq)]
pub struct Reading {
    pub boards: Vec<Board>,
    pub sight: Sight,
    pub marks: Marks,
    pub is_ragged: bool,
    /// Why it cannot settle the matter, even if it is right.
    pub doubt: Option<Doubt>,
    /// The line of a figure that does not suit the task, and was left out.
    pub misfit: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct Board {
    pub cells: CellSet,
    pub title: Option<u64>,
}

/// How much of a generation a printed board shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Whole,
    /// A part of the plane.
    Window(Rect),
    /// Its shape, but not where that lies.
    Shape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    Inverted,
    Padded,
    Cropped,
    /// Its rows are as long as the board's columns.
    Turned,
    OtherSize(Size),
}

/// How a program lays out every board.
#[derive(Clone, Copy, Default)]
struct Layout {
    ruling: Ruling,
    is_swapped: bool,
    is_transposed: bool,
    counts_from_one: bool,
    left: usize,
    top: usize,
    /// The lines between two boards of one figure.
    gap: usize,
}

impl Sight {
    pub fn of(self, cells: CellSet) -> Result<CellSet> {
        match self {
            Self::Whole => Ok(cells),
            Self::Window(window) => Ok(cells.clipped(window)),
            Self::Shape => cells.at_origin(),
        }
    }
}

/// The likeliest first.
pub async fn readings(task: &Task, figures: &[Figure], pacer: &Pacer) -> Result<Vec<Reading>> {
    let mut readings = Vec::new();
    for layout in layouts(task, figures) {
        let reading = layout.reading(task, figures, pacer).await?;
        if readings.len() < MOST_READINGS {
            readings.extend(reading.filter(|reading| !readings.contains(reading)));
        }
    }
    // A reading that leaves nothing out makes the others needless.
    if readings.iter().any(|reading| reading.misfit.is_none()) {
        readings.retain(|reading| reading.misfit.is_none());
    }
    if let Some(last) = figures.last().filter(|_| readings.iter().all(|it| it.misfit.is_some())) {
        readings.push(of_other_size(task, last)?);
    }
    Ok(readings)
}

fn layouts(task: &Task, figures: &[Figure]) -> Vec<Layout> {
    let Some(last) = figures.last() else { return Vec::new() };
    let mut layouts = Vec::new();
    if last.form == Form::Listed {
        // Two lists have the same order, whichever that is.
        let ways = if task.is_listed { 1 } else { 4 };
        let way = |way| Layout {
            is_transposed: way % 2 == 1,
            counts_from_one: way > 1,
            ..Layout::default()
        };
        return (0..ways).map(way).collect();
    }
    let has_margins =
        figures.iter().any(|figure| figure.cuts.iter().all(|cut| cut.size != frame(task)));
    let margins = || 0..=if has_margins { WIDEST_MARGIN } else { 0 };
    for is_swapped in [false, true] {
        for cut in last.cuts.iter().filter(|cut| !is_swapped || !cut.marks.is_sparse()) {
            let plain = Layout { ruling: cut.ruling, is_swapped, ..Layout::default() };
            for (top, gap) in margins().flat_map(|top| margins().map(move |gap| (top, gap))) {
                layouts.extend(margins().take(3).map(|left| Layout { left, top, gap, ..plain }));
            }
        }
    }
    layouts
}

/// The size at which a board is printed, if the start shows that.
fn frame(task: &Task) -> Option<Size> {
    let board = Size::new(task.area.width as usize, task.area.height as usize);
    if task.demand.edges.is_some() { Some(board) } else { task.start.size }
}

impl Layout {
    async fn reading(
        self,
        task: &Task,
        figures: &[Figure],
        pacer: &Pacer,
    ) -> Result<Option<Reading>> {
        let mut reading = Reading {
            boards: Vec::new(),
            sight: Sight::Whole,
            marks: Marks::default(),
            is_ragged: false,
            doubt: None,
            misfit: None,
        };
        for figure in figures {
            let cut = figure
                .cuts
                .iter()
                .find(|cut| cut.ruling == self.ruling)
                .unwrap_or(figure.likeliest());
            let area = cut.size.filter(|_| self.is_swapped).map_or(0, Size::area);
            pacer.spend(2000 + 200 * (area + cut.cells.strips().len()) as u64).await;
            let boards = match figure.form {
                Form::Listed => Some(vec![self.listed(cut)?]),
                _ => self.drawn(task, figure.form, cut, &mut reading)?,
            };
            let titles = std::iter::once(figure.title).chain(std::iter::repeat(None));
            match boards {
                Some(boards) => reading.boards.extend(
                    boards.into_iter().zip(titles).map(|(cells, title)| Board { cells, title }),
                ),
                // Above the first board, a smaller figure is a banner.
                None if reading.boards.is_empty() => {}
                None => reading.misfit = reading.misfit.or(Some(figure.line)),
            }
        }
        Ok(Some(reading).filter(|reading| !reading.boards.is_empty()))
    }

    fn listed(self, cut: &Cut) -> Result<CellSet> {
        let cells = if self.is_transposed { cut.transposed()?.cells } else { cut.cells.clone() };
        let could_count_from_one =
            cells.bounds().is_some_and(|bounds| bounds.left.min(bounds.top) > 0);
        if self.counts_from_one && could_count_from_one { cells.moved(-1, -1) } else { Ok(cells) }
    }

    /// The boards of one figure, if it suits the task. What they show is noted in `reading`.
    fn drawn(
        self,
        task: &Task,
        form: Form,
        cut: &Cut,
        reading: &mut Reading,
    ) -> Result<Option<Vec<CellSet>>> {
        let Some(frame) = frame(task) else { return Ok(None) };
        let is_tight = cut.size.map(Size::rect) == cut.cells.bounds();
        if task.demand.edges.is_none() {
            if is_tight && form != Form::Ragged {
                return Ok(None);
            }
            reading.sight = Sight::Window(frame.rect());
        }
        // The start's marks mean what they meant there, and an echo of 0 and 1 is never inverted.
        let marks = &task.start.marks;
        let is_full = cut.size == Some(frame) && cut.cells.population() == frame.area() as u64;
        if is_full && marks.dead.is_some() && cut.marks.alive == marks.dead && !self.is_swapped {
            reading.marks = marks.clone();
            return Ok(Some(vec![CellSet::default()]));
        }
        let is_as_start =
            [&cut.marks.alive, &cut.marks.dead].into_iter().flatten().all(|it| marks.has(it));
        let is_swapped = match is_as_start && marks.basis != Basis::Certain {
            true => cut
                .marks
                .alive
                .as_ref()
                .map_or(cut.marks.dead == marks.alive, |it| Some(it) != marks.alive.as_ref()),
            false => self.is_swapped,
        };
        let swapped = if is_swapped { cut.swapped()? } else { None };
        let cut = swapped.as_ref().unwrap_or(cut);
        let Some((boards, filler)) = self.split(cut, form, frame)? else { return Ok(None) };
        if swapped.is_some() && cut.marks.basis == Basis::Certain {
            reading.doubt = Some(Doubt::Inverted);
        }
        if filler.is_some_and(|mark| !mark.trim().chars().all(|symbol| DIVIDERS.contains(symbol))) {
            reading.doubt = Some(Doubt::Padded);
        }
        (reading.marks, reading.is_ragged) = (cut.marks.clone(), form == Form::Ragged);
        Ok(Some(boards))
    }

    /// The boards in a figure that may hold several, or have margins, and the mark of the margins.
    fn split(
        self,
        cut: &Cut,
        form: Form,
        frame: Size,
    ) -> Result<Option<(Vec<CellSet>, Option<String>)>> {
        let size = cut.size.unwrap_or(frame);
        if size == frame {
            return Ok(Some((vec![cut.cells.clone()], None)));
        }
        let is_ragged = form == Form::Ragged;
        let is_wide_enough = match is_ragged {
            true => self.left == 0,
            false => (self.left + frame.width..=self.left + frame.width + 2).contains(&size.width),
        };
        let tops = (self.top..size.height).step_by(frame.height + self.gap);
        let windows =
            tops.map(|top| Rect { left: self.left as i64, top: top as i64, ..frame.rect() });
        let mut boards = Vec::new();
        for window in windows.take_while(|_| is_wide_enough) {
            let cells = cut.cells.clipped(window).moved(-window.left, -window.top)?;
            // A paste loses the blank lines that end it.
            let is_trimmed = is_ragged && self.top == 0 && !cells.is_empty();
            if window.bottom() <= size.height as i64 || is_trimmed {
                boards.push(cells);
            }
        }
        let margin = size.area().saturating_sub(boards.len() * frame.area());
        let in_margin =
            cut.cells.population() - boards.iter().map(CellSet::population).sum::<u64>();
        let spare_rows =
            size.height.saturating_sub(self.top + boards.len() * (frame.height + self.gap));
        let filler = match in_margin {
            _ if boards.is_empty() || spare_rows > WIDEST_MARGIN && !is_ragged => return Ok(None),
            0 => &cut.marks.dead,
            _ if in_margin == margin as u64 && !is_ragged => &cut.marks.alive,
            _ => return Ok(None),
        };
        Ok(Some((boards, filler.clone().filter(|_| margin > 0))))
    }
}

/// What can be made of a figure that is not as large as the board.
fn of_other_size(task: &Task, figure: &Figure) -> Result<Reading> {
    let Cut { cells, size, marks, .. } = figure.likeliest().clone();
    let size = size.unwrap_or(Size::new(0, 0));
    let is_tight = cells.bounds().is_none_or(|bounds| bounds == size.rect());
    let (sight, doubt) = match frame(task) {
        Some(frame)
            if task.demand.edges.is_some() && frame == Size::new(size.height, size.width) =>
        {
            (Sight::Whole, Doubt::Turned)
        }
        _ if is_tight && (figure.form == Form::Cropped || task.demand.edges.is_none()) => {
            (Sight::Shape, Doubt::Cropped)
        }
        _ => (Sight::Whole, Doubt::OtherSize(size)),
    };
    let boards = vec![Board { cells: sight.of(cells)?, title: None }];
    Ok(Reading { boards, sight, marks, is_ragged: false, doubt: Some(doubt), misfit: None })
}
