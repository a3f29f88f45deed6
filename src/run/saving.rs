//! A run as the text of a file or a link.

use super::Run;
use super::scene::{self, Detail, Framing};
use crate::base::{Result, fail, pack};
use crate::format::scene::VERSION;
use crate::format::{self, Format, MAX_FILE_BYTES, Pattern};
use crate::rule::Automaton;

/// A run, and the view to open it with.
pub struct Saving<'a> {
    pub run: &'a Run,
    pub framing: Option<Framing>,
}

impl Saving<'_> {
    pub fn file(&self, format: &str) -> Result<String> {
        if format != "scene" {
            let format = Format::named(format)?;
            return format::write(&self.pattern()?, format);
        }
        let file = scene::write(self.run, self.framing, Detail::Full)?.to_file();
        if file.len() > MAX_FILE_BYTES {
            fail!("as a scene this board would pass 64 MiB");
        }
        Ok(file)
    }

    pub fn link(&self) -> Result<String> {
        self.packed(Detail::Bare)
    }

    /// A link that keeps the pattern's comments too.
    pub fn autosave(&self) -> Result<String> {
        self.packed(Detail::Brief)
    }

    /// Whether a link can be made without the page noticing.
    pub fn is_quick(&self) -> bool {
        let (world, bytes) = (&self.run.world, self.run.world.bytes());
        // The plane counts an eighth of its tree.
        let is_small_plane = || bytes <= 1 << 17 || world.population() < 100_000;
        scene::can_be_replayed(self.run)
            || if world.is_infinite() { is_small_plane() } else { bytes <= 1 << 20 }
    }

    fn packed(&self, detail: Detail) -> Result<String> {
        let scene = scene::write(self.run, self.framing, detail)?;
        if scene.body().len() > MAX_FILE_BYTES {
            fail!("this board is too large for a link");
        }
        Ok(format!("scene={VERSION}.{}", pack(scene.body().as_bytes())))
    }

    fn pattern(&self) -> Result<Pattern> {
        let Run { world, generation, about, .. } = self.run;
        let Ok(Automaton { rule, topology }) = world.automaton() else {
            fail!("only Life can be saved as a pattern; save this world as a scene");
        };
        let (cells, generation, about) = (world.engine()?.cells()?, *generation, about.clone());
        Ok(Pattern { cells, rule, topology, generation, about, ..Pattern::default() })
    }
}
