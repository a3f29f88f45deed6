//! The learning tools on the board: what they remember, mark and say.

mod explaining;
mod identifying;
mod predicting;

use super::Simulation;
use crate::analysis::Cycle;
use crate::analysis::census::Census;
use crate::base::{Job, Point, Rect, Result, Window, fail, grouped};
use crate::rule::Automaton;
use crate::view::PixelRect;
use serde::Serialize;

#[derive(Default)]
pub struct Study {
    /// The cell under the pointer.
    pub pointed: Option<Point>,
    moment: Moment,
    watch: Watch,
}

/// What holds for the present generation only.
#[derive(Default)]
struct Moment {
    guesses: Vec<Point>,
    /// Each cell that was guessed or will be alive, once the guesses are checked.
    graded: Option<Vec<(Point, MarkKind)>>,
    counting: Option<Job<Census>>,
    census: Option<Census>,
    /// The one group of the census that is shown.
    singled_out: Option<usize>,
}

/// What holds until the next edit.
#[derive(Default)]
struct Watch {
    /// The generation and fingerprint of the boards that were shown lately.
    seen: Vec<(u64, u64)>,
    tracing: Option<Job<Option<Cycle>>>,
    is_over: bool,
    cycle: Option<Cycle>,
}

#[derive(Debug, Serialize)]
pub struct Mark {
    pub bounds: PixelRect,
    pub kind: MarkKind,
    pub text: String,
    pub is_alive: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    Count,
    Birth,
    Lonely,
    Crowded,
    Death,
    Neighbour,
    Pointed,
    Guess,
    Right,
    Missed,
    Wrong,
    Object,
}

/// What the page shows beside the board.
#[derive(Debug, Default, Serialize)]
pub struct Lesson {
    /// About the cell that is pointed at.
    pub pointed: Option<String>,
    pub sentences: Vec<String>,
    /// The census's groups, as in "4 blocks".
    pub groups: Vec<String>,
    pub singled_out: Option<usize>,
    pub legend: Vec<MarkKind>,
    pub is_checked: bool,
}

impl Study {
    pub fn move_on(&mut self) {
        self.moment = Moment::default();
    }

    pub fn start_over(&mut self) {
        *self = Self { pointed: self.pointed, ..Self::default() };
    }
}

impl Simulation {
    pub fn lesson(&self) -> Lesson {
        let mut lesson = Lesson::default();
        self.tell_of_census(&mut lesson);
        self.tell_of_guesses(&mut lesson);
        self.tell_of_fates(&mut lesson);
        lesson
    }

    pub fn stop_pointing(&mut self) {
        self.study.pointed = None;
    }

    pub(super) fn marks(&self, window: &Window) -> Vec<Mark> {
        let mut marks = Vec::new();
        let view = window.area();
        let mut add = |area: Rect, kind, text: &str| {
            if !area.intersection(view).is_empty() {
                let bounds = self.camera.pixels_of(area.intersection(view));
                let is_alive = self.state.world.get(area.corner()) != 0;
                marks.push(Mark { bounds, kind, text: text.into(), is_alive });
            }
        };
        self.mark_fates(window, &mut add);
        self.mark_guesses(&mut add);
        self.mark_objects(&mut add);
        marks
    }

    fn automaton(&self) -> Result<Automaton> {
        self.state.world.automaton()
    }

    fn check_population(&self, tool: &str, most: u32) -> Result<()> {
        if self.population() > most.into() {
            fail!("{tool} works on boards with at most {} live cells", grouped(most));
        }
        Ok(())
    }
}

type AddMark<'a> = &'a mut dyn FnMut(Rect, MarkKind, &str);
