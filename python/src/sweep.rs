//! Runs an experiment on a thread for each core.

use crate::call::{Call, Result, time_slice};
use crate::results::Rows;
use lifetank::base;
use lifetank::lab::{Experiment, ExperimentResults, RunResult};
use lifetank::run::Exporter;
use lifetank::tank::Tank;
use lifetank::world::ExperimentPlan;
use pyo3::PyErr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_millis(20);

type Message = base::Result<(usize, RunResult)>;

/// What the workers share. A tank cannot be shared, so each opens its own from the link.
struct Work<'a> {
    link: String,
    plan: &'a ExperimentPlan,
    next_run: AtomicUsize,
    is_stopped: AtomicBool,
}

pub fn sweep(tank: &Tank, plan: &ExperimentPlan, call: &mut Call) -> Result<Rows> {
    let mut results = ExperimentResults::new(tank.design(plan)?);
    let board = results.design.board()?;
    let exporter = Exporter { run: &board, framing: None };
    let link = base::block_on(async |context| exporter.link(context).await)?;
    let work = &Work { link, plan, next_run: 0.into(), is_stopped: false.into() };
    let outcome = thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let started =
            vec![sender; cores.min(results.design.runs())].into_iter().try_for_each(|it| {
                let worker = move || work.take_runs(&it).or_else(|error| it.send(Err(error)));
                thread::Builder::new().spawn_scoped(scope, worker).map(drop)
            });
        let outcome = match started {
            Ok(()) => collect(&receiver, &mut results, call),
            Err(error) => Err(PyErr::from(error).into()),
        };
        work.is_stopped.store(true, Relaxed);
        outcome
    });
    Ok(Rows {
        columns: results.runs_columns(),
        warnings: results.warnings(),
        failure: outcome.err(),
    })
}

fn collect(
    receiver: &Receiver<Message>,
    results: &mut ExperimentResults,
    call: &mut Call,
) -> Result<()> {
    loop {
        match receiver.recv_timeout(LONGEST_WAIT) {
            Ok(message) => message.and_then(|(run, result)| results.add(run, result))?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        call.pause(Some(results.share_done()))?;
    }
}

impl Work<'_> {
    fn take_runs(&self, sender: &Sender<Message>) -> base::Result<()> {
        let design = Tank::from_link(&self.link, 0)?.design(self.plan)?;
        let (runs, experiment) = (design.runs(), Experiment::new(ExperimentResults::new(design)));
        let next_runs = std::iter::repeat_with(|| self.next_run.fetch_add(1, Relaxed));
        for run in next_runs.take_while(|&run| run < runs) {
            let mut job = experiment.run(run)?;
            let result = loop {
                if self.is_stopped.load(Relaxed) {
                    return Ok(());
                }
                if let Some(result) = job.advance(&mut time_slice())? {
                    break result;
                }
            };
            // The receiver is gone only once the work is stopped.
            sender.send(Ok((run, result))).ok();
        }
        Ok(())
    }
}
