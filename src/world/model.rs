//! What every world can do.

use super::pattern_model::PatternModel;
use super::run_state::RunState;
use super::zone::Zones;
use crate::base::{
    BoxFuture, Budget, Error, JobContext, Lattice, Point, Rect, Result, Size, Window, fail, grouped,
};
use crate::format::{Scene, SceneText};
use crate::settings::Settings;
use crate::settings::common::board_size;
use dyn_clone::DynClone;
use serde::Serialize;
use std::any::Any;
use ts_rs::TS;

const ONLY_LIFE: &str = "that works in the Life world only";
const MOST_LISTED: u32 = 1024 * 1024;

pub type World = Box<dyn Model>;

/// From a line of the text that a world runs under to that line in the editor, if it is still there.
pub type LineMapper<'a> = &'a dyn Fn(usize) -> Option<usize>;

pub trait Model: DynClone + Any {
    fn size(&self) -> Size;

    /// Where cells may be.
    fn limits(&self) -> Rect {
        self.size().rect()
    }

    /// What a view of the whole world shows.
    fn extent(&self) -> Rect {
        self.limits()
    }

    fn lattice(&self) -> Lattice {
        Lattice::Square
    }

    /// Takes up changed settings, or fails and stays as it was.
    fn configure(&mut self, settings: &Settings) -> Result<()>;

    /// Takes over what it can of a world that ran under an earlier version of its rules, or that
    /// was drawn under other settings.
    fn inherit(&mut self, _earlier: &dyn Model) {}

    /// Forgets the cells and zones that wait, unseen, for an earlier version of its rules to come back.
    fn forget_dropped(&mut self) {}

    /// Fills a board that is still empty, and whose zones are in place.
    fn randomize<'a>(
        &'a mut self,
        settings: &'a Settings,
        context: &'a JobContext,
    ) -> BoxFuture<'a, ()>;

    /// Raises `generation` toward `target` until the budget is spent. It always gets some way,
    /// though that may be part of a step.
    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()>;

    /// A cell's state; 0 off the board.
    fn get(&self, point: Point) -> u8;

    /// Sets a cell of the board to one of the world's states.
    fn set(&mut self, point: Point, state: u8) -> Result<()>;

    /// The cells that the pen sets along with `point`.
    fn reflections(&self, point: Point) -> Vec<Point> {
        vec![point]
    }

    fn population(&self) -> u128;

    /// The size of each group, then the running totals, as the spec names them.
    fn counts(&self) -> Vec<u128> {
        vec![self.population()]
    }

    fn forecasts(&self) -> Vec<Forecast> {
        Vec::new()
    }

    /// Fills a buffer of the window's size, which lies on the board, with palette bytes.
    fn draw(&self, window: &Window, buffer: &mut [u8]);

    /// Adds trails to such a buffer and says so, if the world keeps its own. Otherwise they are worked
    /// out from the frames shown.
    fn draw_trails(&self, _window: &Window, _buffer: &mut [u8]) -> bool {
        false
    }

    /// The memory that a copy takes.
    fn bytes(&self) -> usize;

    /// Adds all of its state but the settings and the zones to a scene.
    fn write<'a>(&'a self, scene: &'a mut SceneText, context: &'a JobContext) -> BoxFuture<'a, ()>;

    /// Takes that state back, onto a board that is still empty. The scene may be anyone's work.
    fn read<'a>(&'a mut self, scene: &'a Scene, context: &'a JobContext) -> BoxFuture<'a, ()>;

    /// The cells times steps that opening a link may replay. Lowering it breaks links.
    fn replay_allowance(&self) -> u64 {
        1 << 27
    }

    /// About what a step takes of a budget, if that can be foreseen. Each row has a cost of its own.
    fn step_work(&self) -> Option<u64> {
        let (Size { width, height }, zones) =
            (self.size(), self.zones().map_or(0, |it| it.list.len()));
        Some((16 * (width + 8 + zones) * height) as u64)
    }

    fn zones(&self) -> Option<&Zones> {
        None
    }

    fn zones_mut(&mut self) -> Option<&mut Zones> {
        None
    }

    fn run_state(&self) -> RunState {
        RunState::default()
    }

    /// `Some` for a world that runs on an engine, as Life does.
    fn as_pattern_model(&self) -> Option<&dyn PatternModel> {
        None
    }

    fn as_pattern_model_mut(&mut self) -> Option<&mut dyn PatternModel> {
        None
    }

    fn report(&self) -> Option<Report> {
        None
    }

    /// What the next step will do to a cell of the board, unless counting its eight neighbours says that.
    fn explain(&self, _cell: Point, _generation: u64, _: LineMapper) -> Option<Explanation> {
        None
    }

    /// A number that experiments can measure, and that the counts do not give.
    fn figure(&self, _name: &str) -> Option<f64> {
        None
    }
}

