//! A tank's long work. It has one task at a time, which gets a slice for each `Work`.

use crate::base::{Budget, Job, Result, fail, grouped};
use crate::editor::{Change, Document};
use crate::lab::{Experiment, ExperimentDesign, RunResult};
use crate::learn::LearnTools;
use crate::learn::check::{self, CheckRequest, Verdict};
use crate::learn::goal::GoalResult;
use crate::run::{GoTo, Run, read_generation};
use crate::view::{Recording, View};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TaskCommand {
    /// From where an unfinished step will end, so that every press counts.
    Step {
        is_forward: bool,
    },
    /// A generation as people type it.
    GoTo(String),
    GoToStart,
    /// Goes to a generation at which the run was changed, but leaves that and later changes out.
    Retry(f64),
    Identify,
    /// Judges a student's moves, for play to show.
    Try,
    Check(CheckRequest),
    /// Starts a GIF of a picture. Each `AddFrame` then gives it work.
    Record {
        generations: u32,
        is_dark: bool,
    },
    AddFrame(#[ts(type = "Uint8Array")] ByteBuf),
    /// Leaves an experiment's spare runs to a worker.
    Lend,
    /// Those of some runs in a row, which were worked out elsewhere.
    Results {
        first: usize,
        results: Vec<RunResult>,
    },
    Work,
    /// Ends a task that needs the board to stand still.
    Interrupt,
    Cancel,
}

#[derive(Debug, Serialize, TS)]
pub struct Progress {
    pub label: String,
    pub share: f64,
}

#[derive(Default)]
enum Task {
    #[default]
    None,
    GoTo {
        go_to: GoTo,
        is_step: bool,
    },
    Identify,
    Try(Job<GoalResult>),
    Check(Job<Verdict>),
    Checked(Box<Verdict>),
    /// The document's pending change.
    Edit,
    Experiment(Box<Experiment>),
    Record(Box<Recording>),
}

#[derive(Default)]
pub struct Tasks {
    task: Task,
    /// `None` while there is no work to do.
    pub progress: Option<Progress>,
    pub shortfall: Option<String>,
}

impl Tasks {
    pub fn experimenting(design: ExperimentDesign) -> Self {
        let mut tasks = Self::default();
        tasks.begin("Running the experiment", Task::Experiment(Experiment::new(design).into()));
        tasks
    }

    pub fn execute(
        &mut self,
        command: TaskCommand,
        document: &mut Document,
        view: &View,
        learn_tools: &mut LearnTools,
        budget: &mut Budget,
    ) -> Result<Change> {
        if !matches!(command, TaskCommand::Work | TaskCommand::Interrupt) {
            document.abandon();
        }
        let run = document.run();
        match command {
            TaskCommand::Step { is_forward } => {
                let from = match &self.task {
                    Task::GoTo { go_to, is_step: true } if self.progress.is_some() => go_to.target,
                    _ => run.generation,
                };
                self.set_off(GoTo::step_from(run, from, is_forward), true, document)?;
            }
            TaskCommand::GoTo(text) => self.set_off(read_generation(&text)?, false, document)?,
            TaskCommand::GoToStart => self.set_off(*run.generations().start(), false, document)?,
            TaskCommand::Retry(generation) => {
                document.retry_from(generation as u64)?;
                self.set_off(generation as u64, false, document)?;
            }
            TaskCommand::Identify => self.begin("Identifying", Task::Identify),
            TaskCommand::Try => {
                self.begin("Trying", Task::Try(learn_tools.goal_progress.begin_try(document)?))
            }
            TaskCommand::Check(question) => {
                self.begin("Checking", Task::Check(check::check(question)?))
            }
            TaskCommand::Record { generations, is_dark } => {
                self.begin(
                    "Recording",
                    Task::Record(view.record(run, generations, is_dark)?.into()),
                );
            }
            TaskCommand::AddFrame(rgba) => {
                let Task::Record(recording) = &mut self.task else {
                    fail!("no GIF has been begun")
                };
                recording.add_frame(rgba.into_vec())?;
                self.progress = Some(Progress { label: "Recording".into(), share: 0.0 });
            }
            TaskCommand::Lend => self.experiment_mut()?.delegate_next_batch(),
            TaskCommand::Results { first, results } => {
                self.experiment_mut()?.add_results(first, results)?;
            }
            TaskCommand::Work => {
                let Some(progress) = self.progress.take() else { return Ok(Change::Nothing) };
                self.progress = self
                    .work(document, learn_tools, budget)?
                    .map(|share| Progress { share, ..progress });
                // It may have arrived by its jump alone, with no step.
                if matches!(self.task, Task::GoTo { .. }) && self.progress.is_none() {
                    return Ok(Change::ViewOnly);
                }
            }
            // The runs of an experiment that is stopped are still worth seeing.
            TaskCommand::Cancel if matches!(self.task, Task::Experiment(_)) => self.progress = None,
            TaskCommand::Interrupt => self.interrupt(run),
            TaskCommand::Cancel => {
                self.interrupt(run);
                (self.task, self.progress) = Default::default();
            }
        }
        Ok(Change::Nothing)
    }

    /// Brings the task into line with what some other command has done.
    pub fn keep_up(&mut self, document: &Document, change: Change) {
        if change >= Change::Stepped {
            self.interrupt(document.run());
        }
        if document.is_busy() && !(matches!(self.task, Task::Edit) && self.progress.is_some()) {
            self.begin("Making the new board", Task::Edit);
        }
    }

    pub fn interrupt(&mut self, run: &Run) {
        if !matches!(self.task, Task::GoTo { .. } | Task::Identify | Task::Try(_))
            || self.progress.is_none()
        {
            return;
        }
        if let Task::GoTo { go_to, is_step: false } = &self.task {
            let (target, now) = (grouped(go_to.target), grouped(run.generation));
            self.shortfall = Some(format!("The jump to generation {target} was stopped at {now}."));
        }
        (self.task, self.progress) = Default::default();
    }

    pub fn verdict(&self) -> Result<&Verdict> {
        let Task::Checked(verdict) = &self.task else { fail!("nothing has been checked") };
        Ok(verdict)
    }

    pub fn experiment(&self) -> Result<&Experiment> {
        let Task::Experiment(experiment) = &self.task else { fail!("there is no experiment") };
        Ok(experiment)
    }

    pub fn gif(&self) -> Result<&[u8]> {
        let Task::Record(recording) = &self.task else { fail!("no GIF has been begun") };
        Ok(&recording.file)
    }

    fn experiment_mut(&mut self) -> Result<&mut Experiment> {
        let Task::Experiment(experiment) = &mut self.task else { fail!("there is no experiment") };
        Ok(experiment)
    }

    fn begin(&mut self, label: &str, task: Task) {
        *self = Self {
            task,
            progress: Some(Progress { label: label.into(), share: 0.0 }),
            shortfall: None,
        };
    }

    fn set_off(&mut self, target: u64, is_step: bool, document: &mut Document) -> Result<()> {
        document.seek(target)?;
        let go_to = GoTo::new(document.run(), target);
        self.begin(
            &format!("Going to generation {}", grouped(target)),
            Task::GoTo { go_to, is_step },
        );
        Ok(())
    }

    /// Returns the share that is done, while there is more to do.
    fn work(
        &mut self,
        document: &mut Document,
        learn_tools: &mut LearnTools,
        budget: &mut Budget,
    ) -> Result<Option<f64>> {
        self.task = match &mut self.task {
            Task::GoTo { go_to, .. } => {
                return document.advance(|run| go_to.advance(run, budget));
            }
            Task::Identify => return learn_tools.identification.advance(document, budget),
            Task::Try(job) => {
                let Some(result) = job.advance(budget)? else { return Ok(Some(job.progress())) };
                learn_tools.goal_progress.show(result, document.run());
                Task::None
            }
            Task::Check(job) => match job.advance(budget)? {
                Some(verdict) => Task::Checked(verdict.into()),
                None => return Ok(Some(job.progress())),
            },
            Task::Edit => return document.go_on(budget),
            Task::Experiment(experiment) => {
                return Ok(Some(experiment.advance(budget)?).filter(|&share| share < 1.0));
            }
            Task::Record(recording) => {
                return Ok((!document.advance(|run| recording.work(run, budget))?).then_some(0.0));
            }
            Task::None | Task::Checked(_) => return Ok(None),
        };
        Ok(None)
    }
}
