//! A run from a file, in slices.

use super::Run;
use super::notes::Framing;
use super::scene;
use crate::base::{JobContext, Result, block_on};
use crate::format::{AlternativeReading, Pattern, Scene};
use crate::library;
use crate::rule::Automaton;
use crate::settings::Value;
use crate::settings::common::{FOLLOW, SPEED};
use crate::world;

/// A run, and what came with it.
pub struct Opened {
    pub run: Run,
    pub framing: Option<Framing>,
    /// What had to be guessed or dropped.
    pub warnings: Vec<String>,
    /// The other ways to read its file.
    pub offers: Vec<AlternativeReading>,
    /// Whether it has its own speed and colours, as a scene does and a pattern does not.
    pub has_own_looks: bool,
    /// The settings that its script or its card asks for, which win over the user's looks.
    pub asked: Vec<(&'static str, Value)>,
    pub autoplays: bool,
}

impl From<Run> for Opened {
    fn from(run: Run) -> Self {
        let (framing, warnings, offers, has_own_looks, asked, autoplays) = Default::default();
        Self { run, framing, warnings, offers, has_own_looks, asked, autoplays }
    }
}

impl Opened {
    pub async fn from_pattern(pattern: Pattern, context: &JobContext) -> Result<Self> {
        let Pattern { cells, rule, topology, generation, about, mut warnings, offers, .. } =
            pattern;
        let (settings, world) =
            world::board_for_pattern(Automaton { rule, topology }, cells, &mut warnings, context)
                .await?;
        let run = Run { generation, about, ..Run::of(world::default_spec(), settings, world) };
        Ok(Self { warnings, offers, ..run.into() })
    }

    /// One of the library's patterns, to be shown in the way that suits it.
    pub fn from_library(name: &str) -> Result<Self> {
        let entry = library::entry(name)?;
        let pattern = entry.pattern()?;
        let mut opened = block_on(async |context| Self::from_pattern(pattern, context).await)?;
        opened.asked = vec![
            (SPEED.name, entry.claim.speed().into()),
            (FOLLOW.name, entry.claim.needs_following().into()),
        ];
        opened.run.show_as_asked(&opened.asked);
        Ok(opened)
    }

    pub async fn from_scene(scene: &Scene, context: &JobContext) -> Result<Self> {
        let (run, framing) = scene::read(scene, context).await?;
        Ok(Self { framing, has_own_looks: true, ..run.into() })
    }
}
