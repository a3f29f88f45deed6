//! A world through time. It knows no camera and no pen.

mod clock;
mod journey;
mod link;
mod moment;
mod opening;
mod saving;
mod scene;
mod series;
mod speed;
mod timeline;

pub use clock::Clock;
pub use journey::{Journey, read_generation};
pub use link::Link;
pub use moment::{Moment, Past};
pub use opening::Opened;
pub use saving::Saving;
pub use scene::Framing;
pub use series::Chart;
pub use speed::{Speeds, stride};

use crate::base::{Budget, Point, Result, Size, fail};
use crate::format::About;
use crate::settings::common::SEED;
use crate::settings::{Effect, Settings};
use crate::world::{Spec, World, Zone, Zones};
use series::{ChartMark, Series};
use std::rc::Rc;
use timeline::{Keyframe, Timeline};

/// A run stops here rather than let a count or a coordinate wrap around.
pub const LAST_GENERATION: u64 = 1 << 60;

#[derive(Clone)]
pub struct Run {
    pub spec: Rc<Spec>,
    pub settings: Settings,
    pub world: World,
    pub generation: u64,
    pub about: About,
    /// Whether the cells came from the seed alone, with no edit since.
    pub is_seeded: bool,
    series: Series,
    timeline: Timeline,
}

impl Run {
    pub fn of(spec: Rc<Spec>, settings: Settings, world: World) -> Self {
        let (about, series, timeline) = Default::default();
        Self { spec, settings, world, generation: 0, about, is_seeded: false, series, timeline }
    }

    /// A board with no cells, and with the user's own zones if there are any.
    pub fn empty(spec: Rc<Spec>, settings: Settings, arranged: Option<Zones>) -> Result<Self> {
        let world = spec.board(&settings, arranged)?;
        Ok(Self::of(spec, settings, world))
    }

    /// A random board with the world's default settings.
    pub fn random(spec: Rc<Spec>, seed: u32) -> Result<Self> {
        let settings = spec.default_settings().with(SEED.name, seed.into())?;
        Self::empty(spec, settings, None)?.seeded()
    }

    /// One of this world's presets, shown as this run is unless the preset says otherwise.
    pub fn preset(&self, name: &str, seed: u32) -> Result<Self> {
        let preset = self.spec.preset(name)?;
        let mut settings = self.spec.default_settings();
        settings.adopt(&self.settings, Effect::Display);
        settings.set(SEED.name, seed.into())?;
        for (name, text) in form_urlencoded::parse(preset.settings.as_bytes()) {
            settings.set_text(&name, &text)?;
        }
        let zones = Zones { list: preset.zones.clone(), is_arranged: true };
        Self::empty(self.spec.clone(), settings, (!zones.list.is_empty()).then_some(zones))?
            .seeded()
    }

    /// An empty board under new settings, with the zones that the user arranged here.
    pub fn cleared(&self, settings: Settings) -> Result<Self> {
        Self::empty(self.spec.clone(), settings, self.world.arranged_zones())
    }

    /// Fills an empty board from its seed.
    pub fn seeded(mut self) -> Result<Self> {
        self.world.randomize(&self.settings)?;
        self.is_seeded = true;
        Ok(self)
    }

    /// Whether this is just what Randomize made.
    pub fn is_untouched(&self) -> bool {
        self.is_seeded && self.generation == 0
    }

    /// Takes up settings that leave the cells and their future alone.
    pub fn retune(&mut self, settings: Settings) -> Result<()> {
        // The seed would no longer give this board.
        self.is_seeded &= !settings.differs(&self.settings, Effect::Start);
        self.settings = settings;
        self.world.configure(&self.settings)
    }

    /// This run as it goes on under other settings. `continues` is as for [`Self::mark`].
    pub fn under(&self, settings: Settings, continues: bool) -> Result<Self> {
        let mut run = self.clone();
        run.branch();
        run.is_seeded = self.is_untouched() && !settings.differs(&self.settings, Effect::Board);
        for ((setting, new), (_, old)) in settings.iter().zip(self.settings.iter()) {
            if new != old {
                run.mark(&setting.label, setting.kind.describe(new), continues);
            }
        }
        run.retune(settings).map(|()| run)
    }

    /// Takes over the speed, colours and other display settings of `other`.
    pub fn show_with(&mut self, other: &Settings) {
        self.settings.adopt(other, Effect::Display);
        let configured = self.world.configure(&self.settings);
        debug_assert!(configured.is_ok(), "no world refuses a display setting");
    }

