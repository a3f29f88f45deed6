//! Opening and saving patterns.

use super::scenes::Detail;
use super::{Simulation, State};
use crate::base::{Result, fail};
use crate::format::{self, Document, Format, MAX_FILE_BYTES, Pattern};
use crate::rule::Automaton;
use crate::world;

impl Simulation {
    pub fn load(bytes: &[u8]) -> Result<Self> {
        Self::from_document(format::read_document(bytes)?)
    }

    pub fn from_document(document: Document) -> Result<Self> {
        match document {
            Document::Pattern(pattern) => Self::from_pattern(*pattern),
            Document::Scene(scene) => Self::from_scene(&scene),
        }
    }

    pub fn from_pattern(mut pattern: Pattern) -> Result<Self> {
        let mut warnings = std::mem::take(&mut pattern.warnings);
        let state = state_of(pattern, &mut warnings)?;
        Ok(Self { warnings, ..Self::from_state(state) })
    }

    /// Takes over the board of `other`, as an edit that can be undone.
    pub fn open(&mut self, other: Self) {
        let Self { mut state, warnings, camera, has_own_looks, .. } = other;
        if !has_own_looks {
            state.show_with(self.settings());
        }

        self.start_over(state, None);
        self.warnings = warnings;
        self.fit();
        camera.framing().inspect(|&framing| self.camera.restore(framing));
    }

    /// What the last load had to guess or drop.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn save(&self, format: &str) -> Result<String> {
        if format != "scene" {
            let format = Format::named(format)?;
            return format::write(&self.pattern()?, format);
        }
        let file = self.scene(Detail::Full)?.to_file();
        if file.len() > MAX_FILE_BYTES {
            fail!("as a scene this board would pass 64 MiB");
        }
        Ok(file)
    }

    /// How many cells the plane would lose by moving to a bounded board.
    pub fn cells_beyond_board(&self) -> Result<u128> {
        self.state.world.cells_beyond_board()
    }

    fn pattern(&self) -> Result<Pattern> {
        let Ok(Automaton { rule, topology }) = self.state.world.automaton() else {
            fail!("only Life can be saved as a pattern; save this world as a scene");
        };
        let (cells, about) = (self.state.world.engine()?.cells()?, self.about().clone());
        Ok(Pattern {
            cells,
            rule,
            topology,
            generation: self.generation(),
            about,
            ..Pattern::default()
        })
    }
}

fn state_of(pattern: Pattern, warnings: &mut Vec<String>) -> Result<State> {
    let Pattern { cells, rule, topology, generation, about, .. } = pattern;
    let (settings, life) = world::board_for(Automaton { rule, topology }, cells, warnings)?;
    Ok(State { generation, about, ..State::of(world::usual(), settings, life) })
}
