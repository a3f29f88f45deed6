//! The fragment of a link: a packed scene, settings that someone typed, or both.

use super::Run;
use super::opening::Opened;
use crate::base::{Cells, Error, Result, Topology, fail, quoted, unpack};
use crate::format::scene::check_version;
use crate::format::{self, MAX_FILE_BYTES, Pattern, Scene};
use crate::library;
use crate::settings::Settings;
use crate::settings::common::{HEIGHT, INFINITE, WIDTH, WRAP};
use crate::world;

/// What is not a setting. The last five are for the player.
const OTHER_NAMES: [&str; 9] =
    ["scene", "world", "pattern", "preset", "embed", "autoplay", "controls", "draw", "learn"];

const MOST_PARAMETERS: usize = 1000;

pub struct Link(Vec<(String, String)>);

impl Link {
    pub fn parse(fragment: &str) -> Result<Self> {
        let fragment = fragment.trim().trim_start_matches('#');
        let pairs = form_urlencoded::parse(fragment.as_bytes()).map(|(name, value)| {
            let name = match &*name {
                "columns" => WIDTH.name,
                "rows" => HEIGHT.name,
                other => other,
            };
            (name.to_owned(), value.into_owned())
        });
        let pairs: Vec<_> = pairs.take(MOST_PARAMETERS + 1).collect();
        if pairs.len() > MOST_PARAMETERS {
            fail!("the link has more than 1,000 parameters");
        }
        Ok(Self(pairs))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// The board of its scene or its pattern, before its settings are applied.
    pub fn board(&self) -> Result<Option<Opened>> {
        match (self.get("scene"), self.get("pattern")) {
            (Some(packed), _) => Opened::from_scene(&unpack_scene(packed)?).map(Some),
            (_, Some(text)) => Opened::from_pattern(self.pattern(text)?).map(Some),
            _ => Ok(None),
        }
    }

    /// The board of a link that has neither. `fresh_seed` is used where it names none.
    pub fn random_board(&self, fresh_seed: u32) -> Result<Run> {
        let spec = self.get("world").map_or(Ok(world::usual()), world::named)?;
        let mut run = Run::random(spec, fresh_seed)?;
        if let Some(preset) = self.get("preset") {
            run = run.preset(preset, fresh_seed)?;
        }
        run.cleared(self.applied_to(&run.settings)?)?.seeded()
    }

    /// Its settings on top of those of a board that came from elsewhere.
    pub fn settings_for(&self, run: &Run) -> Result<Settings> {
        if let Some(other) = self.get("world").filter(|&name| name != run.spec.name) {
            fail!(
                "that pattern is for the {} world, not {}",
                run.spec.name,
                world::named(other)?.name
            );
        }
        if self.get("preset").is_some() {
            fail!("a preset makes its own board, so it cannot go with a pattern or a scene");
        }
        let mut settings = self.applied_to(&run.settings)?;
        if run.world.is_infinite() && self.describes_a_board() {
            settings.set(INFINITE.name, false.into())?;
        }
        Ok(settings)
    }

    fn pattern(&self, text: &str) -> Result<Pattern> {
        // RLE without any of these marks is one row of b, o and digits.
        let looks_like_name = !text.contains(['\n', '$', '!', '_', '=', '.'])
            && text.contains(|letter: char| letter.is_ascii_lowercase() && !"bo".contains(letter));
        let mut pattern = match library::find(text) {
            Some(entry) => entry.pattern()?,
            None if looks_like_name => fail!("the library has no pattern {}", quoted(text)),
            None => format::read(text.as_bytes())?,
        };
        if pattern.topology == Topology::Plane
            && self.describes_a_board()
            && let Cells::Listed(cells) = &mut pattern.cells
        {
            let centre = cells.bounds().unwrap_or_default().centre();
            *cells = cells.moved(-centre.x, -centre.y)?;
        }
        Ok(pattern)
    }

    /// Whether it calls for edges without saying anything of the plane.
    fn describes_a_board(&self) -> bool {
        let has = |name| self.get(name).is_some();
        !has(INFINITE.name) && [WIDTH.name, HEIGHT.name, WRAP.name].into_iter().any(has)
    }

    /// Settings are set in the world's own order, so the order in the link does not matter.
    fn applied_to(&self, settings: &Settings) -> Result<Settings> {
        for (name, _) in self.0.iter().filter(|(name, _)| !OTHER_NAMES.contains(&name.as_str())) {
            settings
                .declaration(name)
                .map_err(|error| Error::new(format!("the link is mistyped or damaged: {error}")))?;
        }
        let mut applied = settings.clone();
        for (setting, _) in settings.iter() {
            if let Some(text) = self.get(&setting.name) {
                applied.set_text(&setting.name, text)?;
            }
        }
        Ok(applied)
    }
}

fn unpack_scene(text: &str) -> Result<Scene> {
    let damaged = || {
        Error::new("this link is cut off or damaged; ask for it again, or for the scene as a file")
    };
    let (version, packed) = text.split_once('.').ok_or_else(damaged)?;
    check_version(version)?;
    let body = unpack(packed, MAX_FILE_BYTES).and_then(|bytes| String::from_utf8(bytes).ok());
    body.map(Scene::from_body).ok_or_else(damaged)
}
