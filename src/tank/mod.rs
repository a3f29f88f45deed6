//! One board in one player. It takes commands, says what they changed, and answers queries.

mod arrival;
mod catalogue;
mod command;
mod kept;
mod opening;
mod paper;
mod playing;
mod query;
mod reading;
mod screening;
mod staging;
mod tasks;

pub use catalogue::Catalogue;
pub use command::Command;
pub use opening::Origin;
use opening::Reader;
pub use paper::Paper;
pub use query::{Answer, Query, Status};
pub use reading::Reading;
pub use tasks::{Progress, TaskCommand};

use crate::base::{Budget, Job, Result, block_on, ensure_memory, grouped};
use crate::editor::{Change, Document, Edit, Guesses, ToolCommand, Toolbox, loss_under};
use crate::format::{About, table, viewer};
use crate::lab::{ExperimentDesign, ExperimentVariable};
use crate::learn::goal::{self, GoalForm};
use crate::learn::{CycleDetector, LearnCommand, LearnTools, check};
use crate::library;
use crate::rule::{Switches, named_rules};
use crate::run::{Clock, GoalSpec, Opened, Run, Saving, Speeds, StopConditions, StudentMoves};
use crate::settings::common::RULE;
use crate::view::{Frame, View, look_of};
use crate::world::{self, ExperimentPlan, RuleDemo, language};
use arrival::Arrival;
use kept::Margin;
use playing::play;
use rustc_hash::FxBuildHasher;
use screening::{keep_predict_off_for_goal, screened};
use serde::Deserialize;
use std::hash::BuildHasher;
use tasks::Tasks;
use ts_rs::TS;

/// Another tank that can be had from this one.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The same moment and view, with nothing to undo.
    Copy,
    /// The same as a link would bring it, with its goal posed.
    Readers,
    /// A copy that is seen whole, in a picture whose longer side has this many pixels.
    Picture(u32),
    /// A name from the pattern library.
    Library(String),
    /// An empty board with this one's settings and zones, whose task is an experiment with them.
    Experiment(ExperimentPlan),
    /// One of the experiment's runs, at its start.
    Trial { value: f64, seed: u32 },
}

pub struct Tank {
    document: Document,
    clock: Clock,
    view: View,
    toolbox: Toolbox,
    learn_tools: LearnTools,
    tasks: Tasks,
    arrival: Arrival,
}

impl Tank {
    pub fn new(opened: impl Into<Opened>) -> Self {
        let (run, framing, arrival) = Arrival::of(opened.into());
        let (clock, view, toolbox, learn_tools, tasks) = Default::default();
        let document = Document::new(run);
        let mut tank = Self { document, clock, view, toolbox, learn_tools, tasks, arrival };
        tank.view.frame_run(tank.document.run(), framing);
        tank.settle();
        tank
    }

    /// A random board of the named world, with its default settings.
    pub fn random(world: &str, seed: u32) -> Result<Self> {
        Run::random(world::named(world)?, seed).map(Self::new)
    }

    /// `fresh_seed` is used where a link names none.
    pub fn opening(origin: Origin, fresh_seed: u32) -> Job<Self> {
        Self::opening_for(Reader::Page, origin, fresh_seed)
    }

    fn opening_for(reader: Reader, origin: Origin, fresh_seed: u32) -> Job<Self> {
        Job::new(async move |context| {
            let (opened, Margin { is_own, guesses, are_checked, draft, moves }) =
                origin.open(reader, fresh_seed, &context).await?;
            let mut tank = Self::new(opened);
            if let Some(moves) = moves {
                tank.arrival.pose(&mut tank.document, &moves, &context).await;
                tank.settle();
            }
            tank.document.set_own(is_own);
            tank.document.restore_draft(draft.as_deref());
            tank.toolbox.guesses.cells = guesses;
            if are_checked {
                tank.execute(Command::Learn(LearnCommand::CheckGuesses), &mut Budget::unlimited())?;
            }
            Ok(tank)
        })
    }

    pub fn load(bytes: impl Into<Vec<u8>>) -> Result<Self> {
        Self::opening_for(Reader::Program, Origin::File(bytes.into().into()), 0).finish()
    }

    pub fn from_link(fragment: &str, fresh_seed: u32) -> Result<Self> {
        Self::opening_for(Reader::Program, Origin::Link(fragment.into()), fresh_seed).finish()
    }

