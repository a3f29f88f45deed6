//! Changes to the board and the settings, each of which can be undone.

use super::history::History;
use super::{Simulation, State};
use crate::base::{Point, Result};
use crate::look::theme::{DEAD_COLOR, GRID_COLOR, LIVE_COLOR, THEME};
use crate::settings::common::{HEIGHT, SEED, WIDTH};
use crate::settings::{Effect, Settings, Value};

impl Simulation {
    pub fn randomize(&mut self, seed: u32) -> Result<()> {
        self.set(SEED.name, seed.into())
    }

    pub fn clear(&mut self) -> Result<()> {
        self.start_over(self.state.cleared(self.settings().clone())?, None);
        Ok(())
    }

    pub fn set_cell(&mut self, point: Point, state: u8) -> Result<()> {
        self.state.check_on_board(point)?;
        self.check_state(state)?;
        self.edit("cells").world.set(point, state)
    }

    /// Changes a setting. A new seed starts the run again.
    pub fn set(&mut self, name: &str, value: Value) -> Result<()> {
        let mut settings = self.settings().clone();
        settings.set(name, value)?;
        self.apply(settings, name == SEED.name, None)
    }

    /// Changes a setting from the text of an attribute.
    pub fn set_text(&mut self, name: &str, text: &str) -> Result<()> {
        let mut settings = self.settings().clone();
        settings.set_text(name, text)?;
        self.apply(settings, false, None)
    }

    pub fn set_size(&mut self, width: Value, height: Value) -> Result<()> {
        let mut settings = self.settings().clone();
        settings.set(WIDTH.name, width)?;
        settings.set(HEIGHT.name, height)?;
        self.apply(settings, false, None)
    }

    /// Changes a setting as the page's controls do: an untouched board shows at once what
    /// Randomize would make of it, and a slider's moves are one edit until [`Self::finish_edit`].
    pub fn adjust(&mut self, name: &str, value: Value) -> Result<()> {
        let setting = self.settings().declaration(name)?;
        let mut settings = self.settings().clone();
        settings.set(name, value)?;
        if name == THEME.name {
            for own in [LIVE_COLOR, DEAD_COLOR, GRID_COLOR] {
                settings.set(own.name, "".into()).ok();
            }
        }
        let previews = setting.effect == Effect::Start && self.state.is_untouched();
        self.apply(settings, name == SEED.name || previews, Some(name))
    }

    pub fn finish_edit(&mut self) {
        self.history.close_batch();
    }

    /// How many edits there have been, whether or not they were undone.
    pub fn edits(&self) -> u32 {
        self.history.edits()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.travel(&mut History::undo);
        self.afterglow.forget();
    }

    pub fn redo(&mut self) {
        self.travel(&mut History::redo);
        self.afterglow.forget();
    }

    pub(super) fn check_state(&self, state: u8) -> Result<()> {
        self.spec().check_state(state)
    }

    /// The state, ready to be changed as part of the named batch of edits.
    pub(super) fn edit(&mut self, batch: &'static str) -> &mut State {
        if !self.history.is_open(batch) {
            self.history.record(self.state.clone(), Some(batch));
        }
        self.state.is_seeded = false;
        self.state.branch();
        self.study.start_over();
        &mut self.state
    }

    /// Keeps `change` apart from the edits before and after it.
    pub(super) fn as_one_edit(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.finish_edit();
        let result = change(self);
        self.finish_edit();
        result
    }

    /// Replaces the run with another.
    pub(super) fn start_over(&mut self, state: State, batch: Option<&str>) {
        self.replace(state, batch);
        self.afterglow.forget();
        self.clock = Default::default();
    }

    /// Takes up new settings, and starts again from their seed if `restarts`.
    pub(super) fn apply(
        &mut self,
        settings: Settings,
        restarts: bool,
        batch: Option<&str>,
    ) -> Result<()> {
        if !restarts && !settings.differs(self.settings(), Effect::Restart) {
            return self.reconfigure(settings, batch);
        }
        let cleared = self.state.cleared(settings)?;
        let stays_blank = !restarts && !self.state.is_seeded && self.population() == 0;
        self.start_over(if stays_blank { cleared } else { cleared.seeded()? }, batch);
        Ok(())
    }

    fn replace(&mut self, state: State, batch: Option<&str>) {
        let before = std::mem::replace(&mut self.state, state);
        if before.outline() != self.state.outline() {
            self.fit();
        }
        self.history.record(before, batch);
        self.study.start_over();
    }

    fn reconfigure(&mut self, settings: Settings, batch: Option<&str>) -> Result<()> {
        let changes = |effect| settings.differs(self.settings(), effect);
        // The seed would no longer give this board.
        let stays_seeded = self.state.is_seeded && !changes(Effect::Start);
        if !changes(Effect::Step) && !changes(Effect::Board) {
            self.state.is_seeded = stays_seeded;
            self.state.settings = settings;
            self.follow();
            return self.state.world.configure(&self.state.settings);
        }
        let mut state = self.state.clone();
        state.world.configure(&settings)?;
        state.branch();
        state.is_seeded = stays_seeded && state.generation == 0 && !changes(Effect::Board);
        let continues = batch.is_some_and(|name| self.history.is_open(name));
        for ((setting, new), (_, old)) in settings.iter().zip(self.settings().iter()) {
            if new != old {
                state.mark(&setting.label, setting.kind.describe(new), continues);
            }
        }
        state.settings = settings;
        self.replace(state, batch);
        Ok(())
    }

    /// Goes to another state of this run, which is then shown as the present one was.
    pub(super) fn travel(&mut self, change: &mut dyn FnMut(&mut History, &mut State)) {
        let (shown_with, outline) = (self.settings().clone(), self.state.outline());
        change(&mut self.history, &mut self.state);
        self.state.show_with(&shown_with);
        self.study.start_over();
        if outline != self.state.outline() {
            self.fit();
        }
    }
}
