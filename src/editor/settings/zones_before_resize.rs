//! A smaller board pulls its zones in. This remembers where they were, for when the board grows again.

use crate::run::Run;
use crate::settings::Settings;
use crate::settings::common::board_size;
use crate::world::Zones;

#[derive(Default)]
pub struct ZonesBeforeResize {
    /// The zones as the user arranged them.
    arranged: Zones,
}

impl ZonesBeforeResize {
    /// The zones for the resized board, or `None` if the size stays or the user has arranged none.
    pub fn for_resize(&mut self, run: &Run, settings: &Settings) -> Option<Zones> {
        let size = run.world.size();
        let present =
            run.world.zones().filter(|it| it.is_arranged && board_size(settings) != size)?;
        let mut clamped = self.arranged.clone();
        clamped.clamp_to(size);
        // If clamping does not explain the present zones, the user has rearranged them.
        if clamped != *present {
            self.arranged = present.clone();
        }
        Some(self.arranged.clone())
    }
}
