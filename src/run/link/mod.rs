//! The fragment of a link: a packed scene or stored board, settings that someone typed, or both.

mod cleaning;

use super::goal_spec::GoalSpec;
use super::{Run, new_board};
use crate::base::{Cells, Error, JobContext, Point, Result, Topology, fail, pack, quoted, unpack};
use crate::format::scene::{VERSION, check_version};
use crate::format::{self, FileContents, MAX_FILE_BYTES, ReadOptions, Scene};
use crate::library;
use crate::rule;
use crate::settings::common::{HEIGHT, INFINITE, RULE, SEED, SURFACE, WIDTH, WRAP};
use crate::settings::{Settings, Value};
use crate::world::{self, RulesText, Spec};

/// The parameters that are not settings. Those from `embed` on are player options.
const OTHER_NAMES: &[&str] = &[
    "scene",
    BOARD,
    "world",
    "pattern",
    "preset",
    RulesText::NAME,
    "goal",
    "embed",
    "autoplay",
    "controls",
    "draw",
    "learn",
    "edit",
];

const BOARD: &str = "board";
/// A stored board's chart is read in one go, so it may not be as long as a scene.
const MAX_BOARD_BYTES: usize = 8 << 20;
const MAX_PARAMETERS: usize = 1000;

#[derive(Default)]
pub struct Link {
    pairs: Vec<(String, String)>,
    attributes: Vec<(String, String)>,
}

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
        let pairs: Vec<_> = pairs.take(MAX_PARAMETERS + 1).collect();
        if pairs.len() > MAX_PARAMETERS {
            fail!("the link has more than 1,000 parameters");
        }
        Ok(Self { pairs, attributes: Vec::new() })
    }

    /// The names that a link may have beside those of settings.
    pub fn other_names() -> impl Iterator<Item = &'static str> {
        OTHER_NAMES.iter().copied().chain(["columns", "rows", "lesson"])
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .chain(&self.pairs)
            .rfind(|pair| pair.0 == name)
            .map(|pair| pair.1.as_str())
    }

    /// Adds an element's other attributes. One that names no setting of the world is ignored, where
    /// a parameter would be an error.
    pub fn with_attributes(self, attributes: Self) -> Self {
        Self { attributes: attributes.pairs, ..self }
    }

    /// The fragment that someone would type for these settings.
    pub fn of_settings(settings: &[(String, Value)]) -> String {
        let pairs = settings.iter().map(|(name, value)| (name, value.to_string()));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
    }

    /// The fragment that carries the text of a stored board.
    pub async fn of_stored_board(text: &str, context: &JobContext) -> Result<String> {
        if text.len() > MAX_BOARD_BYTES {
            fail!("this run is too large for a link");
        }
        Ok(format!("{BOARD}={VERSION}.{}", pack(text.as_bytes(), context).await?))
    }

    /// The text of the link's stored board, if it has one.
    pub async fn stored_board(&self, context: &JobContext) -> Result<Option<String>> {
        let Some((_, packed)) = self.pairs.iter().rfind(|pair| pair.0 == BOARD) else {
            return Ok(None);
        };
        unpack_text(BOARD, packed, MAX_BOARD_BYTES, context).await.map(Some)
    }

    /// The link's scene or pattern, if it has one.
    pub async fn contents(&self, context: &JobContext) -> Result<Option<FileContents>> {
        Ok(Some(match (self.get("scene"), self.get("pattern")) {
            (Some(packed), _) => FileContents::Scene(unpack_scene(packed, context).await?),
            (_, Some(text)) => self.pattern(text, context).await?,
            _ => return Ok(None),
        }))
    }

    /// Makes the board of a link that has no cells. `rules` is a Workshop text that came with the
    /// link. `fresh_seed` is used if the link names no seed.
    pub async fn random_board(
        &self,
        rules: Option<&str>,
        fresh_seed: u32,
        context: &JobContext,
    ) -> Result<Run> {
        let spec = match rules.or(self.get(RulesText::NAME)) {
            Some(_) if self.get("preset").is_some() => {
                fail!("a preset has its own rules, so it cannot go with others")
            }
            Some(text) => world::from_text(text)?,
            None => self.get("world").map_or(Ok(world::default_spec()), world::named)?,
        };
        self.check_world(&spec, "text")?;
        let settings = spec.default_settings().with(SEED.name, fresh_seed.into())?;
        let mut run = Run::empty(spec, settings, None)?;
        if let Some(preset) = self.get("preset") {
            run = new_board::for_preset(&run, preset, fresh_seed)?;
        }
        let cleared = run.cleared(self.applied_to(&run.settings)?)?;
        Run { start: run.start, ..cleared }.seeded(context).await
    }

    /// The link's settings on top of those of a board that came from a pattern or a scene.
    pub fn settings_for(&self, run: &Run) -> Result<Settings> {
        self.check_world(&run.spec, "pattern")?;
        if self.get("preset").is_some() {
            fail!("a preset makes its own board, so it cannot go with a pattern or a scene");
        }
        if self.get(RulesText::NAME).is_some() {
            fail!("rules make their own board, so they cannot go with a pattern or a scene");
        }
        let mut settings = self.applied_to(&run.settings)?;
        if run.world.is_infinite() && self.describes_a_board() && self.get(SURFACE.name).is_none() {
            settings.set(INFINITE.name, false.into())?;
        }
        Ok(settings)
    }

    /// Replaces the run's goal with the link's, if it has one. The tools stay as the author chose
    /// them.
    pub fn set_goal(&self, run: &mut Run) -> Result<()> {
        let Some(text) = self.get("goal") else { return Ok(()) };
        let mut goal_spec = GoalSpec::of_goal(text, &run.spec, &*run.world)?;
        run.goal_spec.iter().for_each(|old| goal_spec.tools = old.tools.clone());
        run.goal_spec = Some(goal_spec.into());
        Ok(())
    }

    fn check_world(&self, spec: &Spec, source: &str) -> Result<()> {
        let Some(other) = self.get("world").filter(|&name| name != spec.name) else {
            return Ok(());
        };
        fail!("that {source} is for the {} world, not {}", spec.name, world::named(other)?.name);
    }

    async fn pattern(&self, text: &str, context: &JobContext) -> Result<FileContents> {
        // RLE without any of these marks is one row of b, o and digits.
        let looks_like_name = !text.contains(['\n', '$', '!', '_', '=', '.'])
            && text.contains(|letter: char| letter.is_ascii_lowercase() && !"bo".contains(letter));
        // States above 1 can only be read if the rule is known.
        let rule = self.get(RULE.name).and_then(|rule| rule::parse(rule).ok());
        let options = ReadOptions {
            default_rule: rule.filter(|rule| rule.states() > 2),
            ..ReadOptions::default()
        };
        let mut pattern = match library::find(text) {
            Some(entry) => entry.pattern()?,
            None if looks_like_name => fail!("the library has no pattern {}", quoted(text)),
            None => match format::read_as(text.into(), options, context).await? {
                FileContents::World(text) => return Ok(FileContents::World(unindented(&text))),
                contents => contents.into_pattern()?,
            },
        };
        if pattern.topology == Topology::Plane
            && self.describes_a_board()
            && let Cells::Listed(cells) = &mut pattern.cells
        {
            *cells = cells.centred_on(Point::default())?;
            pattern.frame = None;
        }
        Ok(FileContents::Pattern(pattern.into()))
    }

    /// Whether the link sets a size or edges, and says nothing of the infinite plane.
    fn describes_a_board(&self) -> bool {
        let has = |name| self.get(name).is_some();
        !has(INFINITE.name)
            && [WIDTH.name, HEIGHT.name, WRAP.name, SURFACE.name].into_iter().any(has)
    }

    /// Settings are set in the world's own order, so the order in the link does not matter.
    fn applied_to(&self, settings: &Settings) -> Result<Settings> {
        for (name, _) in self.pairs.iter().filter(|(name, _)| !OTHER_NAMES.contains(&name.as_str()))
        {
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

/// Removes the page's indentation from a text that stood inside an element.
fn unindented(text: &str) -> String {
    text.trim().lines().flat_map(|line| [line.trim_start(), "\n"]).collect()
}

async fn unpack_scene(text: &str, context: &JobContext) -> Result<Scene> {
    let body = unpack_text("scene", text, MAX_FILE_BYTES, &context.stage(0.0..0.5)).await?;
    Scene::from_body(&body, &context.stage(0.5..1.0)).await
}

/// Unpacks the value of the parameter `name`.
async fn unpack_text(
    name: &str,
    text: &str,
    max_bytes: usize,
    context: &JobContext,
) -> Result<String> {
    let damaged = || {
        Error::new("this link is cut off or damaged; ask for it again, or for the scene as a file")
    };
    let (version, packed) = text.split_once('.').ok_or_else(damaged)?;
    check_version(version)?;
    let bytes = unpack(packed, max_bytes, context).await?.ok_or_else(damaged)?;
    if bytes.len() > max_bytes {
        fail!("this link's {name} is larger than {} MiB when unpacked", max_bytes >> 20);
    }
    String::from_utf8(bytes).map_err(|_| damaged())
}
