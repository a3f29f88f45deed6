//! A world through time. It knows no camera and no pen.

mod briefing;
mod clock;
mod counts;
mod go_to;
mod goal_spec;
mod link;
mod moment;
mod notes;
mod opening;
mod player_options;
mod record;
mod saving;
mod scene;
mod script;
mod series;
mod speed;
mod start;
mod timeline;
mod typed_text;

pub use clock::{Clock, StopConditions};
pub use go_to::{GoTo, read_generation};
pub use goal_spec::{AllowedTools, GoalSpec, StudentMoves};
pub use link::Link;
pub use moment::{Moment, Past};
pub use notes::{Cue, Framing, LONGEST_NOTE, Note, NoteKind, Notes};
pub use opening::Opened;
pub use player_options::{Controls, LearnOption, PlayerOptions};
pub use record::Record;
pub use saving::{Caveat, Saving};
pub use script::ScriptEffects;
pub use series::Chart;
pub use speed::{Speeds, carry_speed, stride};
pub use typed_text::TypedText;

use crate::base::{
    Budget, JobContext, LAST_GENERATION, Point, Rect, Result, Size, Tree, Viewport, block_on, fail,
};
use crate::format::About;
use crate::settings::common::{SEED, board_size};
use crate::settings::{Effect, Settings, Value};
use crate::world::{self, RuleDemo, RulesText, Spec, World, Zone, Zones};
use series::{ChartMark, Series};
use start::Start;
use std::rc::Rc;
use timeline::{Keyframe, Timeline};

#[derive(Clone)]
pub struct Run {
    pub spec: Rc<Spec>,
    pub settings: Settings,
    pub world: World,
    pub generation: u64,
    pub about: About,
    pub notes: Rc<Notes>,
    pub goal_spec: Option<Rc<GoalSpec>>,
    /// Whether the cells came from the seed alone, with no edit since.
    pub is_seeded: bool,
    pub start: Rc<Start>,
    pub typed: TypedText,
    /// How far changes of surface have moved the cells, so that going back can undo it for the notes.
    total_shift: Point,
    series: Series,
    timeline: Timeline,
}

impl Run {
    pub fn of(spec: Rc<Spec>, settings: Settings, world: World) -> Self {
        let (generation, about, notes, goal_spec, is_seeded, start, typed, series, timeline) =
            Default::default();
        let spec = spec.for_settings(&settings);
        Self {
            spec,
            settings,
            world,
            generation,
            about,
            notes,
            goal_spec,
            is_seeded,
            start,
            typed,
            total_shift: Point::default(),
            series,
            timeline,
        }
    }

    /// A board with no cells, and with the user's own zones if there are any.
    pub fn empty(spec: Rc<Spec>, settings: Settings, arranged: Option<Zones>) -> Result<Self> {
        let world = spec.board(&settings, arranged)?;
        Ok(Self::of(spec, settings, world))
    }

    /// A random board with the world's default settings.
    pub fn random(spec: Rc<Spec>, seed: u32) -> Result<Self> {
        let settings = spec.default_settings().with(SEED.name, seed.into())?;
        let empty = Self::empty(spec, settings, None)?;
        block_on(async |context| empty.seeded(context).await)
    }

    /// One of this world's presets, yet to be seeded. It is shown as the user chose to show this
    /// run, unless the preset says otherwise.
    pub fn preset(&self, name: &str, seed: u32) -> Result<Self> {
        let preset = self.spec.preset(name)?;
        let spec = preset.rules_text.map_or(Ok(self.spec.clone()), world::from_text)?;
        let mut settings = spec.default_settings();
        settings.adopt(&self.start.own_settings(&self.spec, &self.settings)?, Effect::Display);
        settings.set(SEED.name, seed.into())?;
        preset.apply(&mut settings)?;
        let zones = Zones { list: preset.zones.clone(), is_arranged: true };
        let run = Self::empty(spec, settings, (!zones.list.is_empty()).then_some(zones))?;
        Ok(Self { start: Start::of_preset(&preset.name).into(), ..run })
    }

    /// This board as its seed would fill it, had it been made for that room.
    pub fn suited_to(&self, room: Viewport) -> Result<Self> {
        let mut settings = self.settings.clone();
        (self.spec.fit_to_viewport)(&mut settings, room)?;
        let (from, to) = (self.world.size(), board_size(&settings));
        let zones = self.world.arranged_zones().map(|zones| zones.scaled(from, to));
        let empty = Self::empty(self.spec.clone(), settings, zones)?;
        block_on(async |context| Self { start: self.start.clone(), ..empty }.seeded(context).await)
    }

