//! The fragment of a link: a packed scene, settings that someone typed, or both.

use super::Simulation;
use super::scenes::Detail;
use crate::base::{Cells, Error, Result, Topology, fail, pack, quoted, unpack};
use crate::format::scene::{VERSION, check_version};
use crate::format::{self, MAX_FILE_BYTES, Scene};
use crate::library;
use crate::settings::Settings;
use crate::settings::common::{HEIGHT, INFINITE, SEED, WIDTH, WRAP};
use crate::world;

/// What is not a setting. The last five are for the player.
const OTHER_NAMES: [&str; 9] =
    ["scene", "world", "pattern", "preset", "embed", "autoplay", "controls", "draw", "learn"];

const MOST_PARAMETERS: usize = 1000;

struct Parameters(Vec<(String, String)>);

impl Simulation {
    pub fn link(&self) -> Result<String> {
        self.packed(Detail::Bare)
    }

    /// A link that keeps the pattern's comments too.
    pub fn autosave(&self) -> Result<String> {
        self.packed(Detail::Brief)
    }

    fn packed(&self, detail: Detail) -> Result<String> {
        let scene = self.scene(detail)?;
        if scene.body().len() > MAX_FILE_BYTES {
            fail!("this board is too large for a link");
        }
        Ok(format!("scene={VERSION}.{}", pack(scene.body().as_bytes())))
    }

    /// `fresh_seed` is used where the link names none.
    pub fn from_link(fragment: &str, fresh_seed: u32) -> Result<Self> {
        let parameters = Parameters::parse(fragment)?;
        let base = match (parameters.get("scene"), parameters.get("pattern")) {
            (Some(packed), _) => Self::from_scene(&unpack_scene(packed)?)?,
            (_, Some(text)) => Self::from_typed_pattern(text, &parameters)?,
            _ => return Self::from_typed_settings(&parameters, fresh_seed),
        };
        base.with_parameters(&parameters)
    }

    /// Applies a link's settings to a board that came from elsewhere.
    pub fn with_link(self, fragment: &str) -> Result<Self> {
        self.with_parameters(&Parameters::parse(fragment)?)
    }

    fn from_typed_settings(parameters: &Parameters, fresh_seed: u32) -> Result<Self> {
        let mut simulation =
            Self::new(parameters.get("world").unwrap_or(&world::usual().name), fresh_seed)?;
        if let Some(preset) = parameters.get("preset") {
            simulation.start_preset(preset, fresh_seed)?;
        }
        let settings = parameters.applied_to(simulation.settings())?;
        let state = simulation.state.cleared(settings)?.seeded()?;
        Ok(Self { has_own_looks: true, ..Self::from_state(state) })
    }

    fn from_typed_pattern(text: &str, parameters: &Parameters) -> Result<Self> {
        // RLE without any of these marks is one row of b, o and digits.
        let looks_like_name = !text.contains(['\n', '$', '!', '_', '=', '.'])
            && text.contains(|letter: char| letter.is_ascii_lowercase() && !"bo".contains(letter));
        let mut pattern = match library::find(text) {
            Some(entry) => entry.pattern()?,
            None if looks_like_name => fail!("the library has no pattern {}", quoted(text)),
            None => format::read(text.as_bytes())?,
        };
        if let Some(bounds) = pattern.cells.bounds().filter(|_| {
            pattern.topology == Topology::Plane
                && matches!(pattern.cells, Cells::Listed(_))
                && parameters.describe_a_board()
        }) {
            pattern.cells = Cells::Listed(
                pattern.cells.into_list()?.moved(-bounds.centre().x, -bounds.centre().y)?,
            );
        }
        Self::from_pattern(pattern)
    }

    fn with_parameters(mut self, parameters: &Parameters) -> Result<Self> {
        if let Some(world) = parameters.get("world").filter(|&world| world != self.spec().name) {
            fail!(
                "that pattern is for the {} world, not {}",
                self.spec().name,
                world::named(world)?.name
            );
        }
        if parameters.get("preset").is_some() {
            fail!("a preset makes its own board, so it cannot go with a pattern or a scene");
        }
        let mut settings = parameters.applied_to(self.settings())?;
        if self.is_infinite() && parameters.describe_a_board() {
            settings.set(INFINITE.name, false.into())?;
        }
        let population = self.population();
        let restarts = self.state.is_seeded && parameters.get(SEED.name).is_some();
        self.apply(settings, restarts, None)?;
        if self.population() < population && !self.state.is_seeded {
            self.warnings
                .push("the board is too small for the pattern, so some cells were dropped".into());
        }
        Ok(Self { history: Default::default(), has_own_looks: true, ..self })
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

impl Parameters {
    fn parse(fragment: &str) -> Result<Self> {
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

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// Whether they call for edges without saying anything of the plane.
    fn describe_a_board(&self) -> bool {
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