    /// Drops what was known of later generations, as the present is about to be changed.
    pub fn branch(&mut self) {
        self.is_seeded = false;
        self.timeline.branch(self.generation);
        self.series.forget_from(self.generation);
    }

    /// Shows a change on the chart, unless the run has yet to begin. If it `continues` an edit, as a
    /// slider does, it replaces that edit's mark.
    pub fn mark(&mut self, subject: &str, value: String, continues: bool) {
        if self.generation > 0 {
            let generation = self.generation as f64;
            self.series.mark(ChartMark { generation, subject: subject.into(), value }, continues);
        }
    }

    /// Steps toward `target` as far as the budget allows, through any edits that were made on the way.
    pub fn advance_to(&mut self, target: u64, budget: &mut Budget) -> Result<()> {
        if target > LAST_GENERATION {
            fail!("a run cannot go past generation 2^60");
        }
        if self.generation >= target {
            return Ok(());
        }
        self.keep_frame();
        let mut next_edit = self.timeline.next_edit(self.generation);
        while self.generation < target {
            let next_sample = self.series.record(self.generation, &*self.world);
            let stop = next_edit.as_ref().map_or(target, |edit| edit.at().min(target));
            let stop = if self.world.is_slow_to_count() { stop } else { stop.min(next_sample) };
            let advanced = self.world.advance(&mut self.generation, stop, budget);
            // On the plane, keyframes count toward the memory cap.
            if advanced.is_err() && !self.timeline.drop_spares() {
                return advanced;
            }
            if let Some(edit) = next_edit.take_if(|edit| edit.at() == self.generation) {
                self.restore(&edit);
                next_edit = self.timeline.next_edit(edit.at());
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// Moves to the nearest moment from which `target` can be reached by stepping, and says whether
    /// that was a jump. If that costs the run its future, `keep` sees the run first.
    pub fn seek(&mut self, target: u64, keep: impl FnOnce(&Self)) -> Result<bool> {
        self.keep_frame();
        let (keyframe, loses_future) = self.timeline.way_to(target)?;
        if loses_future {
            keep(self);
            self.timeline = Timeline::default();
            self.series.forget_from(target);
        }
        let jumps = target < self.generation || keyframe.at() > self.generation;
        if jumps {
            self.restore(&keyframe);
        }
        Ok(jumps)
    }

    /// From 0, or the generation at which it was opened, to the furthest that it has been.
    pub fn generations(&self) -> std::ops::RangeInclusive<u64> {
        self.timeline.reach(self.generation)
    }

    /// The next generation at which the run was edited when it was last there.
    pub fn next_edit(&self) -> Option<u64> {
        self.timeline.next_edit(self.generation).map(|edit| edit.at())
    }

    pub fn moment(&self) -> Moment {
        Moment { world: self.world.clone(), generation: self.generation }
    }

    /// Moments from the last edit to the present.
    pub fn past(&mut self) -> Past {
        self.keep_frame();
        self.timeline.since_last_edit(self.generation)
    }

    pub fn cell(&self, point: Point) -> Result<u8> {
        let Size { width, height } = self.world.size();
        if !self.world.limits().contains(point) {
            fail!("({}, {}) is outside the {width}×{height} board", point.x, point.y);
        }
        Ok(self.world.get(point))
    }

    pub fn zones(&self) -> &[Zone] {
        self.world.zones().map_or(&[], |zones| &zones.list)
    }

    pub fn counts(&self) -> impl Iterator<Item = (&str, u128)> {
        self.spec.counts.iter().map(String::as_str).zip(self.world.counts())
    }

    pub fn chart(&self) -> Chart {
        self.series.chart(self.generation, &*self.world, &self.spec.counts)
    }

    pub fn bytes(&self) -> usize {
        self.world.bytes() + self.series.bytes() + self.timeline.bytes()
    }

    fn keep_frame(&mut self) {
        self.timeline.keep(&self.world, self.generation, &self.settings, self.is_seeded);
    }

    fn restore(&mut self, keyframe: &Keyframe) {
        let shown_with = std::mem::replace(&mut self.settings, keyframe.settings.clone());
        (self.world, self.generation) = (keyframe.moment.world.clone(), keyframe.at());
        self.is_seeded = keyframe.is_seeded;
        self.show_with(&shown_with);
    }
}
