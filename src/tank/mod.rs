//! One board in one player. It takes commands, says what they changed, and answers queries.

mod catalogue;
mod query;
mod tasks;

pub use catalogue::Catalogue;
pub use query::{Answer, Query, Status};
pub use tasks::{Progress, TaskCommand};

use crate::base::{Budget, Job, Result, grouped};
use crate::editor::{Cause, Change, Document, Edit, ToolCommand, Toolbox};
use crate::lab::{Design, Variable};
use crate::learn::{LearnCommand, Study, Watch, check};
use crate::library;
use crate::run::{Clock, Link, Opened, Run, Saving, Speeds};
use crate::settings::common::SEED;
use crate::view::{Frame, View, ViewCommand, look_of};
use crate::world::{self, Plan};
use serde::Deserialize;
use tasks::Tasks;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// That many generations, as far as the budget goes.
    Step(u64),
    /// The steps that are due at the set speed after that many milliseconds.
    Tick(f64),
    Edit(Edit),
    Tool(ToolCommand),
    View(ViewCommand),
    Learn(LearnCommand),
    Task(TaskCommand),
    /// Gives a board that was just opened the settings of a link.
    ApplyLink(String),
}

/// Another tank that can be had from this one.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The same moment and view, with nothing to undo.
    Copy,
    /// A copy that is seen whole, in a picture whose longer side has this many pixels.
    Picture(u32),
    /// A name from the pattern library.
    Library(String),
    /// One whose task is an experiment with this one's settings and zones.
    Experiment(Plan),
    /// One of the experiment's runs, at its start.
    Trial { value: f64, seed: u32 },
    /// The file that has been opened.
    File,
}

pub struct Tank {
    document: Document,
    clock: Clock,
    view: View,
    toolbox: Toolbox,
    study: Study,
    tasks: Tasks,
    warnings: Vec<String>,
    has_own_looks: bool,
}

impl Tank {
    pub fn new(opened: impl Into<Opened>) -> Self {
        let Opened { run, framing, warnings, has_own_looks } = opened.into();
        let (clock, view, toolbox, study, tasks) = Default::default();
        let document = Document::new(run);
        let mut tank =
            Self { document, clock, view, toolbox, study, tasks, warnings, has_own_looks };
        tank.view.frame_run(tank.document.run(), framing);
        tank.settle();
        tank
    }

    /// A random board of the named world, with its default settings.
    pub fn random(world: &str, seed: u32) -> Result<Self> {
        Run::random(world::named(world)?, seed).map(Self::new)
    }

    pub fn load(bytes: impl Into<Vec<u8>>) -> Result<Self> {
        Job::new(|pacer| Opened::from_file(bytes.into(), pacer)).finish().map(Self::new)
    }

    /// `fresh_seed` is used where the link names none.
    pub fn from_link(fragment: &str, fresh_seed: u32) -> Result<Self> {
        let link = Link::parse(fragment)?;
        let Some(opened) = link.board()? else {
            return Ok(Self::new(Opened {
                has_own_looks: true,
                ..link.random_board(fresh_seed)?.into()
            }));
        };
        let mut tank = Self::new(opened);
        tank.apply_link(&link)?;
        tank.settle();
        Ok(tank)
    }

    pub fn derive(&mut self, source: Source) -> Result<Self> {
        let copy = |view| Self { view, has_own_looks: true, ..Self::new(self.run().clone()) };
        Ok(match source {
            Source::Copy => copy(self.view.copy()),
            Source::Picture(side) => copy(self.view.picture(self.run(), side)?),
            Source::Library(name) => Self::new(Opened::from_pattern(library::pattern(&name)?)?),
            Source::Experiment(plan) => {
                let (run, tasks) =
                    (self.run(), Tasks::experimenting(Design::new(self.run(), &plan)?));
                Self { tasks, ..Self::new(run.cleared(run.spec.default_settings())?) }
            }
            Source::Trial { value, seed } => {
                Self::new(self.tasks.experiment()?.design.trial(value, seed)?.start()?)
            }
            Source::File => Self::new(self.tasks.take_opened()?),
        })
    }

    /// Takes over the board of `other`, as an edit that can be undone.
    pub fn open(&mut self, other: Self) {
        let mut run = other.document.into_run();
        if !other.has_own_looks {
            run.show_with(&self.run().settings);
        }
        self.document.start_over(run);
        self.warnings = other.warnings;
        self.view.frame_run(self.document.run(), other.view.camera.framing());
        self.settle();
    }

    pub fn execute(&mut self, command: Command, budget: &mut Budget) -> Result<Change> {
        let plays = matches!(
            command,
            Command::Step(_) | Command::Tick(_) | Command::Task(TaskCommand::Work)
        );
        let outcome = self.dispatch(command, budget);
        // A command that fails may have got some way first.
        let change = self.settle().max(outcome?);
        if plays && change != Change::Nothing {
            self.view.follow(self.document.run());
        }
        Ok(change)
    }

