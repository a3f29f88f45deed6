//! Steps and edits a tank in time slices. If Ctrl+C stops one of these, the tank is at its last
//! whole step, or as it was before the edit.

use crate::call::{Call, Result, time_slice};
use crate::results::Rows;
use lifetank::editor::Edit;
use lifetank::run::History;
use lifetank::tank::{Answer, Command, Query, Tank, TaskCommand};

pub fn step(tank: &mut Tank, steps: u64, call: &mut Call) -> Result<()> {
    let target = tank.run().generation + steps;
    tank.execute(Command::Step(steps), &mut time_slice())?;
    // Few calls need a second slice, and a task takes longer to begin than a small board to step.
    if tank.run().generation < target {
        execute(tank, Command::Task(TaskCommand::GoTo(target.to_string())), call)?;
    }
    Ok(())
}

pub fn history(tank: &mut Tank, steps: u64, call: &mut Call) -> Result<Rows> {
    let (mut history, start) = (History::begin(tank.run(), steps)?, tank.run().generation);
    let outcome = (0..steps).try_for_each(|done| {
        while tank.run().generation == start + done {
            call.pause(Some(done as f64 / steps as f64))?;
            tank.execute(Command::Step(1), &mut time_slice())?;
        }
        Ok(history.record(tank.run())?)
    });
    Ok(Rows { columns: history.into_columns(), warnings: Vec::new(), failure: outcome.err() })
}

pub fn edit(tank: &mut Tank, edit: Edit, call: &mut Call) -> Result<()> {
    tank.forget_old_edits();
    execute(tank, Command::Edit(edit), call)
}

/// Executes a command, and then the task that it may have begun.
fn execute(tank: &mut Tank, command: Command, call: &mut Call) -> Result<()> {
    tank.execute(command, &mut time_slice())?;
    while let Answer::Progress(Some(progress)) = tank.ask(Query::Progress)? {
        let paused = call.pause(Some(progress.share));
        let next = if paused.is_ok() { TaskCommand::Work } else { TaskCommand::Cancel };
        tank.execute(Command::Task(next), &mut time_slice())?;
        paused?;
    }
    Ok(())
}
