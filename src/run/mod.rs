//! A [`Run`] is a world through time: its settings, its past, its chart and its annotations. The
//! files here also play it, open it and save it. Nothing here knows of a camera or a tool.

mod annotation_lines;
pub mod branch;
mod chart;
mod clock;
pub mod comparison;
mod counts_csv;
mod edits;
mod export;
mod go_to;
mod goal_spec;
mod grid;
mod history;
mod kept_experiment;
mod link;
mod measure_series;
pub mod new_board;
mod notes;
mod opening;
mod player_options;
mod reproducing;
mod scene;
mod script_effects;
mod series;
mod snapshot;
mod speed;
mod start;
mod stored;
mod timeline;
mod typed_text;

pub use chart::{Chart, MeasureLine};
pub use clock::{Clock, StopConditions};
pub use counts_csv::{counts_csv, lost_counts};
pub use export::{Caveat, Exporter};
pub use go_to::{GoTo, read_generation};
pub use goal_spec::{AllowedTools, GoalSpec, StudentMoves};
pub use grid::{grid_area, grid_csv, grid_states};
pub use history::History;
pub use kept_experiment::{KeptExperiment, SavedResults};
pub use link::Link;
pub use notes::{Cue, Framing, LONGEST_NOTE, Note, NoteKind, Notes};
pub use opening::Opened;
pub use player_options::{Controls, LearnOption, PlayerOptions};
pub use script_effects::ScriptEffects;
pub use series::{ChartMark, index_of_highest};
pub use snapshot::{PastSnapshots, WorldSnapshot};
pub use speed::{Speeds, generations_per_step, limit_speed_across_surfaces};
pub use stored::StoredRun;
pub use typed_text::TypedText;

use crate::base::{
    Budget, JobContext, LAST_GENERATION, Point, Rect, Result, Size, Tree, block_on, fail,
};
use crate::format::About;
use crate::settings::common::SEED;
use crate::settings::{Effect, Settings, Value};
use crate::world::{RulesText, Spec, World, Zone, Zones};
use series::Series;
use start::StartInfo;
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
    pub experiment: Option<Rc<KeptExperiment>>,
    /// Whether the cells came from the seed alone, with no edit since.
    pub is_seeded: bool,
    pub start: Rc<StartInfo>,
    pub typed: TypedText,
    /// How far changes of surface have moved the cells. Going back moves the annotations back by it.
    total_shift: Point,
    series: Series,
    timeline: Timeline,
}

impl Run {
    pub fn of(spec: Rc<Spec>, settings: Settings, world: World) -> Self {
        Self {
            spec: spec.for_settings(&settings),
            settings,
            world,
            generation: 0,
            about: About::default(),
            notes: Rc::default(),
            goal_spec: None,
            experiment: None,
            is_seeded: false,
            start: Rc::default(),
            typed: TypedText::default(),
            total_shift: Point::default(),
            series: Series::default(),
            timeline: Timeline::default(),
        }
    }

    /// A board with no cells. It has the `arranged` zones, or else the world's default ones.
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

    /// An empty board under new settings, with this run's goal, experiment, arranged zones and typed
    /// text.
    pub fn cleared(&self, settings: Settings) -> Result<Self> {
        self.cleared_with_zones(settings, self.world.arranged_zones())
    }

    pub fn cleared_with_zones(&self, settings: Settings, arranged: Option<Zones>) -> Result<Self> {
        let empty = Self::empty(self.spec.clone(), settings, arranged)?;
        let (goal_spec, experiment) = (self.goal_spec.clone(), self.experiment.clone());
        Ok(Self { goal_spec, experiment, typed: self.typed.clone(), ..empty })
    }

    /// Fills an empty board from its seed.
    pub async fn seeded(mut self, context: &JobContext) -> Result<Self> {
        self.world.randomize(&self.settings, context).await?;
        (self.is_seeded, self.start) = (true, self.start.seeded_with(&self.settings).into());
        Ok(self)
    }

    /// Takes the notes and the goal of `other`.
    pub fn with_annotations_of(self, other: &Self) -> Self {
        Self { notes: other.notes.clone(), goal_spec: other.goal_spec.clone(), ..self }
    }

    /// A copy that begins at the present generation.
    pub fn without_past(&self) -> Self {
        Self { series: Series::default(), timeline: Timeline::default(), ..self.clone() }
    }

    /// A copy that has gone back to its first generation.
    pub fn at_start(&self) -> Result<Self> {
        let mut start = self.clone();
        start.seek(*self.generations().start(), |_| {}).map(|_| start)
    }

    // What the run holds.

