//! What every world can do.

use super::zone::Zones;
use crate::base::{
    BoxFuture, Budget, JobContext, Lattice, Point, Rect, Result, Size, Window, fail, grouped,
};
use crate::engine::Engine;
use crate::format::{Scene, SceneText};
use crate::rule::Automaton;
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
pub type Renumber<'a> = &'a dyn Fn(usize) -> Option<usize>;

pub trait Model: DynClone + Any {
    fn size(&self) -> Size;

    fn is_infinite(&self) -> bool {
        false
    }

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

    /// The same in slices, for a world that is slow to take another size.
    fn reshape<'a>(&'a mut self, settings: &'a Settings, _: &'a JobContext) -> BoxFuture<'a, ()> {
        Box::pin(async { self.configure(settings) })
    }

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

    fn predictions(&self) -> Vec<Prediction> {
        Vec::new()
    }

    /// Whether counting costs so much beside a step that a chart should not ask for every one.
    fn is_slow_to_count(&self) -> bool {
        false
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

    /// The rule and edges of a world that runs on an [`Engine`]. Such a world has patterns, which
    /// can be selected, stamped, explained and saved as files.
    fn automaton(&self) -> Result<Automaton> {
        fail!("{ONLY_LIFE}")
    }

    fn engine(&self) -> Result<&dyn Engine> {
        fail!("{ONLY_LIFE}")
    }

    fn engine_mut(&mut self) -> Result<&mut dyn Engine> {
        fail!("{ONLY_LIFE}")
    }

    /// How far its cells would move if it were reshaped to these settings.
    fn shift_under(&self, _: &Settings) -> Point {
        Point::default()
    }

    /// How many cells it would lose to the edges that these settings give it.
    fn cells_beyond(&self, settings: &Settings) -> Result<u128> {
        let (cells, kept) = (self.limits().points(), board_size(settings).rect());
        if kept == self.limits() {
            return Ok(0);
        }
        Ok(cells.filter(|&cell| !kept.contains(cell) && self.get(cell) != 0).count() as u128)
    }

    fn zones(&self) -> Option<&Zones> {
        None
    }

    fn zones_mut(&mut self) -> Option<&mut Zones> {
        None
    }

    /// How the run ended and at which step, as a sentence, for as long as that holds.
    fn ending(&self) -> Option<String> {
        None
    }

    /// The ending, or else why there is none where a reader would look for one.
    fn standing(&self) -> Option<String> {
        self.ending()
    }

    /// The generation at which play stops by itself, as more steps would only bury what happened.
    fn pause_at(&self) -> Option<u64> {
        None
    }

    fn report(&self) -> Option<Report> {
        None
    }

    /// Whether nothing that an experiment measures can change any more, if the world can tell.
    fn is_settled(&self) -> Option<bool> {
        None
    }

    /// What the next step will do to a cell of the board, unless counting its eight neighbours says that.
    fn explain(&self, _cell: Point, _generation: u64, _: Renumber) -> Option<Explanation> {
        None
    }

    /// A number that experiments can measure, and that the counts do not give.
    fn figure(&self, _name: &str) -> Option<f64> {
        None
    }
}

dyn_clone::clone_trait_object!(Model);

impl dyn Model {
    /// Those that are not 0, with their states.
    pub fn live_cells(&self) -> Result<Vec<(Point, u8)>> {
        if self.population() > MOST_LISTED.into() {
            fail!("that works on boards with at most {} live cells", grouped(MOST_LISTED));
        }
        let with_state = |cell| Some((cell, self.get(cell))).filter(|&(_, state)| state != 0);
        Ok(match self.engine() {
            Ok(engine) => engine.cells()?.into_list()?.cells().collect(),
            Err(_) => self.limits().points().filter_map(with_state).collect(),
        })
    }

    pub fn arrange(&mut self, mut arrangement: Zones) {
        arrangement.keep_on(self.size());
        if let Some(zones) = self.zones_mut() {
            *zones = arrangement;
        }
    }

    /// The zones that outlast a restart, back where the user put them.
    pub fn arranged_zones(&self) -> Option<Zones> {
        self.zones().filter(|zones| zones.is_arranged).map(Zones::at_home)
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
pub struct Prediction {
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
