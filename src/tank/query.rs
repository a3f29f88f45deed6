//! What can be asked of a tank. Each query has the answer of the same name.

use super::reading::Reading;
use super::tasks::Progress;
use crate::base::{Edges, grouped};
use crate::editor::{BoardIdentity, Document, ToolStatus};
use crate::format::{About, AlternativeReading};
use crate::lab::{ExperimentVariable, OutcomeSample, RunResult, UnendedRuns};
use crate::learn::check::{Grade, TestRun, TestSuite, Verdict};
use crate::learn::goal::{GoalForm, GoalStatus};
use crate::learn::{Commentary, LearnTools};
use crate::library::Card;
use crate::look::{Look, Thumbnail};
use crate::rule::{NamedRule, Switches};
use crate::run::{Caveat, Chart, Clock, GoalSpec, Note, Speeds, StudentMoves};
use crate::settings::Value;
use crate::settings::common::{PREDICT, uses_learn_tool};
use crate::view::Frame;
use crate::world::language::Review;
use crate::world::{ReadyMadeExperiment, Report, Spec, Zone};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;
use std::hash::BuildHasher;
use std::ops::RangeInclusive;
use ts_rs::TS;

/// In a budget's units.
const QUICK_STEP: u64 = 20_000_000;

/// Declares each `Query` together with its `Answer`.
macro_rules! queries {
    ($($(#[$doc:meta])* $name:ident $({ $($field:tt)* })? -> $(#[$ts:meta])? $answer:ty,)*) => {
        #[derive(Debug, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Query { $($(#[$doc])* $name $({ $($field)* })?,)* }

        #[derive(Serialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Answer<'a> { $($name($(#[$ts])? $answer),)* }
    };
}

queries! {
    Spec -> &'a Spec,
    Status -> Status,
    Tools -> ToolStatus,
    Speeds -> Speeds,
    Timeline -> Reach,
    /// `is_dark` is said of the page around the board.
    Look { is_dark: bool } -> Look,
    Frame -> Frame,
    /// Without a pattern's script.
    About -> About,
    Notes -> &'a [Note],
    /// Whether the script of the file that was opened asks to be played.
    Autoplays -> bool,
    Goal -> Option<GoalStatus>,
    /// A student's answer to the goal, or to Predict.
    Moves -> Option<StudentMoves>,
    GoalForm -> GoalForm,
    /// What a goal comes to, with the tools that suit it.
    DefaultGoal { goal: String } -> GoalSpec,
    /// The other ways to read the file that was opened.
    Offers -> &'a [AlternativeReading],
    /// The text in the editor, if the board is not running under it.
    UnappliedText -> Option<&'a str>,
    /// The text of a file that is a world, though it may have mistakes.
    WorldIn { bytes: Vec<u8> } -> Option<String>,
    Review { text: String } -> Review,
    /// For the caret between these two parts of a text: the word so far, and what it may become.
    Completions { before: String, after: String } -> (String, Vec<String>),
    WithLine { text: String, line: String } -> String,
    Zones -> &'a [Zone],
    Chart -> Chart,
    /// Which steps the CSV of the counts would leave empty, and why.
    LostCounts -> Option<String>,
    /// The present generation and its counts, as a row of CSV.
    CountsCsv { has_heading: bool } -> String,
    /// Any table, with its fields kept as text for a spreadsheet.
    TextCsv { rows: Vec<Vec<String>> } -> String,
    Report -> Option<Report>,
    Ending -> Option<String>,
    Commentary -> Commentary,
    /// The cursor's cell, the selection or the stamp, in words.
    Cursor -> String,
    /// The selected cells, as RLE.
    Selected -> String,
    Reading { name: String } -> Reading,
    /// The one that the run began as.
    Preset -> Option<&'a str>,
    /// What the board would lose to its new edges, if a setting took that value.
    LossToEdges { name: String, value: Value } -> Option<String>,
    LossToDefaults { group: String } -> Option<String>,
    /// Those in which this world can be saved.
    Formats -> Vec<&'static str>,
    Caveats -> Vec<Caveat>,
    /// The later generation at which the run was edited when it was last there.
    NextEdit -> Option<String>,
    Revision -> String,
    Svg { side: u32, is_dark: bool } -> String,
    /// The pattern library.
    Cards -> Vec<Card>,
    /// The names of the cards that `text` finds.
    Search { text: String } -> Vec<&'static str>,
    NamedRules -> Vec<NamedRule>,
    RuleSketch { name: String } -> Thumbnail,
    /// Those of the present rule.
    Switches -> Switches,
    TestSet { rule: String, edges: Option<Edges> } -> String,
    /// What a program that is graded gets on its standard input, for each test.
    ExamInputs { exam: TestSuite } -> Vec<String>,
    Grade { exam: TestSuite, sittings: Vec<TestRun> } -> Grade,
    /// One experiment for each world that has any.
    ReadyMade -> Vec<ReadyMadeExperiment>,
    /// The settings that an experiment can vary.
    Variables -> Vec<ExperimentVariable>,
    /// Of the task, while it has work to do.
    Progress -> Option<&'a Progress>,
    /// Where a jump stopped, if the last task was one and did not arrive.
    Shortfall -> Option<&'a str>,
    Verdict -> &'a Verdict,
    /// How many runs the experiment has.
    Runs -> usize,
    /// The next few that nobody has taken.
    SpareRuns -> Vec<usize>,
    /// The result of one of them, however long that takes.
    RunResult { index: usize } -> RunResult,
    Samples -> Vec<OutcomeSample>,
    UnendedRuns -> Option<UnendedRuns>,
    ExperimentCsv -> String,
    Gif -> #[ts(type = "Uint8Array<ArrayBuffer>")] &'a Bytes,
}

/// The small facts that controls show. It is quick to ask for.
#[derive(Debug, Serialize, TS)]
pub struct Status {
    pub can_undo: bool,
    pub can_redo: bool,
    pub board: BoardIdentity,
    /// The hash of the world's rules text. It changes when the spec does.
    pub rules_hash: Option<u32>,
    /// It changes with the names of the states, which in Life depend on the rule.
    pub states: u32,
    /// Whether only another start would show what its start lines now say.
    pub awaits_start: bool,
    /// Whether the text in the editor has a mistake.
    pub has_mistake: bool,
    /// Whether the board has gone back to earlier rules than those last typed.
    pub has_later_rules: bool,
    /// Whether play should stop at this generation.
    pub calls_for_pause: bool,
    pub can_step_back: bool,
    /// Whether the author has run on, so that readers would not begin at the start.
    pub begins_late: bool,
    /// Whether a step is so quick that it needs no task.
    pub steps_at_once: bool,
    /// The steps a second that are reached, if that is fewer than the set speed.
    pub slow_pace: Option<f64>,
    pub is_infinite: bool,
    /// Whether it is a bounded board that only chance has filled, so that no part matters most.
    pub is_soup: bool,
    /// Whether the pointer and the cursor are needed even while Draw is off.
    pub uses_learn_tool: bool,
    pub is_predicting: bool,
    pub has_captions: bool,
    /// Whether a script has a say in how it plays.
    pub has_playback: bool,
    /// Whether a student is working on the goal.
    pub is_attempting_goal: bool,
    /// Whether the latest try met it, or the latest guesses were right.
    pub is_solved: bool,
    pub cycle: Option<String>,
    pub is_tracing_cycle: bool,
}

impl Status {
    pub(super) fn of(document: &Document, clock: &Clock, learn_tools: &LearnTools) -> Self {
        let (run, history) = (document.run(), document.history());
        let can_step_back = run.generation > *run.generations().start();
        Self {
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            board: document.identity(),
            rules_hash: run.spec.rules_text.as_ref().map(|rules_text| rules_text.hash),
            states: FxBuildHasher.hash_one(&run.spec.states) as u32,
            awaits_start: run.awaits_start() && !document.is_busy(),
            has_mistake: run.typed.mistaken.is_some(),
            has_later_rules: run.later_rules().is_some(),
            calls_for_pause: learn_tools.goal_progress.calls_for_pause(run).unwrap_or_else(|| {
                run.world.run_state().pause_at == Some(run.generation)
                    || run.notes.pause_at(run.generation)
            }),
            can_step_back,
            begins_late: can_step_back && document.posed().is_none(),
            steps_at_once: !run.world.is_infinite()
                && run.world.size().area() <= 256 * 256
                && run.world.step_work().is_none_or(|work| work <= QUICK_STEP),
            slow_pace: clock.slow_pace(),
            is_infinite: run.world.is_infinite(),
            is_soup: run.is_seeded && !run.world.is_infinite() && !document.identity().is_own,
            uses_learn_tool: uses_learn_tool(&run.settings),
            is_predicting: run.settings.is_on(&PREDICT),
            has_captions: run.notes.list.iter().any(|it| it.cue().is_some() && !it.text.is_empty()),
            has_playback: run.notes.playback != Default::default(),
            is_attempting_goal: document.posed().is_some(),
            is_solved: learn_tools.is_solved(),
            cycle: learn_tools.cycle_detector.cycle.map(|cycle| cycle.to_string()),
            is_tracing_cycle: learn_tools.cycle_detector.is_tracing(),
        }
    }
}

/// The generations that a run can go to, as near as a slider needs them.
#[derive(Debug, Serialize, TS)]
pub struct Reach {
    pub first: f64,
    pub latest: f64,
    pub latest_in_full: String,
}

impl From<RangeInclusive<u64>> for Reach {
    fn from(generations: RangeInclusive<u64>) -> Self {
        let (first, latest) = generations.into_inner();
        Self { first: first as f64, latest: latest as f64, latest_in_full: grouped(latest) }
    }
}
