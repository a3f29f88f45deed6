//! Changing several settings in one go.

use super::{Simulation, State};
use crate::base::Result;
use crate::settings::common::SEED;
use crate::settings::{Effect, Settings, Value};
use crate::world::Zones;

impl Simulation {
    pub fn start_preset(&mut self, name: &str, seed: u32) -> Result<()> {
        let (spec, preset) = (self.spec(), self.spec().preset(name)?);
        let mut settings = spec.default_settings();
        settings.adopt(self.settings(), Effect::Display);
        settings.set(SEED.name, seed.into())?;
        for (name, text) in form_urlencoded::parse(preset.settings.as_bytes()) {
            settings.set_text(&name, &text)?;
        }
        let mut state = State::empty(spec.clone(), settings)?;
        if !preset.zones.is_empty() {
            state.world.arrange(Zones { list: preset.zones.clone(), is_arranged: true });
        }
        self.start_over(state.seeded()?, None);
        Ok(())
    }

    pub fn restore_defaults(&mut self, group: &str) -> Result<()> {
        let mut settings = self.settings().clone();
        for setting in self.spec().settings.iter().filter(|setting| setting.group.title == group) {
            settings.set(&setting.name, setting.kind.default_value())?;
        }
        self.apply_afresh_if_untouched(settings)
    }

    /// Moves a step up or down those of the named settings that this world has.
    pub fn nudge(&mut self, names: &[String], upward: bool) -> Result<()> {
        let mut settings = self.settings().clone();
        for setting in names.iter().filter_map(|name| self.settings().declaration(name).ok()) {
            let Value::Number(number) = self.settings().get(&setting.name)? else { continue };
            settings.set(&setting.name, setting.kind.nudged(*number, upward).into())?;
        }
        self.apply_afresh_if_untouched(settings)
    }

    fn apply_afresh_if_untouched(&mut self, settings: Settings) -> Result<()> {
        let changes = |effect| settings.differs(self.settings(), effect);
        let restarts =
            self.state.is_untouched() && (changes(Effect::Start) || changes(Effect::Board));
        self.apply(settings, restarts, None)
    }
}