    /// Whether the board is just as Randomize made it.
    pub fn is_untouched(&self) -> bool {
        self.is_seeded && self.generation == 0
    }

    /// The state of a cell. Fails if the cell is off the board.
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

    /// A setting's value, or a Workshop world's text.
    pub fn get(&self, name: &str) -> Result<Value> {
        match &self.spec.rules_text {
            Some(rules_text) if name == RulesText::NAME => Ok(rules_text.text.as_str().into()),
            _ => self.settings.get(name).cloned(),
        }
    }

    /// The area that a fitted view shows. On the plane it includes the labels.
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

    pub fn measures(&self) -> impl Iterator<Item = (&str, f64)> {
        self.spec.measures.iter().map(String::as_str).zip(self.world.measures())
    }

    /// The measures, and then the numbers in the world's table of results.
    pub fn measures_and_results(&self) -> Vec<(String, f64)> {
        let measures = self.measures().map(|(name, value)| (name.into(), value));
        measures.chain(self.world.named_results()).collect()
    }

    pub fn snapshot(&self) -> WorldSnapshot {
        WorldSnapshot { world: self.world.clone(), generation: self.generation }
    }

    /// The extra memory that it takes to keep this run as well as `later`.
    pub fn bytes_not_shared_with(&self, later: &Self) -> usize {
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

    // Settings and Workshop texts.

    /// Takes settings that affect neither the cells nor their future.
    pub fn set_passive_settings(&mut self, settings: Settings) -> Result<()> {
        self.replace_settings(settings);
        self.world.configure(&self.settings)
    }

    /// Copies the speed, colours and other display settings.
    pub fn copy_display_settings(&mut self, from: &Settings) {
        self.settings.adopt(from, Effect::Display);
        limit_speed_across_surfaces(from, &mut self.settings);
        let configured = self.world.configure(&self.settings);
        debug_assert!(configured.is_ok(), "no world refuses a display setting");
    }

    /// Sets the display settings that a pattern's script or library entry asks for.
    pub fn set_display_settings(&mut self, values: &[(&str, Value)]) {
        for (name, value) in values {
            let was_set = self.settings.set(name, value.clone());
            debug_assert!(was_set.is_ok(), "a script's settings are kept in range");
        }
    }

    /// Whether the Workshop text has other start lines than those that the run began with.
    pub fn needs_restart(&self) -> bool {
        let differs =
            |text: &RulesText| self.start.differs(RulesText::NAME, &text.start_hash.into());
        self.spec.rules_text.as_ref().is_some_and(differs)
    }

    /// The rules that were last typed, if the board has gone back to earlier ones.
    pub fn later_rules(&self) -> Option<&Rc<Spec>> {
        self.typed.rules_unlike(&self.spec)
    }

    /// The text in the Workshop's editor, if the board is not running under it.
    pub fn unapplied_text(&self) -> Option<&str> {
        self.typed.text_unlike(&self.spec)
    }

    /// Call this on a run that has just been opened, with the unapplied text that was saved with it.
    pub fn restore_typed_text(&mut self, unapplied: Option<&str>) {
        let (keyframes, ..) = self.timeline.parts();
        if let Some(last) = keyframes.last().filter(|last| last.spec.rules_text.is_some()) {
            self.typed.rules.get_or_insert_with(|| last.spec.clone());
        }
        if let Some(text) = unapplied.filter(|_| self.spec.rules_text.is_some()) {
            self.typed.set(text);
        }
    }

    /// Moves the notes and the goal along with cells that a change of surface has moved.
    pub fn shift_annotations(&mut self, by: Point) {
        if by != Point::default() {
            Rc::make_mut(&mut self.notes).shift(by);
            self.goal_spec.iter_mut().for_each(|goal_spec| Rc::make_mut(goal_spec).shift(by));
            self.total_shift = self.total_shift.offset(by.x, by.y);
        }
    }

    fn replace_settings(&mut self, settings: Settings) {
        // With other start settings, the seed would not give this board.
        self.is_seeded &= !settings.differs(&self.settings, Effect::Start)
            && (self.spec.has_same_random_start)(&settings, &self.settings);
        self.settings = settings;
    }

    fn replace_spec(&mut self, spec: Rc<Spec>) {
        self.series.rearrange(&self.spec.counts, &spec.counts);
        self.spec = spec;
    }

    // The chart.

    pub fn chart(&self) -> Chart {
        Chart::until(&self.series, self.generation, &*self.world, &self.spec)
    }

    /// Keeps the curves of `other` on the chart, as the earlier run.
    pub fn keep_curves_of(&mut self, other: &Self) {
        let mut earlier = other.series_for_comparison();
        if let Some(series) = &mut earlier {
            Rc::make_mut(series).rearrange(&other.spec.counts, &self.spec.counts);
        }
        self.series.earlier = earlier;
    }

    /// Marks a change on the chart, unless the run is at generation 0. If the change continues an
    /// edit, as a slider's moves do, `began_at` is the generation of the edit's first change.
    pub fn mark_on_chart(&mut self, subject: &str, value: String, began_at: Option<u64>) {
        if self.generation > 0 {
            let generation = self.generation as f64;
            let change = ChartMark { generation, subject: subject.into(), value };
            self.series.mark(change, began_at.unwrap_or(self.generation));
        }
    }

    fn series_for_comparison(&self) -> Option<Rc<Series>> {
        self.series.for_comparison(self.generation, &*self.world, &self.spec)
    }

    // Moving through time.

    /// From 0, or the generation at which the run was opened, to the furthest that it has reached.
    pub fn generations(&self) -> std::ops::RangeInclusive<u64> {
        self.timeline.generations(self.generation)
    }

    /// The first generation after the present one at which the run has an edit.
    pub fn next_edit(&self) -> Option<u64> {
        self.timeline.next_edit(self.generation).map(|edit| edit.generation())
    }

    pub fn snapshots_since_edit(&mut self) -> PastSnapshots {
        self.record_keyframe();
        self.timeline.since_last_edit(self.generation)
    }

    /// Steps toward `target` as far as the budget allows, repeating any edits on the way.
    pub fn advance_to(&mut self, target: u64, budget: &mut Budget) -> Result<()> {
        if target > LAST_GENERATION {
            fail!("a run cannot go past generation 2^60");
        }
        if self.generation >= target {
            return Ok(());
        }
        self.record_keyframe();
        let mut next_edit = self.timeline.next_edit(self.generation);
        while self.generation < target {
            let next_sample = self.series.record(self.generation, &*self.world, &self.spec);
            let mut stop = next_edit.as_ref().map_or(target, |edit| edit.generation().min(target));
            if !self.world.as_pattern_model().is_some_and(|it| it.is_slow_to_count()) {
                stop = stop.min(next_sample);
            }
            let advanced = self.world.advance(&mut self.generation, stop, budget);
            // On the plane, keyframes count toward the memory cap.
            if let Err(error) = advanced
                && !(error.is_out_of_memory() && self.timeline.drop_spares(self.generation))
            {
                return Err(error);
            }
            if let Some(edit) = next_edit.take_if(|edit| edit.generation() == self.generation) {
                self.restore(&edit);
                next_edit = self.timeline.next_edit(edit.generation());
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// Moves to the nearest generation from which `target` can be reached by stepping, and returns
    /// whether the run jumped. If the jump loses later generations, `before_loss` sees the run first.
    pub fn seek(&mut self, target: u64, before_loss: impl FnOnce(&Self)) -> Result<bool> {
        self.record_keyframe();
        let (keyframe, loses_future) = self.timeline.keyframe_for(target)?;
        if loses_future {
            before_loss(self);
            self.timeline = Timeline::default();
            self.series.forget_from(target);
        }
        let jumps = target < self.generation || keyframe.generation() > self.generation;
        if jumps {
            self.restore(&keyframe);
        }
        Ok(jumps)
    }

    /// Drops all later generations. Call this before changing the present one.
    pub fn discard_future(&mut self) {
        self.is_seeded = false;
        if self.generation < *self.generations().end() {
            self.series.earlier = self.series_for_comparison();
        }
        self.timeline.discard_from(self.generation);
        self.series.forget_from(self.generation);
    }

    fn record_keyframe(&mut self) {
        let Self { spec, settings, world, generation, is_seeded, total_shift, timeline, .. } = self;
        timeline.record(*generation, || {
            let snapshot = WorldSnapshot { world: world.clone(), generation: *generation };
            Keyframe::edit(snapshot, spec.clone(), settings.clone(), *is_seeded, *total_shift)
        });
    }

    /// Jumps to a keyframe. The display settings stay.
    fn restore(&mut self, keyframe: &Keyframe) {
        self.replace_spec(keyframe.spec.clone());
        let settings = std::mem::replace(&mut self.settings, keyframe.settings.clone());
        (self.world, self.generation) = (keyframe.snapshot.world.clone(), keyframe.generation());
        self.is_seeded = keyframe.is_seeded;
        self.shift_annotations(
            keyframe.total_shift.offset(-self.total_shift.x, -self.total_shift.y),
        );
        self.copy_display_settings(&settings);
    }
}
