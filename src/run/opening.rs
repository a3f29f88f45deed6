//! A run from a file, in slices.

use super::Run;
use super::scene::{self, Framing};
use crate::base::quadtree::grow;
use crate::base::{Cells, Pacer, Result, Topology};
use crate::format::{self, Contents, Pattern, Scene};
use crate::rule::Automaton;
use crate::world;

const STRIPS_AT_ONCE: usize = 1024;
const WORK_PER_STRIP: u64 = 200;
/// The progress that has been made when a file is read, and its cells are yet to be placed.
const SHARE_READ: f64 = 0.9;

/// A run, and what came with it.
pub struct Opened {
    pub run: Run,
    pub framing: Option<Framing>,
    /// What had to be guessed or dropped.
    pub warnings: Vec<String>,
    /// Whether it has its own speed and colours, as a scene does and a pattern does not.
    pub has_own_looks: bool,
}

impl From<Run> for Opened {
    fn from(run: Run) -> Self {
        Self { run, framing: None, warnings: Vec::new(), has_own_looks: false }
    }
}

impl Opened {
    pub async fn from_file(bytes: Vec<u8>, pacer: Pacer) -> Result<Self> {
        let mut pattern = match format::read_in_slices(bytes, pacer.stage(0.0..SHARE_READ)).await? {
            Contents::Scene(scene) => return Self::from_scene(&scene),
            Contents::Pattern(pattern) => *pattern,
        };
        let mut cells = match &mut pattern.cells {
            Cells::Listed(cells) if cells.strips().len() > STRIPS_AT_ONCE => std::mem::take(cells),
            _ => return Self::from_pattern(pattern),
        };
        let pacer = pacer.stage(SHARE_READ..1.0);
        if pattern.topology == Topology::Plane {
            let tree = grow(cells, &pacer).await?;
            return Self::from_pattern(Pattern { cells: Cells::Tree(tree), ..pattern });
        }
        let (mut opened, strips) = (Self::from_pattern(pattern)?, cells.strips().len());
        while !cells.is_empty() {
            opened.run.world.engine_mut()?.put(&cells.take_last(STRIPS_AT_ONCE), 1)?;
            pacer.report(1.0 - cells.strips().len() as f64 / strips as f64);
            pacer.spend(WORK_PER_STRIP * STRIPS_AT_ONCE as u64).await;
        }
        Ok(opened)
    }

    pub fn from_pattern(pattern: Pattern) -> Result<Self> {
        let Pattern { cells, rule, topology, generation, about, mut warnings, .. } = pattern;
        let (settings, world) =
            world::board_for(Automaton { rule, topology }, cells, &mut warnings)?;
        let run = Run { generation, about, ..Run::of(world::usual(), settings, world) };
        Ok(Self { warnings, ..run.into() })
    }

    pub fn from_scene(scene: &Scene) -> Result<Self> {
        let (run, framing) = scene::read(scene)?;
        Ok(Self { framing, has_own_looks: true, ..run.into() })
    }
}