dyn_clone::clone_trait_object!(Model);

impl dyn Model {
    /// For an action that needs patterns. In any other world it fails, with a message for the user.
    pub fn pattern_model(&self) -> Result<&dyn PatternModel> {
        self.as_pattern_model().ok_or_else(|| Error::new(ONLY_LIFE))
    }

    pub fn pattern_model_mut(&mut self) -> Result<&mut dyn PatternModel> {
        self.as_pattern_model_mut().ok_or_else(|| Error::new(ONLY_LIFE))
    }

    pub fn is_infinite(&self) -> bool {
        self.limits() != self.size().rect()
    }

    /// Applies changed settings, in slices if the world is one that may be slow to do so.
    pub async fn reshape(&mut self, settings: &Settings, pacer: &JobContext) -> Result<()> {
        match self.as_pattern_model_mut() {
            Some(model) => model.reshape(settings, pacer).await,
            None => self.configure(settings),
        }
    }

    /// How far the cells would move if the world were reshaped to `settings`.
    pub fn shift_under(&self, settings: &Settings) -> Point {
        self.as_pattern_model().map_or_else(Point::default, |model| model.shift_under(settings))
    }

    /// How many cells would be lost if the world were reshaped to `settings`.
    pub fn cells_beyond(&self, settings: &Settings) -> Result<u128> {
        if let Some(model) = self.as_pattern_model() {
            return model.cells_beyond(settings);
        }
        let (cells, kept) = (self.limits().points(), board_size(settings).rect());
        if kept == self.limits() {
            return Ok(0);
        }
        Ok(cells.filter(|&cell| !kept.contains(cell) && self.get(cell) != 0).count() as u128)
    }

    /// Those that are not 0, with their states.
    pub fn live_cells(&self) -> Result<Vec<(Point, u8)>> {
        if self.population() > MOST_LISTED.into() {
            fail!("that works on boards with at most {} live cells", grouped(MOST_LISTED));
        }
        let with_state = |cell| Some((cell, self.get(cell))).filter(|&(_, state)| state != 0);
        Ok(match self.as_pattern_model() {
            Some(model) => model.engine().cells()?.into_list()?.cells().collect(),
            None => self.limits().points().filter_map(with_state).collect(),
        })
    }

    pub fn arrange(&mut self, mut arrangement: Zones) {
        arrangement.clamp_to(self.size());
        if let Some(zones) = self.zones_mut() {
            *zones = arrangement;
        }
    }

    /// The zones that outlast a restart, back where the user put them.
    pub fn arranged_zones(&self) -> Option<Zones> {
        self.zones().filter(|zones| zones.is_arranged).map(Zones::without_drift)
    }
}

#[derive(Default)]
pub struct Explanation {
    pub text: String,
    /// That of the rule that applies.
    pub line: Option<usize>,
    /// The cells that it looked at.
    pub seen: Vec<Point>,
    /// Where it wants to go.
    pub target: Option<Point>,
}

/// What theory expects of one of the counts.
pub struct Forecast {
    /// The count's place in the list.
    pub line: usize,
    pub count: f64,
    pub is_shown: bool,
}

/// A small table of what the run has shown so far.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Report {
    pub title: &'static str,
    /// The headings of the columns after the first; none if there is just one.
    pub columns: &'static [&'static str],
    /// Each row's heading, then its cells.
    pub rows: Vec<Vec<String>>,
}
