//! Boards that demonstrate a rule, and the search for an interesting random rule.

use super::look::HEXAGONS;
use super::model::Life;
use super::start::START;
use super::surface::set_topology;
use crate::base::{
    Budget, CellSet, Cells, Edges, Random, Rect, Result, Size, Topology, block_on, fail, quoted,
};
use crate::format::rle;
use crate::look::Thumbnail;
use crate::rule::{self, BlockRule, CountRule, Generations, NamedRule, Rule, named_rules};
use crate::settings::common::{DENSITY, RULE, SEED, SPEED};
use crate::settings::{Settings, Value};
use crate::world::World;

const PICTURE_SIDE: usize = 48;
const SEEDS_TO_TRY: u32 = 20;
const STEPS_TO_SURVIVE: u64 = 60;
const DEMO_SPEED: f64 = 15.0;

pub struct RuleDemo {
    pub rule: Rule,
    /// What the board starts with, in the notation of [`NamedRule::start`].
    start: &'static str,
    picture_step: u64,
}

impl RuleDemo {
    pub fn named(name: &str) -> Result<Self> {
        let Some(NamedRule { notation, start, picture_step, .. }) =
            named_rules().find(|it| it.name == name)
        else {
            fail!("no rule is called {}", quoted(name));
        };
        Ok(Self { rule: rule::parse(notation)?, start, picture_step })
    }

    /// A random rule under which a patch of soup is still changing after a while, and has not
    /// filled its board.
    pub fn random(settings: &Settings, seed: u32) -> Result<Self> {
        const TRIES: u32 = 400;
        let mut random = Random::for_start(seed);
        for _ in 0..TRIES {
            let demo = Self { rule: random_rule(&mut random), start: "patch 24", picture_step: 0 };
            if stays_active(&demo, settings.clone(), seed)? {
                return Ok(demo);
            }
        }
        fail!("no lively rule turned up; try again");
    }

    /// The demo's board, and whether the seed in `settings` reproduces it. `settings` are changed
    /// to describe the board.
    pub fn board(&self, settings: &mut Settings, seed: u32) -> Result<(World, bool)> {
        settings.set(SPEED.name, DEMO_SPEED.into())?;
        settings.set(HEXAGONS.name, self.rule.is_hexagonal().into())?;
        let size = match self.rule {
            // The triangle that grows from one cell just fills this size.
            Rule::Line(_) => Size::new(161, 81),
            // The cells must be large enough to be drawn as hexagons.
            _ if self.rule.is_hexagonal() => Size::new(60, 55),
            _ => Size::new(160, 100),
        };
        self.surviving_board(size, settings, seed)
    }

    pub fn thumbnail(&self, mut settings: Settings) -> Result<Thumbnail> {
        let side = PICTURE_SIDE * (2 + self.rule.reach() / 2) / 2;
        let (mut world, _) = self.surviving_board(Size::new(side, side), &mut settings, 0)?;
        world.advance(&mut 0, self.picture_step, &mut Budget::unlimited())?;
        let thumbnail =
            Thumbnail::of(&world.pattern_model()?.engine().cells_in(world.limits())?, &self.rule);
        let Rect { width, height, .. } = thumbnail.bounds;
        let bounds = match width.max(height) < side as i64 * 3 / 4 {
            true => thumbnail.bounds.grown(2),
            false if self.rule.is_hexagonal() => thumbnail.bounds.grown(-height / 4),
            false => world.limits(),
        };
        Ok(Thumbnail { bounds, ..thumbnail })
    }

    /// Under some rules most soups die at once, so a few more seeds may be tried.
    fn surviving_board(
        &self,
        size: Size,
        settings: &mut Settings,
        seed: u32,
    ) -> Result<(World, bool)> {
        for seed in (0..SEEDS_TO_TRY).map(|tries| seed.wrapping_add(tries)) {
            let (world, is_seeded) = self.board_of(size, settings, seed)?;
            let mut later = world.clone();
            later.advance(&mut 0, STEPS_TO_SURVIVE, &mut Budget::unlimited())?;
            if later.population() > 0 {
                return Ok((world, is_seeded));
            }
        }
        self.board_of(size, settings, seed)
    }

    fn board_of(&self, size: Size, settings: &mut Settings, seed: u32) -> Result<(World, bool)> {
        // Under an even rule, the last row would come back in at the top and spoil the picture.
        let has_walls = matches!(self.rule, Rule::Line(rule) if !rule.is_odd());
        set_topology(
            settings,
            Topology::Board(size, if has_walls { Edges::Walls } else { Edges::Wrap }),
        )?;
        settings.set(RULE.name, Value::Rule(self.rule.clone()))?;
        settings.set(SEED.name, seed.into())?;
        let (kind, number) = self.start.split_once(' ').unwrap_or((self.start, ""));
        let cells = match kind {
            "soup" => settings.set_text(DENSITY.name, number).map(|()| None)?,
            "cell" | "row" => settings.set_text(START.name, kind).map(|()| None)?,
            "patch" => {
                let side = number.parse().unwrap_or(1);
                Some(Random::for_start(seed).soup(Rect::new(0, 0, side, side), 0.5)?)
            }
            runs => Some(rle::decode(runs)?),
        };
        let is_seeded = cells.is_none();
        let cells = Cells::Listed(cells.unwrap_or_default().centred_on(size.rect().centre())?);
        let mut world: World = Box::new(block_on(async |context| {
            Life::create_with_cells(settings, cells, context).await
        })?);
        if is_seeded {
            block_on(async |context| world.randomize(settings, context).await)?;
        }
        Ok((world, is_seeded))
    }
}

fn random_rule(random: &mut Random) -> Rule {
    // No birth with 0 or 1 neighbours, as every pattern would explode.
    let (birth, survival) = (random.cells(0.35) as u16 & 0x1fc, random.cells(0.4) as u16 & 0x1ff);
    let rule = BlockRule::from_counts(CountRule { birth, survival });
    match random.below(2) {
        0 => Rule::Block(rule),
        _ => Rule::Generations(Generations { rule, states: 3 + random.below(8) as usize }),
    }
}

fn stays_active(demo: &RuleDemo, mut settings: Settings, seed: u32) -> Result<bool> {
    const TRIAL_SIZE: Size = Size::new(96, 96);
    const STEPS: u64 = 120;
    /// A multiple of the periods of most small oscillators.
    const COMMON_PERIOD: u64 = 12;
    let (mut world, _) = demo.board_of(TRIAL_SIZE, &mut settings, seed)?;
    let (mut generation, mut before) = (0, CellSet::default());
    while generation < STEPS {
        let target = generation + COMMON_PERIOD;
        world.advance(&mut generation, target, &mut Budget::unlimited())?;
        let cells = world.pattern_model()?.engine().cells_in(TRIAL_SIZE.rect())?;
        let has_spread = cells.bounds().is_some_and(|it| it.width.min(it.height) > 90);
        let has_exploded = has_spread && cells.population() > 500;
        if has_exploded
            || cells.points().filter(|&cell| !before.contains(cell)).take(20).count() < 20
        {
            return Ok(false);
        }
        before = cells;
    }
    Ok(true)
}
