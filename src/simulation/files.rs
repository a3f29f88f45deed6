//! Opening and saving patterns.

use super::scenes::Detail;
use super::{Simulation, State};
use crate::base::{Rect, Result, Size, fail};
use crate::format::{self, Board, Document, Format, MAX_FILE_BYTES, Pattern};
use crate::rule::Rule;
use crate::settings::common::{HEIGHT, WIDTH, WRAP};
use crate::settings::{Settings, Value};
use crate::world::World;
use crate::world::life::{self, Grid, INFINITE, LifeBoard, Plane, RULE};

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
        let World::Plane(plane) = &self.state.world else { return Ok(0) };
        let kept = plane.cells_in(life::place_for_board(plane, self.size()))?;
        Ok(self.population() - u128::from(kept.population()))
    }

    fn pattern(&self) -> Result<Pattern> {
        let mut pattern = Pattern {
            generation: self.generation(),
            about: self.about().clone(),
            ..Pattern::default()
        };
        match &self.state.world {
            World::Plane(plane) => pattern.tree = Some(plane.tree().clone()),
            World::Grid(grid) => {
                pattern.cells = grid.cells_in(self.size().rect())?;
                pattern.board =
                    Some(Board { size: self.size(), wrap: self.settings().is_on(&WRAP) });
            }
            _ => fail!("only Life can be saved as a pattern; save this world as a scene"),
        }
        Ok(Pattern { rule: Rule::parse(self.settings().text(&RULE))?, ..pattern })
    }
}

fn state_of(pattern: Pattern, warnings: &mut Vec<String>) -> Result<State> {
    let mut settings = life::SPEC.default_settings();
    settings.set(RULE.name, Value::Text(pattern.rule.to_string()))?;
    let world = match pattern.board {
        Some(Board { size, wrap }) => {
            set_board_size(&mut settings, size)?;
            settings.set(WRAP.name, wrap.into())?;
            let mut grid = Grid::new(&settings)?;
            grid.put(&pattern.cells, true)?;
            World::Grid(grid)
        }
        None => {
            let mut tree = pattern.tree.unwrap_or_default();
            tree.put(&pattern.cells, true)?;
            set_board_size(&mut settings, roomy_size(tree.bounds().unwrap_or_default()))?;
            let mut world = World::Plane(Plane::new(&settings.with(&RULE, "Life".into())?, tree)?);
            let fits_plane = !pattern.rule.fills_empty_space();
            settings.set(INFINITE.name, fits_plane.into())?;
            if !fits_plane {
                // Walls would stay dead as empty space comes alive, and stir up the edges.
                settings.set(WRAP.name, true.into())?;
            }
            let population = world.population();
            world.adopt(&settings)?;
            if world.population() < population {
                fail!("a B0 rule needs a bounded board, and this pattern is too large for one");
            }
            if !fits_plane {
                warnings.push(
                    "a B0 rule needs a bounded board, so the pattern was put on one that wraps"
                        .into(),
                );
            }
            world
        }
    };
    let state = State::of(&life::SPEC, settings, world);
    Ok(State { generation: pattern.generation, about: pattern.about, ..state })
}

/// A board on which a pattern has room to grow.
fn roomy_size(bounds: Rect) -> Size {
    let side = |length: i64| (length + length.clamp(40, 400)).min(Size::MAX_SIDE as i64) as usize;
    Size::new(side(bounds.width), side(bounds.height))
}

fn set_board_size(settings: &mut Settings, size: Size) -> Result<()> {
    settings.set(WIDTH.name, (size.width as u32).into())?;
    settings.set(HEIGHT.name, (size.height as u32).into())
}