    /// A new board that shows a rule off, in the colours that the user chose for this run.
    pub fn showing(&self, demo: &RuleDemo, seed: u32) -> Result<Self> {
        let mut settings = world::default_spec().default_settings();
        settings.adopt(&self.settings, Effect::Display);
        let (board, is_seeded) = demo.board(&mut settings, seed)?;
        let start =
            if is_seeded { Start::default().seeded_with(&settings) } else { Start::default() };
        Ok(Self {
            is_seeded,
            start: start.into(),
            ..Self::of(world::default_spec(), settings, board)
        })
    }

    /// An empty board under new settings, with the goal, the zones and the text that the user set here.
    pub fn cleared(&self, settings: Settings) -> Result<Self> {
        let empty = Self::empty(self.spec.clone(), settings, self.world.arranged_zones())?;
        Ok(Self { goal_spec: self.goal_spec.clone(), typed: self.typed.clone(), ..empty })
    }

    /// With the notes and the goal of `other`.
    pub fn briefed_like(self, other: &Self) -> Self {
        Self { notes: other.notes.clone(), goal_spec: other.goal_spec.clone(), ..self }
    }

    /// A run that begins at this moment.
    pub fn without_past(&self) -> Self {
        Self { series: Series::default(), timeline: Timeline::default(), ..self.clone() }
    }

    pub fn at_start(&self) -> Result<Self> {
        let mut start = self.clone();
        start.seek(*self.generations().start(), |_| {}).map(|_| start)
    }

    /// Fills an empty board from its seed.
    pub async fn seeded(mut self, context: &JobContext) -> Result<Self> {
        self.world.randomize(&self.settings, context).await?;
        (self.is_seeded, self.start) = (true, self.start.seeded_with(&self.settings).into());
        Ok(self)
    }

    /// Whether this is just what Randomize made.
    pub fn is_untouched(&self) -> bool {
        self.is_seeded && self.generation == 0
    }

    /// Takes up settings that leave the cells and their future alone.
    pub fn retune(&mut self, settings: Settings) -> Result<()> {
        self.take_settings(settings);
        self.world.configure(&self.settings)
    }

    /// This run as it goes on under other settings. `began` is as for [`Self::mark`].
    pub async fn under(
        mut self,
        settings: Settings,
        began: Option<u64>,
        context: &JobContext,
    ) -> Result<Self> {
        let is_seeded = self.is_untouched() && !settings.differs(&self.settings, Effect::Board);
        self.branch();
        self.is_seeded = is_seeded;
        for (setting, value) in self.settings.changes_to(&settings)? {
            self.mark(&setting.label, setting.kind.describe(value), began);
        }
        self.take_spec(self.spec.clone().for_settings(&settings));
        self.take_settings(settings);
        self.shift_annotations(self.world.shift_under(&self.settings));
        self.world.reshape(&self.settings, context).await?;
        Ok(self)
    }

    /// Moves the notes and the goal along with cells that another surface has moved.
    pub fn shift_annotations(&mut self, by: Point) {
        if by != Point::default() {
            Rc::make_mut(&mut self.notes).shift(by);
            self.goal_spec.iter_mut().for_each(|goal_spec| Rc::make_mut(goal_spec).shift(by));
            self.total_shift = self.total_shift.offset(by.x, by.y);
        }
    }

    /// This run as it goes on under other rules.
    pub fn rewritten(&self, spec: Rc<Spec>) -> Result<Self> {
        let mut settings = spec.default_settings();
        settings.inherit(&self.settings);
        let mut world = spec.board(&settings, None)?;
        world.inherit(&*self.world);
        let mut run = self.clone();
        run.branch();
        run.mark("Rules", "changed".into(), None);
        run.take_spec(spec);
        let start =
            self.spec.rules_text.as_ref().map_or(run.start, |old| self.start.noting(old).into());
        Ok(Self { settings, world, start, ..run })
    }

    /// Whether its script has other start lines than those that it began with.
    pub fn awaits_start(&self) -> bool {
        let is_behind = |rules_text: &RulesText| {
            self.start.is_behind(RulesText::NAME, &rules_text.start_hash.into())
        };
        self.spec.rules_text.as_ref().is_some_and(is_behind)
    }

    /// Keeps the curves of `other` on the chart, to compare with.
    pub fn compare_with(&mut self, other: &Self) {
        let mut earlier = other.series.as_earlier(other.generation, &*other.world);
        if let Some(series) = &mut earlier {
            Rc::make_mut(series).rearrange(&other.spec.counts, &self.spec.counts);
        }
        self.series.earlier = earlier;
    }

    /// This run at a moment before it was changed at `generation`, with no change to come.
    pub fn without_changes_from(&self, generation: u64) -> Result<Self> {
        let mut run = self.clone();
        run.keep_frame();
        let Some(keyframe) = run.timeline.before(generation) else {
            fail!("this run no longer has its past from before that change");
        };
        run.restore(&keyframe);
        run.timeline.end_at(run.generation);
        run.series.forget_from(run.generation);
        run.compare_with(self);
        Ok(run)
    }

