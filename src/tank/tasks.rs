//! A tank's long work. It has one task at a time, which gets a slice for each `Work`.

use crate::base::{Budget, Edges, Error, Job, Result, fail, grouped};
use crate::editor::{Change, Document};
use crate::lab::{Design, Experiment};
use crate::learn::Study;
use crate::learn::check::{self, Verdict};
use crate::run::{Journey, Opened, read_generation};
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
    Identify,
    Check {
        start: String,
        output: String,
        steps: f64,
        rule: String,
        edges: Option<Edges>,
    },
    Open {
        name: String,
        #[ts(type = "Uint8Array")]
        bytes: ByteBuf,
    },
    /// Starts a GIF of a picture. Each `AddFrame` then gives it work.
    Record {
        generations: u32,
        is_dark: bool,
    },
    AddFrame(#[ts(type = "Uint8Array")] ByteBuf),
    Work,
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
    Journey {
        journey: Journey,
        is_step: bool,
    },
    Identify,
    Check(Job<Verdict>),
    Checked(Verdict),
    Open(Job<Opened>),
    Opened(Box<Opened>),
    Experiment(Box<Experiment>),
    Record(Box<Recording>),
}

#[derive(Default)]
pub struct Tasks {
    task: Task,
    /// `None` while there is no work to do.
    pub progress: Option<Progress>,
}

impl Tasks {
    pub fn experimenting(design: Design) -> Self {
        let mut tasks = Self::default();
        tasks.begin("Running the experiment", Task::Experiment(Experiment::new(design).into()));
        tasks
    }

    pub fn execute(
        &mut self,
        command: TaskCommand,
        document: &mut Document,
        view: &View,
        study: &mut Study,
        budget: &mut Budget,
    ) -> Result<Change> {
        let run = document.run();
        match command {
            TaskCommand::Step { is_forward } => {
                let from = match &self.task {
                    Task::Journey { journey, is_step: true } if self.progress.is_some() => {
                        journey.target
                    }
                    _ => run.generation,
                };
                self.set_off(Journey::step_from(run, from, is_forward), true, document)?;
            }
            TaskCommand::GoTo(text) => self.set_off(read_generation(&text)?, false, document)?,
            TaskCommand::GoToStart => self.set_off(*run.generations().start(), false, document)?,
            TaskCommand::Identify => self.begin("Identifying", Task::Identify),
            TaskCommand::Check { start, output, steps, rule, edges } => {
                self.begin(
                    "Checking",
                    Task::Check(check::check(&start, &output, steps, &rule, edges)?),
                );
            }
            TaskCommand::Open { name, bytes } => {
                let label = format!("Opening {name}");
                let job = Job::new(|pacer| async move {
                    let opened = Opened::from_file(bytes.into_vec(), pacer).await;
                    opened.map_err(|error| Error::new(format!("Could not open {name}: {error}")))
                });
                self.begin(&label, Task::Open(job));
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
            TaskCommand::Work => {
                let Some(progress) = self.progress.take() else { return Ok(Change::Nothing) };
                self.progress =
                    self.work(document, study, budget)?.map(|share| Progress { share, ..progress });
                // It may have arrived by its jump alone, with no step.
                if matches!(self.task, Task::Journey { .. }) && self.progress.is_none() {
                    return Ok(Change::Shown);
                }
            }
            // The runs of an experiment that is stopped are still worth seeing.
            TaskCommand::Cancel if matches!(self.task, Task::Experiment(_)) => self.progress = None,
            TaskCommand::Cancel => *self = Self::default(),
        }
        Ok(Change::Nothing)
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

    pub fn take_opened(&mut self) -> Result<Opened> {
        let Task::Opened(opened) = std::mem::take(self).task else {
            fail!("no file has been opened")
        };
        Ok(*opened)
    }

    fn begin(&mut self, label: &str, task: Task) {
        *self = Self { task, progress: Some(Progress { label: label.into(), share: 0.0 }) };
    }

    fn set_off(&mut self, target: u64, is_step: bool, document: &mut Document) -> Result<()> {
        document.seek(target)?;
        let journey = Journey::new(document.run(), target);
        self.begin(
            &format!("Going to generation {}", grouped(target)),
            Task::Journey { journey, is_step },
        );
        Ok(())
    }

    /// Returns the share that is done, while there is more to do.
    fn work(
        &mut self,
        document: &mut Document,
        study: &mut Study,
        budget: &mut Budget,
    ) -> Result<Option<f64>> {
        self.task = match &mut self.task {
            Task::Journey { journey, .. } => {
                return document.advance(|run| journey.advance(run, budget));
            }
            Task::Identify => return study.identification.advance(document, budget),
            Task::Check(job) => match job.advance(budget)? {
                Some(verdict) => Task::Checked(verdict),
                None => return Ok(Some(job.progress())),
            },
            Task::Open(job) => match job.advance(budget)? {
                Some(opened) => Task::Opened(opened.into()),
                None => return Ok(Some(job.progress())),
            },
            Task::Experiment(experiment) => {
                return Ok(Some(experiment.advance(budget)?).filter(|&share| share < 1.0));
            }
            Task::Record(recording) => {
                return Ok((!document.advance(|run| recording.work(run, budget))?).then_some(0.0));
            }
            Task::None | Task::Checked(_) | Task::Opened(_) => return Ok(None),
        };
        Ok(None)
    }
}
