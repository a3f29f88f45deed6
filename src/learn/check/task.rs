//! What a program was meant to do.

use crate::base::{Edges, Error, Rect, Result, Size, fail};
use crate::format::printout::{FigureForm, FigureParse};
use crate::rule::{self, CountRule};

pub const MAX_STEPS: u64 = 1000;
const MAX_CELLS: u64 = 65_536;
/// The most cells times steps. About seventy faulty programs each run that much.
const MAX_WORK: u64 = 4_000_000;

#[derive(Clone, Copy)]
pub struct Assignment {
    pub counts: CountRule,
    pub edges: Option<Edges>,
    pub steps: u64,
}

/// An assignment together with one reading of the starting board.
#[derive(Clone)]
pub struct CheckTask {
    pub assignment: Assignment,
    pub start: FigureParse,
    /// The board, or as much of the plane as the run can reach.
    pub area: Rect,
    /// The last generation that can be computed.
    pub horizon: u64,
    pub size_source: SizeSource,
    /// How the start was written.
    pub form: FigureForm,
    /// The number in the start's own title. The output's titles count on from it.
    pub title: u64,
    /// Whether the start's coordinates were taken in the less likely order.
    pub is_transposed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SizeSource {
    /// The start shows the size, or the user gave it.
    Stated,
    /// Only the output shows the size.
    Output,
    /// Nothing shows the size, so this is one of several that are tried.
    Tried,
}

pub fn counts_of(rule: &str) -> Result<CountRule> {
    let counts = rule::parse(rule)?.as_block().and_then(|rule| rule.counts());
    counts.ok_or_else(|| {
        Error::new("a check needs a rule that counts all eight neighbours, such as B3/S23")
    })
}

impl Assignment {
    pub fn wraps(self) -> bool {
        self.edges == Some(Edges::Wrap)
    }

    /// The task for this assignment on `start`. With no size it is on the plane, with space for
    /// `reach` steps.
    pub fn task(self, start: FigureParse, size: Option<Size>, reach: u64) -> Result<CheckTask> {
        let around = || start.cells.bounds().unwrap_or_default().grown(reach as i64 + 2);
        let area = size.map_or_else(around, Size::rect);
        let cells = area.width.saturating_mul(area.height).max(1) as u64;
        if cells > MAX_CELLS || cells * self.steps > MAX_WORK {
            fail!("a check takes at most 65,536 cells, and 4,000,000 cells × steps");
        }
        Ok(CheckTask {
            assignment: Self { edges: size.and(self.edges), ..self },
            horizon: if size.is_some() { MAX_STEPS } else { reach }.min(MAX_WORK / cells),
            start,
            area,
            size_source: SizeSource::Stated,
            form: FigureForm::Rectangle,
            title: 0,
            is_transposed: false,
        })
    }
}

impl CheckTask {
    /// The size at which a board is printed. On the plane, that is the size of the printed start.
    pub fn printed_size(&self) -> Option<Size> {
        let board = Size::new(self.area.width as usize, self.area.height as usize);
        if self.assignment.edges.is_some() { Some(board) } else { self.start.size }
    }
}
