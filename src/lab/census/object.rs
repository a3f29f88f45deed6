//! An object: a still life, an oscillator or a spaceship.

use super::clusters::Clusters;
use crate::base::{CellSet, JobContext, Point, Result};
use crate::rule::{Automaton, BlockRule};

pub const WORK_PER_CELL: u64 = 500;

pub struct Object {
    /// The object's cells through one period, from `generation` on.
    pub phases: Vec<CellSet>,
    generation: u64,
    /// How far the object moves in one period.
    pub shift: Point,
}

impl Object {
    /// Runs `cells` alone until their shape recurs, for at most `max_period` generations.
    pub async fn find(
        cells: CellSet,
        generation: u64,
        automaton: Automaton<BlockRule>,
        max_period: u64,
        context: &JobContext,
    ) -> Result<Option<Self>> {
        let (mut alone, shape) = (Clusters::new(&cells, automaton), cells.at_origin()?);
        let (start, population) = (cells.bounds().unwrap_or_default(), cells.population());
        let mut phases = vec![cells];
        while phases.len() as u64 <= max_period
            && (1..8 * population + 64).contains(&alone.population())
        {
            alone.step();
            context.spend(WORK_PER_CELL * alone.population()).await;
            let cells = alone.cells()?;
            if cells.at_origin()? == shape {
                let end = cells.bounds().unwrap_or_default();
                let shift = Point::new(end.left - start.left, end.top - start.top);
                return Ok(Some(Self { phases, generation, shift }));
            }
            phases.push(cells);
        }
        Ok(None)
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn is_ship(&self) -> bool {
        self.shift != Point::default()
    }

    /// The object's cells at any generation, as if it had always been alone.
    pub fn at(&self, generation: u64) -> Result<CellSet> {
        let (elapsed, period) = (generation as i64 - self.generation as i64, self.period() as i64);
        let periods = elapsed.div_euclid(period);
        self.phases[elapsed.rem_euclid(period) as usize]
            .moved(periods * self.shift.x, periods * self.shift.y)
    }

    pub fn behaviour(&self) -> String {
        let (Point { x, y }, period) = (self.shift, self.period());
        if !self.is_ship() {
            return match period {
                1 => "a still life".into(),
                _ => format!("an oscillator of period {period}"),
            };
        }
        let (along, across) = (x.abs().max(y.abs()) as u64, x.abs().min(y.abs()) as u64);
        let common = (1..=along).rfind(|n| along % n == 0 && period % n == 0).unwrap_or(1);
        let speed = match (along / common, period / common) {
            _ if across != 0 && across != along => format!("({along},{across})c/{period}"),
            (1, 1) => "c".into(),
            (1, time) => format!("c/{time}"),
            (cells, time) => format!("{cells}c/{time}"),
        };
        let word = |words: [&'static str; 3], step: i64| words[(step.signum() + 1) as usize];
        let (vertical, sideways) = (word(["up", "", "down"], y), word(["left", "", "right"], x));
        let conjunction = if across == 0 { "" } else { " and " };
        format!(
            "a spaceship of period {period}, flying {vertical}{conjunction}{sideways} at {speed}"
        )
    }
}