    pub fn ask(&self, query: Query) -> Result<Answer<'_>> {
        let Self { document, view, toolbox, study, tasks, .. } = self;
        let run = self.run();
        Ok(match query {
            Query::Spec => Answer::Spec(&run.spec),
            Query::Status => Answer::Status(Status::of(document, &self.clock, study)),
            Query::Tools => Answer::Tools(toolbox.status(document)),
            Query::Speeds => Answer::Speeds(Speeds::of(run)),
            Query::Timeline => Answer::Timeline(run.generations().into()),
            Query::Look { is_dark } => Answer::Look(look_of(run, is_dark)),
            Query::Frame => {
                let mut frame = Frame { marks: study.marks(run, toolbox, view), ..view.frame(run) };
                toolbox.show_in(&mut frame, document, view);
                Answer::Frame(frame)
            }
            Query::About => Answer::About(&run.about),
            Query::Zones => Answer::Zones(run.zones()),
            Query::Chart => Answer::Chart(run.chart()),
            Query::ChartCsv => Answer::ChartCsv(run.chart().to_csv()),
            Query::Report => Answer::Report(run.world.report()),
            Query::Ending => Answer::Ending(run.world.ending()),
            Query::Commentary => {
                Answer::Commentary(study.commentary(run, toolbox, &view.window(run)))
            }
            Query::Cursor => Answer::Cursor(toolbox.describe(document, &view.camera)),
            Query::Selected => Answer::Selected(toolbox.copy(document)?),
            Query::LostToEdges => Answer::LostToEdges(
                Some(run.world.cells_beyond_board()?).filter(|&lost| lost > 0).map(grouped),
            ),
            Query::IsQuickToSave => Answer::IsQuickToSave(self.saving().is_quick()),
            Query::Autosave => Answer::Autosave(self.saving().autosave()?),
            Query::Svg { side, is_dark } => Answer::Svg(view.svg(run, side, is_dark)?),
            Query::Cards => Answer::Cards(library::cards()?),
            Query::Search { text } => Answer::Search(library::search(&text)),
            Query::TestSet { rule, edges } => Answer::TestSet(check::test_set(&rule, edges)?),
            Query::ReadyMade => Answer::ReadyMade(world::ready_made()),
            Query::Variables => {
                Answer::Variables(run.spec.settings.iter().filter_map(Variable::of).collect())
            }
            Query::Progress => Answer::Progress(tasks.progress.as_ref()),
            Query::Verdict => Answer::Verdict(tasks.verdict()?),
            Query::Samples => Answer::Samples(tasks.experiment()?.samples()),
            Query::ExperimentCsv => Answer::ExperimentCsv(tasks.experiment()?.to_csv()),
            Query::Gif => Answer::Gif(tasks.gif()?.into()),
        })
    }

    pub fn run(&self) -> &Run {
        self.document.run()
    }

    /// What the last load had to guess or drop.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn saving(&self) -> Saving<'_> {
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

    /// Returns what has changed beside the run, of which the document keeps track.
    fn dispatch(&mut self, command: Command, budget: &mut Budget) -> Result<Change> {
        let Self { document, clock, view, toolbox, study, tasks, .. } = self;
        match command {
            Command::Step(generations) => {
                document.finish_edit();
                document.advance(|run| {
                    run.advance_to(run.generation.saturating_add(generations), budget)
                })?;
            }
            Command::Tick(elapsed_ms) => {
                return document
                    .advance(|run| clock.tick(run, elapsed_ms, budget))
                    .map(|()| Change::Nothing);
            }
            Command::Edit(edit) => edit.make(document)?,
            Command::Tool(command) => return toolbox.execute(command, document, &mut view.camera),
            Command::View(command) => {
                if view.execute(command, document.run()) {
                    document.stop_following();
                }
            }
            Command::Learn(command) => study.execute(command, document, toolbox, budget)?,
            Command::Task(command) => return tasks.execute(command, document, view, study, budget),
            Command::ApplyLink(fragment) => self.apply_link(&Link::parse(&fragment)?)?,
        }
        Ok(Change::Shown)
    }

    /// Brings every part into line with what has become of the run, and returns that.
    fn settle(&mut self) -> Change {
        let change = self.document.take_change();
        let run = self.document.run();
        self.toolbox.keep_up(run);
        self.view.keep_up(run);
        if change == Change::Retuned {
            self.view.follow(run);
        }
        if change >= Change::Stepped {
            self.study.move_on(&mut self.toolbox);
        }
        if change >= Change::Edited {
            self.study.watch = Watch::default();
        }
        if change >= Change::Jumped {
            self.view.forget_trails();
        }
        if change == Change::Restarted {
            self.clock = Clock::default();
        }
        change
    }

    fn apply_link(&mut self, link: &Link) -> Result<()> {
        let population = self.run().world.population();
        let cause = Cause::Link { names_seed: link.get(SEED.name).is_some() };
        self.document.apply(link.settings_for(self.run())?, cause)?;
        self.document.forget_history();
        self.has_own_looks = true;
        if self.run().world.population() < population && !self.run().is_seeded {
            self.warnings
                .push("the board is too small for the pattern, so some cells were dropped".into());
        }
        Ok(())
    }
}