    /// Writes the present moment, whatever becomes of the tank in the meantime.
    pub fn writing(&self, paper: Paper) -> Result<Job<String>> {
        ensure_memory(2 * self.run().world.bytes())?;
        let margin = Margin::of(&self.document, &self.toolbox, &self.learn_tools);
        Ok(paper.write(&self.document, self.view.camera.framing(), margin))
    }

    pub fn derive(&mut self, source: Source) -> Result<Self> {
        let copy = |view, run: &Run| Self {
            view,
            ..Self::new(Opened { has_own_looks: true, ..run.clone().into() })
        };
        // As for any new board, there must be room left to work on it.
        ensure_memory(8 * self.run().world.bytes())?;
        Ok(match source {
            Source::Copy => {
                let mut copy = copy(self.view.copy(), self.run());
                copy.document.take_up_pose(self.document.shared_pose());
                copy.learn_tools.goal_progress.keep_up(&copy.document, true);
                copy.settle();
                copy
            }
            Source::Readers => {
                let mut copy =
                    copy(self.view.copy(), &*self.document.authors_run().under_typed_rules()?);
                let Self { document, arrival, .. } = &mut copy;
                block_on(async |context| {
                    arrival.pose(document, &StudentMoves::default(), context).await
                });
                copy.settle();
                copy
            }
            Source::Picture(side) => copy(self.view.picture(self.run(), side)?, self.run()),
            Source::Library(name) => Self::new(Opened::from_library(&name)?),
            Source::Experiment(plan) => {
                let run = self.run().under_typed_rules()?;
                let tasks = Tasks::experimenting(ExperimentDesign::new(&run, &plan)?);
                Self { tasks, ..Self::new(run.cleared(run.settings.clone())?) }
            }
            Source::Trial { value, seed } => {
                let trial = self.tasks.experiment()?.design.trial(value, seed)?;
                Self::new(block_on(async |context| trial.start(context).await)?)
            }
        })
    }

    /// Takes over the board of `other`, as an edit that can be undone.
    pub fn open(&mut self, other: Self) {
        let is_own = other.document.identity().is_own;
        let (posed, mut run) = (other.document.shared_pose(), other.document.into_run());
        other.arrival.suit_looks(&mut run, &self.run().settings);
        self.document.start_over(run);
        self.document.take_up_pose(posed);
        self.document.set_own(is_own);
        self.arrival = other.arrival;
        (self.toolbox, self.learn_tools.goal_progress) = Default::default();
        self.tasks.interrupt(self.document.run());
        self.view.frame_run(self.document.run(), other.view.camera.framing());
        self.settle();
    }

    pub fn execute(&mut self, command: Command, budget: &mut Budget) -> Result<Change> {
        let plays = matches!(
            command,
            Command::Step(_)
                | Command::Tick(_)
                | Command::Play(_)
                | Command::Task(TaskCommand::Work)
        );
        let is_task = matches!(command, Command::Task(_));
        let outcome = self.dispatch(command, budget);
        // A command that fails may have got some way first.
        let change = self.settle();
        if !is_task {
            self.tasks.keep_up(&self.document, change);
        }
        let change = change.max(outcome?);
        if plays && change != Change::Nothing {
            self.view.follow(self.document.run());
        }
        Ok(change)
    }

