//! A run's start and its edits in mid-run, which are all that decides how it goes.

use super::Run;
use crate::settings::Settings;
use crate::world::{Model, Spec};

/// A run as it was at its start, or just after an edit.
pub struct EditedState<'a> {
    pub generation: u64,
    pub spec: &'a Spec,
    pub settings: &'a Settings,
    pub world: &'a dyn Model,
    pub is_seeded: bool,
}

impl Run {
    /// The start, and then each edit in order, even those after the present generation.
    pub fn edited_states(&self) -> Vec<EditedState<'_>> {
        let recorded = self.timeline.edits().map(|edit| EditedState {
            generation: edit.generation(),
            spec: &edit.spec,
            settings: &edit.settings,
            world: &*edit.snapshot.world,
            is_seeded: edit.is_seeded,
        });
        let Self { generation, spec, settings, world, is_seeded, .. } = self;
        let present = EditedState {
            generation: *generation,
            spec,
            settings,
            world: &**world,
            is_seeded: *is_seeded,
        };
        recorded.chain((!self.timeline.is_recorded()).then_some(present)).collect()
    }

    /// Whether the cells that the run began with are other than its seed and settings give.
    pub fn has_drawn_start(&self) -> bool {
        !self.start.has_no_drawing && !self.edited_states()[0].is_seeded
    }

    /// Whether a setting or a start line has changed that only filling the board reads.
    pub fn awaits_restart(&self) -> bool {
        self.needs_restart()
            || self.settings.iter().any(|(setting, value)| self.start.differs(&setting.name, value))
    }

    /// A copy that shares the start and every edit with this run, and has no earlier run's curves.
    pub fn copy_to_pin(&mut self) -> Self {
        self.record_keyframe();
        let mut copy = self.clone();
        copy.series.earlier = None;
        copy
    }

    /// Keeps the start, the latest edit and any edits after the present generation.
    pub fn forget_old_edits(&mut self) {
        self.timeline.forget_old_edits(self.generation, 1);
    }

    /// A copy that has no edits ahead of it, as it has jumped to the last one.
    pub fn past_all_edits(&self) -> Self {
        let mut run = self.clone();
        if let Some(last) = self.timeline.edits().last().filter(|_| self.next_edit().is_some()) {
            run.restore(last);
        }
        run
    }
}
