//! The fragment of a link: a packed scene, settings that someone typed, or both.

use super::Run;
use super::opening::Opened;
use crate::base::{Cells, Error, Pacer, Result, Topology, fail, quoted, unpack};
use crate::format::scene::check_version;
use crate::format::{self, MAX_FILE_BYTES, Pattern, Scene};
use crate::library;
use crate::settings::Settings;
use crate::settings::common::{HEIGHT, INFINITE, SEED, WIDTH, WRAP};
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
    pub async fn board(&self, pacer: &Pacer) -> Result<Option<Opened>> {
        let (reading, placing) = (pacer.stage(0.0..0.02), pacer.stage(0.02..1.0));
        Ok(Some(match (self.get("scene"), self.get("pattern")) {
            (Some(packed), _) => {
                Opened::from_scene(&unpack_scene(packed, &reading).await?, &placing).await?
            }
            (_, Some(text)) => {
                Opened::from_pattern(self.pattern(text, &reading).await?, &placing).await?
            }
            _ => return Ok(None),
        }))
    }

    /// The board of a link that has neither. `fresh_seed` is used where it names none.
    pub async fn random_board(&self, fresh_seed: u32, pacer: &Pacer) -> Result<Run> {
        let spec = self.get("world").map_or(Ok(world::usual()), world::named)?;
        let settings = spec.default_settings().with(SEED.name, fresh_seed.into())?;
        let mut run = Run::empty(spec, settings, None)?;
        if let Some(preset) = self.get("preset") {
            run = run.preset(preset, fresh_seed)?;
        }
        let cleared = run.cleared(self.applied_to(&run.settings)?)?;
        Run { start: run.start, ..cleared }.seeded(pacer).await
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

    async fn pattern(&self, text: &str, pacer: &Pacer) -> Result<Pattern> {
        // RLE without any of these marks is one row of b, o and digits.
        let looks_like_name = !text.contains(['\n', '$', '!', '_', '=', '.'])
            && text.contains(|letter: char| letter.is_ascii_lowercase() && !"bo".contains(letter));
        let mut pattern = match library::find(text) {
            Some(entry) => entry.pattern()?,
            None if looks_like_name => fail!("the library has no pattern {}", quoted(text)),
            None => format::read_in_slices(text.into(), pacer).await?.into_pattern()?,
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

async fn unpack_scene(text: &str, pacer: &Pacer) -> Result<Scene> {
    let damaged = || {
        Error::new("this link is cut off or damaged; ask for it again, or for the scene as a file")
    };
    let (version, packed) = text.split_once('.').ok_or_else(damaged)?;
    check_version(version)?;
    let bytes =
        unpack(packed, MAX_FILE_BYTES, &pacer.stage(0.0..0.5)).await?.ok_or_else(damaged)?;
    if bytes.len() > MAX_FILE_BYTES {
        fail!("this link's scene is larger than 64 MiB when unpacked");
    }
    let body = String::from_utf8(bytes).map_err(|_| damaged())?;
    Scene::from_body(&body, &pacer.stage(0.5..1.0)).await
}
