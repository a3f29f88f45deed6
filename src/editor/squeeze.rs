//! Zones that a smaller board has pulled in, and where they belong once there is room again.

use crate::run::Run;
use crate::settings::Settings;
use crate::settings::common::board_size;
use crate::world::Zones;

#[derive(Default)]
pub struct ZonesBeforeResize {
    /// As the user arranged them.
    wanted: Zones,
}

impl ZonesBeforeResize {
    /// The user's zones for a board that is about to take another size, if it is.
    pub fn zones_for(&mut self, run: &Run, settings: &Settings) -> Option<Zones> {
        let size = run.world.size();
        let present =
            run.world.zones().filter(|it| it.is_arranged && board_size(settings) != size)?;
        let mut squeezed = self.wanted.clone();
        squeezed.clamp_to(size);
        if squeezed != *present {
            self.wanted = present.clone();
        }
        Some(self.wanted.clone())
    }
}
