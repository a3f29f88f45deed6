//! An experiment has a tank of its own, which no player shows. These make it, and open its runs.

use super::Tank;
use crate::base::{Result, block_on, fail};
use crate::lab::{ExperimentDesign, ExperimentResults};
use crate::run::{KeptExperiment, branch};
use crate::world::ExperimentPlan;

impl Tank {
    /// Checks a plan against this board.
    pub fn design(&self, plan: &ExperimentPlan) -> Result<ExperimentDesign> {
        ExperimentDesign::new(&*branch::with_typed_rules(self.run())?, plan)
    }

    pub(super) fn experiment(&self, plan: &ExperimentPlan) -> Result<Self> {
        Self::of_experiment(ExperimentResults::new(self.design(plan)?))
    }

    pub(super) fn kept_experiment(&self) -> Result<&KeptExperiment> {
        let Some(kept) = &self.run().experiment else { fail!("this board keeps no experiment") };
        Ok(kept)
    }

    /// The experiment whose results this board keeps, with the settings that it had then.
    pub(super) fn saved_experiment(&self) -> Result<Self> {
        let KeptExperiment { plan, results: Some(saved) } = self.kept_experiment()? else {
            fail!("this board's experiment has not been run");
        };
        let mut results = ExperimentResults::new(Self::from_link(&saved.link, 0)?.design(plan)?);
        block_on(async |context| results.restore(saved, context).await)?;
        let mut tank = Self::of_experiment(results)?;
        tank.tasks.progress = None;
        Ok(tank)
    }

    pub(super) fn experiment_to_keep(&self) -> Result<KeptExperiment> {
        block_on(async |context| self.tasks.results()?.kept(self.run(), context).await)
    }

    /// The run keeps its experiment, so that the user can go back to it for another.
    pub(super) fn trial(&self, index: usize) -> Result<Self> {
        let trial = self.tasks.results()?.design.trial(index)?;
        let mut run = block_on(async |context| trial.start(context).await)?;
        run.experiment = Some(self.experiment_to_keep()?.into());
        Ok(Self::new(run))
    }

    fn of_experiment(results: ExperimentResults) -> Result<Self> {
        let mut tank = Self::new(results.design.board()?);
        tank.tasks.begin_experiment(results);
        Ok(tank)
    }
}
