//! What every world can do.

use super::zone::Zones;
use crate::base::{Budget, Lattice, Point, Rect, Result, Size, Window};
use crate::format::Scene;
use crate::settings::Settings;
use serde::Serialize;

pub trait Model {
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

    /// Fills a board that is still empty, and whose zones are in place.
    fn randomize(&mut self, settings: &Settings) -> Result<()>;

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

    /// The size of each group, then the running totals.
    fn counts(&self) -> Vec<(&'static str, u128)> {
        vec![("alive", self.population())]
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

    /// The memory that a copy takes.
    fn bytes(&self) -> usize;

    /// Adds all of its state but the settings and the zones to a scene.
    fn write(&self, scene: &mut Scene) -> Result<()>;

    /// Takes that state back, onto a board that is still empty. The scene may be anyone's work.
    fn read(&mut self, scene: &Scene) -> Result<()>;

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

    fn report(&self) -> Option<Report> {
        None
    }
}

/// What theory expects of one of the counts.
pub struct Prediction {
    /// The count's place in the list.
    pub line: usize,
    pub count: f64,
    pub is_shown: bool,
}

/// A small table of what the run has shown so far.
#[derive(Debug, PartialEq, Serialize)]
pub struct Report {
    pub title: &'static str,
    /// The headings of the columns after the first; none if there is just one.
    pub columns: &'static [&'static str],
    /// Each row's heading, then its cells.
    pub rows: Vec<Vec<String>>,
}
