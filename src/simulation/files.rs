//! Opening and saving patterns.

use super::{Simulation, State};
use crate::error::{Result, fail};
use crate::format::{self, Format};
use crate::geometry::{Rect, Size};
use crate::pattern::{Board, Pattern};
use crate::rule::Rule;
use crate::settings::common::{HEIGHT, WIDTH, WRAP};
use crate::settings::{Effect, Value};
use crate::world::World;
use crate::world::life::{self, RULE};

impl Simulation {
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut pattern = format::read(bytes)?;
        let warnings = std::mem::take(&mut pattern.warnings);
        Ok(Self { warnings, ..Self::from_state(state_of(pattern)?) })
    }

    /// Takes over the board of `other`, as an edit that can be undone.
    pub fn open(&mut self, other: Self) {
        let Self { mut state, warnings, .. } = other;
        state.settings.adopt(self.settings(), Effect::Display);
        self.start_over(state, None);
        self.warnings = warnings;
        self.fit();
    }

    /// What the last load had to guess or drop.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn save(&self, format: &str) -> Result<String> {
        let format = Format::named(format)?;
        let World::Grid(grid) = &self.state.world else {
            fail!("only Life can be saved as a pattern");
        };
        let pattern = Pattern {
            cells: grid.cells()?,
            rule: Rule::parse(self.settings().text(&RULE))?,
            board: Some(Board { size: self.size(), wrap: self.settings().is_on(&WRAP) }),
            generation: self.generation(),
            about: self.about().clone(),
            warnings: Vec::new(),
        };
        format::write(&pattern, format)
    }
}

fn state_of(mut pattern: Pattern) -> Result<State> {
    let board = match pattern.board {
        Some(board) => board,
        None => place_on_roomy_board(&mut pattern)?,
    };
    let mut settings = life::SPEC.default_settings();
    settings.set(RULE.name, Value::Text(pattern.rule.to_string()))?;
    settings.set(WIDTH.name, (board.size.width as u32).into())?;
    settings.set(HEIGHT.name, (board.size.height as u32).into())?;
    settings.set(WRAP.name, board.wrap.into())?;
    let mut state = State::empty(&life::SPEC, settings)?;
    let mut grid = life::Grid::new(&state.settings)?;
    grid.add(&pattern.cells);
    state.world = World::Grid(grid);
    Ok(State { generation: pattern.generation, about: pattern.about, ..state })
}

fn place_on_roomy_board(pattern: &mut Pattern) -> Result<Board> {
    let bounds = pattern.cells.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
    let longest = Size::MAX_SIDE as i64;
    if bounds.width.max(bounds.height) > longest {
        fail!(
            "the pattern is {}×{}; a board's side is at most {longest}",
            bounds.width,
            bounds.height
        );
    }
    let side = |length: i64| (2 * length + 60).min(longest);
    let (width, height) = (side(bounds.width), side(bounds.height));
    let (dx, dy) = ((width - bounds.width) / 2, (height - bounds.height) / 2);
    pattern.cells = pattern.cells.moved(dx - bounds.left, dy - bounds.top)?;
    Ok(Board { size: Size::new(width as usize, height as usize), wrap: false })
}
