//! Opening a file in slices.

use super::Simulation;
use crate::base::quadtree::Growing;
use crate::base::{Budget, CellSet, Cells, Job, Result, fail};
use crate::format::{Document, Pattern};

const STRIPS_AT_ONCE: usize = 1024;
/// The share of the progress that placing the cells stands for.
const PLACING_SHARE: f64 = 0.1;

pub struct Opening {
    stage: Stage,
    strips: usize,
}

enum Stage {
    Reading(Job<Document>),
    OnPlane(Box<Pattern>, Box<Growing>),
    OnBoard(Box<Simulation>, CellSet),
    Over,
}

impl Opening {
    pub fn new(reading: Job<Document>) -> Self {
        Self { stage: Stage::Reading(reading), strips: 0 }
    }

    /// Returns what [`Simulation::load`] would, once it is whole. That or an error ends it.
    pub fn advance(&mut self, mut budget: Budget) -> Result<Option<Simulation>> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Reading(mut job) => match job.advance(&mut budget)? {
                None => Stage::Reading(job),
                Some(Document::Pattern(large)) if matches!(&large.cells, Cells::Listed(cells) if cells.strips().len() > STRIPS_AT_ONCE) => {
                    self.start_placing(large)?
                }
                Some(document) => return Simulation::from_document(document).map(Some),
            },
            Stage::OnPlane(mut pattern, mut growing) => {
                if let Some(tree) = growing.advance(&mut budget)? {
                    pattern.cells = Cells::Tree(tree);
                    return Simulation::from_pattern(*pattern).map(Some);
                }
                Stage::OnPlane(pattern, growing)
            }
            Stage::OnBoard(simulation, cells) if cells.is_empty() => return Ok(Some(*simulation)),
            Stage::OnBoard(mut simulation, mut cells) => {
                let board = simulation.state.world.engine_mut()?;
                while !cells.is_empty() && !budget.is_spent() {
                    board.put(&cells.take_last(STRIPS_AT_ONCE), 1)?;
                    budget.spend(200 * STRIPS_AT_ONCE as u64);
                }
                Stage::OnBoard(simulation, cells)
            }
            Stage::Over => fail!("that work is over"),
        };
        Ok(None)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let strips_left = match &self.stage {
            Stage::Reading(job) => return (1.0 - PLACING_SHARE) * job.progress(),
            Stage::OnPlane(_, growing) => growing.strips_left(),
            Stage::OnBoard(_, cells) => cells.strips().len(),
            Stage::Over => return 1.0,
        };
        1.0 - PLACING_SHARE * (strips_left as f64 / self.strips as f64)
    }

    fn start_placing(&mut self, mut pattern: Box<Pattern>) -> Result<Stage> {
        let cells = std::mem::take(&mut pattern.cells).into_list()?;
        self.strips = cells.strips().len();
        Ok(match pattern.topology.size() {
            None => Stage::OnPlane(pattern, Box::new(Growing::new(cells)?)),
            Some(_) => Stage::OnBoard(Box::new(Simulation::from_pattern(*pattern)?), cells),
        })
    }
}
