//! One moment of a run: what undo brings back.

use super::series::{Change, Series};
use super::timeline::Timeline;
use crate::base::{Lattice, Point, Rect, Result, fail};
use crate::format::About;
use crate::settings::{Effect, Settings};
use crate::world::{Spec, World};
use std::rc::Rc;

#[derive(Clone)]
pub struct State {
    pub spec: Rc<Spec>,
    pub settings: Settings,
    pub world: World,
    pub generation: u64,
    pub about: About,
    pub series: Series,
    pub timeline: Timeline,
    /// Whether the cells came from the seed alone, with no edit since.
    pub is_seeded: bool,
    pub selection: Option<Rect>,
}

impl State {
    pub fn empty(spec: Rc<Spec>, settings: Settings) -> Result<Self> {
        let world = (spec.create)(&settings)?;
        Ok(Self::of(spec, settings, world))
    }

    pub fn of(spec: Rc<Spec>, settings: Settings, world: World) -> Self {
        Self {
            spec,
            settings,
            world,
            generation: 0,
            about: About::default(),
            series: Series::default(),
            timeline: Timeline::default(),
            is_seeded: false,
            selection: None,
        }
    }

    /// An empty board under new settings, with the zones that the user arranged here.
    pub fn cleared(&self, settings: Settings) -> Result<Self> {
        let world = self.spec.board(&settings, self.world.arranged_zones())?;
        Ok(Self::of(self.spec.clone(), settings, world))
    }

    /// Fills an empty board from its seed.
    pub fn seeded(mut self) -> Result<Self> {
        self.world.randomize(&self.settings)?;
        self.is_seeded = true;
        Ok(self)
    }

    /// Takes over the speed, colours and other display settings of `other`.
    pub fn show_with(&mut self, other: &Settings) {
        self.settings.adopt(other, Effect::Display);
        let configured = self.world.configure(&self.settings);
        debug_assert!(configured.is_ok(), "no world refuses a display setting");
    }

    /// Drops what was known of later generations, as the present is about to be changed.
    pub fn branch(&mut self) {
        self.timeline.branch(self.generation);
        self.series.forget_from(self.generation);
    }

    /// Shows a change on the chart, unless the run has yet to begin.
    pub fn mark(&mut self, subject: &str, value: String, continues: bool) {
        if self.generation > 0 {
            let change =
                Change { generation: self.generation as f64, subject: subject.into(), value };
            self.series.mark(change, continues);
        }
    }

    /// Whether this is just what Randomize made.
    pub fn is_untouched(&self) -> bool {
        self.is_seeded && self.generation == 0
    }

    /// When this changes, the view is fitted anew.
    pub fn outline(&self) -> (Rect, Lattice) {
        (self.world.limits(), self.world.lattice())
    }

    pub fn bytes(&self) -> usize {
        self.world.bytes() + self.series.bytes() + self.timeline.bytes()
    }

    pub fn check_on_board(&self, point: Point) -> Result<()> {
        let size = self.world.size();
        if !self.world.limits().contains(point) {
            fail!("({}, {}) is outside the {}×{} board", point.x, point.y, size.width, size.height);
        }
        Ok(())
    }
}