    /// Takes over the speed, colours and other display settings of `other`.
    pub fn show_with(&mut self, other: &Settings) {
        self.settings.adopt(other, Effect::Display);
        carry_speed(other, &mut self.settings);
        let configured = self.world.configure(&self.settings);
        debug_assert!(configured.is_ok(), "no world refuses a display setting");
    }

    /// Takes up the display settings that a script asks for.
    pub fn show_as_asked(&mut self, asked: &[(&str, Value)]) {
        for (name, value) in asked {
            let was_set = self.settings.set(name, value.clone());
            debug_assert!(was_set.is_ok(), "a script's settings are kept in range");
        }
    }

    /// Drops what was known of later generations, as the present is about to be changed.
    pub fn branch(&mut self) {
        self.is_seeded = false;
        if self.generation < *self.generations().end() {
            self.series.earlier = self.series.as_earlier(self.generation, &*self.world);
        }
        self.timeline.branch(self.generation);
        self.series.forget_from(self.generation);
    }

    /// Shows a change on the chart, unless the run has yet to begin. If it continues an edit, as a
    /// slider does, `began` is the generation of that edit's first change.
    pub fn mark(&mut self, subject: &str, value: String, began: Option<u64>) {
        if self.generation > 0 {
            let generation = self.generation as f64;
            let change = ChartMark { generation, subject: subject.into(), value };
            self.series.mark(change, began.unwrap_or(self.generation));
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
            let stop = if self.world.as_pattern_model().is_some_and(|it| it.is_slow_to_count()) {
                stop
            } else {
                stop.min(next_sample)
            };
            let advanced = self.world.advance(&mut self.generation, stop, budget);
            // On the plane, keyframes count toward the memory cap.
            if advanced.is_err() && !self.timeline.drop_spares(self.generation) {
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
        let (keyframe, loses_future) = self.timeline.changes_to(target)?;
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
        match (self.world.limits().contains(point), self.world.is_infinite()) {
            (true, _) => Ok(self.world.get(point)),
            (false, true) => fail!("({}, {}) is off the side of the surface", point.x, point.y),
            (false, false) => {
                fail!("({}, {}) is outside the {width}×{height} board", point.x, point.y)
            }
        }
    }

    /// A setting's value, or the text of a world that has one.
    pub fn get(&self, name: &str) -> Result<Value> {
        match &self.spec.rules_text {
            Some(rules_text) if name == RulesText::NAME => Ok(rules_text.text.as_str().into()),
            _ => self.settings.get(name).cloned(),
        }
    }

    /// What a view of the whole run shows, which on the plane takes in the labels.
    pub fn extent(&self) -> Rect {
        let cells =
            self.notes.list.iter().filter_map(Note::cell).filter(|_| self.world.is_infinite());
        cells.fold(self.world.extent(), |all, cell| all.union(Rect::of_cell(cell).grown(3)))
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

    /// The memory that it takes to keep this run as well as `later`.
    pub fn bytes_beside(&self, later: &Self) -> usize {
        self.series.bytes()
            + match (self.tree(), later.tree()) {
                // Their nodes are in one store, which the memory cap covers.
                (Some(tree), Some(other)) if tree.shares_store_with(other) => 0,
                (Some(tree), _) => tree.store().bytes(),
                (None, _) => self.world.bytes() + self.timeline.bytes(),
            }
    }

    fn tree(&self) -> Option<&Tree> {
        self.world.as_pattern_model()?.engine().tree()
    }

    fn take_settings(&mut self, settings: Settings) {
        // The seed would no longer give this board.
        self.is_seeded &= !settings.differs(&self.settings, Effect::Start)
            && (self.spec.has_same_random_start)(&settings, &self.settings);
        self.settings = settings;
    }

    fn keep_frame(&mut self) {
        let Self { spec, settings, world, generation, is_seeded, total_shift, timeline, .. } = self;
        timeline.keep(*generation, || {
            let moment = Moment { world: world.clone(), generation: *generation };
            Keyframe::edit(moment, spec.clone(), settings.clone(), *is_seeded, *total_shift)
        });
    }

    fn take_spec(&mut self, spec: Rc<Spec>) {
        self.series.rearrange(&self.spec.counts, &spec.counts);
        self.spec = spec;
    }

    fn restore(&mut self, keyframe: &Keyframe) {
        self.take_spec(keyframe.spec.clone());
        let shown_with = std::mem::replace(&mut self.settings, keyframe.settings.clone());
        (self.world, self.generation) = (keyframe.moment.world.clone(), keyframe.at());
        self.is_seeded = keyframe.is_seeded;
        self.shift_annotations(
            keyframe.total_shift.offset(-self.total_shift.x, -self.total_shift.y),
        );
        self.show_with(&shown_with);
    }
}