    pub fn ask(&self, query: Query) -> Result<Answer<'_>> {
        let Self { document, view, toolbox, learn_tools, tasks, .. } = self;
        let run = self.run();
        Ok(match query {
            Query::Spec => Answer::Spec(&run.spec),
            Query::Status => Answer::Status(Status::of(document, &self.clock, learn_tools)),
            Query::Tools => Answer::Tools(toolbox.status(document)),
            Query::Speeds => Answer::Speeds(Speeds::of(run)),
            Query::Timeline => Answer::Timeline(run.generations().into()),
            Query::Look { is_dark } => Answer::Look(look_of(run, is_dark)),
            Query::Frame => {
                let mut frame =
                    Frame { marks: learn_tools.marks(run, toolbox, view), ..view.frame(run) };
                toolbox.show_in(&mut frame, document, view);
                Answer::Frame(frame)
            }
            Query::About => {
                let About { name, comments } = run.spec.about.as_ref().unwrap_or(&run.about);
                Answer::About(About { name: name.clone(), comments: viewer::prose(comments) })
            }
            Query::Notes => Answer::Notes(&run.notes.list),
            Query::Autoplays => Answer::Autoplays(self.arrival.autoplays),
            Query::Goal => Answer::Goal(learn_tools.goal_progress.status(document)),
            Query::Moves => Answer::Moves(learn_tools.moves(document, toolbox)),
            Query::GoalForm => Answer::GoalForm(GoalForm::of(run, toolbox.selection(document))),
            Query::DefaultGoal { goal } => {
                Answer::DefaultGoal(GoalSpec::of_goal(&goal, &run.spec, &*run.world)?)
            }
            Query::Offers => Answer::Offers(&self.arrival.offers),
            Query::UnappliedText => Answer::UnappliedText(document.draft()),
            Query::WorldIn { bytes } => Answer::WorldIn(opening::world_in(bytes)),
            Query::Review { text } => Answer::Review(language::review(&text)),
            Query::Completions { before, after } => {
                Answer::Completions(language::completions(&before, &after))
            }
            Query::WithLine { text, line } => Answer::WithLine(language::with_line(&text, &line)?),
            Query::Zones => Answer::Zones(run.zones()),
            Query::Chart => Answer::Chart(run.chart()),
            Query::LostCounts => Answer::LostCounts(run.lost_counts()),
            Query::CountsCsv { has_heading } => {
                Answer::CountsCsv(self.saving().counts(has_heading))
            }
            Query::TextCsv { rows } => Answer::TextCsv(table::text_csv(rows)),
            Query::Report => Answer::Report(run.world.report()),
            Query::Ending => Answer::Ending(run.world.run_state().message),
            Query::Commentary => {
                Answer::Commentary(learn_tools.commentary(run, toolbox, &view.window(run)))
            }
            Query::Cursor => Answer::Cursor(toolbox.describe(document, &view.camera)),
            Query::Selected => Answer::Selected(toolbox.copy(document)?),
            Query::Reading { name } => Answer::Reading(Reading::of(document, &name)?),
            Query::Preset => Answer::Preset(run.start.preset.as_deref()),
            Query::LossToEdges { name, value } => {
                Answer::LossToEdges(loss_under(run, &run.settings.with(&name, value)?)?)
            }
            Query::LossToDefaults { group } => {
                Answer::LossToDefaults(loss_under(run, &run.settings.with_defaults_of(&group)?)?)
            }
            Query::Formats => Answer::Formats(self.saving().formats()),
            Query::Caveats => Answer::Caveats(self.saving().caveats()),
            Query::NextEdit => Answer::NextEdit(run.next_edit().map(grouped)),
            Query::Revision => Answer::Revision(self.revision()),
            Query::Svg { side, is_dark } => Answer::Svg(view.svg(run, side, is_dark)?),
            Query::Cards => Answer::Cards(library::cards()?),
            Query::NamedRules => Answer::NamedRules(named_rules().collect()),
            Query::RuleSketch { name } => Answer::RuleSketch(
                RuleDemo::named(&name)?.sketch(world::default_spec().default_settings())?,
            ),
            Query::Switches => Answer::Switches(Switches::of(&document.settings().rule(&RULE))),
            Query::Search { text } => Answer::Search(library::search(&text)),
            Query::TestSet { rule, edges } => Answer::TestSet(check::test_set(&rule, edges)?),
            Query::ExamInputs { exam } => Answer::ExamInputs(exam.inputs()?),
            Query::Grade { exam, sittings } => Answer::Grade(exam.grade(sittings)?),
            Query::ReadyMade => Answer::ReadyMade(world::ready_made()),
            Query::Variables => {
                let settings = run
                    .spec
                    .settings
                    .iter()
                    .filter(|it| (run.spec.is_relevant)(&run.settings, &it.name));
                Answer::Variables(settings.filter_map(ExperimentVariable::of).collect())
            }
            Query::Progress => Answer::Progress(tasks.progress.as_ref()),
            Query::Shortfall => Answer::Shortfall(tasks.shortfall.as_deref()),
            Query::Verdict => Answer::Verdict(tasks.verdict()?),
            Query::Runs => Answer::Runs(tasks.experiment()?.design.runs()),
            Query::SpareRuns => Answer::SpareRuns(tasks.experiment()?.next_batch().collect()),
            Query::RunResult { index } => {
                Answer::RunResult(tasks.experiment()?.run(index)?.finish()?)
            }
            Query::Samples => Answer::Samples(tasks.experiment()?.samples()),
            Query::UnendedRuns => Answer::UnendedRuns(tasks.experiment()?.unended_runs()),
            Query::ExperimentCsv => Answer::ExperimentCsv(tasks.experiment()?.to_csv()),
            Query::Gif => Answer::Gif(tasks.gif()?.into()),
        })
    }

    pub fn run(&self) -> &Run {
        self.document.run()
    }

    /// Whether the run from this board meets a goal.
    pub fn meets(&self, goal: &str) -> Result<bool> {
        goal::meets(&self.document, goal)
    }

    /// What the last load had to guess or drop.
    pub fn warnings(&self) -> &[String] {
        &self.arrival.warnings
    }

    fn saving(&self) -> Saving<'_> {
        Saving { run: self.run(), framing: self.view.camera.framing() }
    }

    /// One palette byte for each entry of the view, row by row.
    pub fn draw(&mut self) -> &[u8] {
        self.view.draw(self.document.run())
    }

    /// The same for a board that is running, unless showing it now would make it flash.
    pub fn draw_calmly(&mut self, now_ms: f64) -> Option<&[u8]> {
        self.view.draw_calmly(self.document.run(), now_ms)
    }

    /// It differs whenever [`Paper::Kept`] would.
    fn revision(&self) -> String {
        let Guesses { cells, are_final, .. } = &self.toolbox.guesses;
        let guesses = FxBuildHasher.hash_one((cells, are_final));
        format!("{} {guesses} {:?}", self.document.revision(), self.view.camera.framing())
    }

    /// Returns what has changed beside the run, of which the document keeps track.
    fn dispatch(&mut self, command: Command, budget: &mut Budget) -> Result<Change> {
        let Self { document, clock, view, toolbox, learn_tools, tasks, .. } = self;
        let Some(command) = screened(command, document)? else { return Ok(Change::Nothing) };
        // A step or an edit may copy the world for its result, for undo and for the timeline.
        let room = || ensure_memory(3 * document.run().world.bytes());
        match command {
            Command::View(_)
            | Command::Edit(Edit::Undo | Edit::Redo | Edit::Finish | Edit::UseControl(_)) => {}
            Command::Tool(
                ToolCommand::Hover(_)
                | ToolCommand::Release
                | ToolCommand::PutAway
                | ToolCommand::HideCursor,
            ) => {}
            Command::Task(TaskCommand::Cancel | TaskCommand::Interrupt) => {}
            Command::Learn(LearnCommand::DetectCycle) if room().is_err() => {
                return Ok(Change::Nothing);
            }
            _ => room()?,
        }
        match command {
            Command::Step(generations) => {
                document.finish_edit();
                document.advance(|run| {
                    run.advance_to(run.generation.saturating_add(generations), budget)
                })?;
            }
            Command::Tick(elapsed_ms) => {
                return document
                    .advance(|run| clock.tick(run, elapsed_ms, StopConditions::default(), budget))
                    .map(|()| Change::Nothing);
            }
            Command::Play(elapsed_ms) => {
                return play(
                    elapsed_ms,
                    document,
                    clock,
                    &mut view.note_player,
                    &learn_tools.goal_progress,
                    budget,
                );
            }
            Command::Note(edit) => edit.make(document, &view.camera)?,
            Command::Goal(command) => learn_tools.goal_progress.execute(command, document)?,
            Command::Edit(edit) => edit.make(document, budget)?,
            Command::Tool(command) => return toolbox.execute(command, document, &mut view.camera),
            Command::View(command) => {
                if view.execute(command, document.run()) {
                    document.stop_following();
                }
            }
            Command::Learn(command) => learn_tools.execute(command, document, toolbox, budget)?,
            Command::Task(command) => {
                return tasks.execute(command, document, view, learn_tools, budget);
            }
        }
        Ok(Change::ViewOnly)
    }

    /// Brings every part into line with what has become of the run, and returns that.
    fn settle(&mut self) -> Change {
        keep_predict_off_for_goal(&mut self.document);
        let change = self.document.take_change();
        let run = self.document.run();
        if change >= Change::Jumped {
            self.view.forget_past();
        }
        self.toolbox.keep_up(&self.document);
        self.view.keep_up(run);
        self.learn_tools.goal_progress.keep_up(&self.document, change >= Change::Edited);
        if change == Change::SettingsOnly {
            self.view.follow(run);
        }
        if change >= Change::Stepped {
            self.learn_tools.move_on(&mut self.toolbox);
        }
        if change >= Change::Edited {
            self.learn_tools.cycle_detector = CycleDetector::default();
        }
        if change == Change::Restarted {
            self.clock = Clock::default();
        }
        change
    }
}
